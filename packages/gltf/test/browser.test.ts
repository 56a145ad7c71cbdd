import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32 } from 'node:zlib';
import { describeBrowser, launchChromium, openPage, serveFolder } from '@tools/browser';
import { build as esbuild } from 'esbuild';
import { build as vite } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { compress, ktx2 } from './support/compressed.js';
import { png, riggedFile } from './support/gltf-file.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const PROGRAM = `
import { loadModel, Pose } from '@drift/gltf';
globalThis.probe = async (url) => {
  const model = await loadModel(url);
  const [{ bitmap, compressed }] = model.images;
  const width = bitmap?.width ?? Math.sqrt(compressed.transcode(['rgba']).levels[0].length / 4);
  return [new Pose(model).set('Hop', 0.5).position('Prop')[1], width];
};`;

/** The image with Exif data that asks for a quarter turn. */
function turnedByExif(image, type) {
  const exif = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const insert = (at, ...parts) => Buffer.concat([image.subarray(0, at), ...parts, image.subarray(at)]);
  if (type === 'jpeg')
    return insert(2, Buffer.of(0xff, 0xe1, 0, exif.length + 8), Buffer.from('Exif\0\0'), exif);
  const chunk = Buffer.concat([Buffer.from('eXIf'), exif]);
  return insert(
    33,
    Buffer.of(0, 0, 0, exif.length),
    chunk,
    Buffer.from(Uint32Array.of(crc32(chunk)).buffer).reverse(),
  );
}

function fileWithImage(image) {
  const file = riggedFile();
  file.json.meshes[0].primitives[0].material = file.add('materials', {
    emissiveTexture: { index: file.texture(image) },
  });
  return file.toGlb();
}

/** Each turns main.js, beside an installed copy of the package, into what the page loads. No option is about Drift. */
const ROUTES = {
  async 'an import map'() {
    const imports = {
      '@drift/gltf': './node_modules/@drift/gltf/dist/index.js',
      '@drift/math': './node_modules/@drift/math/dist/index.js',
      '@drift/math/vectors': './node_modules/@drift/math/dist/vectors.js',
    };
    return `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="main.js"></script>`;
  },
  async esbuild(root) {
    const options = { bundle: true, splitting: true, format: 'esm', logLevel: 'silent' };
    const { warnings } = await esbuild({
      entryPoints: [join(root, 'main.js')],
      outdir: join(root, 'out'),
      ...options,
    });
    expect(warnings).toEqual([]);
    return '<script type="module" src="out/main.js"></script>';
  },
  async Vite(root) {
    const warnings = [];
    const warn = (message) => warnings.push(message);
    const customLogger = { info() {}, warn, warnOnce: warn, error: warn };
    const rollupOptions = { input: join(root, 'main.js'), output: { entryFileNames: 'main.js' } };
    await vite({
      root,
      base: './',
      configFile: false,
      logLevel: 'warn',
      customLogger,
      build: { outDir: 'out', rollupOptions },
    });
    expect(warnings).toEqual([]);
    return '<script type="module" src="out/main.js"></script>';
  },
};

describeBrowser('in a browser', () => {
  let browser;
  let files;
  beforeAll(async () => {
    browser = await launchChromium();
    const plain = fileWithImage(png(4));
    files = {
      'main.js': PROGRAM,
      'plain.glb': plain,
      'draco.glb': await compress(plain, 'draco'),
      'meshopt.glb': await compress(plain, 'meshopt'),
      'basis.glb': fileWithImage(await ktx2(png(4))),
      'bad-image.glb': fileWithImage(png(4).fill(0, 8, 30)),
    };
  });
  afterAll(() => browser.close());

  test('a texture keeps its pixels as they are stored, whatever its Exif orientation', async () => {
    const site = await serveFolder(pathOf('../..'));
    onTestFinished(() => site.close());
    const page = await browser.newPage();
    await page.goto(`${site.url}gltf/dist/index.js`);
    const imports = { '@drift/math': '/math/dist/index.js', '@drift/math/vectors': '/math/dist/vectors.js' };
    await page.addScriptTag({ type: 'importmap', content: JSON.stringify({ imports }) });
    for (const type of ['jpeg', 'png']) {
      const url = await page.evaluate(
        (type) =>
          Object.assign(document.createElement('canvas'), { width: 4, height: 2 }).toDataURL(`image/${type}`),
        type,
      );
      const image = turnedByExif(Buffer.from(url.split(',')[1], 'base64'), type);
      // As text, since the test runner would rewrite the import.
      const widths = await page.evaluate(`(async () => [
        (await createImageBitmap(new Blob([Uint8Array.of(${[...image]})]))).width,
        (await (await import('./index.js')).loadModel(Uint8Array.of(${[...fileWithImage(image)]}))).images[0].bitmap.width,
      ])()`);
      expect(widths, type).toEqual([2, 4]);
    }
    await page.close();
  });

  test.each(Object.keys(ROUTES))(
    '%s needs no set-up, and fetches a decoder only when a file needs it',
    async (route) => {
      const root = await mkdtemp(join(tmpdir(), 'drift-gltf-'));
      onTestFinished(() => rm(root, { recursive: true }));
      for (const part of ['dist', 'package.json']) {
        for (const name of ['gltf', 'math']) {
          await cp(pathOf(`../../${name}/${part}`), join(root, 'node_modules/@drift', name, part), {
            recursive: true,
          });
        }
      }
      for (const [name, content] of Object.entries(files)) await writeFile(join(root, name), content);
      await writeFile(join(root, 'index.html'), `<!doctype html>${await ROUTES[route](root)}`);
      const site = await serveFolder(root, '/game/');
      onTestFinished(() => site.close());
      const { page, errors } = await openPage(browser, site.url);

      const decoders = () =>
        page.evaluate(() =>
          performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/\w+(?=-decoder)/) ?? []),
        );
      for (const [name, fetched] of Object.entries({
        plain: [],
        meshopt: ['meshopt'],
        draco: ['meshopt', 'draco'],
        basis: ['meshopt', 'draco', 'basis'],
      })) {
        expect(await page.evaluate((url) => probe(url), `${name}.glb`)).toEqual([3, 4]);
        expect(await decoders()).toEqual(fetched);
      }
      await expect(page.evaluate(() => probe('bad-image.glb'))).rejects.toThrow(
        'the image "image 0" is damaged',
      );
      expect(errors).toEqual([]);
      await page.close();
    },
  );
});
