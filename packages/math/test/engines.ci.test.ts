import { ENGINES, runInEngine } from '@tools/engines';
import { expect, test } from 'vitest';
import digests from './digests.js';
import vectorDigest from './vector-digests.js';

test.each(ENGINES)('every function gives the same bits in %s', async (engine) => {
  expect(await runInEngine(engine, new URL('./digests.ts', import.meta.url))).toEqual(digests());
});

test.each(ENGINES)('vectors give the same bits in %s', async (engine) => {
  expect(await runInEngine(engine, new URL('./vector-digests.ts', import.meta.url))).toBe(vectorDigest());
});
