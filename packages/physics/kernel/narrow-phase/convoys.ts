// Of two bodies that fly along together, the first may be stopped within the step, and the second run into it.
// @compact
import { CONTACT_MARGIN } from '../../src/storage/contact-layout';
import { Collision, collide } from '../geometry/collide';
import { Figure } from '../geometry/figure';
import { extrapolate } from '../geometry/manifold';
import { Vector } from '../storage/vector';

/** For two that would not otherwise meet. Finds their manifolds as if the first stood still, and returns how many. */
export function collideInConvoy(a: Figure, b: Figure, collision: Collision): i32 {
  if (collision.mayGraze || a.shift.dot(b.shift) < CONTACT_MARGIN * CONTACT_MARGIN) return 0;
  // A chest is ahead of all that is in it, wherever its centre is.
  const isAhead = a.centre.dot(a.shift) > b.centre.dot(a.shift);
  return (
    (isAhead ? collideStopped(a, b, a.shift, collision) : 0) ||
    (isAhead && b.shape.isConvex ? 0 : collideStopped(a, b, b.shift, collision))
  );
}

/** @noinline */
function collideStopped(a: Figure, b: Figure, leading: Vector, collision: Collision): i32 {
  const shift = Vector.local().copy(leading);
  leading.scaled(leading, 0);
  const count = collide(a, b, collision);
  for (let i = 0; i < count; i++) {
    extrapolate(collision.manifold(i), a, b, 0, 0);
    collision.manifold(i).time = 0;
  }
  leading.copy(shift);
  return count;
}
