import { loadModel } from '@drift/gltf';
import { describe, expect, test } from 'vitest';
import { GltfFile, png, riggedFile, squareFile } from './support/gltf-file.js';

const load = (file) => loadModel(file.toGlb());
const names = (model) => model.nodes.map((node) => node.name);

describe('nodes', () => {
  test('are found by their exact names, with their extras and places', async () => {
    const file = new GltfFile();
    const spawn = file.node({ name: 'Spawn point.001', translation: [1, 2, 3], extras: { team: { id: 2 } } });
    file.root({ name: '__proto__', children: [spawn], translation: [10, 0, 0], extras: 5 });
    file.json.scenes[0].extras = { title: 'Caves' };
    const model = await load(file);
    expect(model.node('Spawn point.001')).toMatchObject({
      parent: 0,
      position: [11, 2, 3],
      extras: { team: { id: 2 } },
    });
    expect(model.node('__proto__')).toMatchObject({ children: [1], extras: { value: 5 } });
    expect(model.extras).toEqual({ title: 'Caves' });
    expect(() => model.node('spawn')).toThrow('no node named "spawn"; it has __proto__, Spawn point.001');
    expect(() => model.clip('Run')).toThrow('no clip named "Run"; it has none');
  });

  test('cannot be changed by a world', async () => {
    const node = (await load(squareFile({ extras: { loot: ['key'] } }))).node('Square');
    expect(() => node.position[0]++).toThrow(TypeError);
    expect(() => node.extras.loot.pop()).toThrow(TypeError);
  });

  test('come from the default scene, else the first, else the whole file', async () => {
    const file = squareFile();
    file.json.scene = file.add('scenes', { nodes: [file.node({ name: 'Second' })] });
    expect(names(await load(file))).toEqual(['Second']);
    file.json.scene = undefined;
    expect(names(await load(file))).toEqual(['Square']);
    file.json.scenes = undefined;
    expect(names(await load(file))).toEqual(['Square', 'Second']);
  });

  test('an empty file is an empty model', async () => {
    const model = await loadModel(Buffer.from('{"asset":{"version":"2.0"},"buffers":[{}]}'));
    expect([model.nodes, model.triangles().indices.length]).toEqual([[], 0]);
  });

  test('a child that the scene also lists appears once, under its parent', async () => {
    const file = squareFile();
    file.root({ name: 'Parent', children: [0], translation: [0, 4, 0] });
    const model = await load(file);
    expect([names(model), model.node('Square').position]).toEqual([
      ['Parent', 'Square'],
      [0, 4, 0],
    ]);
  });

  test('a skeleton that the scene leaves out still bends its mesh', async () => {
    const file = riggedFile();
    file.json.nodes.at(-1).children.pop();
    const model = await load(file);
    expect(model.triangles()).toEqual((await load(riggedFile())).triangles('Body'));
  });

  test('a skin with no bind matrices has identities', async () => {
    const file = riggedFile();
    file.json.skins[0].inverseBindMatrices = undefined;
    expect((await load(file)).bounds('Body').max[1]).toBe(3);
  });

  test('a chain of 20,000 does not overflow the stack', async () => {
    const file = new GltfFile();
    let last = file.node({ name: 'Tip', mesh: file.mesh() });
    for (let i = 0; i < 20_000; i++) last = file.node({ children: [last], translation: [1, 0, 0] });
    file.root({ name: 'Base', children: [last] });
    expect((await load(file)).bounds('Base').min).toEqual([20_000, 0, 0]);
  });

  test('carry lights and cameras, with the defaults of the format', async () => {
    const file = new GltfFile().use('KHR_lights_punctual');
    const lights = [
      { type: 'point' },
      { type: 'spot', color: [1, 0, 0], intensity: 9, range: 4, spot: { innerConeAngle: 0.1 } },
    ];
    file.json.extensions = { KHR_lights_punctual: { lights } };
    file.json.cameras = [
      { type: 'perspective', perspective: { yfov: Math.PI / 2, znear: 0.5 } },
      { type: 'orthographic', orthographic: { xmag: 1, ymag: 3, znear: 0, zfar: 9 } },
    ];
    for (const i of [0, 1]) file.root({ camera: i, extensions: { KHR_lights_punctual: { light: i } } });
    expect((await load(file)).nodes).toMatchObject([
      {
        light: { type: 'point', color: [1, 1, 1], intensity: 1, range: Infinity },
        camera: { fovYDeg: 90, near: 0.5, far: Infinity },
      },
      {
        light: {
          type: 'spot',
          color: [1, 0, 0],
          intensity: 9,
          range: 4,
          innerConeAngle: 0.1,
          outerConeAngle: Math.PI / 4,
        },
        camera: { type: 'orthographic', height: 6, far: 9 },
      },
    ]);
  });
});

