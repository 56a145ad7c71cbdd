import { mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { launchChromium, openPage, serveScript } from '@tools/browser';
import { afterAll, beforeAll, expect } from 'vitest';

const { resolve } = createRequire(import.meta.url);

/**
 * Opens the page for the length of a suite, serving `files`, and `folder` as `models/`.
 * With DRIFT_PICTURES set to a folder, each comparison is saved there to be looked at.
 */
export function useSideBySide({ files = {}, folder = undefined }) {
  let site;
  let browser;
  let opened;
  beforeAll(async () => {
    const decoder = {};
    for (const path of [
      'draco/gltf/draco_wasm_wrapper.js',
      'draco/gltf/draco_decoder.wasm',
      'basis/basis_transcoder.js',
      'basis/basis_transcoder.wasm',
    ]) {
      decoder[basename(path)] = await readFile(resolve(`three/examples/jsm/libs/${path}`));
    }
    site = await serveScript(new URL('./side-by-side.page.ts', import.meta.url), {
      html: '',
      files: { ...decoder, ...files },
    });
    if (folder) await symlink(folder, join(site.folder, 'models'), 'junction');
    browser = await launchChromium();
    opened = await openPage(browser, site.url);
  });
  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  return async (path) => {
    const url = path.split(/[\\/]/).map(encodeURIComponent).join('/');
    const { picture, ...result } = await opened.page.evaluate(
      async (url) => (await exported).compare(url),
      url,
    );
    const pictures = process.env.DRIFT_PICTURES;
    if (pictures) {
      await mkdir(pictures, { recursive: true });
      await writeFile(join(pictures, `${path.replace(/\W+/g, '-')}.png`), picture.split(',')[1], 'base64');
    }
    expect(opened.errors.splice(0)).toEqual([]);
    expect(result.triangles).toBe(result.threeTriangles);
    expect(result.boundsError).toBeLessThan(1e-4);
    expect(result.jointError).toBeLessThan(1e-4);
    return result;
  };
}
