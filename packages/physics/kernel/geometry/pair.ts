// @compact
import { HULL } from '../../src/shapes/shape-layout';
import { farthestPoint, support } from '../shapes/convex';
import { Shape } from '../shapes/shape';
import { POSE_BYTES, Pose, relate, turnAbout } from '../storage/pose';
import { Vector, vectorIn } from '../storage/vector';
import { Figure } from './figure';

/** In inner radii. */
const STUBBY = 2.0;

const RELATIVE = 96;
const VECTORS = RELATIVE + POSE_BYTES;
const TURNED = VECTORS + 120;
export const PAIR_BYTES = TURNED + POSE_BYTES;

/** Two convexes at one time of their figures' motion, and the gap between them. All of it is in the frame of B. */
@unmanaged
export class Pair {
  a: Shape;
  b: Shape;
  figureA: Figure;
  figureB: Figure;
  /** Where they are at time 0, in the world. */
  startA: Pose;
  startB: Pose;
  /** Where B is now, leaving out its shift: A makes both. */
  frame: Pose;
  time: f64;
  /** How far turning can bring them together, if turns are followed, or else 0. */
  swing: f64;
  /** A is taken at this share of its size, with this radius. */
  scale: f64;
  radiusA: f64;
  /** Between the surfaces. If negative, the shortest move that parts them. */
  distance: f64;
  /** An overlap so slight that it is a graze. */
  slop: f64;
  /** If not negative, `normal` is a guess, which may be followed to an overlap this deep. */
  trustedDepth: f64;
  /** Whether A has cut into the seam between this triangle and the next, and must leave by the face. */
  isInSeam: bool;

  @inline static local(): Pair {
    return changetype<Pair>(memory.data(PAIR_BYTES, 128));
  }

  /** Where A is now. */
  get relative(): Pose {
    return changetype<Pose>(changetype<usize>(this) + RELATIVE);
  }

  /** From B to A. */
  get normal(): Vector {
    return vectorIn(this, VECTORS);
  }

  /** On the surface of B. */
  get point(): Vector {
    return vectorIn(this, VECTORS + 24);
  }

  /** A's shift less B's. */
  get motion(): Vector {
    return vectorIn(this, VECTORS + 48);
  }

  /** The same in world axes. */
  get worldMotion(): Vector {
    return vectorIn(this, VECTORS + 72);
  }

  /** The origin of `relative` at time 0. */
  get departure(): Vector {
    return vectorIn(this, VECTORS + 96);
  }

  /** Once the figures are set, this is all that a pair needs before `place`. @noinline */
  join(figureA: Figure, figureB: Figure): Pair {
    this.figureA = figureA;
    this.figureB = figureB;
    this.worldMotion.difference(figureA.shift, figureB.shift);
    this.swing = 0;
    this.scale = 1;
    return this;
  }

  /** The point of A's core that is farthest along `direction`. @noinline */
  supportA(direction: Vector, out: Vector): Vector {
    return this.supportInline(direction, out);
  }

  supportInline(direction: Vector, out: Vector): Vector {
    const relative = this.relative;
    const own = support(this.a, relative.unrotateInline(direction, Vector.local()), out);
    return relative.transformInline(own, out);
  }
}

/** @noinline */
export function place(pair: Pair, a: Shape, poseA: Pose, b: Shape, poseB: Pose): void {
  pair.a = a;
  pair.b = b;
  pair.startA = poseA;
  pair.startB = poseB;
  pair.frame = poseB;
  pair.time = 0;
  pair.radiusA = a.radius * pair.scale;
  pair.trustedDepth = -1;
  pair.slop = Math.min(
    Math.min(0.005, 0.05 * Math.min(a.outerRadius, b.outerRadius)),
    0.5 * Math.max(a.innerRadius, b.innerRadius),
  );
  relate(poseA, poseB, pair.relative);
  if (pair.scale !== 1) shrink(pair);
  pair.departure.copy(pair.relative.origin);
  poseB.unrotate(pair.worldMotion, pair.motion);
}

/** Goes back to time 0 with A at another share of its size. */
export function resize(pair: Pair, scale: f64): void {
  pair.scale = scale;
  place(pair, pair.a, pair.startA, pair.b, pair.startB);
}

/** As `place`, for the next triangle in the same frame. */
export function placeAgain(pair: Pair): void {
  pair.trustedDepth = -1;
  if (pair.time !== 0) moveTo(pair, 0);
}

/** @noinline */
export function moveTo(pair: Pair, time: f64): void {
  pair.time = time;
  if (pair.swing === 0) {
    pair.relative.origin.sum(pair.departure, pair.motion, time);
    return;
  }
  const figureA = pair.figureA;
  const figureB = pair.figureB;
  const moved = turnAbout(pair.startA, figureA.centre, figureA.turn, time, Pose.local());
  moved.origin.sum(moved.origin, pair.worldMotion, time);
  pair.frame = turnAbout(
    pair.startB,
    figureB.centre,
    figureB.turn,
    time,
    changetype<Pose>(changetype<usize>(pair) + TURNED),
  );
  relate(moved, pair.frame, pair.relative);
  if (pair.scale !== 1) shrink(pair);
  pair.frame.unrotate(pair.worldMotion, pair.motion);
}

/** @noinline */
function shrink(pair: Pair): void {
  const relative = pair.relative;
  const a = pair.a;
  for (let i = 0; i < 3; i++) {
    // A long shape loses no more at its ends than a stubby one would.
    const loss =
      (1 - pair.scale) *
      (pair.scale > 0 && a.form !== HULL ? Math.min(1, (STUBBY * a.innerRadius) / a.half.at(i)) : 1);
    relative.origin.sum(relative.origin, relative.axis(i), loss * a.centre.at(i));
    relative.axis(i).scaled(relative.axis(i), 1 - loss);
  }
}

/** How much the turns of two figures close a gap along a normal from A to B, at an arm from A's centre. @noinline */
export function closingByTurns(a: Figure, b: Figure, normal: Vector, arm: Vector, offset: Vector): f64 {
  const moment = Vector.local().cross(arm, normal);
  const byA = moment.dot(a.turn);
  return byA - moment.cross(moment.difference(arm, offset), normal).dot(b.turn);
}

/** How far the core of A is beyond that of B along a unit direction from B to A. @noinline */
export function apartAlong(pair: Pair, direction: Vector): f64 {
  const onA = pair.supportA(Vector.local().scaled(direction, -1), Vector.local());
  return onA.dot(direction) - farthestPoint(pair.b, direction, Vector.local()).dot(direction);
}
