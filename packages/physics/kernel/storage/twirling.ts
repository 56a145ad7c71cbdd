import { ANGULAR_VELOCITY, LOCAL_INVERSE_INERTIA } from '../../src/storage/body-layout';
import { firstHalf } from './joint-graph';
import { Vector, vectorIn } from './vector';
import { cell, World } from './world';

/** A top turns about the vertical by over this many radians a step. */
const TWIRLING = 0.3;
/** Its moments of inertia are within this ratio: a needle would swing away from its contacts. */
const STOUT = 4.0;

/** Whether a dynamic body spins as a top does. See dynamics/tops.ts. @compact @noinline */
export function isTwirling(world: World, slot: i32): bool {
  const gravity = changetype<Vector>(world);
  const twist = (vectorIn(world.motion(slot), ANGULAR_VELOCITY << 3).dot(gravity) * world.dt) / TWIRLING;
  const properties = world.properties(slot);
  const spread = cell(properties, LOCAL_INVERSE_INERTIA) / cell(properties, LOCAL_INVERSE_INERTIA + 2);
  return spread > 1 && spread < STOUT && twist * twist > gravity.dot(gravity) && firstHalf(world, slot) < 0;
}
