// #region aim
import { mat4, quat, vec3 } from '@drift/math/vectors';
import { expect, test } from 'vitest';

test('a turret that turns left fires along −x', () => {
  const turn = quat.fromAxisAngle([0, 1, 0], Math.PI / 2);
  const forward = vec3.transformQuat([0, 0, -1], turn);
  const muzzle = vec3.addScaled([5, 1, 0], forward, 2);
  expect(vec3.equalsApproximately(muzzle, [3, 1, 0])).toBe(true);

  const turret = mat4.multiply(mat4.translation([5, 1, 0]), mat4.fromQuat(turn));
  expect(vec3.equalsApproximately(vec3.transformMat4([0, 0, -2], turret), muzzle)).toBe(true);
});
// #endregion aim

test('the last argument takes the result', () => {
  const position = [0, 0, 0];
  const velocity = [6, 0, 0];
  const dt = 0.5;
  // #region in-place
  vec3.addScaled(position, velocity, dt, position);
  // #endregion in-place
  expect(position).toEqual([3, 0, 0]);
});
