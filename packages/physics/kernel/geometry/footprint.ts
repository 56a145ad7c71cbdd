// @compact
import { CYLINDER } from '../../src/shapes/shape-layout';
import { Shape } from '../shapes/shape';
import { add, all, max, min, sub } from '../storage/lanes';
import { Pose } from '../storage/pose';
import { Vector } from '../storage/vector';
import { Manifold } from './manifold';

/**
 * The box of arms within which a surface that a convex touches hides the edges behind it. Farther out it may have
 * ended: a pole on one ridge dips through that ridge's plane onto the next.
 */
@unmanaged
export class Footprint {
  low: v128;
  high: v128;

  @inline static local(): Footprint {
    return changetype<Footprint>(memory.data(32, 128));
  }

  clear(): void {
    this.low = all(Infinity);
    this.high = all(-Infinity);
  }

  /** Takes in a manifold of `convex`, whose `radius` is set. @noinline */
  cover(manifold: Manifold, convex: Shape): void {
    const reach = all(<f32>(2 * Math.max(convex.innerRadius, manifold.radius)));
    for (let i = 0; i < manifold.count; i++) {
      const arm = manifold.arm(i);
      this.low = min(this.low, sub(arm, reach));
      this.high = max(this.high, add(arm, reach));
    }
  }

  holds(arm: v128): bool {
    return (i32x4.bitmask(v128.or(f32x4.gt(this.low, arm), f32x4.gt(arm, this.high))) & 7) === 0;
  }
}

/** The radius on which a convex rolls over a surface with this normal, or 0. @noinline */
export function rollingRadius(convex: Shape, pose: Pose, normal: Vector): f64 {
  return convex.form === CYLINDER && abs(pose.axis(1).dot(normal)) < 0.7 ? convex.half.x : convex.radius;
}
