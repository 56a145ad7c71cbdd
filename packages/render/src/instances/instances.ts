import { reject } from '../arguments.js';
import {
  BOUNDS_FLOATS,
  BRIGHTENED,
  boundChunk,
  chunkBits,
  type InstanceData,
  measureTints,
  packChunk,
} from '../frame/chunks.js';
import { CHUNK_SPHERE_FLOATS } from '../frame/culling.js';
import { DATA_WIDTH, ROW_FLOATS } from '../frame/data-buffer.js';
import { type DrawList, isSeeThrough } from '../frame/draw-list.js';
import { BLENDED, CHUNK_SHIFT, MIRRORED } from '../frame/routes.js';
import { createTable } from '../gl/data-texture.js';
import type { Gpu } from '../gl/gpu.js';
import type { Resource } from '../gl/resource.js';
import type { Material } from '../scene/material.js';
import type { Mesh } from '../scene/mesh.js';
import type { Numbers } from '../vectors.js';
import { groupNeighbours } from './group-neighbours.js';

let instancesCount = 0;

/** Many places for one mesh, kept on the GPU, from `createInstances`. Like a mesh, it shows only when it is drawn. */
export class Instances {
  /** How many there are. */
  readonly count: number;
  /** @internal */
  readonly id = ++instancesCount;
  /** @internal Null once disposed. */
  gpu: Gpu | null;
  /** @internal */
  table: Resource<WebGLTexture> | null;
  readonly #mesh: Mesh;
  readonly #material: Material;
  readonly #chunks: { flags: number; entry: number; count: number }[] = [];
  readonly #bounds: Float64Array;
  readonly #sphere = new Float64Array(CHUNK_SPHERE_FLOATS);
  #isBrightened = false;

  /** @internal */
  constructor(gpu: Gpu, mesh: Mesh, matrices: Numbers, material: Material, tints: Numbers | undefined) {
    const source: InstanceData = {
      matrices,
      tints,
      tintSize: measureTints('createInstances', matrices, tints),
    };
    const stride = source.tintSize ? 16 : 12;
    const bits = mesh.hasArea && !isSeeThrough(material) ? chunkBits(mesh) : 0;
    this.count = matrices.length / 16;
    this.gpu = gpu;
    this.#mesh = mesh;
    this.#material = material;

    // Mirrored instances need chunks of their own, and faded ones are sorted one by one.
    const bounds = new Float64Array(BOUNDS_FLOATS);
    const byFlags: number[][] = [[], [], [], []];
    for (let instance = 0, record = new Float32Array(16); instance < this.count; instance++) {
      const found = packChunk('createInstances', source, instance, 1, record, 0, bounds);
      if (found & BRIGHTENED) this.#isBrightened = true;
      byFlags[found & (MIRRORED | BLENDED)].push(instance);
    }
    const groups = byFlags.flatMap((members, flags) => {
      const ownBits = flags & BLENDED ? 0 : bits;
      return groupNeighbours(members, matrices, 1 << ownBits).map((group) => ({ group, flags, ownBits }));
    });
    const length = groups.reduce((sum, { ownBits }) => sum + (stride << ownBits), 0);
    if (length > ROW_FLOATS * DATA_WIDTH)
      reject('createInstances: the number of instances', 'a million or fewer', this.count);

    // What a chunk has to spare stays zero, a matrix under which nothing has any area.
    const floats = new Float32Array(Math.max(1, Math.ceil(length / ROW_FLOATS)) * ROW_FLOATS);
    const gathered = {
      matrices: new Float64Array(16 << bits),
      tints: new Float64Array(4 << bits),
      tintSize: source.tintSize,
    };
    this.#bounds = new Float64Array(BOUNDS_FLOATS * groups.length);
    let at = 0;
    for (const { group, flags, ownBits } of groups) {
      group.forEach((instance, index) => {
        const { tintSize } = source;
        for (let i = 0; i < 16; i++) gathered.matrices[16 * index + i] = matrices[16 * instance + i];
        for (let i = 0; tints && i < tintSize; i++)
          gathered.tints[tintSize * index + i] = tints[tintSize * instance + i];
      });
      packChunk('createInstances', gathered, 0, group.length, floats, at, bounds);
      this.#bounds.set(bounds, BOUNDS_FLOATS * this.#chunks.length);
      const entry = (at >> 1) | (source.tintSize ? 1 : 0);
      this.#chunks.push({ flags: flags | (ownBits << CHUNK_SHIFT), entry, count: group.length });
      at += stride << ownBits;
    }
    this.table = createTable(gpu, () => floats);
    this.table.prepare();
  }

  /** Frees its GPU memory, but not its mesh's. Doing so twice is harmless. */
  dispose(): void {
    this.table?.release();
    this.table = this.gpu = null;
  }

  /** @internal */
  gather(draws: DrawList): void {
    const mesh = this.#mesh;
    const material = this.#material;
    const blended = isSeeThrough(material) ? BLENDED : 0;
    if (this.#isBrightened) draws.isBrightened = true;
    for (let index = 0; index < this.#chunks.length; index++) {
      const { flags, entry, count } = this.#chunks[index];
      boundChunk(mesh, material, this.#bounds, BOUNDS_FLOATS * index, this.#sphere);
      draws.addChunk(mesh, material, flags | blended, entry, this.#sphere, count, this);
    }
  }
}
