// The parts of gap.ts in which a character on a mesh spends its time, and whose arithmetic is therefore inlined.
import { TRIANGLE_NORMAL } from '../shapes/convex';
import { clamp, Vector } from '../storage/vector';
import { TOUCHING } from './gjk';
import { Pair } from './pair';

/** Takes `pair.point` to be nearest to `onA`. False if they meet. @noinline */
export function joinPoints(pair: Pair, onA: Vector): bool {
  const offset = onA.difference(onA, pair.point);
  const squared = offset.dot(offset);
  if (squared <= TOUCHING) return false;
  pair.distance = sqrt(squared);
  pair.normal.scaled(offset, 1 / pair.distance);
  return true;
}

/** From a sphere or an end of a capsule. False if they may touch, or the capsule's side be nearer. */
export function endToTriangle(pair: Pair, half: Vector): bool {
  const triangle = pair.b;
  const normal = triangle.vertex(TRIANGLE_NORMAL);
  const offset = Vector.local().difference(pair.relative.origin, triangle.vertex(0));
  const height = offset.dot(normal);
  const rise = half.dot(normal);
  const side = -copysign(1.0, height * rise);
  const end = Vector.local().sum(pair.relative.origin, half, side);
  pair.point.sum(end, normal, -height - side * rise);
  let nearest = Infinity;
  for (let from = 2, to = 0; to < 3; from = to++) {
    const edge = Vector.local().difference(triangle.vertex(to), triangle.vertex(from));
    offset.difference(end, triangle.vertex(from));
    if (Vector.local().cross(edge, normal).dot(offset) <= 0) continue;
    offset.sum(offset, edge, -clamp(offset.dot(edge) / edge.dot(edge), 0, 1));
    const squared = offset.dot(offset);
    if (squared >= nearest) continue;
    nearest = squared;
    pair.point.difference(end, offset);
  }
  return joinPoints(pair, end) && side * pair.normal.dot(half) <= 0;
}
