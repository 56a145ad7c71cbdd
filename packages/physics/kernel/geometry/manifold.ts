// @compact
import { MAX_POINTS } from '../../src/storage/contact-layout';
import { Vector, vectorIn } from '../storage/vector';
import { Figure } from './figure';
import { closingByTurns, Pair } from './pair';
import { MAX_CORNERS, Patch, POINT_BYTES, reduce, SEPARATION } from './patch';

const NORMAL = 64;
const POINTS = NORMAL + 48;
export const MANIFOLD_BYTES = POINTS + MAX_CORNERS * POINT_BYTES;

/** Contact points that share a normal, in world axes, as they are at the time when two figures meet. */
@unmanaged
export class Manifold {
  count: i32;
  /** For merge.ts. */
  stage: i32;
  /** Whether it is against the rim of a triangle, where the surface may in truth go on. */
  onRim: bool;
  /** If a triangle of B reaches the very middle of A, the square of how far that is from A's centre; or else UNDERLYING or infinite. */
  piercing: f32;
  time: f64;
  /** `time` if the figures were turned to get there, or else 0. */
  turnTime: f64;
  /** Higher for the deeper and the sooner. */
  rank: f64;
  /** Of the round shape that made it: positive if that is A, negative if B, or 0. */
  radius: f64;
  /** The friction of each side's part, or negative where the body's counts. */
  frictionA: f64;
  frictionB: f64;

  /** From A to B. */
  get normal(): Vector {
    return vectorIn(this, NORMAL);
  }

  /** B's centre less A's. */
  get offset(): Vector {
    return vectorIn(this, NORMAL + 24);
  }

  /** An arm from A's centre, then a separation. */
  point(index: i32): Vector {
    return vectorIn(this, POINTS + index * POINT_BYTES);
  }

  /** The point on A's surface, from A's centre. @noinline */
  arm(index: i32): v128 {
    const point = this.point(index);
    return Vector.local()
      .sum(point, this.normal, -point.at(SEPARATION) / 2)
      .lanes();
  }

  /** The point on B's surface, from B's centre. @noinline */
  surface(index: i32, out: Vector): Vector {
    const point = this.point(index);
    return out.difference(out.sum(point, this.normal, point.at(SEPARATION) / 2), this.offset);
  }
}

/** @noinline */
export function writeManifold(pair: Pair, patch: Patch, out: Manifold): void {
  if (patch.count > MAX_POINTS) reduce(patch);
  const frame = pair.frame;
  const centreA = Vector.local().sum(pair.figureA.centre, pair.worldMotion, pair.time);
  const origin = Vector.local().difference(frame.origin, centreA);
  out.count = patch.count;
  out.time = pair.time;
  out.turnTime = pair.swing > 0 ? pair.time : 0;
  out.offset.difference(pair.figureB.centre, centreA);
  frame.rotate(patch.normal, out.normal);
  for (let i = 0; i < patch.count; i++) {
    const point = frame.rotate(patch.point(i), out.point(i));
    point.sum(point, origin, 1).setAt(SEPARATION, patch.point(i).at(SEPARATION));
  }
}

/** Exchanges A and B. @noinline */
export function reverse(manifold: Manifold): void {
  const offset = manifold.offset;
  for (let i = 0; i < manifold.count; i++) manifold.point(i).difference(manifold.point(i), offset);
  offset.scaled(offset, -1);
  manifold.normal.scaled(manifold.normal, -1);
  const friction = manifold.frictionA;
  manifold.frictionA = manifold.frictionB;
  manifold.frictionB = friction;
}

/** Makes the separations what they would be at another time, if each changed at its present rate. @noinline */
export function extrapolate(manifold: Manifold, a: Figure, b: Figure, time: f64, turnTime: f64): void {
  const normal = manifold.normal;
  const bySliding = (manifold.time - time) * (a.shift.dot(normal) - b.shift.dot(normal));
  // Before they meet they are apart. A point that rises by then would seem to come from deep inside, and be pushed out.
  const floor = time < manifold.time ? 0 : -Infinity;
  for (let i = 0; i < manifold.count; i++) {
    const point = manifold.point(i);
    const byTurning = (manifold.turnTime - turnTime) * closingByTurns(a, b, normal, point, manifold.offset);
    point.setAt(SEPARATION, Math.max(point.at(SEPARATION) + bySliding + byTurning, floor));
  }
}
