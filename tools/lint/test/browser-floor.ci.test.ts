import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { features } from 'web-features';
import { LATER_FEATURES, OLDEST_BROWSERS } from '../browser-floor.js';

const ROOT = join(import.meta.dirname, '../../..');

test('calls and styles that are too new are caught, and no others', async () => {
  const planted = join(import.meta.dirname, 'planted');
  const eslint = new ESLint({
    cwd: ROOT,
    overrideConfigFile: 'tools/lint/eslint.config.js',
    overrideConfig: {
      files: ['**/*.ts'],
      languageOptions: { parserOptions: { project: `${planted}/tsconfig.json` } },
    },
  });
  const [{ messages }] = await eslint.lintFiles(`${planted}/too-new.ts`);
  expect(messages.map(({ line, message }) => [line, /'(.*?)'/.exec(message)[1]])).toEqual([
    [1, 'URL.canParse'],
    [2, 'URL.parse'],
    [3, 'showPopover'],
    [4, 'bytes'],
    [8, 'field-sizing'],
    [9, 'nesting'],
  ]);
});

test('the oldest browsers are just those that have every feature in use, and the manual states them', () => {
  const needed = (browser) =>
    Math.max(...LATER_FEATURES.map((id) => Number(features[id].status.support[browser])));
  for (const [browser, version] of Object.entries(OLDEST_BROWSERS))
    expect(needed(browser), browser).toBe(version);

  const manual = readFileSync(join(ROOT, 'apps/docs/guide/install.md'), 'utf8');
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  for (const row of [`Chrome and Edge | ${chrome}`, `Firefox | ${firefox}`, `Safari, on iOS too | ${safari}`])
    expect(manual).toContain(`| ${row} |`);
});
