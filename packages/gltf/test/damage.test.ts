import { loadModel, Pose } from '@drift/gltf';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { png, riggedFile, squareFile } from './support/gltf-file.js';

const load = (bytes) => loadModel('level.glb', { files: { 'level.glb': bytes } });
const glb = riggedFile().toGlb();
const withImage = (bytes) => (_json, file) =>
  file.add('materials', { normalTexture: { index: file.texture(bytes) } });

test.each([
  ['an empty file', Buffer.alloc(0), 'the file is empty'],
  ['half a .glb', glb.subarray(0, 1000), `cut short: it has 1000 of ${glb.length} bytes`],
  ['half a header', glb.subarray(0, 7), 'cut short'],
  ['half a .gltf', squareFile().toGltf().subarray(0, 200), 'neither a .glb nor a .gltf'],
  [
    'a Git LFS pointer',
    Buffer.from('version https://git-lfs.github.com/spec/v1'),
    'starts with "version https://git-lfs',
  ],
  ['an FBX file', Buffer.from('Kaydara FBX Binary  \0\x1a'), 'starts with "Kaydara FBX'],
  ['the JSON of a .glb alone', squareFile().toGltf(''), 'buffers[0], which has no uri and no binary chunk'],
  ['other JSON', Buffer.from('[1]'), 'no asset.version'],
  ['glTF 1', Buffer.concat([glb.subarray(0, 4), Buffer.of(1), glb.subarray(5)]), 'it is glTF 1'],
])('%s is refused by name', async (_, bytes, message) => {
  await expect(load(bytes)).rejects.toThrow(/^loadModel: level\.glb: /);
  await expect(load(bytes)).rejects.toThrow(message);
});

test.each([
  [
    (json) => (json.extensionsRequired = ['KHR_materials_iridescence']),
    'it requires KHR_materials_iridescence',
  ],
  [(json) => (json.asset = { version: '2.1', minVersion: '2.1' }), 'it is glTF 2.1'],
  [(json) => (json.buffers = [{ byteLength: 99_999 }]), 'buffer 0 is cut short'],
  [(json) => (json.bufferViews[1].byteOffset = 99_999), 'bufferViews[1] ends at byte 100047'],
  [(json) => json.accessors[0].count++, 'accessors[0] ends at byte 60 of a buffer view of 48'],
  [(json) => (json.accessors[0].count = -1), 'accessors[0].count must be a whole number, got -1'],
  [(json) => json.accessors[1].count--, 'NORMAL of the mesh "0" must be 4 of 3 numbers, and is 3 of VEC3'],
  [(json) => json.accessors.push({ type: 'VEC3', componentType: 5126, count: 2e9 }), 'the limit is 1 GiB'],
  [(json) => (json.meshes[0].primitives = {}), 'part of its JSON is missing or of the wrong type'],
  [
    (json, file) =>
      (json.accessors[0].sparse = {
        count: 1,
        indices: { bufferView: file.view(Uint16Array.of(4)), componentType: 5123 },
        values: { bufferView: 0 },
      }),
    'accessors[0] replaces element 4, and has only 4',
  ],
  [(json) => (json.accessors[1].type = 'vec3'), 'accessors[1].type is "vec3", and must be'],
  [(json) => (json.accessors[1].componentType = 5124), 'accessors[1].componentType is 5124'],
  [(json) => (json.nodes[0].mesh = '0'), 'nodes[0].mesh is "0"'],
  [(json) => (json.nodes[0].mesh = 9), 'nodes[0].mesh is 9'],
  [(json) => (json.nodes[0].scale = [1, null, 1]), 'nodes[0].scale must be 3 numbers, got [1,null,1]'],
  [(json) => (json.nodes[0].children = [4]), 'form a cycle'],
  [(json) => json.nodes[4].children.push(0), 'nodes[0] is a child of both nodes[1] and nodes[4]'],
  [(json) => (json.meshes[0].primitives[0].material = 0), 'meshes[0].primitives[0].material is 0'],
  [(json) => json.skins[0].joints.pop(), 'uses joint 1, and the skin "0" has 1'],
  [(json) => json.skins[0].joints.push(0), 'fewer bind matrices than joints'],
  [
    (json) => json.accessors[json.animations[0].samplers[0].output].count--,
    'rotation keys of "Elbow" in the clip "Bend" have 8 numbers, and need 12',
  ],
  [
    (json, file) => (json.animations[0].samplers[0].input = file.accessor([0, 2, 1], 'SCALAR')),
    'are out of order',
  ],
  [
    (json, file) => (json.meshes[0].primitives[0].indices = file.accessor(Uint8Array.of(0, 1, 4), 'SCALAR')),
    'uses vertex 4, and has only 4',
  ],
  [(_json, file) => file.binary.writeFloatLE(Number.NaN, 0), 'the positions of the mesh "0" hold NaN'],
  [
    (json) => (json.materials = [{ extensions: { KHR_materials_ior: { ior: '1.5' } } }]),
    'materials[0].KHR_materials_ior.ior must be a number, got "1.5"',
  ],
  [
    (json) => (json.materials = [{ extensions: { KHR_materials_sheen: { sheenColorFactor: 1 } } }]),
    'sheenColorFactor must be 3 numbers, got 1',
  ],
  [
    (json) =>
      (json.materials = [{ extensions: { KHR_materials_volume: { thicknessTexture: { index: 3 } } } }]),
    'thicknessTexture.index is 3',
  ],
  [
    (json) => {
      json.materials = [{}];
      json.meshes[0].primitives[0].extensions = {
        KHR_materials_variants: { mappings: [{ material: 0, variants: [2] }] },
      };
    },
    'a variant of meshes[0].primitives[0] is 2',
  ],
])('fault %# is named', async (spoil, message) => {
  const file = riggedFile();
  spoil(file.json, file);
  await expect(load(file.toGlb())).rejects.toThrow(message);
});

