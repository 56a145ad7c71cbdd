import { PNG } from 'pngjs';

const COMPONENT_TYPES = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};
const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

const pad = (bytes, filler = 0) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/** Writes glTF by hand, so that a test controls every byte and shares no code with the reader. */
export class GltfFile {
  json = { asset: { version: '2.0' }, scene: 0, scenes: [{ nodes: [] }] };
  #parts = [];
  #length = 0;

  get binary() {
    if (this.#parts.length !== 1) this.#parts = [Buffer.concat(this.#parts)];
    return this.#parts[0];
  }

  add(list, item) {
    this.json[list] ??= [];
    return this.json[list].push(item) - 1;
  }

  use(...extensions) {
    for (const name of extensions)
      if (!this.json.extensionsUsed?.includes(name)) this.add('extensionsUsed', name);
    return this;
  }

  view(array, fields = {}) {
    const byteOffset = this.#length;
    const bytes = pad(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
    this.#parts.push(bytes);
    this.#length += bytes.length;
    return this.add('bufferViews', { buffer: 0, byteOffset, byteLength: array.byteLength, ...fields });
  }

  /** A plain array is stored as floats. */
  accessor(values, type, fields = {}) {
    const array = Array.isArray(values) ? Float32Array.from(values) : values;
    const size = SIZES[type];
    const extreme = (pick) =>
      Array.from({ length: size }, (_, axis) =>
        array.filter((_, i) => i % size === axis).reduce((a, b) => pick(a, b)),
      );
    return this.add('accessors', {
      bufferView: this.view(array),
      componentType: COMPONENT_TYPES[array.constructor.name],
      type,
      count: array.length / size,
      min: extreme(Math.min),
      max: extreme(Math.max),
      ...fields,
    });
  }

  /** A unit square in the XY plane, facing +Z, as a primitive. */
  square(fields = {}, attributes = {}) {
    return {
      attributes: {
        POSITION: this.accessor([0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0], 'VEC3'),
        NORMAL: this.accessor([0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1], 'VEC3'),
        TEXCOORD_0: this.accessor([0, 1, 1, 1, 1, 0, 0, 0], 'VEC2'),
        ...attributes,
      },
      indices: this.accessor(Uint16Array.of(0, 1, 2, 0, 2, 3), 'SCALAR'),
      ...fields,
    };
  }

  mesh(primitive = this.square(), fields = {}) {
    return this.add('meshes', { primitives: [primitive].flat(), ...fields });
  }

  /** Adds a node that is not in the scene until it is some node's child. */
  node(fields) {
    return this.add('nodes', fields);
  }

  root(fields) {
    const node = this.node(fields);
    this.json.scenes[0].nodes.push(node);
    return node;
  }

  texture(bytes, sampler = undefined) {
    const source = this.add('images', { bufferView: this.view(bytes), mimeType: 'image/png' });
    return this.add('textures', { source, sampler: sampler && this.add('samplers', sampler) });
  }

  /** Each track is `{ node, path, times, values, interpolation? }`. */
  clip(name, ...tracks) {
    const types = { translation: 'VEC3', rotation: 'VEC4', scale: 'VEC3', weights: 'SCALAR' };
    return this.add('animations', {
      name,
      channels: tracks.map(({ node, path }, sampler) => ({ sampler, target: { node, path } })),
      samplers: tracks.map(({ path, times, values, interpolation }) => ({
        input: this.accessor(times, 'SCALAR'),
        output: this.accessor(values, types[path], { normalized: !Array.isArray(values) }),
        interpolation,
      })),
    });
  }

  toGlb(filler = 0x20) {
    const buffers = [{ byteLength: this.binary.length }];
    return packGlb({ buffers, ...this.json }, this.binary, filler);
  }

  /** With no `uri`, the buffer is embedded. */
  toGltf(uri = `data:application/octet-stream;base64,${this.binary.toString('base64')}`) {
    const buffers = [{ byteLength: this.binary.length, uri }];
    return Buffer.from(JSON.stringify({ buffers, ...this.json }, null, 1));
  }
}

export function packGlb(json, binary, filler = 0x20) {
  const text = pad(Buffer.from(JSON.stringify(json)), filler);
  const body = Buffer.concat([
    words(text.length, 0x4e4f534a),
    text,
    words(pad(binary).length, 0x004e4942),
    pad(binary),
  ]);
  return Buffer.concat([words(0x46546c67, 2, 12 + body.length), body]);
}

/** `shade(u, v)` gives a pixel's `[r, g, b, a?]`, each 0..255. */
export function png(size = 2, shade = (_u, _v) => [255, 255, 255]) {
  const image = new PNG({ width: size, height: size });
  for (let i = 0; i < size * size; i++) {
    const [r, g, b, a = 255] = shade(((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size);
    image.data.set([r, g, b, a], i * 4);
  }
  return PNG.sync.write(image);
}

export const turn = ([x, y, z], angle) => [
  ...[x, y, z].map((c) => c * Math.sin(angle / 2)),
  Math.cos(angle / 2),
];

export function squareFile(node = {}) {
  const file = new GltfFile();
  file.root({ name: 'Square', mesh: file.mesh(), ...node });
  return file;
}

/** A strip 2 m tall on two joints, with a morph target, a prop in its hand and a clip of each interpolation. */
export function riggedFile() {
  const file = new GltfFile();
  const prop = file.node({
    name: 'Prop',
    mesh: file.mesh(),
    translation: [0.2, 1, 0],
    scale: [0.3, 0.3, 0.3],
  });
  const elbow = file.node({ name: 'Elbow', translation: [0, 1, 0], children: [prop] });
  const hip = file.node({ name: 'Hip', children: [elbow] });
  const identity = (y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1];
  const skin = file.add('skins', {
    joints: [hip, elbow],
    inverseBindMatrices: file.accessor([...identity(0), ...identity(-1)], 'MAT4'),
  });
  const rows = (make) => [0, 1, 2].flatMap((y) => [...make(-0.2, y), ...make(0.2, y)]);
  const primitive = {
    attributes: {
      POSITION: file.accessor(
        rows((x, y) => [x, y, 0]),
        'VEC3',
      ),
      NORMAL: file.accessor(
        rows(() => [0, 0, 1]),
        'VEC3',
      ),
      JOINTS_0: file.accessor(Uint8Array.from(rows(() => [0, 1, 0, 0])), 'VEC4'),
      WEIGHTS_0: file.accessor(
        rows((_, y) => [1 - y / 2, y / 2, 0, 0]),
        'VEC4',
      ),
    },
    indices: file.accessor(Uint16Array.of(0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4), 'SCALAR'),
    targets: [
      {
        POSITION: file.accessor(
          rows((x) => [x, 0, 0]),
          'VEC3',
        ),
      },
    ],
  };
  const mesh = file.mesh(primitive, { extras: { targetNames: ['Wide'] } });
  // A skinned mesh must ignore this translation.
  const body = file.node({ name: 'Body', mesh, skin, translation: [7, 7, 7] });
  file.root({ name: 'Rig', children: [body, hip] });

  const bend = [0, 1.5, -2].flatMap((angle) => turn([0, 0, 1], angle));
  file.clip(
    'Bend',
    { node: elbow, path: 'rotation', times: [0, 1, 2], values: bend },
    { node: body, path: 'weights', times: [0, 2], values: [0, 1] },
  );
  file.clip('Hop', {
    node: hip,
    path: 'translation',
    interpolation: 'STEP',
    times: [0, 0.1, 1],
    values: [0, 0, 0, 0, 1, 0, 0, 2, 0],
  });
  const key = (value, slope) => [...slope, ...value, ...slope];
  file.clip(
    'Sway',
    {
      node: hip,
      path: 'translation',
      interpolation: 'CUBICSPLINE',
      times: [0, 2],
      values: [...key([0, 0, 0], [3, 0, 0]), ...key([1, 0, 0], [0, 0, 1])],
    },
    {
      node: hip,
      path: 'rotation',
      interpolation: 'CUBICSPLINE',
      times: [0.5, 1.5],
      values: [...key([0, 0, 0, 1], [0.5, 0, 0, 0]), ...key(turn([0, 1, 0], 1), [0, 0, 0.2, 0])],
    },
    { node: elbow, path: 'scale', times: [0, 2], values: [1, 1, 1, 2, 1, 0.5] },
  );
  return file;
}
