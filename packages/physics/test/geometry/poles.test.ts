import { boxShape, capsuleShape, cylinderShape, meshShape, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';
import { addCrate, run } from '../dynamics/stage.js';
import { turn } from './figures.js';

const ALONG_X = turn([0, 0, 1], 90);
const poles = [
  ['capsule', capsuleShape(0.01, 0.5)],
  ['cylinder', cylinderShape(0.01, 0.5)],
];

/** Ridges whose crests pass through y = z = 0 at each x, and slope along z by the given gradients. */
function ridges(...crests) {
  const positions = crests.flatMap(([x, gradient]) =>
    [-1, 1].flatMap((z) => [-0.1, 0, 0.1].flatMap((aside) => [x + aside, gradient * z - Math.abs(aside), z])),
  );
  const indices = crests.flatMap((_, i) =>
    [0, 3, 1, 1, 3, 4, 1, 4, 2, 2, 4, 5].map((corner) => 6 * i + corner),
  );
  return [{ shape: meshShape(positions, indices) }];
}

const GROUNDS = {
  ridges: ridges([-0.3, 0.1], [0.3, -0.1]),
  boxes: [-1, 1].map((side) => ({
    shape: boxShape(0.05, 0.001, 1),
    position: [0.3 * side, -0.001, 0],
    rotation: turn([1, 0, 0], 2 * side),
  })),
};

function addPole(grounds, shape, y) {
  const physics = new PhysicsWorld();
  for (const ground of grounds) physics.addBody({ type: 'static', ...ground });
  // It would otherwise roll off.
  const options = { shape, rotation: ALONG_X, lockRotation: 'xy', canSleep: false };
  return { physics, pole: addCrate(physics, [0, y, 0], options) };
}

test.each([
  [3, 0.02],
  [10, 0.02],
  [10, 0.2],
  [30, 0.2],
])('a needle that falls along a crest, tilted by %i°, does not slip into the seam', (tilt, drop) => {
  const physics = new PhysicsWorld();
  const roof = [-1, 1].flatMap((x) => [x, -drop, -1, x, 0, 0, x, -drop, 1]);
  physics.addBody({ type: 'static', shape: meshShape(roof, [0, 1, 3, 1, 4, 3, 1, 2, 4, 2, 5, 4]) });
  const options = {
    shape: capsuleShape(0.002, 0.15),
    rotation: turn([0, 0, 1], 90 + tilt),
    continuous: false,
  };
  const needle = addCrate(physics, [0, 0.7, 0], options);
  run(physics, 40, () => expect(needle.y).toBeGreaterThan(0));
});

for (const [name, grounds] of Object.entries(GROUNDS)) {
  test.each(poles)(`a %s lies still across two ${name} that slope different ways`, (_kind, shape) => {
    const { physics, pole } = addPole(grounds, shape, 0.011);
    run(physics, 30);
    run(physics, 60, () => {
      expect(pole.y).toBeCloseTo(0.01, 3);
      expect(Math.hypot(...pole.getAngularVelocity())).toBeLessThan(0.01);
    });
  });
}
