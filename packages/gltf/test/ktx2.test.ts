import { loadKtx2, loadModel } from '@drift/gltf';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { afterEach, expect, test, vi } from 'vitest';
import { ktx2 } from './support/compressed.js';
import { png, squareFile } from './support/gltf-file.js';

const picture = png(16, (u, v) => [u < 0.5 ? 230 : 20, v < 0.5 ? 200 : 40, 90, v < 0.5 ? 255 : 128]);
const files = {
  UASTC: await ktx2(picture, { needSupercompression: false }),
  'UASTC with Zstandard': await ktx2(picture, { needSupercompression: true }),
  ETC1S: await ktx2(picture, { isUASTC: false, qualityLevel: 255 }),
};
const asInBrowser = () => vi.stubGlobal('createImageBitmap', async () => ({}));
afterEach(() => vi.unstubAllGlobals());

test.each(Object.keys(files))('%s gives its pixels, and every level in each format', async (name) => {
  const image = await loadKtx2(files[name]);
  expect([image.width, image.height]).toEqual([16, 16]);
  const { levels } = image.transcode(['rgba']);
  const errors = [...PNG.sync.read(picture).data].map((value, i) => Math.abs(value - levels[0][i]));
  expect(Math.max(...errors)).toBeLessThan(8);
  expect(levels.map((level) => level.length)).toEqual([1024, 256, 64, 16, 4]);
  for (const format of ['astc', 'bc7', 'etc2', 'bc3']) {
    const blocks = image.transcode([format, 'rgba']);
    expect([blocks.format, blocks.levels.map((level) => level.length)]).toEqual([
      format,
      [256, 64, 16, 16, 16],
    ]);
  }
});

test('each format has its own blocks', async () => {
  const image = await loadKtx2(
    await ktx2(
      png(4, () => [255, 0, 0, 128]),
      { generateMipmap: false },
    ),
  );
  const block = (format) => Buffer.from(image.transcode([format]).levels[0]);
  // By each format's specification: ASTC's void extent, BC3's alpha then RGB565, EAC's base alpha, BC7's mode 5 or 6.
  expect(block('astc').readUInt16LE(0) & 0x1ff).toBe(0x1fc);
  expect([block('bc3')[0], block('bc3').readUInt16LE(8)]).toEqual([128, 0xf800]);
  expect([block('etc2')[0], block('etc2')[8] >> 3]).toEqual([128, 31]);
  expect([0x20, 0x40]).toContain(block('bc7')[0] & -block('bc7')[0]);
});

test.each([6, 12])(
  'a picture of %d pixels, whose levels WebGL would refuse as BC, falls back',
  async (size) => {
    const image = await loadKtx2(await ktx2(png(size)));
    expect(image.transcode(['bc7', 'bc3', 'rgba']).format).toBe('rgba');
    expect(() => image.transcode(['bc7'])).toThrow('formats must list one of etc2, astc, rgba');
  },
);

function modelWith(bytes, extension) {
  const file = squareFile();
  const index = file.texture(bytes);
  if (extension) {
    file.json.textures[index] = { extensions: { [extension]: file.json.textures[index] } };
    file.json.extensionsRequired = [extension];
  }
  file.json.meshes[0].primitives[0].material = file.add('materials', { emissiveTexture: { index } });
  return file.toGlb();
}

test.each(['KHR_texture_basisu', undefined])(
  'a model names it by %s; Node leaves it undecoded',
  async (extension) => {
    const glb = modelWith(files.ETC1S, extension);
    expect((await loadModel(glb)).images).toMatchObject([
      { mimeType: 'image/ktx2', compressed: null, error: null },
    ]);
    asInBrowser();
    const [{ bitmap, compressed }] = (await loadModel(glb)).images;
    expect([bitmap, compressed.transcode(['rgba'])]).toEqual([
      null,
      (await loadKtx2(files.ETC1S)).transcode(['rgba']),
    ]);
  },
);

test('a model that requires an image format that Drift lacks gives its triangles in Node', async () => {
  const glb = modelWith(Buffer.from('DDS |'), 'MSFT_texture_dds');
  expect((await loadModel(glb)).triangles().indices).toHaveLength(6);
  asInBrowser();
  await expect(loadModel(glb)).rejects.toThrow(
    'is not a PNG, JPEG, WebP, AVIF or KTX2: it starts with "DDS |"',
  );
});

const withWord = (at, value) => {
  const bytes = Buffer.from(files['UASTC with Zstandard']);
  bytes.writeUInt32LE(value, at);
  return bytes;
};

test.each([
  [picture, 'loadKtx2: the given bytes: it is not a KTX2 file'],
  [files.UASTC.subarray(0, 40), 'is cut short, at 40 bytes'],
  [files.UASTC.subarray(0, -1), 'is cut short'],
  [withWord(12, 43), 'of Vulkan format 43; encode it as ETC1S or UASTC'],
  [withWord(36, 6), 'is a cube map'],
  [withWord(20, 100_000), 'is 100000 × 16 pixels, and the limit is 16384'],
  [withWord(40, 9), 'it has 9 levels of 16 × 16 pixels'],
  [withWord(96, 2e9), 'level 0 is larger than its pixels'],
  [withWord(44, 3), 'has supercompression scheme 3'],
  [withWord(52, 7), 'is damaged, or is not ETC1S or UASTC'],
])('fault %# is named', async (bytes, message) => {
  await expect(loadKtx2(bytes)).rejects.toThrow(message);
});

test('damage anywhere gives pixels or a named error, and leaves the decoder sound', async () => {
  const expected = (await loadKtx2(files.ETC1S)).transcode(['rgba']);
  const damage = fc.tuple(fc.constantFrom(...Object.values(files)), fc.nat(), fc.nat(255));
  for (const [file, at, value] of fc.sample(damage, { seed: 2, numRuns: 400 })) {
    const bytes = Buffer.from(file);
    bytes[at % bytes.length] = value;
    const outcome = await loadKtx2(bytes)
      .then((image) => image.transcode(['bc7', 'rgba']).format)
      .catch((error) => error.message);
    expect(outcome).toMatch(/^bc7$|^rgba$|the given bytes/);
  }
  expect((await loadKtx2(files.ETC1S)).transcode(['rgba'])).toEqual(expected);
});