test.each([
  [withImage(Buffer.from('DDS |')), 'the image "image 0" is not a PNG'],
  [withImage(png(8).subarray(0, 50)), 'the image "image 0" is cut short'],
  // A JPEG that ends just after the thumbnail in its Exif data.
  [withImage(Buffer.from('ffd8ffe10006ffd8ffd9ffda0002', 'hex')), 'the image "image 0" is cut short'],
])(
  'bad image %# is named where images are decoded, and elsewhere costs no triangle',
  async (spoil, message) => {
    const file = riggedFile();
    spoil(file.json, file);
    const model = await load(file.toGlb());
    expect(model.triangles()).toEqual((await load(riggedFile().toGlb())).triangles());
    expect(model.images[0].error).toContain(message);

    vi.stubGlobal('createImageBitmap', async () => ({}));
    onTestFinished(() => vi.unstubAllGlobals());
    await expect(load(file.toGlb())).rejects.toThrow(message);
  },
);

const zeros = (file, type, count) => file.add('accessors', { type, componentType: 5126, count });
const times = (count, item) => Array(count).fill(item);

test.each(
  Object.entries({
    primitives: (file) => file.mesh(times(100, { attributes: { POSITION: zeros(file, 'VEC3', 3e6) } })),
    'morph targets': (file) => {
      const attributes = { POSITION: zeros(file, 'VEC3', 3e6) };
      file.mesh({ attributes, targets: times(100, attributes) });
    },
    tracks: (file) =>
      file.add('animations', {
        samplers: [{ input: zeros(file, 'SCALAR', 3e6), output: zeros(file, 'VEC4', 3e6) }],
        channels: times(100, { sampler: 0, target: { node: 0, path: 'rotation' } }),
      }),
    instances: (file) =>
      file.root({
        mesh: file.mesh(file.square({ targets: times(1000, {}) })),
        extensions: { EXT_mesh_gpu_instancing: { attributes: { SCALE: zeros(file, 'VEC3', 9e5) } } },
      }),
  }),
)('a small file whose %s use one array over and over is refused', async (_, repeat) => {
  const file = squareFile();
  repeat(file);
  await expect(load(file.toGlb())).rejects.toThrow('the limit is 1 GiB');
});

test('an optional extension that is not known is ignored', async () => {
  const file = squareFile({ extensions: { ACME_sparkle: { level: 3 } } }).use('ACME_sparkle');
  expect((await load(file.toGlb())).triangles().indices).toHaveLength(6);
});

test('whichever value of the JSON is spoiled, the file is refused by name or is sound', () => {
  const pathsOf = (value) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsOf(value[key]).map((rest) => [key, ...rest])])
      : [];
  const paths = pathsOf(riggedFile().json).filter((path) => !path.includes('min') && !path.includes('max'));
  const junk = fc.constantFrom(undefined, null, -1, 0, 1, 3, 0.5, 1e40, 'x', [], {});
  const property = fc.asyncProperty(fc.constantFrom(...paths), junk, async (path, value) => {
    const file = riggedFile();
    path.slice(0, -1).reduce((owner, key) => owner[key], file.json)[path.at(-1)] = value;
    const model = await load(file.toGlb()).catch(
      (error) => void expect(error.message).toMatch(/^loadModel: level\.glb: /),
    );
    if (!model) return;
    const pose = new Pose(model);
    for (const clip of model.clips) {
      const { positions, indices } = model.triangles(undefined, pose.set(clip, 0.7));
      expect(positions.every(Number.isFinite) && indices.every((i) => i * 3 < positions.length)).toBe(true);
    }
  });
  return fc.assert(property, { seed: 6, numRuns: 300 });
});
