import { ENGINES, runInEngine } from '@tools/engines';
import { expect, test } from 'vitest';
import hashes from './patrol.js';

const expected = hashes();

test.each(ENGINES)('baking, queries and steering give the same bits in %s', async (engine) => {
  expect(await runInEngine(engine, new URL('./patrol.ts', import.meta.url))).toEqual(expected);
});
