import { boxShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { rotate, turn } from '../geometry/figures.js';
import { addCrate, energyOf, kineticEnergyOf, sum, withFloor } from './stage.js';

/** The least and the most that `measure` gives, over what it gave at first. */
function rangeOf(physics, rate, seconds, measure) {
  const start = measure();
  const shares = Array.from({ length: seconds * rate }, () => {
    physics.step(1 / rate);
    return measure() / start;
  });
  return [Math.min(...shares), Math.max(...shares)];
}

describe.each([30, 60, 120])('at %i Hz', (rate) => {
  test.each([
    ['on a hinge', 1, 1.5, [1]],
    ['on a hinge', 0.1, 4, [0.8]],
    ['on ice', 1, 1.5, [-1, 1]],
  ])('a loaded platform %s, at a scale of %f, keeps turning at %f rad/s', (where, scale, spin, places) => {
    const { physics } = withFloor({ friction: 0, position: [0, where === 'on ice' ? -0.5 : -5, 0] });
    const angularVelocity = [0, spin, 0];
    const shape = boxShape(1.5 * scale, 0.05 * scale, 1.5 * scale);
    const platform = addCrate(physics, [0, 0.05 * scale, 0], { shape, mass: 50, angularVelocity });
    if (where === 'on a hinge')
      physics.addJoint({ type: 'hinge', a: platform, anchor: [0, 0, 0], axis: [0, 1, 0] });
    const loads = places.map((x) =>
      addCrate(physics, [x * scale, 0.35 * scale, 0], {
        shape: boxShape(0.25 * scale, 0.25 * scale, 0.25 * scale),
        mass: 70 / places.length,
        velocity: [0, 0, -spin * x * scale],
        angularVelocity,
      }),
    );
    const [least, most] = rangeOf(physics, rate, 10, () => sum([platform, ...loads], kineticEnergyOf));
    expect(least).toBeGreaterThan(0.96);
    expect(most).toBeLessThan(1.005);
  });

  test('a swing with a loose load keeps its swing', () => {
    const { physics } = withFloor({ position: [0, -5, 0] });
    const rotation = turn([0, 0, 1], 35);
    const seat = addCrate(physics, rotate(rotation, [0, -2, 0]), {
      shape: boxShape(0.5, 0.05, 0.5),
      rotation,
    });
    physics.addJoint({ type: 'hinge', a: seat, anchor: [0, 0, 0], axis: [0, 0, 1] });
    const shape = boxShape(0.2, 0.2, 0.2);
    const load = addCrate(physics, rotate(rotation, [0, -1.75, 0]), { shape, rotation, mass: 50 });
    const atRest = -9.81 * (10 * 2 + 50 * 1.75);
    const [least, most] = rangeOf(physics, rate, 20, () => sum([seat, load], energyOf) - atRest);
    expect(least).toBeGreaterThan(0.95);
    expect(most).toBeLessThan(1.01);
  });
});
