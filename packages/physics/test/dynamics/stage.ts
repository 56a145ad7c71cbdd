import { boxShape, PhysicsWorld } from '@drift/physics';
import { rotate } from '../geometry/figures.js';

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

/** A body's angular momentum about its centre of mass. */
export function spinMomentumOf(body) {
  const [xx, yy, zz, xy, xz, yz] = body.shape.inertia;
  const [i, j, k, w] = body.getRotation();
  const [x, y, z] = rotate([-i, -j, -k, w], body.getAngularVelocity());
  const local = [xx * x + xy * y + xz * z, xy * x + yy * y + yz * z, xz * x + yz * y + zz * z];
  return rotate([i, j, k, w], local).map((value) => value * body.mass);
}

export function centreOf(body) {
  const [x, y, z] = rotate(body.getRotation(), body.shape.centreOfMass);
  return [body.x + x, body.y + y, body.z + z];
}

export function kineticEnergyOf(body) {
  const [x, y, z] = body.getAngularVelocity();
  const [i, j, k] = spinMomentumOf(body);
  return (body.mass * speedOf(body) ** 2 + x * i + y * j + z * k) / 2;
}

export const energyOf = (body) => kineticEnergyOf(body) + body.mass * G * centreOf(body)[1];
export const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
