import { reject } from '../arguments.js';
import type { DataTexture } from '../gl/data-texture.js';
import type { Material } from '../materials/material.js';
import { HALF_EXTENTS } from '../meshes/bounds.js';
import type { Mesh } from '../meshes/mesh.js';
import type { Numbers } from '../vectors.js';
import { BatchTable } from './batch-table.js';
import { findTargets } from './culling.js';
import type { InstanceLists } from './instance-lists.js';
import type { PassView } from './pass-view.js';
import { BLENDED, IN_CASCADES, IN_PICTURE, MIRRORED, TARGET_BITS } from './routes.js';
import { DEPTH, UPWARD_LIMIT, UPWARD_SLOPE } from './view-layout.js';

/** How much wider than its first draw a cluster is, as a share of half the view's height at that depth. */
const CLUSTER_MARGIN = 0.12;

/**
 * Culls and batches the meshes of one pass. Each that stays gets a record in the data texture: the three rows
 * of its matrix, then its tint if it has one. Its entry is twice the record's texel, plus 1 if it is tinted.
 *
 * What a game draws in a row tends to lie close together. So a sphere a little larger than a mesh is culled in
 * its place, and the draws that follow share the verdict, and a place in the depth order, while they fit inside.
 */
export class DrawList {
  readonly table = new BatchTable();
  submitted = 0;
  readonly #view: PassView;
  readonly #data: DataTexture;
  readonly #lists: InstanceLists;
  /** x, y, z, radius, and the most room that a member may leave. */
  readonly #cluster = new Float64Array(5);
  #clusterTargets = 0;

  constructor(view: PassView, data: DataTexture, lists: InstanceLists) {
    this.#view = view;
    this.#data = data;
    this.#lists = lists;
  }

  clear(): void {
    this.table.clear();
    this.submitted = 0;
    this.#cluster[3] = -1;
  }

  /**
   * Copies the matrix only if the mesh is seen or shades what is, and says whether it did. Fractions reach other
   * functions through arrays, as the engine would allocate for each one that was an argument.
   */
  add(
    mesh: Mesh,
    material: Material,
    matrix: Numbers,
    box: Float32Array,
    tint: Numbers | undefined,
    isSkinMirrored = false,
  ): boolean {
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
      this.#startCluster();
    }
    this.submitted++;
    const targets = material.castShadow ? this.#clusterTargets : this.#clusterTargets & IN_PICTURE;
    if (!targets) return false;

    const isBlended =
      material.alphaMode === 'blend' || (tint !== undefined && tint.length > 3 && tint[3] < 1);
    const determinant = xx * (yy * zz - yz * zy) + xy * (yz * zx - yx * zz) + xz * (yx * zy - yy * zx);
    const batch = this.table.find(
      mesh,
      material,
      (determinant < 0 !== isSkinMirrored ? MIRRORED : 0) | (isBlended ? BLENDED : 0),
    );

    const at = this.#data.append(tint ? 4 : 3);
    const { floats } = this.#data;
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
    }

    const lists = this.#lists;
    const route = (batch.index << TARGET_BITS) | (isBlended ? targets & IN_CASCADES : targets);
    const draw = lists.add((at >> 1) | (tint ? 1 : 0), route);
    if (isBlended && targets & IN_PICTURE) {
      const view = this.#view.culling;
      const item = lists.blended.add(draw);
      lists.blended.keys[item] = -(
        view[DEPTH] * x +
        view[DEPTH + 1] * y +
        view[DEPTH + 2] * z +
        view[DEPTH + 3]
      );
    }
    return true;
  }

  #startCluster(): void {
    const view = this.#view.culling;
    const cluster = this.#cluster;
    const depth =
      view[DEPTH] * cluster[0] +
      view[DEPTH + 1] * cluster[1] +
      view[DEPTH + 2] * cluster[2] +
      view[DEPTH + 3];
    const margin = CLUSTER_MARGIN * (view[UPWARD_SLOPE] * Math.abs(depth) + view[UPWARD_LIMIT]);
    cluster[3] += margin;
    cluster[4] = 2 * margin;
    this.#clusterTargets = findTargets(this.#view, cluster);
    if (!this.#clusterTargets) return;
    const { clusters, drawCount } = this.#lists;
    const item = clusters.add(drawCount);
    // Going by the far side puts floors and walls after what stands in front of them.
    clusters.keys[item] = depth + cluster[3];
  }
}
