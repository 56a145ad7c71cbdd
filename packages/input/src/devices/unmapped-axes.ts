const STICK_AXES = 4;
const CENTRE = 0.2;
const END = 0.99;
/** A trigger or a pedal passes through the centre, and a stick stays there. */
const CENTRED_MS = 250;
/** Longer than a camera is usually turned at full tilt. */
const PARKED_MS = 3000;

/**
 * The sticks of a pad that the browser cannot map. Its first four axes may as well be triggers, pedals or
 * a throttle, which rest at one end. Browsers report those as exactly 0 until they are first moved.
 */
export class UnmappedAxes {
  /** Each axis, or 0 for one that is not a stick. */
  readonly values = new Float64Array(STICK_AXES);
  /** An axis is `'unproven'` until it is seen to rest somewhere, and counts as a stick meanwhile. */
  readonly #kinds: ('stick' | 'pedal' | 'unproven')[];
  /** The sign of each axis's first value other than 0. */
  readonly #firstSides = new Int8Array(STICK_AXES);
  /** When each axis was last away from the centre or unreported, and when it was last away from its ends. */
  readonly #uncentredAt = new Float64Array(STICK_AXES).fill(performance.now());
  readonly #unparkedAt = this.#uncentredAt.slice();

  constructor(axes: readonly number[]) {
    this.#kinds = Array.from(this.values, (_, axis) =>
      Math.abs(axes[axis]) > CENTRE ? 'pedal' : 'unproven',
    );
  }

  read(axes: readonly number[]): void {
    const now = performance.now();
    for (let axis = 0; axis < STICK_AXES; axis++) {
      const value = axes[axis] || 0;
      this.#firstSides[axis] ||= Math.sign(value);
      const isUnreported = this.#kinds[axis] === 'unproven' && this.#firstSides[axis] === 0;
      if (isUnreported || Math.abs(value) > CENTRE) this.#uncentredAt[axis] = now;
      else if (now - this.#uncentredAt[axis] >= CENTRED_MS) this.#kinds[axis] = 'stick';

      if (Math.abs(value) <= END) this.#unparkedAt[axis] = now;
      else if (this.#isParked(axis, value, now)) this.#kinds[axis] = 'pedal';
      this.values[axis] = this.#kinds[axis] === 'pedal' ? 0 : value;
    }
  }

  /** Whether an axis that is at one end has come to rest there. */
  #isParked(axis: number, value: number, now: number): boolean {
    const isUnproven = this.#kinds[axis] === 'unproven';
    if (axis >= 2) return isUnproven || now - this.#unparkedAt[axis] >= PARKED_MS;
    // Walking begins at full tilt and stays there. A pedal goes one way, and springs back past the centre.
    return axis === 1 && isUnproven && value * this.#firstSides[axis] < 0;
  }
}
