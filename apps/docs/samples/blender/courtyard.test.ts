import { loadModel } from '@drift/gltf';
import { Controls } from '@drift/input';
import { drive } from '@drift/sim';
import { starterLevel } from 'playground/level';
import { expect, test } from 'vitest';
import { courtyard } from './courtyard.js';

const levelFile = await starterLevel();

// #region test
const level = await loadModel(levelFile); // In your project, a path such as 'assets/courtyard.glb'.
const game = courtyard(level);

test('the spawn point is on solid ground', () => {
  expect(drive({ ...game, seconds: 1 }).player.grounded).toBe(true);
});

test('the goal can be reached without a jump', () => {
  const [x, y, z] = level.node('Goal').position;
  const { player } = drive({
    ...game,
    seconds: 6,
    controls(_, { player }) {
      const far = Math.max(Math.hypot(x - player.x, z - player.z), 1);
      return new Controls({ axes: { moveX: (x - player.x) / far, moveY: (z - player.z) / far } });
    },
  });
  expect(Math.hypot(x - player.x, y - player.y, z - player.z)).toBeLessThan(1);
});
// #endregion test
