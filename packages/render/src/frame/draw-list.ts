import { reject } from '../arguments.js';
import { HALF_EXTENTS } from '../scene/bounds.js';
import { findLevel } from '../scene/levels.js';
import type { Material } from '../scene/material.js';
import type { Mesh } from '../scene/mesh.js';
import type { Numbers } from '../vectors.js';
import { type Batch, BatchTable, type RetainedRecords } from './batch-table.js';
import type { BlendedList, BlendedPainter } from './blended-list.js';
import { findTargets } from './culling.js';
import { DataBuffer } from './data-buffer.js';
import { InstanceLists } from './instance-lists.js';
import type { PassView } from './pass-view.js';
import {
  BLENDED,
  CHUNK_SHIFT,
  IN_CASCADES,
  IN_PICTURE,
  MIRRORED,
  RECORDS_SHIFT,
  TARGET_BITS,
} from './routes.js';
import { DEPTH, UPWARD_LIMIT, UPWARD_SLOPE } from './view-layout.js';

/** How much wider than its first draw a cluster is, as a share of half the view's height at that depth. */
const CLUSTER_MARGIN = 0.12;

export function isSeeThrough(material: Material): boolean {
  return material.alphaMode === 'blend' || material.transmission > 0;
}

/** The texels that an entry of a batch stands for. */
export function texelsOf(entry: number, { flags }: Batch): number {
  return (3 + (entry & 1)) << ((flags >> CHUNK_SHIFT) & 7);
}

/**
 * Culls and batches the meshes of one pass. Each gets a record in the data texture: the three rows of its matrix,
 * then its tint if it has one. Its entry is twice the record's texel, plus 1 if it is tinted.
 *
 * What a game draws in a row tends to lie close together. So a sphere a little larger than a mesh is culled in
 * its place, and the draws that follow share the verdict, and a place in the depth order, while they fit inside.
 *
 * A caster that is culled may still shade a lamp that is yet to be drawn. Its record waits offstage, and is
 * uploaded only if a lamp asks for it. Until then its entry is the complement of its place there.
 */
export class DrawList {
  readonly table = new BatchTable();
  readonly lists: InstanceLists;
  readonly offstage = new DataBuffer();
  submitted = 0;
  visible = 0;
  /** Whether a tint above 1 was drawn. */
  isBrightened = false;
  /** True keeps every draw for every target. */
  keepsAll = false;
  readonly #view: PassView;
  readonly #data: DataBuffer;
  readonly #blended: BlendedList;
  readonly #painter: BlendedPainter<Batch>;
  /** x, y, z, radius, and the most room that a member may leave. */
  readonly #cluster = new Float64Array(5);
  readonly #centre = new Float64Array(3);
  #clusterTargets = 0;

  constructor(view: PassView, data: DataBuffer, blended: BlendedList, painter: BlendedPainter<Batch>) {
    this.lists = new InstanceLists(data);
    this.#view = view;
    this.#data = data;
    this.#blended = blended;
    this.#painter = painter;
  }

  clear(): void {
    this.table.clear();
    this.lists.clear();
    this.submitted = this.visible = this.offstage.length = 0;
    this.isBrightened = false;
    this.#cluster[3] = -1;
  }

  /** Fractions reach other functions through arrays, as the engine would allocate for each one that was an argument. */
  add(
    finest: Mesh,
    material: Material,
    matrix: Numbers,
    box: Float32Array,
    tint: Numbers | undefined,
    isSkinMirrored = false,
  ): void {
    const xx = matrix[0];
    const xy = matrix[1];
    const xz = matrix[2];
    const yx = matrix[4];
    const yy = matrix[5];
    const yz = matrix[6];
    const zx = matrix[8];
    const zy = matrix[9];
    const zz = matrix[10];
    const x = xx * box[0] + yx * box[1] + zx * box[2] + matrix[12];
    const y = xy * box[0] + yy * box[1] + zy * box[2] + matrix[13];
    const z = xz * box[0] + yz * box[1] + zz * box[2] + matrix[14];

    // The sphere around the upright box around the moved box, which holds under any scale or shear.
    const padding = material.shader ? material.shader.boundsPadding : 0;
    const a = box[HALF_EXTENTS] + padding;
    const b = box[HALF_EXTENTS + 1] + padding;
    const c = box[HALF_EXTENTS + 2] + padding;
    const halfX = a * Math.abs(xx) + b * Math.abs(yx) + c * Math.abs(zx);
    const halfY = a * Math.abs(xy) + b * Math.abs(yy) + c * Math.abs(zy);
    const halfZ = a * Math.abs(xz) + b * Math.abs(yz) + c * Math.abs(zz);
    const radius = Math.sqrt(halfX * halfX + halfY * halfY + halfZ * halfZ);

    const cluster = this.#cluster;
    const offX = x - cluster[0];
    const offY = y - cluster[1];
    const offZ = z - cluster[2];
    const room = cluster[3] - radius;
    // A mesh much smaller than the cluster's first would be culled and sorted too loosely with it.
    if (!(room > 0 && room < cluster[4] && offX * offX + offY * offY + offZ * offZ < room * room)) {
      if (!Number.isFinite(x + y + z + radius)) reject('drawMesh: matrix', '16 finite numbers', matrix);
      cluster[0] = x;
      cluster[1] = y;
      cluster[2] = z;
      cluster[3] = radius;
      this.#startCluster(cluster);
    }

    const isBlended = isSeeThrough(material) || (tint !== undefined && tint.length > 3 && tint[3] < 1);
    const centre = this.#centre;
    if (isBlended || finest.levels) {
      centre[0] = x;
      centre[1] = y;
      centre[2] = z;
    }
    const mesh = finest.levels ? this.#chooseLevel(finest, centre) : finest;
    const isCaster = material.castShadow && finest.hasArea;
    const targets = isCaster ? this.#clusterTargets : this.#clusterTargets & IN_PICTURE;
    if (!mesh || !(targets || isCaster)) {
      this.submitted++;
      return;
    }

    const determinant = xx * (yy * zz - yz * zy) + xy * (yz * zx - yx * zz) + xz * (yx * zy - yy * zx);
    const batch = this.table.find(
      mesh,
      material,
      (determinant < 0 !== isSkinMirrored ? MIRRORED : 0) | (isBlended ? BLENDED : 0),
    );
    this.submitted++;

    const isOnStage = targets !== 0 || mesh.isDeformed;
    const data = isOnStage ? this.#data : this.offstage;
    const at = data.append(tint ? 4 : 3);
    const { floats } = data;
    floats[at] = xx;
    floats[at + 1] = yx;
    floats[at + 2] = zx;
    floats[at + 3] = matrix[12];
    floats[at + 4] = xy;
    floats[at + 5] = yy;
    floats[at + 6] = zy;
    floats[at + 7] = matrix[13];
    floats[at + 8] = xz;
    floats[at + 9] = yz;
    floats[at + 10] = zz;
    floats[at + 11] = matrix[14];
    if (tint) {
      floats[at + 12] = tint[0];
      floats[at + 13] = tint[1];
      floats[at + 14] = tint[2];
      floats[at + 15] = tint.length > 3 ? tint[3] : 1;
      if (tint[0] > 1 || tint[1] > 1 || tint[2] > 1) this.isBrightened = true;
    }

    const { lists } = this;
    const entry = (at >> 1) | (tint ? 1 : 0);
    const route = (batch.index << TARGET_BITS) | (isBlended ? targets & IN_CASCADES : targets);
    const sphere = 4 * lists.add(isOnStage ? entry : ~entry, route);
    const { spheres } = lists;
    spheres[sphere] = x;
    spheres[sphere + 1] = y;
    spheres[sphere + 2] = z;
    spheres[sphere + 3] = radius;
    if (targets & IN_PICTURE) {
      this.visible++;
      if (isBlended) this.#blended.add(this.#painter, batch, entry, centre);
    }
  }

