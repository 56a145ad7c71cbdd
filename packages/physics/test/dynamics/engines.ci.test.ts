import { readFileSync } from 'node:fs';
import { ENGINES, runInEngine } from '@tools/engines';
import { expect, test } from 'vitest';

const pinned = readFileSync(new URL('./pinned-hash.txt', import.meta.url), 'utf8')
  .trim()
  .split(' ')
  .at(-1);

test.each(ENGINES)('the pinned scene has its hash in %s', async (engine) => {
  expect(await runInEngine(engine, new URL('./pinned-scene.ts', import.meta.url))).toBe(pinned);
});
