/** The value a fraction `t` of the way from `from` to `to`. Draw with it at the loop's `alpha`. */
export function lerp(from: number, to: number, t: number): number {
  return t === 1 ? to : from + (to - from) * t;
}

/**
 * Eases `current` toward `target`, closing 1 − e^(−rate·dt) of the gap, so that the motion is the same
 * at any frame rate. `rate` is per second. It is for views: `Math.exp` differs between JS engines.
 */
export function damp(current: number, target: number, rate: number, dt: number): number {
  if (!(rate >= 0)) throw new RangeError(`damp: rate must be 0 or more, got ${rate}`);
  if (!(dt >= 0)) throw new RangeError(`damp: dt must be 0 or more, got ${dt}`);
  return dt === 0 || rate === 0 ? current : lerp(current, target, -Math.expm1(-rate * dt));
}
