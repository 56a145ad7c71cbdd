import { reject } from '../arguments.js';
import type { DataTexture } from '../gl/data-texture.js';
import type { Material } from '../materials/material.js';
import { HALF_EXTENTS } from '../meshes/bounds.js';
import type { Mesh } from '../meshes/mesh.js';
import type { Numbers } from '../vectors.js';
import { BatchTable, BLENDED, MIRRORED, PICTURE } from './batch-table.js';
import { CAMERA_BACK, EYE, WORLD_TO_SUN } from './pass-uniforms.js';
import {
  CASCADE_CORE,
  CASCADE_FLOATS,
  CASCADE_RADIUS,
  CASCADE_X,
  CASCADE_Y,
  type PassView,
  PLANE_FLOATS,
  PLANE_OFFSET,
  PLANE_SHADOW_REACH,
} from './pass-view.js';
import { sortByByte } from './radix-sort.js';

const IN_PICTURE = 1 << PICTURE;
/** A draw's route is its batch's index, above one bit for each target that it is drawn into. */
const TARGET_BITS = PICTURE + 1;

/** Depths are kept from 2 up to 2¹⁷ m, where the float's byte at this bit counts 16 steps an octave. */
const COARSE_DEPTH_SHIFT = 19;
const MAX_DEPTH = 131000;

/**
 * The meshes drawn in one pass. Each gets a record in the data texture: the three rows of its matrix, then
 * its tint if it has one. An entry is twice the record's texel, plus 1 if tinted. `finish` appends a list of
 * entries for each batch and target, which an instanced draw steps through.
 */
export class DrawList {
  readonly table = new BatchTable();
  /** Calls to `add`, and those of them that the camera sees. */
  submitted = 0;
  opaqueCount = 0;
  blendedCount = 0;
  /** After `finish`: the batches of the opaque draws, nearest first. */
  opaqueBatches = new Int32Array(0);
  opaqueBatchCount = 0;
  /** After `finish`: the batch of each blended draw, furthest first, and the float where their list starts. */
  blendedBatches = new Int32Array(0);
  blendedStart = 0;

  readonly #view: PassView;
  readonly #data: DataTexture;
  #count = 0;
  #entries = new Int32Array(0);
  #routes = new Int32Array(0);
  #depths = new Float32Array(0);
  /** Positive floats sort as their bits do. */
  #depthBits = new Int32Array(0);
  #sorted = new Int32Array(0);

  constructor(view: PassView, data: DataTexture) {
    this.#view = view;
    this.#data = data;
  }

  clear(): void {
    this.table.clear();
    this.#count = this.submitted = this.opaqueCount = this.blendedCount = 0;
  }

  /** Culls while the matrix is at hand, and copies it only if it is seen or shades what is. */
  add(
    mesh: Mesh,
    material: Material,
    matrix: Numbers,
    box: Float32Array,
    tint: Numbers | undefined,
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

    // The longest half diagonal, |±a ± b ± c|, of the moved box. The cross terms are zero unless it is sheared.
    const padding = material.shader ? material.shader.boundsPadding : 0;
    const a = box[HALF_EXTENTS] + padding;
    const b = box[HALF_EXTENTS + 1] + padding;
    const c = box[HALF_EXTENTS + 2] + padding;
    const radius = Math.sqrt(
      a * a * (xx * xx + xy * xy + xz * xz) +
        b * b * (yx * yx + yy * yy + yz * yz) +
        c * c * (zx * zx + zy * zy + zz * zz) +
        2 * a * b * Math.abs(xx * yx + xy * yy + xz * yz) +
        2 * b * c * Math.abs(yx * zx + yy * zy + yz * zz) +
        2 * c * a * Math.abs(zx * xx + zy * xy + zz * xz),
    );
    if (!Number.isFinite(x + y + z + radius)) reject('drawMesh: matrix', '16 finite numbers', matrix);
    this.submitted++;

    const { planes, cascades, uniforms } = this.#view;
    let targets = IN_PICTURE;
    let cascadeCount = material.castShadow ? this.#view.cascadeCount : 0;
    for (let at = 0; at < 6 * PLANE_FLOATS; at += PLANE_FLOATS) {
      const inside =
        planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + PLANE_OFFSET] + radius;
      if (inside >= 0) continue;
      targets = 0;
      if (inside < -planes[at + PLANE_SHADOW_REACH]) cascadeCount = 0;
    }
    const sunX = uniforms[WORLD_TO_SUN] * x + uniforms[WORLD_TO_SUN + 4] * y + uniforms[WORLD_TO_SUN + 8] * z;
    const sunY =
      uniforms[WORLD_TO_SUN + 1] * x + uniforms[WORLD_TO_SUN + 5] * y + uniforms[WORLD_TO_SUN + 9] * z;
    for (let cascade = 0; cascade < cascadeCount; cascade++) {
      const at = cascade * CASCADE_FLOATS;
      const offX = Math.abs(sunX - cascades[at + CASCADE_X]);
      const offY = Math.abs(sunY - cascades[at + CASCADE_Y]);
      const off = Math.max(offX, offY);
      if (off - radius < cascades[at + CASCADE_RADIUS]) targets |= 1 << cascade;
      // No coarser map is read where all of its shadow falls, so most casters are drawn only once.
      if (off + radius < cascades[at + CASCADE_CORE]) break;
    }
    if (!targets) return false;

