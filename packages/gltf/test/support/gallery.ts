// A small file for each feature of materials and meshes.
import { BoxGeometry, SphereGeometry } from 'three';
import { compress, ktx2 } from './compressed.js';
import { GltfFile, png, riggedFile, turn } from './gltf-file.js';

const MATT = { metallicFactor: 0, roughnessFactor: 0.8 };
/** Has no symmetry, so that any flip or turn shows. */
const CHART = png(32, (u, v) => (u < 0.25 && v < 0.5 ? [255, 255, 255] : [255 * u, 255 * v, 60]));
const BUMPS = png(64, (u, v) => {
  const slope = [Math.sin(u * 25), Math.sin(v * 19), 1.6];
  return slope.map((part) => 127.5 + (127.5 * part) / Math.hypot(...slope));
});
const HOLES = png(64, (u, v) => [255, 180, 40, 127 + 127 * Math.sin(u * 12) * Math.sin(v * 9)]);

function shape(file, geometry, attributes = {}) {
  const { position, normal, uv } = geometry.attributes;
  return {
    attributes: {
      POSITION: file.accessor(position.array, 'VEC3'),
      NORMAL: file.accessor(normal.array, 'VEC3'),
      TEXCOORD_0: file.accessor(uv.array, 'VEC2'),
      ...attributes,
    },
    indices: file.accessor(geometry.index.array, 'SCALAR'),
  };
}
const ball = (file) => shape(file, new SphereGeometry(0.5, 24, 16));
const box = (file) => shape(file, new BoxGeometry(0.8, 0.8, 0.8));

/** Shows each `[primitive, material, node?]` that `make` returns, two in a row. */
function row(make) {
  const file = new GltfFile();
  make(file).forEach(([primitive, { pbr, ...fields } = {}, node = {}], i) => {
    const material = file.add('materials', { pbrMetallicRoughness: { ...MATT, ...pbr }, ...fields });
    file.use(
      ...new Set(
        JSON.stringify(fields)
          .concat(JSON.stringify(pbr))
          .match(/KHR_\w+/g),
      ),
    );
    file.root({
      mesh: file.mesh({ ...primitive, material }),
      translation: [1.1 * (i % 2), 1.1 * (i >> 1), 0],
      ...node,
    });
  });
  return file;
}

const chart = (file, sampler = undefined, info = {}) => ({
  pbr: { baseColorTexture: { index: file.texture(CHART, sampler), ...info } },
});
const moved = (KHR_texture_transform) => ({ extensions: { KHR_texture_transform } });

const layered = (extensionsOf, baseColorFactor = [0.1, 0.02, 0.02, 1]) =>
  row((file) => [
    [
      ball(file),
      {
        pbr: { baseColorFactor, roughnessFactor: 0.5 },
        extensions: extensionsOf(file),
      },
    ],
  ]);

const KTX2_CHARTS = [await ktx2(CHART), await ktx2(CHART, { isUASTC: false })];

function basisTexture(file, image) {
  const source = file.add('images', { bufferView: file.view(image), mimeType: 'image/ktx2' });
  file.use('KHR_texture_basisu').json.extensionsRequired = ['KHR_texture_basisu'];
  return file.add('textures', { extensions: { KHR_texture_basisu: { source } } });
}

