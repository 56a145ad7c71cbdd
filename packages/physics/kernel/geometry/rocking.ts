// A contact takes each gap to change at a steady rate. Where a body rocks, on a round base, on a rim or from a hook, the
// gap closes ever faster: it would sink in, be lifted out for nothing, and so rock wider each time. Here the points that
// bear it move to where they are on average while the contact lasts, so that its own motion pays for the lift.
// @compact
import { CYLINDER } from '../../src/shapes/shape-layout';
import { Shape } from '../shapes/shape';
import { Pose } from '../storage/pose';
import { Vector } from '../storage/vector';
import { measureGap } from './gap';
import { Manifold } from './manifold';
import { closingByTurns, moveTo, PAIR_BYTES, Pair } from './pair';
import { SEPARATION } from './patch';

/** The turn is followed this far, in radians, and taken to go on curving alike. */
const PROBE = 0.3;
/** In metres: a point that is this near to being the deepest bears the body too. */
const BEARS = 2e-4;
/** What is balanced to within this share of its radius only rolls. */
const BALANCED = 0.001;

/** For a pair that touches at time 0, and will keep its manifold for `life` steps. */
export function allowForRocking(pair: Pair, manifold: Manifold, life: f64): void {
  const a = pair.figureA;
  const b = pair.figureB;
  const normal = manifold.normal;
  const wayA = Vector.local().cross(normal, a.turn);
  const wayB = Vector.local().cross(b.turn, normal);
  const way = Vector.local().sum(wayA, wayB, 1);
  // Links that pull on each other are drawn together even as they swing as one, so each one's arm moves as it tilts.
  // Otherwise the two move alike.
  const reach = 2 * Math.min(a.shape.outerRadius, b.shape.outerRadius);
  const isPulling = manifold.offset.dot(normal) < 0 && manifold.offset.dot(manifold.offset) < reach * reach;
  const tilt = sqrt(isPulling ? wayA.dot(wayA) + wayB.dot(wayB) : way.dot(way));
  if (tilt < 1e-6) return;
  // The most that the closing of the gap can speed up. Most pairs are seen at once to curve apart.
  const radius = Math.max(
    flattestRadius(pair.a, pair.startA, normal),
    flattestRadius(pair.b, pair.startB, normal),
  );
  const armB = Vector.local().difference(manifold.point(0), manifold.offset);
  const rolling = radius * way.dot(way);
  const steepest = rolling + swerve(a.turn, manifold.point(0), normal) - swerve(b.turn, armB, normal);
  if (steepest <= BALANCED * rolling) return;

  const time = Math.min(life, PROBE / (a.angle + b.angle));
  let foreseen = Infinity;
  for (let i = 0; i < manifold.count; i++) foreseen = Math.min(foreseen, gapAt(pair, manifold, i, time));
  const later = distanceAt(pair, time);
  if (later >= foreseen) return;
  // Only the curve of the gap counts. Over a triangle's rim, a face's normal also has the wrong slope.
  const missed = Math.min(foreseen - later, distanceAt(pair, 0) - (later + distanceAt(pair, -time)) / 2);
  // The solver itself follows a large body that carries a small one round: see contacts/surfaces.ts.
  const carried = isPulling ? 0 : Math.max(0, swerve(b.turn, manifold.offset, normal));
  const curve = Math.min((2 * missed) / (time * time), steepest) - carried;
  if (curve <= 0) return;
  const lead = Math.min((curve * life) / tilt, Math.min(pair.a.outerRadius, pair.b.outerRadius)) / (2 * tilt);
  for (let i = 0; i < manifold.count; i++) {
    const point = manifold.point(i);
    if (gapAt(pair, manifold, i, time) < foreseen + BEARS) point.sum(point, isPulling ? wayA : way, lead);
  }
  if (isPulling) manifold.offset.sum(manifold.offset, way.difference(wayA, wayB), lead);
}

/** Of a convex's curve, where it has this normal. The nearer a rim is to lying flat, the greater that is. @noinline */
function flattestRadius(convex: Shape, pose: Pose, normal: Vector): f64 {
  if (convex.form !== CYLINDER) return convex.radius;
  const cosine = pose.axis(1).dot(normal);
  return convex.half.x / sqrt(1 + 1e-9 - cosine * cosine);
}

/** How a turn accelerates the point at `arm` along `normal`. @noinline */
function swerve(turn: Vector, arm: Vector, normal: Vector): f64 {
  return normal.dot(turn) * arm.dot(turn) - normal.dot(arm) * turn.dot(turn);
}

/** As the manifold has it. @noinline */
function gapAt(pair: Pair, manifold: Manifold, index: i32, time: f64): f64 {
  const point = manifold.point(index);
  const turning = closingByTurns(pair.figureA, pair.figureB, manifold.normal, point, manifold.offset);
  return point.at(SEPARATION) - time * (pair.worldMotion.dot(manifold.normal) + turning);
}

/** As it truly is. The pair stays as it was. @noinline */
function distanceAt(pair: Pair, time: f64): f64 {
  const moved = Pair.local();
  memory.copy(changetype<usize>(moved), changetype<usize>(pair), PAIR_BYTES);
  // A pair without a swing only slides.
  moved.swing = 1;
  moveTo(moved, time);
  moved.trustedDepth = pair.slop - pair.distance;
  measureGap(moved, Infinity);
  return moved.distance;
}