    const isBlended =
      material.alphaMode === 'blend' || (tint !== undefined && tint.length > 3 && tint[3] < 1);
    const determinant = xx * (yy * zz - yz * zy) + xy * (yz * zx - yx * zz) + xz * (yx * zy - yy * zx);
    const batch = this.table.find(
      mesh,
      material,
      (determinant < 0 ? MIRRORED : 0) | (isBlended ? BLENDED : 0),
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

    if (this.#count === this.#entries.length) this.#grow();
    const draw = this.#count++;
    this.#entries[draw] = (at >> 1) | (tint ? 1 : 0);
    this.#routes[draw] = (batch.index << TARGET_BITS) | targets;
    for (let rest = targets; rest; rest &= rest - 1) batch.counts[31 - Math.clz32(rest & -rest)]++;
    if (targets & IN_PICTURE) {
      // Going by the far side of opaque things puts floors and walls after what stands in front of them.
      const depth =
        uniforms[CAMERA_BACK] * (uniforms[EYE] - x) +
        uniforms[CAMERA_BACK + 1] * (uniforms[EYE + 1] - y) +
        uniforms[CAMERA_BACK + 2] * (uniforms[EYE + 2] - z) +
        (isBlended ? 0 : radius);
      if (isBlended) {
        this.#depths[draw] = depth;
        this.blendedBatches[this.blendedCount++] = draw;
      } else {
        this.#depths[draw] = depth < 0 ? 2 : depth > MAX_DEPTH ? MAX_DEPTH : depth + 2;
        this.opaqueBatches[this.opaqueCount++] = draw;
      }
    }
    return true;
  }

  finish(): void {
    const { batches, count } = this.table;
    for (let index = 0; index < count; index++) {
      const { counts, ends, flags } = batches[index];
      if (flags & BLENDED) counts[PICTURE] = 0;
      for (let target = 0; target <= PICTURE; target++)
        ends[target] = this.#data.append((counts[target] + 3) >> 2);
    }
    this.blendedStart = this.#data.append((this.blendedCount + 3) >> 2);
    this.#listCasters();
    this.#listOpaque();
    if (this.blendedCount) this.#listBlended();
  }

  #listCasters(): void {
    const { floats } = this.#data;
    const { batches } = this.table;
    const routes = this.#routes;
    const entries = this.#entries;
    for (let draw = 0, count = this.#count; draw < count; draw++) {
      const { ends } = batches[routes[draw] >> TARGET_BITS];
      for (let rest = routes[draw] & (IN_PICTURE - 1); rest; rest &= rest - 1) {
        floats[ends[31 - Math.clz32(rest & -rest)]++] = entries[draw];
      }
    }
  }

  /** Roughly nearest first, so that the depth test spares most hidden pixels their shading. */
  #listOpaque(): void {
    const { floats } = this.#data;
    const { batches, count } = this.table;
    const { opaqueBatches, opaqueCount } = this;
    const routes = this.#routes;
    const entries = this.#entries;
    const sorted = this.#sorted;
    sortByByte(this.#depthBits, COARSE_DEPTH_SHIFT, opaqueBatches, sorted, opaqueCount);
    // Counting up again tells each batch's nearest draw from the rest.
    for (let index = 0; index < count; index++) batches[index].counts[PICTURE] = 0;
    this.opaqueBatchCount = 0;
    for (let i = 0; i < opaqueCount; i++) {
      const { index, counts, ends } = batches[routes[sorted[i]] >> TARGET_BITS];
      if (!counts[PICTURE]++) opaqueBatches[this.opaqueBatchCount++] = index;
      floats[ends[PICTURE]++] = entries[sorted[i]];
    }
  }

  #listBlended(): void {
    const { blendedBatches: draws, blendedCount } = this;
    const keys = this.#depthBits;
    // Flips the bits so that they count up as the depth, of either sign, counts down.
    for (let i = 0; i < blendedCount; i++) if (keys[draws[i]] >= 0) keys[draws[i]] ^= 0x7fffffff;
    for (let shift = 0; shift < 32; shift += 16) {
      sortByByte(keys, shift, draws, this.#sorted, blendedCount);
      sortByByte(keys, shift + 8, this.#sorted, draws, blendedCount);
    }
    for (let i = 0; i < blendedCount; i++) {
      this.#data.floats[this.blendedStart + i] = this.#entries[draws[i]];
      draws[i] = this.#routes[draws[i]] >> TARGET_BITS;
    }
  }

  #grow(): void {
    const grown = (old: Int32Array) => {
      const array = new Int32Array(2 * old.length || 256);
      array.set(old);
      return array;
    };
    this.#entries = grown(this.#entries);
    this.#routes = grown(this.#routes);
    this.#depthBits = grown(this.#depthBits);
    this.#depths = new Float32Array(this.#depthBits.buffer);
    this.#sorted = grown(this.#sorted);
    this.opaqueBatches = grown(this.opaqueBatches);
    this.blendedBatches = grown(this.blendedBatches);
  }
}
