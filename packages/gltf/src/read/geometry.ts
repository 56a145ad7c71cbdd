import {
  Accessor,
  ComponentTypeToTypedArray,
  type GLTF,
  Logger,
  type Mesh,
  WebIO,
} from '@gltf-transform/core';
import { type Resources, sliceOf } from '../files/resources.js';
import { damaged } from '../json/check-gltf.js';
import { DRACO, MESHOPT } from '../json/tidy-gltf.js';
import { loadDecoder } from '../load-decoder.js';
import { startMeshopt, unpackMeshopt } from './meshopt.js';
import { readFloats } from './values.js';

const FLOAT_BYTES = 4;

/** A model's arrays, unpacked by glTF-Transform from whatever layout and compression they had. */
export interface Geometry {
  meshes: readonly Mesh[];
  /** The numbers of the accessor at an index. */
  floatsOf(accessor: number): Float32Array;
}

export async function readGeometry(json: GLTF.IGLTF, resources: Resources): Promise<Geometry> {
  const { accessors = [], bufferViews = [], meshes, extensionsUsed = [] } = json;
  const { buffers } = resources;
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  if (extensionsUsed.includes(DRACO)) {
    await loadDecoder(DRACO, async () => (await import('./draco-decoder.js')).installDraco(io));
  }
  if (extensionsUsed.includes(MESHOPT)) {
    unpackMeshopt(await loadDecoder(MESHOPT, startMeshopt), bufferViews, buffers);
  }
  bufferViews.forEach(({ buffer, byteOffset = 0, byteLength }, index) => {
    if (byteLength > 0 && buffers[buffer].length < byteOffset + byteLength)
      damaged(`bufferViews[${index}] is in buffers[${buffer}], which has no uri and no binary chunk`);
  });

  // A character has thousands of small keyframe arrays, and the library's graph would spend most of
  // the load on them. They need no unpacking, so it sees holes in their place.
  const inMeshes = new Set(meshes?.flatMap((mesh) => mesh.primitives?.flatMap(accessorsOf)));
  const plain: number[] = [];
  const packed: GLTF.IAccessor[] = [];
  accessors.forEach((accessor, index) => {
    const { bufferView, componentType, count, sparse } = accessor;
    if (sparse)
      checkSparseIndices(sparse, sliceOf(buffers, bufferViews[sparse.indices.bufferView]), count, index);
    const isPlain = bufferView !== undefined && !bufferViews[bufferView].byteStride && !sparse;
    if (isPlain && componentType === Accessor.ComponentType.FLOAT && !inMeshes.has(index)) plain.push(index);
    else packed[index] = accessor;
  });
  const floats = copyFloats(json, buffers, plain);

  const document = await io
    .readJSON({
      json: {
        asset: { version: '2.0' },
        extensionsUsed,
        accessors: packed,
        meshes,
        bufferViews,
        buffers: buffers.map(({ length }, i) => ({ uri: `${i}`, byteLength: length })),
      },
      resources: Object.fromEntries(buffers.entries()),
    })
    .catch((error: Error) => damaged(error.message));
  const unpacked = document.getRoot().listAccessors();
  const byIndex = new Map(Object.keys(packed).map((index, order) => [Number(index), unpacked[order]]));
  return {
    meshes: document.getRoot().listMeshes(),
    floatsOf: (index) => floats[index] ?? readFloats(byIndex.get(index) as Accessor),
  };
}

/** The numbers of tightly packed float accessors, by index. They share one buffer, as thousands are slow to make. */
function copyFloats(
  { accessors = [], bufferViews = [] }: GLTF.IGLTF,
  buffers: readonly Uint8Array[],
  indices: readonly number[],
): Float32Array[] {
  const lengths = indices.map(
    (index) => accessors[index].count * Accessor.getElementSize(accessors[index].type),
  );
  const store = new ArrayBuffer(lengths.reduce((sum, length) => sum + length, 0) * FLOAT_BYTES);
  const bytes = new Uint8Array(store);
  const floats = new Array<Float32Array>(accessors.length);
  let at = 0;
  indices.forEach((index, i) => {
    const { bufferView = 0, byteOffset = 0 } = accessors[index];
    const view = bufferViews[bufferView];
    const start = (view.byteOffset ?? 0) + byteOffset;
    bytes.set(buffers[view.buffer].subarray(start, start + lengths[i] * FLOAT_BYTES), at);
    floats[index] = new Float32Array(store, at, lengths[i]);
    at += lengths[i] * FLOAT_BYTES;
  });
  return floats;
}

function accessorsOf({
  attributes = {},
  targets = [],
  indices,
}: GLTF.IMeshPrimitive): (number | undefined)[] {
  return [indices, ...[attributes, ...targets].flatMap((set) => Object.values(set))];
}

/** glTF-Transform would drop a value that lies past the end without a word. */
function checkSparseIndices(
  { count, indices }: GLTF.IAccessorSparse,
  view: Uint8Array,
  limit: number,
  accessor: number,
): void {
  const { byteOffset = 0, componentType } = indices;
  const bytes = view.slice(byteOffset, byteOffset + count * Accessor.getComponentSize(componentType));
  const stray = new ComponentTypeToTypedArray[componentType](bytes.buffer as ArrayBuffer).find(
    (index: number) => index >= limit,
  );
  if (stray !== undefined) damaged(`accessors[${accessor}] replaces element ${stray}, and has only ${limit}`);
}
