import { boxShape, sphereShape } from '@drift/physics';
import { expect, test } from 'vitest';
import { addCrate, distance, energyOf, sum, times, withFloor } from './stage.js';

/** Knots 20 cm apart, with a spring between each two that are within `reach`. */
function addLattice(physics, [columns, layers, rows], { reach, stiffness, isPinned }) {
  const knots = times(columns * layers * rows, (i) => {
    const place = [i % columns, Math.floor(i / columns) % layers, Math.floor(i / columns / layers)];
    return addCrate(
      physics,
      place.map((index) => 0.2 * index),
      { shape: sphereShape(0.03), mass: 0.05, type: isPinned && place[2] === 0 ? 'static' : 'dynamic' },
    );
  });
  const loose = knots.filter((knot) => knot.type === 'dynamic');
  for (const a of loose) {
    for (const b of knots.slice(0, knots.indexOf(a))) {
      if (distance(a.getPosition(), b.getPosition()) < reach)
        physics.addJoint({ type: 'distance', a, b, spring: { stiffness } });
    }
  }
  return loose;
}

test.each([
  ['a curtain', [10, 1, 10], { reach: 0.21, isPinned: true }, -50],
  ['a jelly', [4, 4, 4], { reach: 0.3, isPinned: false }, -1.5],
])('%s of springs gains no energy, however stiff they are', (_name, size, options, floor) => {
  for (const stiffness of [1e3, 3e4, 1e6, 1e8]) {
    const { physics } = withFloor({ position: [0, floor, 0] });
    const knots = addLattice(physics, size, { ...options, stiffness });
    const start = sum(knots, energyOf);
    for (let step = 0; step < 120; step++) {
      physics.step(1 / 60);
      expect(sum(knots, energyOf), `${stiffness} N/m`).toBeLessThan(start + 0.01);
    }
  }
});

test.each([30, 60])('a pogo stick bounces no higher than it fell from, at %i Hz', (rate) => {
  const { physics } = withFloor();
  const rider = addCrate(physics, [0, 3, 0], { shape: boxShape(0.2, 0.1, 0.2) });
  const foot = addCrate(physics, [0, 1, 0], { shape: boxShape(0.4, 0.05, 0.4), mass: 0.1 });
  const spring = { stiffness: 1e4 };
  physics.addJoint({ type: 'slider', a: rider, b: foot, axis: [0, 1, 0], spring });
  for (let step = 0; step < 30 * rate; step++) {
    physics.step(1 / rate);
    expect(rider.y).toBeLessThan(3);
  }
});
