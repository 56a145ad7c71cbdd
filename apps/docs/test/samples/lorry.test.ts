import { join } from 'node:path';
import { loadModel, Pose } from '@drift/gltf';
import { mat4, vec3 } from '@drift/math/vectors';
import { meshShape, PhysicsWorld, type Shape } from '@drift/physics';
import { expect, test } from 'vitest';
import { addLorry, poseLorry } from '../../samples/vehicles/lorry.js';

const art = process.env.DRIFT_ART ?? '';

test.skipIf(!art)("Kenney's lorry laps a circuit of his track pieces, over a bump", async () => {
  const names = ['vehicle-truck-red', 'track-straight', 'track-corner', 'track-bump'];
  const [lorry, ...pieces] = await Promise.all(
    names.map((name) => loadModel(join(art, `racing/${name}.glb`))),
  );
  const [straight, corner, bump] = pieces.map((model) => meshShape(model.triangles()));
  const physics = new PhysicsWorld();
  const lay = (shape: Shape, x: number, z: number, quarters: number) => {
    const rotation = [0, Math.sin((quarters * Math.PI) / 4), 0, Math.cos((quarters * Math.PI) / 4)];
    physics.addBody({ type: 'static', shape, position: [x, 0, z], rotation });
  };
  for (const along of [-10, 0, 10]) {
    for (const side of [0, 40]) lay(straight, side, along, 0);
    for (const side of [-20, 20]) lay(straight, 20 + along, side, 1);
  }
  const turns = [
    [0, 20],
    [40, 20],
    [40, -20],
    [0, -20],
  ];
  turns.forEach(([x, z], i) => void lay(corner, x, z, i + 2));
  lay(bump, 20, 20, 0);

  const car = addLorry(physics, lorry);
  let passed = 0;
  let scrapes = 0;
  car.body.impulseThreshold = 900;
  for (let tick = 0; tick < 60 * 40; tick++) {
    const [x, z] = turns[passed % 4];
    const way = [x - car.body.x, 0, z - car.body.z];
    if (vec3.length(way) < 5.5) passed++;
    const left = vec3.transformQuat([1, 0, 0], car.body.getRotation());
    const isAtBump = Math.hypot(car.body.x - 18, car.body.z - 20) < 7;
    const wanted = isAtBump ? 4 : vec3.length(way) < 16 || vec3.length(way) > 38 ? 7 : 12;
    car.drive(1 / 60, { throttle: wanted - car.speed, steer: -3 * vec3.dot(left, vec3.normalize(way)) });
    physics.step(1 / 60);
    scrapes += physics.events.count;
    expect(vec3.transformQuat([0, 1, 0], car.body.getRotation())[1]).toBeGreaterThan(0.7);
  }
  expect(passed).toBeGreaterThanOrEqual(8);
  expect(scrapes).toBeLessThan(10);

  const pose = new Pose(lorry);
  const matrix = poseLorry(car, lorry, pose, 0.5);
  const wheels = lorry.nodes.filter(({ name }) => name.startsWith('wheel'));
  expect(wheels).toHaveLength(4);
  wheels.forEach((node, i) => {
    const expected = car.interpolateWheel(i, 0.5, mat4.identity()).map((it) => expect.closeTo(it, 3));
    expect(mat4.multiply(matrix, pose.matrix(node, mat4.identity()))).toEqual(expected);
  });
});
