import { Camera } from '@drift/render';
import { expect, test } from 'vitest';

test('finds the point of the floor under the pointer', () => {
  const pointer = { x: 0.5, y: 0.5 };
  // #region ray
  const camera = new Camera()
    .setPosition(0, 6, 9)
    .lookAt(2, 0, 1)
    .updateMatrices(16 / 9);
  const { origin, direction } = camera.screenRay(pointer.x, pointer.y);
  const metresToFloor = -origin[1] / direction[1];
  const x = origin[0] + direction[0] * metresToFloor;
  const z = origin[2] + direction[2] * metresToFloor;
  // #endregion ray
  expect(x).toBeCloseTo(2);
  expect(z).toBeCloseTo(1);
});
