import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import {
  boxShape,
  capsuleShape,
  compoundShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { rotate, terrain } from './figures.js';

export const xyz = ([x, y, z]) => ({ x, y, z });
export const xyzw = ([x, y, z, w]) => ({ x, y, z, w });

/** One random convex shape, for Drift and for Rapier. */
export function twinShape(random) {
  const [a, b, c] = [0, 1, 2].map(() => random.between(0.2, 1));
  const points = Float32Array.from(random.cloud(16, a + 0.2));
  return random.pick([
    () => [boxShape(a, b, c), new RAPIER.Cuboid(a, b, c)],
    () => [sphereShape(a), new RAPIER.Ball(a)],
    () => [capsuleShape(a / 2, b), new RAPIER.Capsule(b, a / 2)],
    () => [hullShape(points), new RAPIER.ConvexPolyhedron(points, null)],
  ])();
}

/** The same static scene of convexes, compounds and a terrain in both engines. Call `RAPIER.init` first. */
export function twinScene(random, count = 40, cells = 12) {
  const physics = new PhysicsWorld();
  const rapier = new RAPIER.World(xyz([0, 0, 0]));
  const addCollider = (shape, position, rotation) =>
    rapier.createCollider(
      new RAPIER.ColliderDesc(shape).setTranslation(...position).setRotation(xyzw(rotation)),
    );
  const spread = 2 * Math.cbrt(count);
  const ground = terrain(1.5 * spread, cells, () => random.between(-0.5, 0.5) - spread);
  physics.addBody({ type: 'static', shape: meshShape(...ground) });
  addCollider(new RAPIER.TriMesh(...ground), [0, 0, 0], [0, 0, 0, 1]);
  for (let i = 0; i < count; i++) {
    const [position, rotation] = [random.vector(spread), random.rotation()];
    const offsets = i % 5 === 0 ? [random.vector(1), random.vector(1)] : [[0, 0, 0]];
    const parts = offsets.map((offset) => {
      const [shape, twin] = twinShape(random);
      addCollider(
        twin,
        rotate(rotation, offset).map((value, axis) => value + position[axis]),
        rotation,
      );
      return { shape, position: offset };
    });
    physics.addBody({
      type: 'static',
      shape: parts.length > 1 ? compoundShape(parts) : parts[0].shape,
      position,
      rotation,
    });
  }
  rapier.step();
  return { physics, rapier, spread };
}
