import { check } from '@drift/playtest';
import { drive } from '@drift/sim';
import { expect, test } from 'vitest';
import { Chase } from './chase.js';
import { navMesh } from './yard.js';

const statuses = (world: Chase) => world.enemies.map(({ agent }) => agent.status);

test('the enemies come round through the gate', () => {
  expect(statuses(drive({ world: () => new Chase(), seconds: 9 }))).toEqual(Array(3).fill('arrived'));
});

test('the chase passes drift check', async () => {
  const actions = { axes: { moveX: [-1, 1], moveY: [-1, 1] } } as const;
  const game = { name: 'chase', version: '1', actions, registry: { Chase }, world: () => new Chase() };
  expect(await check(game, { steps: 200 })).toMatchObject({ failure: null, divergence: null, ok: true });
});

test('a shut gate leaves no way', () => {
  // #region path
  const path = navMesh.findPath([-4, 0, -5], [-4, 0, 5], { closed: ['Gate'] });
  expect(path?.isComplete).toBe(false);
  // #endregion path
});
