import { createFramePacer } from '@drift/inspector/video';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';

/** How many display frames pass between drawn ones, over a minute. */
function gaps(fps, hertz, jitter = 0, stallAt = -1) {
  const random = mulberry32(1);
  let time = 0;
  const shouldRender = createFramePacer(fps, () => time);
  const drawn = [];
  for (let frame = 0; frame < 60 * hertz; frame++) {
    time = (frame * 1000) / hertz + jitter * (random() - 0.5) + (stallAt >= 0 && frame >= stallAt ? 5000 : 0);
    if (shouldRender()) drawn.push(frame);
  }
  return drawn.slice(1).map((frame, index) => frame - drawn[index]);
}

test.each(
  [30, 60].flatMap((fps) => [60.05, 75, 90, 100, 120, 144, 165, 240, 360].map((hertz) => [fps, hertz])),
)('%d frames a second are drawn on a %d Hz display, as evenly as it allows', (fps, hertz) => {
  const all = gaps(fps, hertz, 0.5);
  expect(Math.abs(all.length + 1 - 60 * fps)).toBeLessThanOrEqual(1);
  expect(all.filter((gap) => Math.abs(gap - hertz / fps) >= 1)).toEqual([]);
});

test.each([30, 50, 59.94, 60])('every frame of a %d Hz display is drawn at 60', (hertz) => {
  expect(new Set(gaps(60, hertz, 2))).toEqual(new Set([1]));
});

test('jitter does not make it stutter while its phase drifts', () => {
  // 120.1 Hz gains six frames a minute, and each must cost one longer gap and no more.
  expect(gaps(60, 120.1, 2).filter((gap) => gap !== 2).length).toBeLessThanOrEqual(7);
});

test('a stall is not followed by a burst', () => {
  expect(gaps(30, 120, 0, 400).filter((gap) => gap !== 4).length).toBeLessThanOrEqual(1);
});

test('a bad rate is named', () => {
  expect(() => createFramePacer(0)).toThrow('createFramePacer: fps must be a positive number, got 0');
});
