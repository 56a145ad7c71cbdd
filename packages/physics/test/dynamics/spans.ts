import { boxShape, capsuleShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { turn } from '../geometry/figures.js';
import { addCrate, times } from './stage.js';

/** Planks between two anchors of the world, 0.5 m apart along a parabola, from x = 0. `sides` joins them by two ball joints. */
export function bridge({
  count = 20,
  mass = 10,
  thickness = 0.1,
  type = 'hinge',
  sag = 0,
  physics = new PhysicsWorld(),
} = {}) {
  const node = (i) => [0.5 * i, (-4 * sag * i * (count - i)) / count ** 2, 0];
  const shape = boxShape(0.23, thickness / 2, 0.8);
  const planks = times(count, (i) => {
    const [from, to] = [node(i), node(i + 1)];
    const rotation = turn([0, 0, 1], (Math.atan2(to[1] - from[1], 0.5) * 180) / Math.PI);
    return addCrate(physics, [from[0] + 0.25, (from[1] + to[1]) / 2, 0], { shape, mass, rotation });
  });
  for (let i = 0; i <= count; i++) {
    const ends = i < count ? { a: planks[i], b: planks[i - 1] } : { a: planks[i - 1] };
    const [x, y] = node(i);
    if (type !== 'sides') physics.addJoint({ type, ...ends, anchor: [x, y, 0], axis: [0, 0, 1] });
    else for (const z of [-0.7, 0.7]) physics.addJoint({ type: 'ball', ...ends, anchor: [x, y, z] });
  }
  return { physics, planks };
}

/** Links of 1 kg that lie level from an anchor at the origin. Those of a 'distance' chain are beads. */
export function chain({ count, type = 'ball', length = 0.5, endMass = 1, physics = new PhysicsWorld() }) {
  const shape = type === 'distance' ? sphereShape(length / 8) : capsuleShape(length / 10, length / 3);
  const links = [];
  for (let i = 0; i < count; i++) {
    const b = links.at(-1);
    const x = length * (i + (type === 'distance' ? 1 : 0.5));
    const a = addCrate(physics, [x, 0, 0], {
      shape,
      rotation: turn([0, 0, 1], 90),
      mass: i === count - 1 ? endMass : 1,
      mask: 0,
    });
    const anchor = [length * i, 0, 0];
    physics.addJoint({
      type,
      a,
      b,
      ...(type === 'distance' ? { anchorB: anchor } : { anchor, axis: [0, 0, 1] }),
    });
    links.push(a);
  }
  return { physics, links };
}

/** A level square of beads on ropes or rods, hung by its corners. */
export function net({ side, type = 'distance', physics = new PhysicsWorld() }) {
  const shape = sphereShape(0.1);
  const knots = times(side * side, (i) =>
    addCrate(physics, [0.5 * (i % side), 0, 0.5 * Math.floor(i / side)], { shape, mass: 1 }),
  );
  const join = (a, b) =>
    physics.addJoint({
      type,
      a,
      b,
      ...(type === 'ball' && { anchor: [(a.x + b.x) / 2, 0, (a.z + b.z) / 2] }),
    });
  knots.forEach((knot, i) => {
    if (i % side > 0) join(knot, knots[i - 1]);
    if (i >= side) join(knot, knots[i - side]);
  });
  for (const a of [0, side - 1, side * side - side, side * side - 1].map((i) => knots[i])) {
    physics.addJoint({ type: 'ball', a, anchor: a.getPosition() });
  }
  return { physics, knots };
}
