import type { Model, Pose } from '@drift/gltf';
import { mat4, quat } from '@drift/math/vectors';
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

// #region pose
/** Poses the wheels, and returns the matrix for `renderer.drawModel(model, matrix, pose)`. */
export function poseLorry(lorry: Vehicle, model: Model, pose: Pose, alpha: number): number[] {
  const matrix = lorry.body.interpolate(alpha, mat4.identity());
  const toModel = mat4.inverse(matrix);
  const nodes = model.nodes.filter(({ name }) => name.startsWith('wheel'));
  pose.reset();
  nodes.forEach((node, i) => {
    const wheel = mat4.multiply(toModel, lorry.interpolateWheel(i, alpha, mat4.identity()));
    pose.setModelPosition(node, mat4.getTranslation(wheel));
    pose.setModelRotation(node, quat.multiply(quat.fromMat(wheel), pose.rotation(node)));
  });
  return matrix;
}
// #endregion pose
