import type { Controls, PointerPosition } from './controls.js';

/** The pointer as one step sees it. */
export interface PointerInput extends PointerPosition {
  /** Whether it is held down. */
  readonly down: boolean;
  /** Whether it went down in this step. */
  readonly pressed: boolean;
  /** Whether it came up, or vanished while down, in this step. */
  readonly released: boolean;
}

/** What a step reads for one seat. The object is reused, so keep its answers and not the object. */
export interface Input {
  /** Whether the action is held. */
  down(name: string): boolean;
  /** Whether the action is held, and was not in the last step: once a hold. */
  pressed(name: string): boolean;
  /** Whether the action was held in the last step, and is not now: once a hold. */
  released(name: string): boolean;
  /** The axis's value, or 0 if it is not set. */
  axis(name: string): number;
  /** The pointer, or `null`. One that vanishes while down stays a step longer, for its release. */
  readonly pointer: PointerInput | null;
  /** Whether someone sits in this seat. */
  readonly present: boolean;
  /** Whether someone sat down in this step. */
  readonly joined: boolean;
  /** Whether someone left in this step, which also releases all that they held. */
  readonly left: boolean;
}

/**
 * Turns two steps' {@link Controls} into an {@link Input}. A session keeps one for each seat. It
 * remembers nothing but the pair that it was last given, and allocates nothing.
 */
export class InputEdges implements Input {
  #previous: Controls | null = null;
  #current: Controls | null = null;
  readonly #pointer = { x: 0, y: 0, down: false, pressed: false, released: false };

  /** Sets the last step's controls and this step's, where `null` is an empty seat. */
  compare(previous: Controls | null, current: Controls | null): this {
    this.#previous = previous;
    this.#current = current;
    return this;
  }

  down(name: string): boolean {
    return this.#current?.down(name) ?? false;
  }

  pressed(name: string): boolean {
    return this.down(name) && !this.#previous?.down(name);
  }

  released(name: string): boolean {
    return !this.down(name) && (this.#previous?.down(name) ?? false);
  }

  axis(name: string): number {
    return this.#current?.axis(name) ?? 0;
  }

  get pointer(): PointerInput | null {
    const wasDown = this.#previous?.pointerDown ?? false;
    const position = this.#current?.pointer ?? (wasDown ? this.#previous?.pointer : null);
    if (!position) return null;
    const pointer = this.#pointer;
    pointer.x = position.x;
    pointer.y = position.y;
    pointer.down = this.#current?.pointerDown ?? false;
    pointer.pressed = pointer.down && !wasDown;
    pointer.released = wasDown && !pointer.down;
    return pointer;
  }

  get present(): boolean {
    return this.#current !== null;
  }

  get joined(): boolean {
    return this.#current !== null && this.#previous === null;
  }

  get left(): boolean {
    return this.#current === null && this.#previous !== null;
  }
}
