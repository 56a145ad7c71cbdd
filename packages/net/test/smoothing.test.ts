import { Controls } from '@drift/input';
import { expect, test } from 'vitest';
import { holding, openTable } from './table.js';

/** Seat 1 as a wheel of scale 2, which rolls along x. */
function wheel({ x: [, x] }) {
  const [cos, sin] = [2 * Math.cos(x), 2 * Math.sin(x)];
  return [cos, sin, 0, 0, -sin, cos, 0, 0, 0, 0, 2, 0, x, 0, 0, 1];
}

/** The true and the drawn matrix of each frame, as seat 1 starts and stops. */
function watch(options) {
  const table = openTable();
  const peer = table.join({ latency: 150 });
  table.join({ controls: (tick) => (tick >= 120 && tick < 180 ? holding('right') : Controls.NONE) });
  const smoothing = peer.match.smooth((world, pose) => pose('wheel', wheel(world)), options);
  const frames = { actual: [], drawn: [] };
  peer.onFrame = () => {
    const matrix = wheel(peer.match.world);
    frames.actual.push([...matrix]);
    smoothing.update(1 / 60);
    smoothing.apply('wheel', matrix);
    frames.drawn.push(matrix);
  };
  table.run(6);
  table.expectAgreement();
  return frames;
}

const largestJump = (matrices, at) =>
  Math.max(...matrices.slice(1).map((matrix, frame) => Math.abs(matrix[at] - matrices[frame][at])));

test('a correction is spread over frames, in position and rotation, and the world is untouched', () => {
  const { actual, drawn } = watch();
  for (const at of [0, 1, 12]) expect(largestJump(drawn, at)).toBeLessThan(largestJump(actual, at) / 2);
  expect(largestJump(actual, 12)).toBeGreaterThan(2);
  for (const matrix of drawn) expect(Math.hypot(matrix[0], matrix[1], matrix[2])).toBeCloseTo(2);
  expect(drawn.at(-1)).toEqual(actual.at(-1));
});

test('a correction beyond the snap distance is shown at once', () => {
  const { actual, drawn } = watch({ snapDistance: 1 });
  expect(drawn).toEqual(actual);
});
