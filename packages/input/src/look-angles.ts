import { badArgument, checkFields } from './bad-argument.js';
import { checkedChoice } from './bindings.js';
import type { PadStick } from './devices/gamepads.js';
import type { InputSource } from './input-source.js';

/** Options for {@link LookAngles}. Angles are in radians. */
export interface LookAnglesOptions {
  /** The yaw to start with. 0 by default. */
  yaw?: number;
  /** The pitch to start with. 0 by default. */
  pitch?: number;
  /** The furthest down. −1.5 by default, just short of straight down. */
  minPitch?: number;
  /** The furthest up. 1.5 by default. */
  maxPitch?: number;
  /** Radians for each pixel of locked mouse movement; a drag turns twice as far. 0.0025 by default. */
  sensitivity?: number;
  /** Whether dragging on the canvas looks around. True by default. It is the only look where a lock is refused. */
  drag?: boolean;
  /** The gamepad stick that looks around, or `null` for none. `right` by default. */
  stick?: PadStick | null;
  /** Radians a second with the stick fully tilted. 3 by default. */
  stickSpeed?: number;
  /** Reads only this player's gamepad. By default, every pad. */
  gamepad?: number;
}

const DEFAULTS = { yaw: 0, pitch: 0, minPitch: -1.5, maxPitch: 1.5, sensitivity: 0.0025, stickSpeed: 3 };
const STICK_DEAD_ZONE = 0.2;

/**
 * Mouse, touch and stick look, as absolute angles. Update it every frame for the camera, and pass the
 * angles that steer play to {@link ActionMap.setAxis}.
 */
export class LookAngles {
  /** The turn about +Y: 0 looks down −Z, and more turns left. */
  yaw: number;
  /** 0 is level, and more looks up. */
  pitch: number;

  readonly #source: InputSource;
  readonly #options: LookAnglesOptions & typeof DEFAULTS;
  readonly #tilt = { x: 0, y: 0 };
  #seenX = 0;
  #seenY = 0;

  /** Movement from before this call is ignored. */
  constructor(source: InputSource, options: LookAnglesOptions = {}) {
    if (!source?.pointers) throw badArgument('LookAngles: source must be an InputSource', source);
    checkFields('LookAngles: options', options, [...Object.keys(DEFAULTS), 'drag', 'stick', 'gamepad']);
    const { drag = true, stick = 'right', gamepad } = options;
    checkedChoice('LookAngles: stick', stick, ['left', 'right', null]);
    const numbers = { ...DEFAULTS };
    for (const name of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]) {
      const value = options[name] ?? DEFAULTS[name];
      if (!Number.isFinite(value)) throw badArgument(`LookAngles: ${name} must be a finite number`, value);
      numbers[name] = value;
    }
    if (numbers.minPitch > numbers.maxPitch) {
      throw badArgument('LookAngles: minPitch must not be above maxPitch', numbers.minPitch);
    }
    this.#source = source;
    this.#options = { ...numbers, drag, stick, gamepad };
    this.yaw = numbers.yaw;
    this.pitch = numbers.pitch;
    this.#seenX = this.#travelX;
    this.#seenY = this.#travelY;
  }

  /** Adds the movement since the last call. `frameDt` is in seconds. */
  update(frameDt: number): void {
    if (!(Number.isFinite(frameDt) && frameDt >= 0)) {
      throw badArgument('LookAngles: frameDt must be a number of seconds from 0', frameDt);
    }
    const { sensitivity, stick, stickSpeed, gamepad, minPitch, maxPitch } = this.#options;
    const tilt = this.#tilt;
    tilt.x = tilt.y = 0;
    if (stick) {
      this.#source.gamepads.poll();
      this.#source.gamepads.addStick(tilt, stick, STICK_DEAD_ZONE, gamepad);
    }
    this.yaw -= (this.#travelX - this.#seenX) * sensitivity + tilt.x * stickSpeed * frameDt;
    this.pitch -= (this.#travelY - this.#seenY) * sensitivity + tilt.y * stickSpeed * frameDt;
    this.pitch = Math.min(Math.max(this.pitch, minPitch), maxPitch);
    this.#seenX = this.#travelX;
    this.#seenY = this.#travelY;
  }

  get #travelX(): number {
    const { travel } = this.#source.pointers;
    return travel.lockedX + (this.#options.drag ? 2 * travel.draggedX : 0);
  }

  get #travelY(): number {
    const { travel } = this.#source.pointers;
    return travel.lockedY + (this.#options.drag ? 2 * travel.draggedY : 0);
  }
}
