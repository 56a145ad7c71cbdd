import { Controls } from '@drift/input';
import { explore } from '@drift/playtest';
import { drive } from '@drift/sim';
import { expect, test } from 'vitest';
import trail from '../../samples/assets/playtest.js';

test('the last coin leads to the next level', () => {
  const last = drive({ ...trail, seconds: 1.5, controls: () => new Controls({ axes: { moveX: 1 } }) });
  expect([last.index, last.level.coins]).toEqual([1, [1, 3, 5]]);
});

test('the same files load under drift', async () => {
  const module = new URL('../../samples/assets/playtest.ts', import.meta.url);
  expect(await explore(module, { steps: 5000, workers: 1 })).toMatchObject({ ok: true });
});
