import { checkMaterial, type Material } from '../materials/material.js';
import type { Mesh } from '../meshes/mesh.js';
import { MAX_CASCADES } from './pass-uniforms.js';

export const MIRRORED = 1;
export const BLENDED = 2;

/** Targets 0 to 3 are the shadow cascades. */
export const PICTURE = MAX_CASCADES;

const BUCKETS = 4096;

/** The draws of one pass that can share a GL call. */
export class Batch {
  readonly index: number;
  mesh: Mesh;
  material: Material;
  flags = 0;
  nextInBucket: Batch | null = null;
  /** For each target, how many instances it has, and the float of the data texture that ends their list. */
  readonly counts = new Int32Array(PICTURE + 1);
  readonly ends = new Int32Array(PICTURE + 1);

  constructor(index: number, mesh: Mesh, material: Material) {
    this.index = index;
    this.mesh = mesh;
    this.material = material;
  }
}

/** Finds a draw's batch. A `Map` would allocate each time it was cleared, so this has buckets of its own. */
export class BatchTable {
  /** Only the first `count` are in use. */
  readonly batches: Batch[] = [];
  count = 0;
  readonly #buckets: (Batch | null)[] = new Array(BUCKETS).fill(null);

  find(mesh: Mesh, material: Material, flags: number): Batch {
    const bucket = (Math.imul(material.id, 199) + mesh.id) & (BUCKETS - 1);
    for (let batch = this.#buckets[bucket]; batch; batch = batch.nextInBucket) {
      if (batch.mesh === mesh && batch.material === material && batch.flags === flags) return batch;
    }
    return this.#open(bucket, mesh, material, flags);
  }

  clear(): void {
    // Spare batches would keep the meshes of a finished level alive.
    if (this.batches.length > 2 * this.count + 64) this.batches.length = this.count;
    this.#buckets.fill(null);
    this.count = 0;
  }

  #open(bucket: number, mesh: Mesh, material: Material, flags: number): Batch {
    checkMaterial(material);
    this.batches[this.count] ??= new Batch(this.count, mesh, material);
    const batch = this.batches[this.count++];
    batch.mesh = mesh;
    batch.material = material;
    batch.flags = flags;
    batch.counts.fill(0);
    batch.nextInBucket = this.#buckets[bucket];
    this.#buckets[bucket] = batch;
    return batch;
  }
}
