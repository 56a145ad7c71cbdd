import type { Model } from '@drift/gltf';
import { hullShape, type PhysicsWorld, Vehicle } from '@drift/physics';

// #region model
export function addLorry(physics: PhysicsWorld, model: Model): Vehicle {
  const shape = hullShape(model.triangles('body').positions);
  const wheels = model.nodes
    .filter(({ name }) => name.startsWith('wheel'))
    .map(({ name, position }) => ({ position, radius: model.bounds(name).max[1] - position[1] }));
  return new Vehicle(physics.addBody({ type: 'dynamic', shape, mass: 900 }), { wheels });
}
// #endregion model
