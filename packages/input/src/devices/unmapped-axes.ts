const STICK_AXES = 4;
const CENTRE = 0.2;
/** A trigger or a pedal passes through the centre, and a stick stays there. */
const CENTRED_MS = 250;
/** Longer than a camera is usually turned at full tilt. */
const PARKED_MS = 3000;

/**
 * The sticks of a pad that the browser cannot map. Its first four axes may as well be triggers, pedals or
 * a throttle, which rest away from 0, so an axis counts only while it is known to rest at the centre.
 */
export class UnmappedAxes {
  /** Each axis, or 0 for one that is not a stick. */
  readonly values = new Float64Array(STICK_AXES);
  readonly #isStick: boolean[];
  /** When each axis was last seen doing what its standing suggests. */
  readonly #trueAt = new Float64Array(STICK_AXES).fill(performance.now());

  constructor(axes: readonly number[]) {
    this.#isStick = Array.from(this.values, (_, axis) => !(Math.abs(axes[axis]) > CENTRE));
  }

  read(axes: readonly number[]): void {
    const now = performance.now();
    for (let axis = 0; axis < STICK_AXES; axis++) {
      const value = axes[axis] || 0;
      const isStick = this.#isStick[axis];
      // Browsers report a trigger as 0 until it is first pulled. Walking is often at full tilt for long.
      const isOdd = isStick ? axis >= 2 && Math.abs(value) > 0.99 : Math.abs(value) <= CENTRE;
      if (isOdd && now - this.#trueAt[axis] >= (isStick ? PARKED_MS : CENTRED_MS)) {
        this.#isStick[axis] = !isStick;
        this.#trueAt[axis] = now;
      } else if (!isOdd) this.#trueAt[axis] = now;
      this.values[axis] = this.#isStick[axis] ? value : 0;
    }
  }
}
