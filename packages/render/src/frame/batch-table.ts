import { checkMaterial, type Material } from '../scene/material.js';
import type { Mesh } from '../scene/mesh.js';

/** Records that stay on the GPU from frame to frame. */
export interface RetainedRecords {
  /** From 1. */
  readonly id: number;
}

/** The draws of one pass that can share a GL call. */
export interface Batch {
  readonly index: number;
  mesh: Mesh;
  material: Material;
  flags: number;
  records: RetainedRecords | null;
  nextInBucket: Batch | null;
}

/** Finds a draw's batch. A `Map` would allocate each time it was cleared, so this has buckets of its own. */
export class BatchTable {
  /** Only the first `count` are in use. */
  readonly batches: Batch[] = [];
  count = 0;
  readonly #buckets: (Batch | null)[] = new Array(4096).fill(null);

  find(mesh: Mesh, material: Material, flags: number): Batch {
    const bucket = (Math.imul(material.id, 199) + mesh.id) & (this.#buckets.length - 1);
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
    this.batches[this.count] ??= {
      index: this.count,
      mesh,
      material,
      flags,
      records: null,
      nextInBucket: null,
    };
    const batch = this.batches[this.count++];
    batch.mesh = mesh;
    batch.material = material;
    batch.flags = flags;
    batch.records = null;
    batch.nextInBucket = this.#buckets[bucket];
    this.#buckets[bucket] = batch;
    return batch;
  }
}
