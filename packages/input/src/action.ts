import type { AxisBinding, Binding, BindingKind, ButtonBinding, StickBinding } from './bindings.js';
import { type Gamepads, type PadButton, padSwitch } from './devices/gamepads.js';
import { mouseSwitch } from './devices/pointers.js';
import { Latch } from './latch.js';

/** Device axes move in steps of a thousandth: too fine to feel, and short in a recording. */
const AXIS_STEPS = 1000;

/** A latched button, or one direction of an axis, with the switches that hold it down. */
export interface Trigger {
  readonly latch: Latch;
  switches: readonly string[];
}

/** One entry of an action map: its binding, and its value in the last step. */
export class Action {
  /** A button has one. An axis has −X and +X, and a stick adds −Y and +Y. */
  readonly triggers: readonly Trigger[];
  readonly value = { x: 0, y: 0 };
  /** What the page holds, through on-screen controls. A button is down while `x` is 1. */
  readonly onScreen = { x: 0, y: 0 };
  readonly axisNames: readonly string[];
  binding: Binding;
  /** The last frame in which `consumePress` asked for this action. */
  askedInFrame = -1;

  constructor(
    readonly name: string,
    readonly kind: BindingKind,
    readonly defaultBinding: Binding,
    private readonly player: number | undefined,
  ) {
    const length = { button: 1, axis: 2, stick: 4 }[kind];
    this.triggers = Array.from({ length }, () => ({ latch: new Latch(), switches: [] }));
    this.axisNames = { button: [], axis: [name], stick: [`${name}X`, `${name}Y`] }[kind];
    this.binding = defaultBinding;
    this.bind(defaultBinding);
  }

  bind(binding: Binding): void {
    this.binding = binding;
    this.#switchesOf(binding).forEach((switches, index) => {
      this.triggers[index].switches = switches;
    });
  }

  /** Tells the latches what is held now. */
  refresh(switchesDown: ReadonlySet<string>, frame: number): void {
    const heldOnScreen = this.kind === 'button' && this.onScreen.x === 1;
    for (const { latch, switches } of this.triggers) {
      latch.set(heldOnScreen || switches.some((id) => switchesDown.has(id)), frame);
    }
  }

  /** Moves on by one step, and says whether `value` changed. */
  step(gamepads: Gamepads, deadZone: number): boolean {
    const { triggers, value } = this;
    const { x, y } = value;
    for (let i = 0; i < triggers.length; i++) triggers[i].latch.step();
    if (this.kind === 'button') {
      value.x = +triggers[0].latch.down;
      return value.x !== x;
    }

    const binding: StickBinding & AxisBinding = this.binding as StickBinding;
    value.x = +triggers[1].latch.down - +triggers[0].latch.down + this.onScreen.x;
    value.y = this.kind === 'stick' ? +triggers[3].latch.down - +triggers[2].latch.down + this.onScreen.y : 0;
    if (binding.stick) gamepads.addStick(value, binding.stick, deadZone, this.player);
    if (binding.triggers) value.x += gamepads.triggers(this.player);

    const length = Math.max(1, Math.sqrt(value.x * value.x + value.y * value.y));
    value.x = quantise(value.x / length);
    value.y = quantise(value.y / length);
    return value.x !== x || value.y !== y;
  }

  #switchesOf(binding: ButtonBinding & StickBinding & AxisBinding): (readonly string[])[] {
    const pad = (button: PadButton) => padSwitch(button, this.player);
    const direction = (keys: readonly string[] = [], button: PadButton) =>
      binding.dpad ? [...keys, pad(button)] : keys;
    const { keys = [], buttons = [], mouse = [], negative = [], positive = [] } = binding;
    if (this.kind === 'button') return [[...keys, ...buttons.map(pad), ...mouse.map(mouseSwitch)]];
    if (this.kind === 'axis') return [negative, positive];
    return [
      direction(binding.left, 'dpadLeft'),
      direction(binding.right, 'dpadRight'),
      direction(binding.up, 'dpadUp'),
      direction(binding.down, 'dpadDown'),
    ];
  }
}

/** Rounds the same way on both sides of 0. */
function quantise(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * AXIS_STEPS)) / AXIS_STEPS;
}
