// Every example in a package's README, as a user would run it after installing the tarballs.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describeBrowser, launchChromium, openPage, serveFolder } from '@tools/browser';
import * as esbuild from 'esbuild';
import { exports as exportedFile, legacy } from 'resolve.exports';
import * as vite from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pack } from '../src/pack.js';
import { allPackages, ROOT, readManifest } from '../src/packages.js';
import { makeScratch } from './scratch.js';

const NODE_ONLY = /from '(node:|vitest|@drift\/(playtest|relay)')/;
const BROWSER_ONLY = /\b(document|window|addEventListener|location)\b/;

const examples = allPackages().flatMap(({ name, folder }) =>
  [...readFileSync(join(folder, 'README.md'), 'utf8').matchAll(/^```ts\n(.*?)^```/gms)].map(
    ([, code], index) => ({
      name,
      id: `${name}-${index + 1}`,
      code,
    }),
  ),
);
const forNode = examples.filter(({ code }) => !BROWSER_ONLY.test(code));
const forBrowser = examples.filter(({ code }) => !NODE_ONLY.test(code));

let scratch;
let app;

beforeAll(async () => {
  scratch = await makeScratch();
  app = scratch.project('app');
  await app.install((await pack(allPackages(), join(app.cwd, 'vendor'))).map(({ file }) => file));
  for (const { id, code } of examples) writeFileSync(join(app.cwd, `${id}.ts`), code);
  const types = `--types node --typeRoots ${join(ROOT, 'node_modules/@types')}`.split(' ');
  const files = examples.map(({ id }) => `${id}.ts`);
  await app.run`${join(ROOT, 'node_modules/.bin/tsc')} --strict --module nodenext --target es2022 ${types} ${files}`;
}, 300_000);
afterAll(() => scratch?.close());

test('every package has an example, and each runs somewhere', () => {
  const covered = new Set([...forNode, ...forBrowser].map(({ name }) => name));
  expect(covered).toEqual(new Set(allPackages().map(({ name }) => name)));
  expect(new Set([...forNode, ...forBrowser]).size).toBe(examples.length);
});

test.each(forNode)('$id runs in plain Node', async ({ id }) => {
  expect((await app.run`node ${id}.js`).stderr).toBe('');
});

/** Every entry point of the installed Drift packages and of what they depend on. */
function importMap() {
  const imports = {};
  const names = new Set(allPackages().map(({ manifest }) => manifest.name));
  names.delete('@drift/playtest'); // It runs in Node alone.
  for (const name of names) {
    const manifest = readManifest(join(app.cwd, 'node_modules', name));
    for (const dependency of Object.keys(manifest.dependencies ?? {})) names.add(dependency);
    const paths = Object.keys(manifest.exports ?? {}).filter(
      (path) => path.startsWith('./') && !path.includes('*'),
    );
    for (const path of ['.', ...paths]) {
      const file = manifest.exports ? exportedFile(manifest, path, { browser: true })?.[0] : legacy(manifest);
      if (file) imports[posix.join(name, path)] = posix.join('/node_modules', name, file);
    }
  }
  return JSON.stringify({ imports });
}

const ids = forBrowser.map(({ id }) => id);
const WAYS = {
  'an import map': async () => ({ folder: '.', head: `<script type="importmap">${importMap()}</script>` }),
  async esbuild() {
    const options = {
      bundle: true,
      splitting: true,
      format: 'esm',
      outdir: 'esbuild',
      absWorkingDir: app.cwd,
    };
    const { warnings } = await esbuild.build({ ...options, entryPoints: ids.map((id) => `${id}.ts`) });
    expect(warnings).toEqual([]);
    return { folder: 'esbuild', head: '' };
  },
  async Vite() {
    const input = Object.fromEntries(ids.map((id) => [id, join(app.cwd, `${id}.ts`)]));
    await vite.build({
      root: app.cwd,
      base: '/vite/',
      logLevel: 'error',
      build: { outDir: 'vite', rollupOptions: { input, output: { entryFileNames: '[name].js' } } },
    });
    return { folder: 'vite', head: '' };
  },
};

describeBrowser('in Chromium', () => {
  let browser;
  let site;
  beforeAll(async () => {
    browser = await launchChromium();
    site = await serveFolder(app.cwd);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  describe.each(Object.keys(WAYS))('from %s', (way) => {
    let url;
    beforeAll(async () => {
      const { folder, head } = await WAYS[way]();
      mkdirSync(join(app.cwd, folder), { recursive: true });
      writeFileSync(join(app.cwd, folder, 'index.html'), `<!doctype html>${head}<body><canvas></canvas>`);
      url = `${site.url}${folder}/index.html`;
    });

    test.each(ids)('%s runs', async (id) => {
      const { page, errors } = await openPage(browser, url);
      await page.evaluate(`import('./${id}.js').then(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      })`);
      await page.close();
      expect(errors).toEqual([]);
    });
  });
});