  /**
   * Adds records that lie in a row, inside `sphere`, as one draw. They are the last in the pass's data, or else in
   * `records`. `flags` says how many there are, of which `count` are more than padding.
   */
  addChunk(
    finest: Mesh,
    material: Material,
    flags: number,
    entry: number,
    sphere: Float64Array,
    count: number,
    records: RetainedRecords | null,
  ): void {
    const { lists } = this;
    const mesh = finest.levels ? this.#chooseLevel(finest, sphere) : finest;
    const isCaster = material.castShadow && finest.hasArea;
    this.#startCluster(sphere);
    this.#cluster[3] = -1;
    this.submitted += count;
    const targets = isCaster ? this.#clusterTargets : this.#clusterTargets & IN_PICTURE;
    const start = (entry >> 1) << 2;
    if (!targets && !records) this.#data.length = start;
    if (!mesh || !(targets || isCaster)) return;

    const batch = this.table.find(mesh, material, records ? flags | (records.id << RECORDS_SHIFT) : flags);
    batch.records = records;
    const kept =
      targets || records
        ? entry
        : ~((this.offstage.appendFrom(this.#data, start, texelsOf(entry, batch)) >> 1) | (entry & 1));
    const draw = lists.add(
      kept,
      (batch.index << TARGET_BITS) | (flags & BLENDED ? targets & IN_CASCADES : targets),
    );
    for (let i = 0; i < 4; i++) lists.spheres[4 * draw + i] = sphere[i];
    if (targets & IN_PICTURE) {
      this.visible += count;
      if (flags & BLENDED) this.#blended.add(this.#painter, batch, entry, sphere);
    }
  }

  batchOf(draw: number): Batch {
    return this.table.batches[this.lists.routes[draw] >> TARGET_BITS];
  }

  /** Moves a draw's record into the pass's data, if it is not there. */
  bringOnStage(draw: number): void {
    const { entries } = this.lists;
    if (entries[draw] >= 0) return;
    const entry = ~entries[draw];
    const at = this.#data.appendFrom(this.offstage, (entry >> 1) << 2, texelsOf(entry, this.batchOf(draw)));
    entries[draw] = (at >> 1) | (entry & 1);
  }

  #chooseLevel(finest: Mesh, centre: Float64Array): Mesh | null {
    const { levels } = finest;
    const level = levels ? findLevel(levels, centre, this.#view.eye) : -1;
    return levels && level >= 0 ? levels[level].mesh : finest;
  }

  /** A chunk's sphere is a cluster that nothing joins, so it needs no margin. */
  #startCluster(cluster: Float64Array): void {
    const view = this.#view.culling;
    const depth =
      view[DEPTH] * cluster[0] +
      view[DEPTH + 1] * cluster[1] +
      view[DEPTH + 2] * cluster[2] +
      view[DEPTH + 3];
    if (cluster === this.#cluster) {
      const margin = CLUSTER_MARGIN * (view[UPWARD_SLOPE] * Math.abs(depth) + view[UPWARD_LIMIT]);
      cluster[3] += margin;
      cluster[4] = 2 * margin;
    }
    this.#clusterTargets = this.keepsAll ? IN_PICTURE | 1 : findTargets(this.#view, cluster);
    if (!this.#clusterTargets) return;
    this.#data.sendSettled();
    const { clusters, drawCount } = this.lists;
    const item = clusters.add(drawCount);
    // Going by the far side puts floors and walls after what stands in front of them.
    clusters.keys[item] = depth + cluster[3];
  }
}
