// The contact that two convexes need over a motion. A normal that is found while they are apart belongs to a wall
// that is not there: it would deflect a ball that passes near a corner, and spoil the angle of one that hits. So
// wherever that wall would be reached, the contact is taken at the time when the shapes really meet.
// @compact
import { BOX, CAPSULE, CYLINDER } from '../../src/shapes/shape-layout';
import { CONTACT_MARGIN, MAX_POINTS } from '../../src/storage/contact-layout';
import { advance } from './advance';
import { touchBoxes } from './box-patch';
import { touchConvexes } from './convex-patch';
import { Manifold, writeManifold } from './manifold';
import { closingByTurns, Pair } from './pair';
import { Patch, SEPARATION } from './patch';
import { allowForRocking } from './rocking';

/** In steps. The solver slows a body for what it would reach just after a step, and a push may bring that forward. */
const LOOK_AHEAD = 2.0;
const TURNING_LOOK_AHEAD = 1.25;
/** Over a smaller angle, in radians, each point moves as good as straight. */
const SLIGHT_TURN = 0.1;
/** In metres: a limb that is this near to a surface keeps its contact. */
const BRUSHING = 0.004;

/** How two figures come together, which is the same for all their pieces. */
@unmanaged
export class Approach {
  /** What is nearer than this has a contact even at rest. */
  margin: f64;
  /** The length of their relative shift, and the most that their turns add. */
  slide: f64;
  swing: f64;
  /** Whether one of them may be a tile among others. */
  mayGraze: bool;
  /** The most points of a manifold. */
  room: i32;
  /** For how many steps its manifolds will be used, or 0 if the two cannot rock. */
  life: f64;
}

/** Fills `out` and returns true if a placed pair needs a contact. @noinline */
export function foresee(pair: Pair, approach: Approach, out: Manifold): bool {
  const patch = Patch.local();
  patch.room = approach.room;
  const margin = approach.margin;
  const travel = approach.slide + approach.swing;
  touchNow(pair, approach, patch);
  const distance = pair.distance;
  if (distance > patch.margin) return false;
  const touches = patch.count > 0;
  if (distance > pair.a.innerRadius + travel) patch.room = MAX_POINTS;
  if (touches) writeManifold(pair, patch, out);

  const size = Math.min(pair.a.innerRadius, pair.b.form <= CYLINDER ? pair.b.innerRadius : Infinity);
  const tolerance = Math.min(2e-4, 0.002 * size);
  // So little travel before they meet changes nothing.
  const slight = Math.min(0.003, 0.01 * size);
  if (touches && distance <= tolerance && approach.life > 0) allowForRocking(pair, out, approach.life);
  if (distance <= tolerance || travel <= slight) return touches;
  const isNear = touches && distance <= margin;
  if (LOOK_AHEAD * (approach.swing - pair.normal.dot(pair.motion)) <= distance) return isNear;
  const closed = touches ? shareClosed(pair, out) : 0;
  const isOutOfReach = touches && LOOK_AHEAD * closed <= 1;
  if (pair.figureA.angle + pair.figureB.angle < SLIGHT_TURN) {
    if (isOutOfReach) return isNear;
    if (travel <= slight * closed) return true;
  }

  pair.trustedDepth = pair.slop;
  if (!advance(pair, pair.swing > 0 ? TURNING_LOOK_AHEAD : LOOK_AHEAD, tolerance)) {
    if (isOutOfReach) return isNear;
    // A small turn is not followed, and may be what brings them together. A limb's joints may undo one that clears it.
    const reach = pair.swing === 0 ? LOOK_AHEAD * approach.swing : margin > CONTACT_MARGIN ? BRUSHING : 0;
    return touches && distance <= reach;
  }
  touchNow(pair, approach, patch);
  if (patch.count === 0) return isNear && isOutOfReach;
  writeManifold(pair, patch, out);
  return true;
}

/** @noinline */
function touchNow(pair: Pair, approach: Approach, patch: Patch): void {
  patch.count = 0;
  patch.slide = approach.slide * Math.max(0, 1 - pair.time);
  patch.swing = approach.swing;
  patch.margin = approach.margin + patch.slide + approach.swing;
  if (pair.a.form === BOX && pair.b.form === BOX) touchBoxes(pair, patch);
  else touchConvexes(pair, patch, approach.mayGraze && pair.a.form > CAPSULE);
}

/** The largest share of its gap that the motion takes from any point. */
function shareClosed(pair: Pair, manifold: Manifold): f64 {
  const sliding = pair.worldMotion.dot(manifold.normal);
  let share: f64 = 0;
  for (let i = 0; i < manifold.count; i++) {
    const point = manifold.point(i);
    const closing =
      sliding + closingByTurns(pair.figureA, pair.figureB, manifold.normal, point, manifold.offset);
    share = Math.max(share, closing / Math.max(point.at(SEPARATION), 1e-9));
  }
  return share;
}
