// @compact
import { Vector } from '../storage/vector';
import { measureGap } from './gap';
import { closingByTurns, moveTo, Pair } from './pair';

/** In metres. Surfaces nearer than this touch. */
export const TOUCH = 1e-6;
const MAX_ITERATIONS = 48;
/** However thin and fast two things are, a turn is followed in no more pieces than this. */
const MAX_PIECES = 24;

/**
 * Moves a pair on until it is within `tolerance`, and leaves its gap as it is there. False if that is not by the time
 * `until`. Without turns the distance is convex in time, so Newton's method never steps past the first touch. What
 * touches or overlaps at the start is hit only by a motion that goes deeper. @noinline
 */
export function advance(pair: Pair, until: f64, tolerance: f64): bool {
  const motion = pair.motion;
  const parallel = 1e-7 * (abs(motion.x) + abs(motion.y) + abs(motion.z));
  const swing = pair.swing;
  // Far from each other, any plane between them gives a safe step.
  const near = 0.25 * Math.min(pair.a.outerRadius, pair.b.outerRadius) + tolerance;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    measureGap(pair, near);
    const distance = pair.distance;
    const sliding = -pair.normal.dot(motion);
    // It stops just short, where the two still have a direction between them.
    const free = distance - 0.5 * tolerance;
    let step = free / (sliding + swing);
    if (swing === 0) {
      if (sliding <= parallel) return false;
      if (distance <= tolerance) return true;
    } else {
      if (sliding + swing <= 0) return false;
      const closing = distance > near ? sliding + swing : sliding + closingAtPoint(pair);
      if (distance <= tolerance) return closing > parallel || pair.time > 0;
      const thickness = 0.5 * (pair.a.innerRadius + pair.b.innerRadius);
      step = Math.max(step, Math.max(thickness / swing, 1.0 / MAX_PIECES));
      // The nearest end may be rising while the middle comes down, which must not pass through.
      if (sliding > 0) step = Math.min(step, (free + thickness) / sliding);
      if (closing > 0) step = Math.min(step, free / closing);
    }
    if (pair.time + step > until && (swing === 0 || pair.time === until)) return false;
    moveTo(pair, Math.min(pair.time + step, until));
    pair.trustedDepth = pair.slop;
  }
  return true;
}

function closingAtPoint(pair: Pair): f64 {
  const centreA = Vector.local().sum(pair.figureA.centre, pair.worldMotion, pair.time);
  const arm = pair.frame.transform(
    Vector.local().sum(pair.point, pair.normal, pair.distance),
    Vector.local(),
  );
  const offset = Vector.local().difference(pair.figureB.centre, centreA);
  const normal = pair.frame.rotate(pair.normal, Vector.local());
  return -closingByTurns(pair.figureA, pair.figureB, normal, arm.difference(arm, centreA), offset);
}
