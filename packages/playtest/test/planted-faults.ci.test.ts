import { explore, replay } from '@drift/playtest';
import { expect, test } from 'vitest';
import { fixture } from './fixtures/run-drift.js';

test.concurrent.for([
  ['gap-in-a-wall', 'stays in the keep'],
  ['three-things-in-order', 'Error: the portcullis is missing'],
])('%s is found among rigid bodies, and shrinks to at most 12 changes', async ([planted, name]) => {
  const module = fixture(`planted/${planted}`);
  const { failures } = await explore(module, { seed: 1, steps: 1_000_000, until: 'failure', workers: 1 });
  expect(failures).toMatchObject([{ name }]);
  const [{ changes, recording, tick }] = failures;
  expect(changes).toBeLessThanOrEqual(12);
  expect(await replay(module, recording)).toMatchObject({ mismatch: null, failure: { name, tick } });
  expect((await replay(fixture('planted/keep'), recording, { verify: false })).ok).toBe(true);
});