const files = {
  'metal-and-roughness': row((file) =>
    [0, 1].flatMap((metallicFactor) =>
      [0.25, 0.7].map((roughnessFactor) => [
        ball(file),
        { pbr: { baseColorFactor: [0.9, 0.5, 0.2, 1], metallicFactor, roughnessFactor } },
      ]),
    ),
  ),
  samplers: row((file) => [
    [file.square(), chart(file, { magFilter: 9728 }, moved({ scale: [0.4, 0.4], offset: [0.1, 0.3] }))],
    ...[10497, 33071, 33648].map((wrap) => [
      file.square(),
      chart(file, { wrapS: wrap, wrapT: wrap }, moved({ scale: [2.5, 2.5] })),
    ]),
  ]),
  'texture-transform': row((file) => [
    [file.square(), chart(file)],
    [file.square(), chart(file, undefined, moved({ rotation: 0.4 }))],
    [file.square(), chart(file, undefined, moved({ rotation: -1, scale: [1.5, 1.5], offset: [0.2, 0.6] }))],
    [
      file.square({}, { TEXCOORD_1: file.accessor([0, 0, 0, 1, 1, 1, 1, 0], 'VEC2') }),
      chart(file, undefined, { texCoord: 1 }),
    ],
  ]),
  'normal-map': row((file) => {
    const bumpy = (scale) => ({ normalTexture: { index: file.texture(BUMPS), scale }, doubleSided: true });
    const TANGENT = file.accessor(
      [0, 1, 2, 3].flatMap(() => [1, 0, 0, 1]),
      'VEC4',
    );
    return [
      [file.square(), bumpy(1)],
      [file.square({}, { TANGENT }), bumpy(1)],
      [ball(file), bumpy(0.5)],
      [file.square(), bumpy(1), { translation: [2.1, 1.1, 0], scale: [-1, 1, 1] }],
    ];
  }),
  'data-textures': row((file) => [
    [
      box(file),
      {
        pbr: {
          metallicFactor: 1,
          roughnessFactor: 1,
          metallicRoughnessTexture: {
            index: file.texture(png(8, (u, v) => [0, 80 + 175 * u, v > 0.5 ? 255 : 0])),
          },
        },
      },
    ],
    // Dark, because three.js adds bounced light to bright occluded surfaces, which glTF does not.
    [
      box(file),
      {
        pbr: { baseColorFactor: [0.2, 0.2, 0.2, 1] },
        occlusionTexture: { index: file.texture(CHART), strength: 0.9 },
      },
    ],
  ]),
  'emissive-and-unlit': row((file) => {
    const dark = { baseColorFactor: [0.02, 0.02, 0.02, 1] };
    return [
      [
        box(file),
        { pbr: dark, emissiveFactor: [1, 0.6, 0.6], emissiveTexture: { index: file.texture(CHART) } },
      ],
      [
        ball(file),
        {
          pbr: dark,
          emissiveFactor: [0.02, 0.1, 0.2],
          extensions: { KHR_materials_emissive_strength: { emissiveStrength: 4 } },
        },
      ],
      [box(file), { ...chart(file), extensions: { KHR_materials_unlit: {} } }],
    ];
  }),
  'mask-and-sides': row((file) => {
    const holes = { pbr: { baseColorTexture: { index: file.texture(HOLES) } } };
    return [
      [box(file), { ...holes, alphaMode: 'MASK', alphaCutoff: 0.4, doubleSided: true }],
      [box(file), { ...holes, alphaMode: 'MASK' }],
      [box(file), holes],
      [file.square(), chart(file), { rotation: turn([0, 1, 0], Math.PI) }],
    ];
  }),
  blend: row((file) => {
    const glass = (...rgb) => ({ pbr: { baseColorFactor: [...rgb, 0.5] }, alphaMode: 'BLEND' });
    return [
      [file.square(), glass(1, 0.1, 0.1), { translation: [0, 0, 0.6] }],
      [file.square(), chart(file), { translation: [0.3, 0.2, -0.3] }],
      [file.square(), glass(0.1, 1, 0.1), { translation: [-0.3, 0.3, 0.2] }],
    ];
  }),
  'vertex-data': row((file) => {
    const flat = ball(file);
    flat.attributes.NORMAL = undefined;
    return [
      [file.square({}, { COLOR_0: file.accessor([1, 0, 0, 0, 1, 0, 0, 0, 1, 0.2, 0.2, 0.2], 'VEC3') })],
      [flat],
      [box(file), chart(file), { scale: [-1, 1, 1] }],
      [ball(file), {}, { scale: [1, 0.4, 1] }],
    ];
  }),
  lights: row((file) => {
    const lights = [
      { type: 'point', color: [1, 0.1, 0.1], intensity: 0.3, range: 1 },
      {
        type: 'spot',
        color: [0.1, 1, 0.1],
        intensity: 4,
        spot: { innerConeAngle: 0.2, outerConeAngle: 0.5 },
      },
      { type: 'directional', color: [0, 0, 1], intensity: 2 },
    ];
    file.use('KHR_lights_punctual').json.extensions = { KHR_lights_punctual: { lights } };
    [
      [0.5, 0.5, 0.2],
      [1.3, 1.3, 1],
      [0, 0, 0],
    ].forEach((translation, light) => {
      file.root({ translation, extensions: { KHR_lights_punctual: { light } } });
    });
    return [[file.square(), { pbr: { baseColorFactor: [0.2, 0.2, 0.2, 1] } }, { scale: [2, 2, 2] }]];
  }),
  clearcoat: layered((file) => ({
    KHR_materials_clearcoat: {
      clearcoatFactor: 1,
      clearcoatRoughnessFactor: 0.3,
      clearcoatTexture: { index: file.texture(CHART) },
    },
  })),
  sheen: layered(() => ({
    KHR_materials_sheen: { sheenColorFactor: [0.9, 0.6, 0.2], sheenRoughnessFactor: 0.5 },
  })),
  // On black: under a tinted reflection three.js dims each channel of a base by itself, and glTF all by the largest.
  specular: layered(() => ({ KHR_materials_specular: { specularColorFactor: [6, 1, 0.2] } }), [0, 0, 0, 1]),
  ior: layered(() => ({ KHR_materials_ior: { ior: 2.6 } })),
  'third-uv-set': row((file) => {
    const uvs = (size) => file.accessor([0, size, size, size, size, 0, 0, 0], 'VEC2');
    const texture = (texCoord) => ({ index: file.texture(CHART), texCoord });
    const material = {
      ...chart(file),
      normalTexture: { index: file.texture(BUMPS), texCoord: 1 },
      emissiveTexture: texture(2),
      emissiveFactor: [0.5, 0.5, 0.5],
    };
    return [[file.square({}, { TEXCOORD_1: uvs(2), TEXCOORD_2: uvs(3) }), material]];
  }),
  lines: row((file) => {
    const POSITION = file.accessor(
      Array.from({ length: 40 }, (_, i) => [i / 40, i % 2, 0.01]).flat(),
      'VEC3',
    );
    const paint = (baseColorFactor) => ({
      pbr: { baseColorFactor },
      extensions: { KHR_materials_unlit: {} },
    });
    return [
      [file.square(), paint([0, 0, 0, 1]), { scale: [2.1, 1, 1] }],
      [{ attributes: { POSITION }, mode: 3 }, paint([1, 0.5, 0, 1])],
    ];
  }),
  ktx2: row((file) =>
    KTX2_CHARTS.map((image) => [
      file.square(),
      { pbr: { baseColorTexture: { index: basisTexture(file, image) } } },
    ]),
  ),
  'skin-and-morph': riggedFile(),
};
files['skin-and-morph'].json.animations.splice(1);

const plain = row((file) => [[ball(file), chart(file)]]).toGlb();

export const gallery = {
  ...Object.fromEntries(Object.entries(files).map(([name, file]) => [`${name}.glb`, file.toGlb()])),
  'draco.glb': await compress(plain, 'draco'),
  'meshopt.glb': await compress(plain, 'meshopt'),
};
