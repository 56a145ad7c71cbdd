import { boxShape, PhysicsWorld } from '@drift/physics';

export const DT = 1 / 60;
export const G = 9.81;
export const cube = boxShape(0.5, 0.5, 0.5);

/** A world whose floor has its top at y = 0. */
export function withFloor(options = {}) {
  const physics = new PhysicsWorld();
  const floor = physics.addBody({
    type: 'static',
    shape: boxShape(200, 0.5, 200),
    position: [0, -0.5, 0],
    ...options,
  });
  return { physics, floor };
}

export const inSpace = () => new PhysicsWorld({ gravity: [0, 0, 0] });

export const addCrate = (physics, position, options = {}) =>
  physics.addBody({ type: 'dynamic', shape: cube, position, mass: 10, ...options });

export function run(physics, steps, afterStep = (_step) => {}) {
  for (let step = 0; step < steps; step++) {
    physics.step(DT);
    afterStep(step);
  }
}

export const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));
export const speedOf = (body) => Math.hypot(...body.getVelocity());

/** Returns a function that says how far the farthest of the bodies has moved since now. */
export function watch(bodies) {
  const starts = bodies.map((body) => body.getPosition());
  return () => Math.max(...bodies.map((body, i) => distance(body.getPosition(), starts[i])));
}
