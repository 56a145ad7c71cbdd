// A few bytes of JSON can ask for any amount of memory: by a large count, or by using one array many times.
import { Accessor, type GLTF } from '@gltf-transform/core';
import { LINE_LOOP, LINE_STRIP, TRIANGLES } from './primitive-modes.js';
import { extensionOf, INSTANCING, MESHOPT } from './tidy-gltf.js';

const MAX_BYTES = 2 ** 30;
/** Every number ends as a 32-bit float or index. */
const NUMBER_BYTES = 4;
/** What even a morph target that moves nothing costs in each primitive. */
const TARGET_NUMBERS = 16;

const sum = <T>(items: readonly T[] | undefined, measure: (item: T) => number): number =>
  items?.reduce((total, item) => total + measure(item), 0) ?? 0;

/** Refuses a file that would unpack to too much, before any of it is allocated. Its indices must be sound. */
export function checkSize(json: GLTF.IGLTF): void {
  const bytes = Math.max(storedBytes(json), usedBytes(json));
  if (bytes > MAX_BYTES) throw new Error(`it would unpack to ${bytes} bytes, and the limit is 1 GiB`);
}

const numbersIn = ({ count, type }: GLTF.IAccessor): number => count * Accessor.getElementSize(type);

function storedBytes({ accessors, bufferViews }: GLTF.IGLTF): number {
  const decompressed = sum(bufferViews, (view) => {
    const packed = extensionOf<{ count: number; byteStride: number }>(view, MESHOPT);
    return packed ? packed.count * packed.byteStride : 0;
  });
  return decompressed + NUMBER_BYTES * sum(accessors, numbersIn);
}

/** Counts an array once for each primitive, track, node or image that uses it. */
function usedBytes(json: GLTF.IGLTF): number {
  const { accessors = [], bufferViews = [], meshes = [] } = json;
  const targetCounts = meshes.map(
    ({ primitives }) =>
      primitives?.reduce((most, { targets }) => Math.max(most, targets?.length ?? 0), 0) ?? 0,
  );
  const geometry = sum([...meshes.keys()], (mesh) =>
    sum(
      meshes[mesh].primitives,
      (primitive) => primitiveNumbers(primitive, accessors) + TARGET_NUMBERS * targetCounts[mesh],
    ),
  );
  const keys = sum(json.animations, ({ channels, samplers }) =>
    sum(channels, ({ sampler }) => {
      const { input, output } = samplers[sampler];
      return numbersIn(accessors[input]) + numbersIn(accessors[output]);
    }),
  );
  const weights = sum(json.nodes, (node) => {
    const instanced = extensionOf<{ attributes?: Record<string, number> }>(node, INSTANCING)?.attributes;
    const instances = sum(Object.values(instanced ?? {}), (accessor) => accessors[accessor].count);
    return (1 + instances) * (targetCounts[node.mesh ?? -1] ?? 0);
  });
  const images = sum(json.images, ({ bufferView = -1 }) => bufferViews[bufferView]?.byteLength ?? 0);
  return NUMBER_BYTES * (geometry + keys + weights) + images;
}

function primitiveNumbers(
  { attributes = {}, targets = [], indices = -1, mode = TRIANGLES }: GLTF.IMeshPrimitive,
  accessors: readonly GLTF.IAccessor[],
): number {
  const stored = accessors[attributes.POSITION]?.count ?? 0;
  const corners =
    (accessors[indices]?.count ?? stored) *
    (mode > TRIANGLES ? 3 : mode === LINE_LOOP || mode === LINE_STRIP ? 2 : 1);
  const isFlat = mode >= TRIANGLES && attributes.NORMAL === undefined;
  const perVertex = sum([attributes, ...targets], (set) => {
    const size = sum(Object.values(set), (accessor) => Accessor.getElementSize(accessors[accessor].type));
    return isFlat && size > 0 ? size + 3 : size;
  });
  // With no normals each corner becomes a vertex; with them, only the vertices in use are kept.
  return corners + perVertex * (isFlat ? corners : Math.min(corners, stored));
}
