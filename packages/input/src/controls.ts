import { badArgument, checkFields } from './bad-argument.js';

/** A place on the canvas, from 0 to 1 from its top left. */
export interface PointerPosition {
  /** 0 at the left edge, 1 at the right. */
  readonly x: number;
  /** 0 at the top edge, 1 at the bottom. */
  readonly y: number;
}

/** {@link Controls} as plain data: what the constructor takes and `toJSON` gives. */
export interface ControlsData {
  /** The names of the actions that are held. */
  keys?: readonly string[];
  /** Any finite number for each axis. An axis that is left out is 0. */
  axes?: Readonly<Record<string, number>>;
  /** Where the pointer is, if there is one. */
  pointer?: PointerPosition | null;
  /** Whether the pointer is held down. It counts only while there is a pointer. */
  pointerDown?: boolean;
}

const BRAND = /* @__PURE__ */ Symbol.for('drift.controls');
const FIELDS = ['keys', 'axes', 'pointer', 'pointerDown'];

/**
 * What one player holds during one step. It is immutable and has no edges: presses and releases
 * come from comparing it with the step before, so a script, a recording and a keyboard all look alike.
 *
 * Equal controls have the same fields and the same JSON, however they were written.
 */
export class Controls {
  /** Nothing held. */
  static readonly NONE: Controls = /* @__PURE__ */ new Controls();

  /** The names of the held actions, sorted. */
  readonly keys: readonly string[];
  /** The axes that are not 0. */
  readonly axes: Readonly<Record<string, number>>;
  /** Where the pointer is, or `null`. */
  readonly pointer: PointerPosition | null;
  /** Whether there is a pointer, and it is held down. */
  readonly pointerDown: boolean;

  /** Copies and checks `data`, which may come straight from `JSON.parse`. */
  constructor(data: ControlsData = {}) {
    checkFields('Controls: the argument', data, FIELDS);
    const { keys = [], axes = {}, pointer = null, pointerDown = false } = data;
    if (typeof pointerDown !== 'boolean') {
      throw badArgument('Controls: pointerDown must be true or false', pointerDown);
    }
    this.keys = canonicalKeys(keys);
    this.axes = canonicalAxes(axes);
    this.pointer = pointer === null ? null : canonicalPointer(pointer);
    this.pointerDown = pointerDown && pointer !== null;
    Object.freeze(this);
  }

  /** Like `instanceof`, but also true for controls made by another copy of this package. */
  static is(value: unknown): value is Controls {
    return (value as Controls | null | undefined)?.brand === BRAND;
  }

  /** @internal A symbol on the prototype, which neither a spread nor JSON can carry. */
  get brand(): symbol {
    return BRAND;
  }

  /** Whether the action is held. */
  down(name: string): boolean {
    return this.keys.includes(name);
  }

  /** The axis's value, or 0 if it is not set. */
  axis(name: string): number {
    return this.axes[name] ?? 0;
  }

  /** Whether `other` holds exactly the same. */
  equals(other: Controls | null): boolean {
    if (other === this) return true;
    if (
      !other ||
      other.keys.length !== this.keys.length ||
      other.pointerDown !== this.pointerDown ||
      other.pointer?.x !== this.pointer?.x ||
      other.pointer?.y !== this.pointer?.y
    ) {
      return false;
    }
    for (let i = 0; i < this.keys.length; i++) if (this.keys[i] !== other.keys[i]) return false;
    for (const name in this.axes) if (this.axes[name] !== other.axes[name]) return false;
    for (const name in other.axes) if (!(name in this.axes)) return false;
    return true;
  }

  /** Fresh plain data with the empty fields left out. `new Controls(data)` reads it back. */
  toJSON(): ControlsData {
    const data: ControlsData = {};
    if (this.keys.length > 0) data.keys = [...this.keys];
    if (Object.keys(this.axes).length > 0) data.axes = { ...this.axes };
    if (this.pointer) data.pointer = { ...this.pointer };
    if (this.pointerDown) data.pointerDown = true;
    return data;
  }
}

/** Whether two seats hold the same, where `null` is an empty seat. */
export function sameControls(a: Controls | null, b: Controls | null): boolean {
  return a === null ? b === null : a.equals(b);
}

function canonicalKeys(keys: readonly string[]): readonly string[] {
  if (!Array.isArray(keys)) throw badArgument('Controls: keys must be an array of names', keys);
  for (let i = 0; i < keys.length; i++) {
    if (typeof keys[i] !== 'string') throw badArgument(`Controls: keys[${i}] must be a string`, keys[i]);
  }
  return Object.freeze(keys.length > 1 ? [...new Set(keys)].sort() : [...keys]);
}

function canonicalAxes(axes: Readonly<Record<string, number>>): Readonly<Record<string, number>> {
  checkFields('Controls: axes', axes);
  // With no prototype, `__proto__` and `toString` are names like any other.
  const canonical: Record<string, number> = Object.create(null);
  for (const name of Object.keys(axes).sort()) {
    const value = axes[name];
    if (!Number.isFinite(value)) throw badArgument(`Controls: axes.${name} must be a finite number`, value);
    if (value !== 0) canonical[name] = value;
  }
  return Object.freeze(canonical);
}

function canonicalPointer(pointer: PointerPosition): PointerPosition {
  checkFields('Controls: pointer', pointer);
  const { x, y } = pointer;
  if (!Number.isFinite(x)) throw badArgument('Controls: pointer.x must be a finite number', x);
  if (!Number.isFinite(y)) throw badArgument('Controls: pointer.y must be a finite number', y);
  // JSON has no −0, and a replay must read what the game read.
  return Object.freeze({ x: x || 0, y: y || 0 });
}
