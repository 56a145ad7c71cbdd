import { expect, test } from 'vitest';
import { FollowCamera } from '../src/view/follow-camera.js';

test.each([30, 60, 144])('at %d Hz the camera eases at rate 5 to 6 m above and 9 m behind', (hertz) => {
  const camera = new FollowCamera();
  const follow = () => camera.follow({ dt: 1 / hertz }, 1600, 900);
  follow();
  expect([...camera.position, camera.fovYDeg]).toEqual([0, 7.2, 16, 55]);

  camera.target[0] = 10;
  for (let frame = 0; frame < hertz / 2; frame++) follow();
  expect(camera.position[0]).toBeCloseTo(10 * (1 - Math.exp(-5 / 2)), 4);
});
