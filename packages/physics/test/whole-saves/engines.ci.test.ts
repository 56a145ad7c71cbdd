import { ENGINES, runInEngine } from '@tools/engines';
import { expect, test } from 'vitest';
import { savedRuns, YARD } from './runs.js';

const { runs, hashes } = savedRuns(6);

test.each(ENGINES)("%s goes on from Node's saves of bodies, joints and characters", async (engine) => {
  expect(await runInEngine(engine, YARD, runs)).toEqual(hashes);
});
