import { loadModel } from '@drift/gltf';
import fc from 'fast-check';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { compress, unpackGlb } from './support/compressed.js';
import { GltfFile, packGlb, riggedFile, squareFile, turn } from './support/gltf-file.js';
import { compareWithThree } from './support/three-peer.js';

const SQUARE = [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0];
const near = (values, digits = 5) => [...values].map((value) => expect.closeTo(value, digits));

async function loadPrimitive(make) {
  const file = new GltfFile();
  file.root({ mesh: file.mesh(make(file)) });
  return (await loadModel(file.toGlb())).meshes[0].primitives[0];
}

/** Twice each triangle's area as seen from +Z: negative when it faces away. */
function facing({ positions: p, indices }) {
  return Array.from({ length: indices.length / 3 }, (_, t) => {
    const [a, b, c] = [0, 1, 2].map((corner) => indices[t * 3 + corner] * 3);
    return (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
  });
}

describe('accessors', () => {
  test('interleaved attributes are taken apart', async () => {
    const primitive = await loadPrimitive((file) => {
      const rows = [0, 1, 2, 3].flatMap((i) => [...SQUARE.slice(i * 3, i * 3 + 3), 0, 0, 1, i, 9]);
      const bufferView = file.view(Float32Array.from(rows), { byteStride: 32 });
      const column = (type, byteOffset) =>
        file.add('accessors', { bufferView, byteOffset, type, count: 4, componentType: 5126 });
      return file.square(
        {},
        { POSITION: column('VEC3', 0), NORMAL: column('VEC3', 12), TEXCOORD_0: column('VEC2', 24) },
      );
    });
    expect([...primitive.positions]).toEqual(SQUARE);
    expect([...primitive.uvs]).toEqual([0, 9, 1, 9, 2, 9, 3, 9]);
  });

  test.each([
    ['over an accessor with a byteOffset', true, [0, 0, 0, 1, 0, 0, 5, 6, 7, 0, 1, 0]],
    ['over zeros', false, [0, 0, 0, 0, 0, 0, 5, 6, 7, 0, 0, 0]],
  ])('sparse values are laid %s', async (_, hasBase, expected) => {
    const primitive = await loadPrimitive((file) => {
      const base = hasBase && { bufferView: file.view(Float32Array.of(9, 9, 9, ...SQUARE)), byteOffset: 12 };
      const sparse = {
        count: 1,
        indices: { bufferView: file.view(Uint8Array.of(2)), componentType: 5121 },
        values: { bufferView: file.view(Float32Array.of(5, 6, 7)) },
      };
      return file.square(
        {},
        { POSITION: file.add('accessors', { ...base, sparse, type: 'VEC3', count: 4, componentType: 5126 }) },
      );
    });
    expect([...primitive.positions]).toEqual(expected);
  });

  test('quantised attributes become floats, and normals unit length', async () => {
    const primitive = await loadPrimitive((file) => {
      file.json.extensionsRequired = ['KHR_mesh_quantization'];
      const bufferView = file.view(Int8Array.from([0, 1, 2, 3].flatMap(() => [-128, 0, 127, 0])), {
        byteStride: 4,
      });
      return file.square(
        {},
        {
          POSITION: file.accessor(
            Int16Array.from(SQUARE, (x) => x * -300),
            'VEC3',
          ),
          NORMAL: file.add('accessors', {
            bufferView,
            type: 'VEC3',
            count: 4,
            componentType: 5120,
            normalized: true,
          }),
          TEXCOORD_0: file.accessor(Uint16Array.of(0, 65535, 13107, 0, 0, 0, 0, 0), 'VEC2', {
            normalized: true,
          }),
        },
      );
    });
    expect(primitive.bounds).toEqual({ min: [-300, -300, 0], max: [0, 0, 0] });
    expect([...primitive.normals.slice(0, 3)]).toEqual(near([-Math.SQRT1_2, 0, Math.SQRT1_2]));
    expect([...primitive.uvs.slice(0, 3)]).toEqual(near([0, 1, 0.2]));
  });

  test('vertex colours become sRGB, with alpha apart', async () => {
    const bytes = Uint8Array.from([0, 1, 2, 3].flatMap(() => [255, 55, 0, 51]));
    const rgba = await loadPrimitive((file) =>
      file.square({}, { COLOR_0: file.accessor(bytes, 'VEC4', { normalized: true }) }),
    );
    expect([...rgba.colors.slice(0, 3)]).toEqual(near([1, 0.502, 0], 2));
    expect([...rgba.alphas]).toEqual(near([0.2, 0.2, 0.2, 0.2]));
    const rgb = await loadPrimitive((file) => file.square({}, { COLOR_0: file.accessor(SQUARE, 'VEC3') }));
    expect([[...rgb.colors], rgb.alphas]).toEqual([SQUARE, undefined]);
  });

  test('of eight joints the four heaviest are kept, and an unpainted vertex follows the first', async () => {
    const { joints, weights } = await loadPrimitive((file) => {
      const set = (first, type) => file.accessor(type.from([...first, ...Array(12).fill(0)]), 'VEC4');
      return file.square(
        {},
        {
          JOINTS_0: set([1, 2, 3, 4], Uint8Array),
          WEIGHTS_0: set([0.1, 0.05, 0.2, 0.05], Float32Array),
          JOINTS_1: set([300, 6, 7, 8], Uint16Array),
          WEIGHTS_1: set([0.35, 0.15, 0.05, 0.05], Float32Array),
        },
      );
    });
    expect([...joints.slice(0, 8)]).toEqual([300, 3, 6, 1, 0, 0, 0, 0]);
    expect([...weights.slice(0, 8)]).toEqual(near([0.4375, 0.25, 0.1875, 0.125, 1, 0, 0, 0]));
  });
});

describe('primitives', () => {
  test.each([
    ['list', 4, [0, 1, 2, 0, 2, 3], 2],
    ['strip', 5, [3, 0, 2, 1], 2],
    ['fan', 6, [0, 1, 2, 3], 2],
    ['list with a corner left over', 4, [0, 1, 2, 3], 1],
  ])('a %s faces the front, indexed or not', async (_, mode, order, count) => {
    const indexed = await loadPrimitive((file) =>
      file.square({ mode, indices: file.accessor(Uint8Array.from(order), 'SCALAR') }),
    );
    const direct = await loadPrimitive((file) => ({
      mode,
      attributes: {
        POSITION: file.accessor(
          order.flatMap((i) => SQUARE.slice(i * 3, i * 3 + 3)),
          'VEC3',
        ),
      },
    }));
    expect([facing(indexed), facing(direct)]).toEqual([Array(count).fill(1), Array(count).fill(1)]);
  });

  test('missing normals are flat, in morph targets too', async () => {
    const { normals, targets } = await loadPrimitive((file) => ({
      attributes: { POSITION: file.accessor([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], 'VEC3') },
      indices: file.accessor(Uint8Array.of(0, 1, 2, 0, 2, 3), 'SCALAR'),
      targets: [{ POSITION: file.accessor([0, 0, 0, 0, 0, 0, 0, -1, 1, 0, 1, -1], 'VEC3') }],
    }));
    expect([...normals]).toEqual([0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0, 0]);
    expect([...targets[0].normals.slice(0, 3)]).toEqual([0, -1, -1]);
  });

  test('zero and NaN normals are mended, and NaN UVs zeroed', async () => {
    const { normals, uvs } = await loadPrimitive((file) =>
      file.square(
        {},
        {
          NORMAL: file.accessor([0, 0, 0, Number.NaN, 0, 0, 0, 2, 0, 0, 0, 1], 'VEC3'),
          TEXCOORD_0: file.accessor([Number.NaN, 1, 1, 1, 1, 1, 1, 1], 'VEC2'),
        },
      ),
    );
    expect([...normals]).toEqual([0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 1]);
    expect(uvs[0]).toBe(0);
  });

  test.each([
    ['points', 0, [0, 1, 2, 3, 2]],
    ['lines', 1, [0, 1, 2, 3]],
    ['lines', 2, [0, 1, 1, 2, 2, 3, 3, 2, 2, 0]],
    ['lines', 3, [0, 1, 1, 2, 2, 3, 3, 2]],
  ])('%s of mode %d become a plain list', async (mode, stored, indices) => {
    const file = new GltfFile();
    const { POSITION, NORMAL } = file.square().attributes;
    const order = file.accessor(Uint8Array.of(0, 1, 2, 3, 2), 'SCALAR');
    const COLOR_0 = file.accessor(Array(12).fill(1), 'VEC3');
    const lit = { attributes: { POSITION, NORMAL }, mode: stored };
    file.root({
      mesh: file.mesh([{ attributes: { POSITION, COLOR_0 }, indices: order, mode: stored }, lit]),
    });
    const [{ primitives, linesAndPoints }] = (await loadModel(file.toGlb())).meshes;
    expect(primitives).toEqual([]);
    expect(linesAndPoints[0]).toMatchObject({
      mode,
      indices: Uint32Array.from(indices),
      normals: undefined,
      colors: new Float32Array(12).fill(1),
      bounds: { min: [0, 0, 0], max: [1, 1, 0] },
    });
    expect([...linesAndPoints[1].normals.subarray(0, 3)]).toEqual([0, 0, 1]);
  });

  test('points, lines and primitives with no positions give no triangles', async () => {
    const file = new GltfFile();
    file.root({
      mesh: file.mesh([
        file.square({ mode: 0 }),
        file.square({ mode: 1 }),
        { attributes: {} },
        file.square(),
      ]),
    });
    expect(facing((await loadModel(file.toGlb())).triangles())).toEqual([1, 1]);
  });

  test('a primitive that indexes a little of a large array keeps only its own vertices', async () => {
    const many = Array.from({ length: 900 }, (_, i) => i);
    const primitive = await loadPrimitive((file) => ({
      attributes: { POSITION: file.accessor(many, 'VEC3'), NORMAL: file.accessor(many, 'VEC3') },
      indices: file.accessor(Uint16Array.of(299, 1, 2), 'SCALAR'),
    }));
    expect([...primitive.positions]).toEqual([897, 898, 899, 3, 4, 5, 6, 7, 8]);
    expect([...primitive.indices]).toEqual([0, 1, 2]);
  });

  test("a node's morph weights override its mesh's", async () => {
    const file = new GltfFile();
    const targets = [{ POSITION: file.accessor([0, 0, 4, 0, 0, 4, 0, 0, 4, 0, 0, 4], 'VEC3') }];
    const mesh = file.mesh(file.square({ targets }), { weights: [0.25] });
    file.root({ name: 'Default', mesh });
    file.root({ name: 'Own', mesh, weights: [0.5] });
    const model = await loadModel(file.toGlb());
    expect([model.bounds('Default').max[2], model.bounds('Own').max[2]]).toEqual([1, 2]);
  });
});

describe('triangles', () => {
  test("are in the scene's space, for all of it, a node with its children, or a test", async () => {
    const file = new GltfFile();
    const mesh = file.mesh();
    const child = file.node({ name: 'Child', mesh, translation: [1, 0, 0], extras: { solid: true } });
    file.root({
      name: 'Parent',
      mesh,
      children: [child],
      translation: [0, 0, 5],
      rotation: turn([0, 0, 1], Math.PI / 2),
      scale: [2, 2, 2],
    });
    file.root({ name: 'Other', mesh });
    const model = await loadModel(file.toGlb());
    expect(facing(model.triangles())).toEqual(near([4, 4, 4, 4, 1, 1]));
    expect(facing(model.triangles('Parent'))).toHaveLength(4);
    expect([...model.triangles('Child').positions]).toEqual(near([0, 2, 5, 0, 4, 5, -2, 4, 5, -2, 2, 5]));
    expect(model.triangles((node) => node.extras.solid)).toEqual(model.triangles(model.node('Child')));
    expect(model.bounds(() => false)).toEqual({ min: [0, 0, 0], max: [0, 0, 0] });
  });

  test.each([
    [{ scale: [-1, 1, 1] }, 1],
    [{ scale: [-1, -1, 1] }, 1],
    [{ scale: [1, 1, -1] }, -1],
    [{ matrix: [1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] }, 1],
  ])('keep their front under the mirror %j', async (transform, side) => {
    expect(facing((await loadModel(squareFile(transform).toGlb())).triangles())).toEqual(near([side, side]));
  });

  test('any matrix, mirrored or flattened, places a node as it says', () => {
    const scale = fc.constantFrom(-2, -1, 0, 0.01, 1, 3);
    const part = fc.integer({ min: -4, max: 4 });
    const property = fc.asyncProperty(
      fc.tuple(part, part, part, part),
      fc.tuple(scale, scale, scale),
      async (q, s) => {
        const matrix = new Matrix4().compose(
          new Vector3(1, 2, 3),
          new Quaternion(...q).normalize(),
          new Vector3(...s),
        ).elements;
        const model = await loadModel(squareFile({ matrix }).toGlb());
        expect([...model.node('Square').worldMatrix]).toEqual(near(matrix));
      },
    );
    return fc.assert(property, { seed: 6, numRuns: 150 });
  });

  test('are copies', async () => {
    const model = await loadModel(squareFile().toGlb());
    model.triangles().positions.fill(9);
    expect([...model.triangles().positions]).toEqual(SQUARE);
  });
});

describe('compression', () => {
  test.each(['draco', 'meshopt'])('%s gives the same skinned, animated model', async (method) => {
    const glb = riggedFile().toGlb();
    const packed = await compress(glb, method);
    expect(unpackGlb(packed).json.extensionsRequired.join()).toMatch(new RegExp(method));
    const model = await loadModel(packed);
    const result = compareWithThree(model, await new GLTFLoader().parseAsync(new Uint8Array(glb).buffer, ''));
    expect(result.triangles).toBe(6);
    expect(Math.max(result.boundsError, result.jointError)).toBeLessThan(0.005);
  });

  test('meshopt is read under its Khronos name too', async () => {
    const { json, binary } = unpackGlb(await compress(squareFile().toGlb(), 'meshopt'));
    const renamed = JSON.parse(JSON.stringify(json).replaceAll('EXT_meshopt', 'KHR_meshopt'));
    expect(facing((await loadModel(packGlb(renamed, binary))).triangles())).toEqual([1, 1]);
  });

  test('Draco triangles are indexed even if the primitive names no indices', async () => {
    const { json, binary } = unpackGlb(await compress(squareFile().toGlb(), 'draco'));
    json.meshes[0].primitives[0].indices = undefined;
    expect(facing((await loadModel(packGlb(json, binary))).triangles())).toEqual(near([1, 1], 3));
  });

  test.each(['draco', 'meshopt'])('damaged %s data is named', async (method) => {
    const { json, binary } = unpackGlb(await compress(squareFile().toGlb(), method));
    await expect(loadModel(packGlb(json, binary.fill(7)))).rejects.toThrow(new RegExp(`damaged.*${method}`));
  });
});

test('triangle counts, bounds and posed joints agree with three.js', async () => {
  const file = riggedFile().use('EXT_mesh_gpu_instancing');
  const attributes = {
    TRANSLATION: file.accessor([0, 0, 9, -4, 0, 0], 'VEC3'),
    SCALE: file.accessor([1, 1, 1, 2, 2, 2], 'VEC3'),
  };
  file.root({
    mesh: file.mesh(),
    translation: [0, -1, 0],
    extensions: { EXT_mesh_gpu_instancing: { attributes } },
  });
  file.root({ mesh: file.mesh([file.square({ mode: 5 }), file.square({ mode: 6 })]), scale: [-1, 1, 1] });
  const glb = new Uint8Array(file.toGlb());
  const result = compareWithThree(await loadModel(glb), await new GLTFLoader().parseAsync(glb.buffer, ''));
  expect(result).toMatchObject({ triangles: 18, threeTriangles: 18, joints: 7 * 13 });
  expect(Math.max(result.boundsError, result.jointError)).toBeLessThan(1e-6);
});

test('`without` leaves out a node and all below it, and no other', async () => {
  const file = new GltfFile();
  const at = (x, fields) => ({ mesh: file.mesh(), translation: [x, 0, 0], ...fields });
  const leaf = file.node(at(10, { extras: { collide: true } }));
  const bush = file.node({ extras: { collide: false }, children: [file.node(at(10, { children: [leaf] }))] });
  file.root(at(0, { children: [bush, file.node(at(2))] }));
  const model = await loadModel(file.toGlb());
  expect(model.bounds({ without: (node) => node.extras.collide === false })).toEqual({
    min: [0, 0, 0],
    max: [3, 1, 0],
  });
  expect(() => model.triangles({ without: 'Bush' })).toThrow('without must be a function, got Bush');
});
