import { reject } from '../arguments.js';
import { HALF_EXTENTS } from '../scene/bounds.js';
import type { Material } from '../scene/material.js';
import type { Mesh } from '../scene/mesh.js';
import type { Numbers } from '../vectors.js';
import { CHUNK_SPHERE_FLOATS, MESH_REACH, ORIGIN_EXTENTS } from './culling.js';
import type { DataBuffer } from './data-buffer.js';
import { type DrawList, isSeeThrough } from './draw-list.js';
import { BLENDED, CHUNK_SHIFT, MIRRORED } from './routes.js';

/** What `packChunk` found, besides `MIRRORED` and `BLENDED`. */
export const UNMIRRORED = 4;
export const BRIGHTENED = 8;

/** A chunk's triangles are worth one culling test. */
const CHUNK_TRIANGLES = 4096;
const MOST_CHUNK_BITS = 6;

/** Changes no index, but spares each sum with one a check for overflow. */
const INDEX_MASK = 0x3fffffff;

// A chunk's bounds: the box around its origins, and the longest that each axis of a matrix is.
const LEAST = 0;
const MOST = 3;
const AXIS_LENGTHS = 6;
export const BOUNDS_FLOATS = 9;

/** Many places for one mesh. */
export interface InstanceData {
  matrices: Numbers;
  tints: Numbers | undefined;
  /** Numbers for each tint: 0, 3 or 4. */
  tintSize: number;
}

/** A mesh's chunks have 2 to this power of instances. */
export function chunkBits({ triangleCount }: Mesh): number {
  return Math.max(0, Math.min(MOST_CHUNK_BITS, Math.clz32(triangleCount) - Math.clz32(CHUNK_TRIANGLES)));
}

/** Checks the lists' lengths, and returns the numbers for each tint. */
export function measureTints(caller: string, matrices: Numbers, tints: Numbers | undefined): number {
  if (matrices?.length % 16 !== 0) reject(`${caller}: matrices`, '16 numbers an instance', matrices);
  const count = matrices.length / 16;
  if (tints === undefined || !count) return 0;
  if (tints?.length !== 3 * count && tints?.length !== 4 * count)
    reject(`${caller}: tints`, `3 or 4 numbers for each of the ${count} instances`, tints);
  return tints.length / count;
}

/** Writes the records of `count` instances at `out[at]`, and their `bounds`, and says what it found among them. */
export function packChunk(
  caller: string,
  instances: InstanceData,
  first: number,
  count: number,
  out: Float32Array,
  at: number,
  bounds: Float64Array,
): number {
  const { matrices, tintSize } = instances;
  const stride = tintSize ? 16 : 12;
  let leastX = Infinity;
  let leastY = Infinity;
  let leastZ = Infinity;
  let mostX = -Infinity;
  let mostY = -Infinity;
  let mostZ = -Infinity;
  let longestX = 0;
  let longestY = 0;
  let longestZ = 0;
  let total = 0;
  let found = 0;
  for (let instance = 0; instance < count; instance++) {
    const from = (16 * (first + instance)) & INDEX_MASK;
    const to = (at + stride * instance) & INDEX_MASK;
    const xx = matrices[from];
    const xy = matrices[from + 1];
    const xz = matrices[from + 2];
    const yx = matrices[from + 4];
    const yy = matrices[from + 5];
    const yz = matrices[from + 6];
    const zx = matrices[from + 8];
    const zy = matrices[from + 9];
    const zz = matrices[from + 10];
    const x = matrices[from + 12];
    const y = matrices[from + 13];
    const z = matrices[from + 14];
    out[to] = xx;
    out[to + 1] = yx;
    out[to + 2] = zx;
    out[to + 3] = x;
    out[to + 4] = xy;
    out[to + 5] = yy;
    out[to + 6] = zy;
    out[to + 7] = y;
    out[to + 8] = xz;
    out[to + 9] = yz;
    out[to + 10] = zz;
    out[to + 11] = z;
    if (x < leastX) leastX = x;
    if (y < leastY) leastY = y;
    if (z < leastZ) leastZ = z;
    if (x > mostX) mostX = x;
    if (y > mostY) mostY = y;
    if (z > mostZ) mostZ = z;
    const squaredX = xx * xx + xy * xy + xz * xz;
    const squaredY = yx * yx + yy * yy + yz * yz;
    const squaredZ = zx * zx + zy * zy + zz * zz;
    if (squaredX > longestX) longestX = squaredX;
    if (squaredY > longestY) longestY = squaredY;
    if (squaredZ > longestZ) longestZ = squaredZ;
    const determinant = xx * (yy * zz - yz * zy) + xy * (yz * zx - yx * zz) + xz * (yx * zy - yy * zx);
    found |= determinant < 0 ? MIRRORED : UNMIRRORED;
    total += determinant + x + y + z;
  }
  if (!Number.isFinite(total)) rejectMatrix(caller, matrices, 16 * first);
  bounds[LEAST] = leastX;
  bounds[LEAST + 1] = leastY;
  bounds[LEAST + 2] = leastZ;
  bounds[MOST] = mostX;
  bounds[MOST + 1] = mostY;
  bounds[MOST + 2] = mostZ;
  bounds[AXIS_LENGTHS] = Math.sqrt(longestX);
  bounds[AXIS_LENGTHS + 1] = Math.sqrt(longestY);
  bounds[AXIS_LENGTHS + 2] = Math.sqrt(longestZ);
  return tintSize ? found | packTints(caller, instances, first, count, out, at) : found;
}

