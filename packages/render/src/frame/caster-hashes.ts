import { hashWords, mixHash } from '../hash.js';
import type { Batch } from './batch-table.js';
import type { DataBuffer } from './data-buffer.js';
import { type DrawList, texelsOf } from './draw-list.js';
import { BLENDED } from './routes.js';

/** The fourth float of the texel before a deformed draw's record is a hash of its pose. */
export const POSE_HASH = 3;

/**
 * Hashes all that decides a draw's shadow, so that a map whose casters hash as they did is not drawn again. That is
 * how nothing needs marking as static. Each is worked out when first asked for in a pass; 0 means not yet.
 */
export class CasterHashes {
  readonly #draws: DrawList;
  readonly #data: DataBuffer;
  #ofDraws = new Int32Array(0);
  #ofBatches = new Int32Array(0);

  constructor(draws: DrawList, data: DataBuffer) {
    this.#draws = draws;
    this.#data = data;
  }

  beginPass(): void {
    const { lists, table } = this.#draws;
    if (this.#ofDraws.length < lists.drawCount) this.#ofDraws = new Int32Array(2 * lists.drawCount);
    if (this.#ofBatches.length < table.count) this.#ofBatches = new Int32Array(2 * table.count);
    this.#ofDraws.fill(0, 0, lists.drawCount);
    this.#ofBatches.fill(0, 0, table.count);
  }

  of(draw: number): number {
    this.#ofDraws[draw] ||= this.#hashDraw(draw);
    return this.#ofDraws[draw];
  }

  #hashDraw(draw: number): number {
    const draws = this.#draws;
    const batch = draws.batchOf(draw);
    const listed = draws.lists.entries[draw];
    this.#ofBatches[batch.index] ||= hashBatch(batch);
    let hash = this.#ofBatches[batch.index];
    if (batch.records) return mixHash(hash, listed);

    const entry = listed < 0 ? ~listed : listed;
    const { words } = listed < 0 ? draws.offstage : this.#data;
    const start = (entry >> 1) << 2;
    const stride = entry & 1 ? 16 : 12;
    // A tint changes a shadow only by fading it, or through a custom shader.
    const counted = batch.flags & BLENDED || batch.material.shader ? stride : 12;
    for (let at = start; at < start + 4 * texelsOf(entry, batch); at += stride)
      hash = hashWords(hash, words, at, at + counted);
    return batch.mesh.isDeformed ? hashWords(hash, words, start - 4 + POSE_HASH, start) : hash;
  }
}

function hashBatch({ mesh, material, flags }: Batch): number {
  const { alphaMode, colorMap, shader } = material;
  let hash = mixHash(mixHash(mixHash(1, mesh.id), mesh.version), 2 * flags + (material.doubleSided ? 1 : 0));
  const cutsHoles = alphaMode !== 'opaque' || (flags & BLENDED) !== 0;
  if (cutsHoles) {
    hash = mixHash(mixHash(hash, (material.opacity * 65535) | 0), (material.alphaCutoff * 65535) | 0);
    hash = mixHash(mixHash(hash, alphaMode.length), colorMap ? colorMap.signature() : 0);
  }
  return shader ? mixHash(hash, shader.signature(material.uniforms, cutsHoles)) : hash;
}
