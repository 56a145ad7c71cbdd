import type { DeviceHost } from './device-host.js';
import { UnmappedAxes } from './unmapped-axes.js';

/** A button of a standard gamepad. The face buttons go by position: `south` is A on Xbox, ✕ on PlayStation. */
export type PadButton =
  | 'south'
  | 'east'
  | 'west'
  | 'north'
  | 'leftShoulder'
  | 'rightShoulder'
  | 'leftTrigger'
  | 'rightTrigger'
  | 'select'
  | 'start'
  | 'leftStick'
  | 'rightStick'
  | 'dpadUp'
  | 'dpadDown'
  | 'dpadLeft'
  | 'dpadRight'
  | 'home';

/** One of a gamepad's two sticks. */
export type PadStick = 'left' | 'right';

/** In the order of the Gamepad API's standard mapping. */
export const PAD_BUTTONS: readonly PadButton[] = [
  'south',
  'east',
  'west',
  'north',
  'leftShoulder',
  'rightShoulder',
  'leftTrigger',
  'rightTrigger',
  'select',
  'start',
  'leftStick',
  'rightStick',
  'dpadUp',
  'dpadDown',
  'dpadLeft',
  'dpadRight',
  'home',
];

/** The switch for a button on one player's pad, or on any pad. */
export function padSwitch(button: PadButton, player?: number): string {
  return `pad${player ?? ''}:${button}`;
}

/** Gives each pad the lowest free player number, which it keeps until it is unplugged. */
export class Gamepads {
  readonly #host: DeviceHost;
  readonly #padByPlayer: (Gamepad | null)[] = [];
  readonly #buttonsByPlayer: number[] = [];
  readonly #unmappedByPlayer: (UnmappedAxes | undefined)[] = [];
  #buttonsOfAll = 0;
  #closed = false;

  constructor(host: DeviceHost) {
    this.#host = host;
  }

  poll(): void {
    this.#seat(this.#connected());
    let all = 0;
    for (let player = 0; player < this.#padByPlayer.length; player++) {
      const pad = this.#padByPlayer[player];
      if (pad) this.#unmappedByPlayer[player]?.read(pad.axes);
      const buttons = pressedBits(pad);
      this.#report(this.#buttonsByPlayer[player] ?? 0, buttons, player);
      this.#buttonsByPlayer[player] = buttons;
      all |= buttons;
    }
    this.#report(this.#buttonsOfAll, all);
    this.#buttonsOfAll = all;
  }

  /** Releases everything, and reads no pad again. */
  close(): void {
    this.#closed = true;
    this.poll();
  }

  /** Adds the stick to `sum`. The dead zone is a circle, and the rest of the travel is stretched to 0..1. */
  addStick(sum: { x: number; y: number }, stick: PadStick, deadZone: number, player?: number): void {
    const firstAxis = stick === 'left' ? 0 : 2;
    for (let i = 0; i < this.#padByPlayer.length; i++) {
      const pad = this.#padByPlayer[i];
      if (!pad || (player ?? i) !== i) continue;
      const axes = this.#unmappedByPlayer[i]?.values ?? pad.axes;
      const x = axes[firstAxis] || 0;
      const y = axes[firstAxis + 1] || 0;
      const length = Math.sqrt(x * x + y * y);
      if (length <= deadZone) continue;
      const scale = (Math.min(length, 1) - deadZone) / (1 - deadZone) / length;
      sum.x += x * scale;
      sum.y += y * scale;
    }
  }

  /** How far the right trigger is pulled, less the left. */
  triggers(player?: number): number {
    let sum = 0;
    for (let i = 0; i < this.#padByPlayer.length; i++) {
      const buttons = (player ?? i) === i ? this.#padByPlayer[i]?.buttons : undefined;
      if (buttons) sum += (buttons[7]?.value || 0) - (buttons[6]?.value || 0);
    }
    return sum;
  }

  #connected(): readonly (Gamepad | null)[] {
    try {
      if (!this.#closed) return this.#host.window.navigator.getGamepads();
    } catch {
      // An iframe's permissions policy, or a page served without HTTPS, may have no gamepads.
      this.#closed = true;
    }
    return NO_PADS;
  }

  #seat(pads: readonly (Gamepad | null)[]): void {
    const seats = this.#padByPlayer;
    for (let player = 0; player < seats.length; player++) {
      const seated = seats[player];
      const pad = seated && pads[seated.index];
      seats[player] = pad?.connected && pad.id === seated?.id ? pad : null;
    }
    for (let i = 0; i < pads.length; i++) {
      const pad = pads[i];
      if (!pad?.connected || seats.includes(pad)) continue;
      const free = seats.indexOf(null);
      const player = free < 0 ? seats.length : free;
      seats[player] = pad;
      this.#unmappedByPlayer[player] = pad.mapping === '' ? new UnmappedAxes(pad.axes) : undefined;
    }
  }

  #report(before: number, now: number, player?: number): void {
    for (let bit = 0, changed = before ^ now; changed >> bit; bit++) {
      if ((changed >> bit) & 1)
        this.#host.setSwitch(padSwitch(PAD_BUTTONS[bit], player), !!((now >> bit) & 1));
    }
  }
}

const NO_PADS: readonly Gamepad[] = [];

function pressedBits(pad: Gamepad | null): number {
  let bits = 0;
  for (let bit = 0; pad && bit < PAD_BUTTONS.length; bit++) if (pad.buttons[bit]?.pressed) bits |= 1 << bit;
  return bits;
}
