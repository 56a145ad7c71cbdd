import { acos as exactAcos } from '../trigonometric.js';

export { cos, sin, tan } from '../trigonometric.js';

/** Rounding can put the cosine of two parallel vectors just past 1, where the angle would be NaN. */
export function acos(cosine: number): number {
  return exactAcos(Math.min(Math.max(cosine, -1), 1));
}