describe('materials', () => {
  async function loadMaterial(make, attributes = (_file) => ({})) {
    const file = new GltfFile();
    const material = file.add('materials', make(file));
    file.root({ mesh: file.mesh(file.square({ material }, attributes(file))) });
    const model = await load(file);
    return { model, ...model.meshes[0].primitives[0] };
  }

  test('a primitive with none gets the default', async () => {
    const model = await load(squareFile());
    expect(model.materials).toMatchObject([
      { color: [1, 1, 1], opacity: 1, metallic: 1, roughness: 1, alphaMode: 'opaque' },
    ]);
    expect(model.meshes[0].primitives[0].material).toBe(model.materials[0]);
  });

  test('factors are read, with colours as sRGB', async () => {
    const { material } = await loadMaterial(() => ({
      pbrMetallicRoughness: { baseColorFactor: [0.214, 0, 1, 0.25], metallicFactor: 0, roughnessFactor: 0.3 },
      emissiveFactor: [0, 0.214, 0],
      alphaMode: 'MASK',
      alphaCutoff: 0.1,
      doubleSided: true,
      extensions: { KHR_materials_unlit: {}, KHR_materials_emissive_strength: { emissiveStrength: 5 } },
    }));
    const half = expect.closeTo(0.5, 3);
    expect(material).toMatchObject({
      color: [half, 0, 1],
      opacity: 0.25,
      metallic: 0,
      roughness: 0.3,
      emissive: [0, half, 0],
      emissiveStrength: 5,
      alphaMode: 'mask',
      alphaCutoff: 0.1,
      doubleSided: true,
      unlit: true,
    });
  });

  test('factors out of range are brought in, and a bright emissive colour becomes strength', async () => {
    const { material } = await loadMaterial(() => ({
      pbrMetallicRoughness: {
        baseColorFactor: [1.2, -0.1, 1, 1.0001],
        metallicFactor: -0.01,
        roughnessFactor: 2,
      },
      emissiveFactor: [4, 0, 0],
    }));
    expect(material).toMatchObject({
      color: [1, 0, 1],
      opacity: 1,
      metallic: 0,
      roughness: 1,
      emissive: [1, 0, 0],
      emissiveStrength: 4,
    });
  });

  test('textures share their image, and keep their own sampler and transform', async () => {
    const { material, model } = await loadMaterial((file) => {
      const index = file.texture(png(), { wrapS: 33071, wrapT: 33648, magFilter: 9728, minFilter: 9729 });
      const KHR_texture_transform = { offset: [3, 4], rotation: Math.PI / 2, scale: [2, 5], texCoord: 1 };
      return {
        normalTexture: { index, scale: 2, extensions: { KHR_texture_transform } },
        occlusionTexture: { index: file.add('textures', { source: 0 }), strength: 0.5 },
      };
    });
    const zero = expect.closeTo(0);
    expect(material).toMatchObject({
      normalScale: 2,
      occlusionStrength: 0.5,
      normalTexture: {
        uvSet: 1,
        wrapS: 'clamp',
        wrapT: 'mirror',
        magFilter: 'nearest',
        mipmaps: false,
        transform: [zero, -2, 5, zero, 3, 4],
      },
      occlusionTexture: {
        uvSet: 0,
        wrapS: 'repeat',
        minFilter: 'linear',
        mipmaps: true,
        transform: undefined,
      },
    });
    expect(model.images).toMatchObject([{ mimeType: 'image/png', bitmap: null }]);
    expect(material.normalTexture.image).toBe(material.occlusionTexture.image);
  });

  test('a third UV set takes the place of one that is not used', async () => {
    const { material, uvs } = await loadMaterial(
      (file) => ({ emissiveTexture: { index: file.texture(png()), texCoord: 2 } }),
      (file) => ({ TEXCOORD_2: file.accessor(Array(8).fill(7), 'VEC2') }),
    );
    expect([material.emissiveTexture.uvSet, uvs[0]]).toEqual([0, 7]);
  });

  test('an optional KTX2 image is never read, and a WebP one is when it stands alone', async () => {
    const { model } = await loadMaterial((file) => {
      file.use('KHR_texture_basisu', 'EXT_texture_webp');
      const index = file.texture(png());
      file.json.textures[index].extensions = {
        KHR_texture_basisu: { source: file.add('images', { uri: 'absent.ktx2' }) },
      };
      const source = file.add('images', { bufferView: file.view(Buffer.from('RIFF\0\0\0\0WEBPVP8 ')) });
      return {
        normalTexture: { index },
        emissiveTexture: { index: file.add('textures', { extensions: { EXT_texture_webp: { source } } }) },
        occlusionTexture: { index: file.add('textures', {}) },
      };
    });
    expect(model.images.map((image) => image.mimeType)).toEqual(['image/png', 'image/webp']);
  });

  test('specular-glossiness keeps its colour and texture', async () => {
    const { material } = await loadMaterial((file) => {
      file.json.extensionsRequired = ['KHR_materials_pbrSpecularGlossiness'];
      const old = {
        diffuseFactor: [1, 0, 0, 1],
        diffuseTexture: { index: file.texture(png()) },
        glossinessFactor: 0.25,
      };
      return { extensions: { KHR_materials_pbrSpecularGlossiness: old } };
    });
    expect(material).toMatchObject({
      color: [1, 0, 0],
      metallic: 0,
      roughness: 0.75,
      colorTexture: { uvSet: 0 },
    });
  });
});
