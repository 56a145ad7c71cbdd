import { atan2 } from '@drift/math';
import { quat, type Vec3, vec3 } from '@drift/math/vectors';
import { type Body, boxShape, type PhysicsWorld } from '@drift/physics';
import { SOLID } from './layers.js';
import type { Block } from './maps.js';

/** Half the size of a bridge's slat. */
export const SLAT: Vec3 = [1.05, 0.05, 0.25];
const SAG = 0.35;

// #region bridge
/** Hangs slats from north to south across a chasm, each hinged to the last. */
export function addBridge(physics: PhysicsWorld, { centre: [x, , z], half: [, , reach] }: Block): Body[] {
  const count = Math.round(reach / 0.3);
  const knots = Array.from({ length: count + 1 }, (_, knot): Vec3 => {
    const along = (2 * knot) / count - 1;
    return [x, SAG * (along * along - 1) - SLAT[1], z + reach * along];
  });
  const options = { shape: boxShape(...SLAT), mass: 20, layer: SOLID, friction: 0.9, linearDamping: 1.5 };
  const slats = knots.slice(1).map((end, i) => {
    const [, rise, run] = vec3.subtract(end, knots[i]);
    const rotation = quat.fromAxisAngle([1, 0, 0], -atan2(rise, run));
    return physics.addBody({ type: 'dynamic', position: vec3.midpoint(knots[i], end), rotation, ...options });
  });
  knots.forEach((anchor, i) => {
    // The first and the last have no second slat, and so hold on to the world.
    const [a, b] = [slats[i - 1], slats[i]].filter(Boolean);
    physics.addJoint({ type: 'hinge', a, b, anchor, axis: [1, 0, 0] });
  });
  return slats;
}
// #endregion bridge
