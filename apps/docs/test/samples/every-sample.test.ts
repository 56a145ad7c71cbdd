import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sampleFaults } from '../../.vitepress/check-page.js';

const ROOT = join(import.meta.dirname, '../..');

// Tests run by themselves, and demos and pages in the site's browser test.
const scripts = readdirSync(join(ROOT, 'samples'), { recursive: true }).filter((file) =>
  /^[^.]*\.ts$/.test(file),
);

test.each(scripts)('the sample %s runs in Node', async (file) => {
  await expect(import(join(ROOT, 'samples', file))).resolves.toBeDefined();
});

test("every page's samples and demos exist", () => {
  const faults = readdirSync(join(ROOT, 'guide')).flatMap((page) =>
    sampleFaults(readFileSync(join(ROOT, 'guide', page), 'utf8'), ROOT).map((fault) => `${page}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

test.each([
  ['<<< @/samples/start/hop.ts#game', []],
  ['<<< @/samples/start/hop.ts#gam', ['samples/start/hop.ts has no region "gam"']],
  ['<<< @/samples/start/hip.ts#game', ['samples/start/hip.ts does not exist']],
  ['<Demo name="start/hop" />', ['there is no demo "start/hop"']],
  ['```ts\nlet x;\n```', [expect.stringContaining('has inline code')]],
])('a page with %j has the faults %j', (markdown, faults) => {
  expect(sampleFaults(markdown, ROOT)).toEqual(faults);
});
