import { fileURLToPath } from 'node:url';
import { launchFirefox } from '@tools/browser';
import { ENGINES, runInEngine } from '@tools/engines';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import bazaarHashes from './fixtures/bazaar-hashes.js';
import { savedRuns } from './fixtures/saved-runs.js';

test.each(ENGINES)('minified, in %s, the hashes are the same', async (engine) => {
  const module = new URL('./fixtures/bazaar-hashes.ts', import.meta.url);
  expect(await runInEngine(engine, module)).toEqual(bazaarHashes());
});

const goOn = new URL('./fixtures/go-on.ts', import.meta.url);
const { runs, expected } = savedRuns(12);

test.each(ENGINES)("minified, %s goes on from Node's saves, and writes the same bytes", async (engine) => {
  expect(await runInEngine(engine, goOn, runs)).toEqual(expected);
});

test('so does Firefox', async () => {
  const options = { bundle: true, minify: true, globalName: 'entry', write: false };
  const { outputFiles } = await build({ entryPoints: [fileURLToPath(goOn)], ...options });
  const browser = await launchFirefox();
  try {
    const script = `${outputFiles[0].text};JSON.stringify(entry.default(${JSON.stringify(runs)}))`;
    expect(JSON.parse(await (await browser.newPage()).evaluate(script))).toEqual(expected);
  } finally {
    await browser.close();
  }
});
