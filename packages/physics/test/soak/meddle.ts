// What a game does to a scene as it runs.
import { shapeOf } from './shapes.js';

/** A shape that fits inside the given one. */
function shrunk({ extents, radius, halfHeight, points, parts, kind }) {
  const less = (value) => 0.7 * value;
  return {
    kind,
    extents: extents?.map(less),
    radius: less(radius),
    halfHeight: less(halfHeight),
    points: points?.map(less),
    parts: parts?.map((part) => ({ ...part, shape: shrunk(part.shape) })),
  };
}

/** Each takes a dynamic body. None adds energy, bar what a change of mass or shape does at once. */
export const EDITS = {
  remove: (body, { physics }) => physics.removeBody(body),
  freeze: (body) => body.setType('static'),
  hold(body) {
    body.setType('kinematic');
    body.setVelocity(0, 0, 0);
    body.setAngularVelocity(0, 0, 0);
  },
  release(_body, { bodies }) {
    for (const body of bodies) if (body?.alive) body.setType('dynamic');
  },
  setMass: (body) => body.setMass(3 * body.mass),
  setShape: (body, _world, { shape }) => body.setShape(shapeOf(shrunk(shape))),
  setCentreOfMass: (body) => body.setCentreOfMass(body.shape.centreOfMass),
  ignore(body, { physics }) {
    const other = physics.bodies().findLast(({ type }) => type === 'dynamic');
    if (other && other !== body) physics.ignoreCollisions(body, other);
  },
};

/** Moves the scene's character and vehicle through one step. */
export function drive(scene, { physics, walker, vehicle }, step) {
  const dt = 1 / scene.rate;
  if (scene.walker?.crouches && step % 20 === 0) walker.resize({ halfHeight: step % 40 ? 0.1 : 0.6 });
  walker?.move(physics, dt, { moveX: scene.walker.speed, moveZ: 0, jump: false });
  vehicle?.drive(dt, scene.vehicle.input);
}
