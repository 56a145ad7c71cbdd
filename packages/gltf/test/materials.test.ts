import { loadModel } from '@drift/gltf';
import { describe, expect, test } from 'vitest';
import { near } from './support/figure.js';
import { GltfFile, png } from './support/gltf-file.js';

const uvsOf = (file, count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, set) => [`TEXCOORD_${set}`, file.accessor(Array(8).fill(set), 'VEC2')]),
  );

/** One square with six UV sets, each filled with its own number. All the material's extensions are required. */
async function loadPrimitive(describeMaterial) {
  const file = new GltfFile();
  const material = describeMaterial((fields) => ({ index: file.texture(png()), ...fields }));
  file.json.extensionsRequired = Object.keys(material.extensions ?? {});
  file.root({ mesh: file.mesh(file.square({ material: file.add('materials', material) }, uvsOf(file, 6))) });
  return (await loadModel(file.toGlb())).meshes[0].primitives[0];
}
const layers = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, layer]) => [`KHR_materials_${name}`, layer]));
const loadLayers = async (fields) => (await loadPrimitive(() => ({ extensions: layers(fields) }))).material;
const setOf = (primitive, { uvSet }) => primitive[`uvs${uvSet || ''}`][0];

describe('layers', () => {
  test('are absent without their extensions, and have the defaults of the specification with them', async () => {
    const plain = await loadLayers({});
    expect(
      await loadLayers({ ior: {}, specular: {}, clearcoat: {}, sheen: {}, transmission: {}, volume: {} }),
    ).toEqual({
      ...plain,
      ior: 1.5,
      specular: 1,
      specularColor: [1, 1, 1],
      clearcoat: 0,
      clearcoatRoughness: 0,
      sheenColor: [0, 0, 0],
      sheenRoughness: 0,
      transmission: 0,
      thickness: 0,
      attenuationColor: [1, 1, 1],
      attenuationDistance: Infinity,
    });
    expect(Object.keys(plain).join()).not.toMatch(/ior|specular|clearcoat|sheen|transmission|thickness/);
  });

  test('factors are read, with colours in sRGB', async () => {
    const material = await loadLayers({
      ior: { ior: 2.4 },
      specular: { specularFactor: 0.1, specularColorFactor: [0.5, 1, 10] },
      clearcoat: { clearcoatFactor: 1.0000001, clearcoatRoughnessFactor: 0.2 },
      sheen: { sheenColorFactor: [0.5, 0, 2], sheenRoughnessFactor: 0.3 },
      transmission: { transmissionFactor: 0.4 },
      volume: { thicknessFactor: 5, attenuationDistance: 6, attenuationColor: [1, 0.5, 0] },
    });
    expect(material).toMatchObject({
      ior: 2.4,
      specular: 0.1,
      specularColor: near([0.7354, 1, 2.6987], 3),
      clearcoat: 1,
      clearcoatRoughness: 0.2,
      sheenColor: near([0.7354, 0, 1], 3),
      sheenRoughness: 0.3,
      transmission: 0.4,
      thickness: 5,
      attenuationDistance: 6,
      attenuationColor: near([1, 0.7354, 0], 3),
    });
  });

  test('the ways that exporters write "infinite" give numbers that a shader can use', async () => {
    for (const attenuationDistance of [0, null]) {
      expect(await loadLayers({ ior: { ior: 0 }, volume: { attenuationDistance } })).toMatchObject({
        ior: 1000,
        attenuationDistance: Infinity,
      });
    }
  });

  test.each(
    Object.entries({
      specular: ['specular', 'specularColor'],
      clearcoat: ['clearcoat', 'clearcoatRoughness', 'clearcoatNormal'],
      sheen: ['sheenColor', 'sheenRoughness'],
      transmission: ['transmission'],
      volume: ['thickness'],
    }).flatMap(([layer, names]) => names.map((name) => [`${name}Texture`, layer])),
  )('%s has its image, UV set and transform', async (name, layer) => {
    const extensions = { KHR_texture_transform: { offset: [0.5, 0], texCoord: 3 } };
    const primitive = await loadPrimitive((texture) => ({
      extensions: layers({ [layer]: { [name]: texture({ scale: 2, extensions }) } }),
    }));
    const { material } = primitive;
    expect([
      material[name].image.mimeType,
      material[name].transform[4],
      setOf(primitive, material[name]),
    ]).toEqual(['image/png', 0.5, 3]);
    expect(material.clearcoatNormalScale).toBe(name === 'clearcoatNormalTexture' ? 2 : undefined);
  });
});

describe('UV sets', () => {
  const using =
    ([a, b, c, d, e]) =>
    (texture) => ({
      pbrMetallicRoughness: {
        baseColorTexture: texture({ texCoord: a }),
        metallicRoughnessTexture: texture({ texCoord: b }),
      },
      normalTexture: texture({ texCoord: c }),
      emissiveTexture: texture({ texCoord: d }),
      occlusionTexture: texture({ texCoord: e }),
    });

  test.each([[[0, 0, 1, 2, 2]], [[5, 0, 2, 4, 0]], [[1, 1, 1, 1, 1]]])(
    'each texture finds its own among %j',
    async (sets) => {
      const primitive = await loadPrimitive(using(sets));
      const names = ['color', 'metallicRoughness', 'normal', 'emissive', 'occlusion'];
      expect(names.map((name) => setOf(primitive, primitive.material[`${name}Texture`]))).toEqual(sets);
    },
  );

  test('a fifth is refused, not dropped', async () => {
    await expect(loadPrimitive(using([0, 1, 2, 3, 4]))).rejects.toThrow(
      'the material "0" uses 5 UV sets, and the limit is 4',
    );
  });
});

test('variants name their materials, which agree on the UV sets of their primitive', async () => {
  const file = new GltfFile();
  file.json.extensionsRequired = ['KHR_materials_variants'];
  file.json.extensions = { KHR_materials_variants: { variants: [{ name: 'Gold' }, { name: 'Rust' }, {}] } };
  const material = (name, texCoord) =>
    file.add('materials', { name, emissiveTexture: { index: file.texture(png()), texCoord } });
  const mappings = [
    { material: material('Shiny', 2), variants: [0, 2] },
    { material: material('Worn', 1), variants: [1] },
  ];
  const varied = file.square({ extensions: { KHR_materials_variants: { mappings } } }, uvsOf(file, 3));
  file.root({ mesh: file.mesh([varied, file.square()]) });
  const model = await loadModel(file.toGlb());
  const [first, second] = model.meshes[0].primitives;
  expect(model.variants).toEqual(['Gold', 'Rust', 'variant_2']);
  expect(
    first.variants.map(({ name, material }) => [name, material.name, setOf(first, material.emissiveTexture)]),
  ).toEqual([
    ['Gold', 'Shiny', 2],
    ['variant_2', 'Shiny', 2],
    ['Rust', 'Worn', 1],
  ]);
  expect([first.material, second.material, second.variants]).toEqual([
    model.materials[2],
    model.materials[2],
    undefined,
  ]);
  expect([...second.uvs]).toEqual([0, 1, 1, 1, 1, 0, 0, 0]);
});

test.each([
  [9729, 9986, 'linear'],
  [9728, 9986, 'nearest'],
  [9729, 9984, 'nearest'],
])('filters %d and %d shrink a texture as %s', async (magFilter, minFilter, expected) => {
  const file = new GltfFile();
  file.add('materials', { emissiveTexture: { index: file.texture(png(), { magFilter, minFilter }) } });
  expect((await loadModel(file.toGlb())).materials[0].emissiveTexture.minFilter).toBe(expected);
});
