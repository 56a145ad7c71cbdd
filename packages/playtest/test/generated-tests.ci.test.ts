import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { explore } from '@drift/playtest';
import { launchChromium } from '@tools/browser';
import { beforeAll, expect, test } from 'vitest';
import { WILD_NAME } from './fixtures/cursed-meadow.js';
import { fixture, runNode, scratchFolder } from './fixtures/run-drift.js';

// Inside the package, where @drift/playtest and vitest resolve as in a user's project.
const parent = join(import.meta.dirname, '../drift-out');
mkdirSync(parent, { recursive: true });
const project = scratchFolder(parent);
const module = join(project, 'game.ts');
const cursed = JSON.stringify(fixture('cursed-meadow'));

async function runVitest() {
  const vitest = join(createRequire(import.meta.url).resolve('vitest/package.json'), '../vitest.mjs');
  const { stdout } = await runNode(
    [vitest, 'run', '--reporter=json', '--maxWorkers=1', '--no-isolate'],
    project,
  );
  return JSON.parse(stdout).testResults.flatMap((file) => file.assertionResults);
}

beforeAll(async () => {
  writeFileSync(
    join(project, 'vitest.config.js'),
    'export default { test: { server: { deps: { external: [/dist/] } } } };',
  );
  writeFileSync(module, `export { default } from ${cursed};`);
  await explore(module, { steps: 40_000, seed: 1, out: join(project, 'found') });
});

test('the generated tests fail while the faults are there, and pass once they are mended', async () => {
  const before = await runVitest();
  expect(before.map(({ status }) => status)).toEqual(['failed', 'failed', 'failed', 'failed']);
  for (const { failureMessages } of before) expect(failureMessages[0]).toMatch(/^AssertionError/);
  expect(before.map(({ title }) => title)).toContain(`always: ${WILD_NAME}`);

  writeFileSync(
    module,
    `import game from ${cursed};
    export default { ...game, world: () => ({ x: 11, y: 0, near: () => false, update() {} }) };`,
  );
  expect((await runVitest()).map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'passed']);
});

test('the report opens by itself, with its map, and shows names as text', async () => {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 380, height: 700 } });
    const noise = [];
    page.on('console', (message) => noise.push(message.text()));
    page.on('request', (request) => request.isNavigationRequest() || noise.push(request.url()));
    await page.goto(pathToFileURL(join(project, 'found/report.html')).href);
    expect(await page.textContent('h1')).toContain(WILD_NAME);
    expect(await page.locator('[aria-label="Map of visited cells"] rect').count()).toBeGreaterThan(100);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
    expect(noise).toEqual([]);
  } finally {
    await browser.close();
  }
});
