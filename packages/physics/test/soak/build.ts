import {
  boxShape,
  CharacterController,
  heightfieldShape,
  meshShape,
  PhysicsWorld,
  Vehicle,
} from '@drift/physics';
import { distance, times } from '../dynamics/stage.js';
import { shapeOf } from './shapes.js';

/** Half the width of a scene's ground. */
export const reachOf = ({ size, ground }) => (ground === 'heightfield' ? 30 * size : 100 + 60 * size);

/** Its top is at y = 0, or with bumps up to 0.4 sizes below. They are in the middle. */
function groundOf(scene) {
  const reach = reachOf(scene);
  if (scene.ground === 'box') return { shape: boxShape(reach, 0.5, reach), position: [0, -0.5, 0] };
  if (scene.ground === 'heightfield')
    return { shape: heightfieldShape({ heights: scene.bumps, columns: 7, rows: 7, cellSize: reach / 3 }) };
  const side = Math.sqrt(scene.bumps?.length ?? 4);
  const lines = [-reach, ...times(side - 2, (i) => scene.size * ((8 * i) / (side - 3) - 4)), reach];
  const positions = lines.flatMap((z, row) =>
    lines.flatMap((x, column) => [x, scene.bumps?.[side * row + column] ?? 0, z]),
  );
  const indices = [];
  for (let i = 0; i < side * (side - 1); i++) {
    if (i % side < side - 1) indices.push(i, i + side, i + 1, i + 1, i + side, i + side + 1);
  }
  return { shape: meshShape(positions, indices) };
}

/** It faces the middle of the scene. */
function addVehicle(physics, size, { mass, speed }) {
  const shape = boxShape(0.45 * size, 0.15 * size, size);
  const position = [0, 0.35 * size, -5 * size];
  return new Vehicle(physics.addBody({ type: 'dynamic', shape, mass, position, velocity: [0, 0, speed] }));
}

/** A body that would start inside another is left out, with its joints, and is undefined in `bodies`. */
export function build(scene) {
  const physics = new PhysicsWorld({ gravity: [0, scene.ground === 'space' ? 0 : -9.81, 0] });
  const ground =
    scene.ground !== 'space' && physics.addBody({ type: 'static', ...groundOf(scene), ...scene.floor });
  // It takes the place of the world in joints, and touches nothing.
  const crane =
    scene.crane && physics.addBody({ type: 'kinematic', shape: boxShape(1, 1, 1), mask: 0, ...scene.crane });
  if (scene.paddle)
    physics.addBody({ type: 'kinematic', ...scene.paddle, shape: shapeOf(scene.paddle.shape) });
  const vehicle = scene.vehicle && addVehicle(physics, scene.size, scene.vehicle);
  const bodies = [];
  const found = [];
  scene.bodies.forEach((options, i) => {
    if (!options) return;
    const shape = shapeOf(options.shape);
    const joined = scene.joints.flatMap(({ a, b, breakForce }) =>
      breakForce ? [] : a === i ? [bodies[b]] : b === i ? [bodies[a]] : [],
    );
    physics.overlap(shape, options.position, options.rotation ?? null, found);
    if (found.every((body) => joined.includes(body)))
      bodies[i] = physics.addBody({ type: 'dynamic', ...options, shape });
  });
  const joints = scene.joints
    .filter(({ a, b }) => bodies[a] && (b === null || bodies[b]))
    // A rod must be a millimetre long.
    .filter(({ anchorA, anchorB }) => !anchorA || distance(anchorA, anchorB) >= 0.001)
    .map((options) => ({
      options,
      joint: physics.addJoint({ ...options, a: bodies[options.a], b: bodies[options.b] ?? crane }),
    }));
  const walker = scene.walker && new CharacterController();
  walker?.teleport(...scene.walker.from);
  return { physics, ground, bodies, joints, walker, vehicle };
}