/** @internal Writes the sphere around a chunk of `mesh`, from the bounds at `bounds[at]`. */
export function boundChunk(
  { box }: Mesh,
  { shader }: Material,
  bounds: Float64Array,
  at: number,
  sphere: Float64Array,
): void {
  let spread = 0;
  let reach = 0;
  for (let axis = 0; axis < 3; axis++) {
    const half = (bounds[at + MOST + axis] - bounds[at + LEAST + axis]) / 2;
    const extent = Math.abs(box[axis]) + box[HALF_EXTENTS + axis] + (shader ? shader.boundsPadding : 0);
    sphere[axis] = bounds[at + LEAST + axis] + half;
    sphere[ORIGIN_EXTENTS + axis] = half;
    spread += half * half;
    reach += extent * bounds[at + AXIS_LENGTHS + axis];
  }
  sphere[3] = Math.sqrt(spread) + reach;
  sphere[MESH_REACH] = reach;
}

function packTints(
  caller: string,
  { tints = [], tintSize }: InstanceData,
  first: number,
  count: number,
  out: Float32Array,
  at: number,
): number {
  let found = 0;
  for (let instance = 0; instance < count; instance++) {
    const from = tintSize * (first + instance);
    const to = at + 16 * instance + 12;
    out[to + 3] = 1;
    for (let channel = 0; channel < tintSize; channel++) {
      const value = tints[from + channel];
      if (!(value > -0.001 && value < Infinity))
        reject(`${caller}: tints[${from + channel}]`, '0 or more', value);
      if (value > 1) found |= BRIGHTENED;
      out[to + channel] = value;
    }
    if (out[to + 3] < 1) found |= BLENDED;
  }
  return found;
}

function rejectMatrix(caller: string, matrices: Numbers, start: number): never {
  let at = start;
  while (at + 1 < matrices.length && Number.isFinite(matrices[at])) at++;
  reject(`${caller}: matrices[${at}]`, 'a finite number', matrices[at]);
}

/** Adds many instances to a pass, a chunk at a time. What must be sorted, or chosen for, goes in one by one. */
export class ChunkAdder {
  readonly #draws: DrawList;
  readonly #data: DataBuffer;
  readonly #instances: InstanceData = { matrices: [], tints: undefined, tintSize: 0 };
  readonly #bounds = new Float64Array(BOUNDS_FLOATS);
  readonly #sphere = new Float64Array(CHUNK_SPHERE_FLOATS);

  constructor(draws: DrawList, data: DataBuffer) {
    this.#draws = draws;
    this.#data = data;
  }

  add(mesh: Mesh, matrices: Numbers, material: Material, tints: Numbers | undefined): void {
    const instances = this.#instances;
    instances.tintSize = measureTints('drawInstances', matrices, tints);
    instances.matrices = matrices;
    instances.tints = tints;
    const count = matrices.length / 16;
    const bits = mesh.levels || isSeeThrough(material) ? 0 : chunkBits(mesh);
    const size = 1 << bits;
    for (let first = 0; first < count; first += size) {
      if (first + size <= count && this.#addChunk(mesh, material, first, bits)) continue;
      for (let one = first; one < Math.min(count, first + size); one++)
        this.#addChunk(mesh, material, one, 0);
    }
  }

  /** Says whether the instances could be drawn as one. */
  #addChunk(mesh: Mesh, material: Material, first: number, bits: number): boolean {
    const data = this.#data;
    const instances = this.#instances;
    const tinted = instances.tintSize ? 1 : 0;
    const at = data.append((3 + tinted) << bits);
    const found = packChunk('drawInstances', instances, first, 1 << bits, data.floats, at, this.#bounds);
    if (bits && (found & BLENDED || (found & MIRRORED && found & UNMIRRORED))) {
      data.length = at;
      return false;
    }
    if (found & BRIGHTENED) this.#draws.isBrightened = true;
    const flags =
      (found & (MIRRORED | BLENDED)) | (isSeeThrough(material) ? BLENDED : 0) | (bits << CHUNK_SHIFT);
    boundChunk(mesh, material, this.#bounds, 0, this.#sphere);
    this.#draws.addChunk(mesh, material, flags, (at >> 1) | tinted, this.#sphere, 1 << bits, null);
    return true;
  }
}
