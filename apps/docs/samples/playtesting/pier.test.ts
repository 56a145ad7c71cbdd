// #region functions
import { check, explore, replay } from '@drift/playtest';
import { expect, test } from 'vitest';
import pier from './pier.js';

test('the pier is repeatable', async () => {
  expect(await check(pier, { steps: 300 })).toMatchObject({ ok: true });
});

test('explore finds the gap in the railing', async () => {
  const { failures } = await explore(pier, { steps: 100_000, until: 'failure' });
  const { failure } = await replay(pier, failures[0].recording);
  expect(failure?.name).toBe('stays dry');
});
// #endregion functions
