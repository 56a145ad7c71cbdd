// @compact
import { COMPOUND, CYLINDER, HULL } from '../../src/shapes/shape-layout';
import { compose, Pose } from '../storage/pose';
import { Vector, vectorIn } from '../storage/vector';
import { farthestPoint } from './convex';
import { Shape } from './shape';

/** A compound with more parts is bounded as one box. */
const FEW_PARTS = 16;

@unmanaged
export class Bounds {
  @inline static local(): Bounds {
    return changetype<Bounds>(memory.data(48, 128));
  }

  get low(): Vector {
    return vectorIn(this, 0);
  }

  get high(): Vector {
    return vectorIn(this, 24);
  }

  clear(): void {
    this.low.set(Infinity, Infinity, Infinity);
    this.high.set(-Infinity, -Infinity, -Infinity);
  }

  /** @noinline */
  include(low: Vector, high: Vector): void {
    this.low.set(Math.min(this.low.x, low.x), Math.min(this.low.y, low.y), Math.min(this.low.z, low.z));
    this.high.set(
      Math.max(this.high.x, high.x),
      Math.max(this.high.y, high.y),
      Math.max(this.high.z, high.z),
    );
  }

  /** In float32, rounded outward. */
  lowLanes(): v128 {
    const lanes = this.low.lanes();
    return f32x4.sub(lanes, rounding(lanes));
  }

  highLanes(): v128 {
    const lanes = this.high.lanes();
    return f32x4.add(lanes, rounding(lanes));
  }
}

/** More than a few roundings to float32 can take from a number. */
export function rounding(lanes: v128): v128 {
  return f32x4.mul(f32x4.abs(lanes), f32x4.splat(3e-7));
}

/** @noinline */
export function boundShape(shape: Shape, pose: Pose, out: Bounds): Bounds {
  if (shape.form === COMPOUND && shape.count <= FEW_PARTS) {
    out.clear();
    for (let i = 0; i < shape.count; i++) {
      const part = boundWhole(
        shape.partShape(i),
        compose(pose, shape.partPose(i), Pose.local()),
        Bounds.local(),
      );
      out.include(part.low, part.high);
    }
    return out;
  }
  return boundWhole(shape, pose, out);
}

/** Tight for a convex. @noinline */
function boundWhole(shape: Shape, pose: Pose, out: Bounds): Bounds {
  if (shape.form === HULL || shape.form === CYLINDER) {
    const spare = Vector.local();
    for (let axis = 0; axis < 3; axis++) {
      const way = Vector.local().set(pose.axis(0).at(axis), pose.axis(1).at(axis), pose.axis(2).at(axis));
      out.high.setAt(axis, pose.origin.at(axis) + farthestPoint(shape, way, spare).dot(way));
      way.scaled(way, -1);
      out.low.setAt(axis, pose.origin.at(axis) - farthestPoint(shape, way, spare).dot(way));
    }
    return out;
  }
  const middle = pose.transform(shape.middle, Vector.local());
  const reach = pose.reach(shape.half, Vector.local());
  reach.set(reach.x + shape.radius, reach.y + shape.radius, reach.z + shape.radius);
  out.low.difference(middle, reach);
  out.high.sum(middle, reach, 1);
  return out;
}
