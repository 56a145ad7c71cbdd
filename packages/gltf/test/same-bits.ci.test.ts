import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { Euler, Matrix4, Vector3 } from 'three';
import { expect, onTestFinished, test } from 'vitest';
import { figureFile } from './support/figure.js';
import { fingerprint, layeredFingerprint } from './support/fingerprint.js';
import { riggedFile } from './support/gltf-file.js';

const file = riggedFile();
const mesh = file.mesh();
for (let i = 1; i <= 40; i++) {
  const matrix = new Matrix4()
    .makeRotationFromEuler(new Euler(i, 2 * i, 3 * i))
    .scale(new Vector3(i / 7, -1.3, 0.9));
  file.root({ mesh, matrix: matrix.elements.map((value) => Number(value.toFixed(6))) });
}
const bytes = [...file.toGlb()];
const inNode = await fingerprint(bytes);
const figure = [...figureFile().toGlb()];
const layeredInNode = await layeredFingerprint(figure);

/** The little of the web platform that loading from bytes touches, which the bare shells lack. */
const PLATFORM = `
globalThis.URL = class {};
globalThis.TextDecoder = class { decode(bytes) { return String.fromCharCode(...bytes); } };
globalThis.AbortController = class { signal = { throwIfAborted() {} }; abort() {} };`;

test('poses and triangles are pinned', () => {
  expect(inNode).toMatchInlineSnapshot(`"529113815 model #a9afedd25ac76506"`);
});

test('layers, aims and root motion are pinned', () => {
  expect(layeredInNode).toMatchInlineSnapshot(`66714624`);
});

test.each(['jsc', 'js102'])('%s gives the same bits as Node', async (shell) => {
  const folder = await mkdtemp(join(tmpdir(), 'drift-gltf-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const outfile = join(folder, 'main.mjs');
  await build({
    stdin: {
      contents: `import { fingerprint, layeredFingerprint } from './fingerprint.ts';
        Promise.all([fingerprint([${bytes}]), layeredFingerprint([${figure}])]).then(print, print);`,
      resolveDir: fileURLToPath(new URL('./support', import.meta.url)),
    },
    banner: { js: PLATFORM },
    bundle: true,
    minify: true,
    logLevel: 'error',
    outfile,
  });
  const { stdout } = await promisify(execFile)(shell, ['-m', outfile]);
  expect(stdout.trim()).toBe(`${inNode},${layeredInNode}`);
});
