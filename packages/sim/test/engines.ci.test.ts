import { ENGINES, runInEngine } from '@tools/engines';
import { expect, test } from 'vitest';
import bazaarHashes from './fixtures/bazaar-hashes.js';

test.each(ENGINES)('minified, in %s, the hashes are the same', async (engine) => {
  const module = new URL('./fixtures/bazaar-hashes.ts', import.meta.url);
  expect(await runInEngine(engine, module)).toEqual(bazaarHashes());
});
