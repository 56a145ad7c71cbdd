import { type Body, boxShape, type PhysicsWorld, sphereShape, type Vec3 } from '@drift/physics';
import { ARENA, BLOCKS, CRATE_HALF, FERRY, SEESAW } from './arena.js';
import type { CratePlace } from './layout.js';

/** The collision layer of players, who alone set orbs off. */
export const RUNNER_LAYER = 2;

const CRATE_MASS = 10;
const ORB_REACH = 0.55;
/** Far higher than they look, so that nothing can be jumped or thrown over them. */
const WALL_HEIGHT = 16;

export function addFloorAndWalls(physics: PhysicsWorld): void {
  const addBox = (position: Vec3, x: number, y: number, z: number) =>
    physics.addBody({ type: 'static', shape: boxShape(x, y, z), position });

  addBox([0, -1, 0], ARENA + 2, 1, ARENA + 2);
  for (const side of [-1, 1]) {
    addBox([side * (ARENA + 1), WALL_HEIGHT / 2, 0], 1, WALL_HEIGHT / 2, ARENA + 2);
    addBox([0, WALL_HEIGHT / 2, side * (ARENA + 1)], ARENA + 2, WALL_HEIGHT / 2, 1);
  }
  for (const { minX, maxX, minZ, maxZ, top } of BLOCKS) {
    addBox([(minX + maxX) / 2, top / 2, (minZ + maxZ) / 2], (maxX - minX) / 2, top / 2, (maxZ - minZ) / 2);
  }
}

// #region crate
export function addCrate(physics: PhysicsWorld, { position, turn }: CratePlace): Body {
  const length = Math.sqrt(1 + turn * turn);
  return physics.addBody({
    type: 'dynamic',
    shape: boxShape(CRATE_HALF, CRATE_HALF, CRATE_HALF),
    position,
    rotation: [0, turn / length, 0, 1 / length],
    mass: CRATE_MASS,
    // Report any knock that changes its speed by more than 2 m/s, for a thud.
    impulseThreshold: 2 * CRATE_MASS,
  });
}
// #endregion crate

// #region sensor
export function addOrbSensor(physics: PhysicsWorld, position: Vec3): Body {
  const shape = sphereShape(ORB_REACH);
  return physics.addBody({ type: 'static', shape, position, sensor: true, mask: RUNNER_LAYER });
}
// #endregion sensor

// #region seesaw
export function addSeesaw(physics: PhysicsWorld): Body {
  const { half, pivot, tilt } = SEESAW;
  const [x, y, z] = pivot;
  physics.addBody({ type: 'static', shape: boxShape(0.15, 0.22, half[2]), position: [x, 0.22, z] });
  const plank = physics.addBody({
    type: 'dynamic',
    shape: boxShape(...half),
    position: [x, y, z],
    mass: 60,
    angularDamping: 2,
  });
  physics.addJoint({ type: 'hinge', a: plank, anchor: pivot, axis: [0, 0, 1], limits: [-tilt, tilt] });
  return plank;
}
// #endregion seesaw

export function addFerry(physics: PhysicsWorld): Body {
  const position: Vec3 = [FERRY.fromX, FERRY.y, FERRY.z];
  return physics.addBody({ type: 'kinematic', shape: boxShape(...FERRY.half), position, friction: 1 });
}

/** To and fro, easing into a wait at each end. */
export function steerFerry(ferry: Body, ticks: number, dt: number): void {
  const toAndFro = 1 - Math.abs((((ticks * dt) / FERRY.seconds) % 2) - 1);
  const way = Math.min(Math.max(1.4 * toAndFro - 0.2, 0), 1);
  ferry.moveTo(FERRY.fromX + (FERRY.toX - FERRY.fromX) * way * way * (3 - 2 * way), FERRY.y, FERRY.z);
}
