// The garbage that a step makes once it is warm.
import {
  boxShape,
  capsuleShape,
  compoundShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { allocatedBytes, report } from '@tools/bench';
import { DriftScene } from './engines/drift.js';
import { arena, DT, pile } from './scenes.js';

/** Every shape and joint, with sensors and events. A paddle stirs them, and now and then lets them fall asleep. */
function playground(): () => void {
  const physics = new PhysicsWorld();
  const rim = [-9, 9, -9, 9, 9, -9, 9, 9, 9, -9, 9, 9];
  const floor = [-3, 0, -3, 3, 0, -3, 3, 0, 3, -3, 0, 3];
  const sides = [0, 1, 2, 3].flatMap((i) => [i, 4 + i, (i + 1) % 4, (i + 1) % 4, 4 + i, 4 + ((i + 1) % 4)]);
  physics.addBody({ type: 'static', shape: meshShape([...rim, ...floor], [4, 6, 5, 4, 7, 6, ...sides]) });
  physics.addBody({ type: 'static', shape: sphereShape(1.5), position: [1, 0, 0], sensor: true });
  const paddle = physics.addBody({ type: 'kinematic', shape: boxShape(2, 0.3, 0.2), position: [0, 0.3, 0] });
  const convex = [
    boxShape(0.3, 0.2, 0.4),
    sphereShape(0.3),
    capsuleShape(0.2, 0.3),
    hullShape([0.5, 0, 0, -0.2, 0.4, 0, -0.2, -0.2, 0.4, -0.2, -0.2, -0.4]),
  ];
  const shapes = [...convex, compoundShape(convex.map((shape, i) => ({ shape, position: [0.1 * i, 0, 0] })))];
  const bodies = Array.from({ length: 20 }, (_, i) =>
    physics.addBody({
      type: 'dynamic',
      shape: shapes[i % 5],
      position: [(i % 4) - 1.5, 2 + (i >> 2), 0.3 * (i % 3)],
      restitution: i % 3 === 0 ? 0.5 : 0,
      angularDamping: 2,
      contactEvents: true,
      impulseThreshold: 1,
    }),
  );
  const pair = (i: number) => ({ a: bodies[i], b: bodies[i + 1] });
  const anchor = (i: number) => ({ anchor: bodies[i].getPosition() });
  physics.addJoint({ type: 'fixed', ...pair(0) });
  physics.addJoint({ type: 'ball', ...pair(2), ...anchor(2), swingLimit: 1, limits: [-1, 1] });
  physics.addJoint({
    type: 'hinge',
    ...pair(4),
    ...anchor(4),
    axis: [0, 0, 1],
    motor: { speed: 0, maxForce: 1 },
  });
  physics.addJoint({ type: 'slider', ...pair(6), axis: [1, 0, 0], limits: [-0.5, 0] });
  physics.addJoint({ type: 'distance', ...pair(8) });
  let tick = 0;
  return () => {
    if (tick % 300 === 0) paddle.setAngularVelocity(0, tick % 600 === 0 ? 3 : 0, 0);
    if (tick % 600 === 60) bodies[16].setVelocity(0, 9, 0);
    physics.step(DT);
    tick++;
  };
}

function measure(name: string, step: () => void, warmUp: number, steps: number): void {
  const run = (count: number): void => {
    for (let i = 0; i < count; i++) step();
  };
  run(warmUp);
  const value = Math.max(0, allocatedBytes(() => run(steps)) - allocatedBytes(() => run(0))) / steps;
  // The smallest object is 16 bytes. Less than that is the JS engine compiling.
  report({ work: `Physics garbage: ${name}`, value, unit: 'bytes a step', atMost: 16 });
}

const arenaWorld = new DriftScene(arena());
const pileWorld = new DriftScene(pile());
measure('every shape, joint and event', playground(), 30_000, 12_000);
measure('pile', () => pileWorld.update(), 1500, 1000);
measure('arena, ten minutes', () => arenaWorld.update(), 100_000, 36_000);
