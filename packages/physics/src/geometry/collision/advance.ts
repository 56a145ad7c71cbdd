import type { Convex } from '../../shapes/convex.js';
import { gap, measureGap } from './gap.js';
import { Vector } from './vector.js';

/** In metres. Surfaces nearer than this touch. */
export const TOUCH = 1e-6;
const MAX_ITERATIONS = 40;

/** What `advanceConvex` reads and fills. */
export const advance = {
  /** In the frame of the two convexes. */
  motion: new Vector(),
  /** In: how much of the motion to try. Out, on a hit: how much was free. */
  fraction: 0,
};

const step = new Vector();

/**
 * Moves `a` along the motion until it touches `b`, and leaves their `gap` as it is there. The distance is convex in
 * time, so Newton's method never steps past the first touch. What touches or overlaps at the start is hit only by a
 * motion that goes deeper.
 */
export function advanceConvex(a: Convex, b: Convex): boolean {
  const { motion } = advance;
  const { normal } = gap;
  const parallel = 1e-7 * (Math.abs(motion.x) + Math.abs(motion.y) + Math.abs(motion.z));
  let fraction = 0;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    measureGap(a, b);
    const closing = -(normal.x * motion.x + normal.y * motion.y + normal.z * motion.z);
    if (closing <= parallel) return false;
    // It stops just short, where the two still have a direction between them.
    const free = (gap.distance - 0.5 * TOUCH) / closing;
    if (gap.distance <= TOUCH) break;
    fraction += free;
    if (fraction > advance.fraction) return false;
    step.x = free * motion.x;
    step.y = free * motion.y;
    step.z = free * motion.z;
    a.translate(step);
  }
  advance.fraction = fraction;
  return true;
}
