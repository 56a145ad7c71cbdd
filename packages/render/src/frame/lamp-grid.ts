import type { DataBuffer } from './data-buffer.js';
import { FALLOFF, LAMP_FLOATS, LAMP_TEXELS, type LampList, SPHERE } from './lamp-list.js';
import * as U from './pass-uniforms.js';
import type { PassView } from './pass-view.js';
import { SortedList } from './sorted-list.js';
import { DEPTH, FAR, NEAR } from './view-layout.js';

/** Columns, rows and depth slices. `lampCells` in the shader has the same, and the next two. */
const CELLS = 64;
/** The lamps that a float has exact bits for, and that a texel has. */
const FLOAT_LAMPS = 24;
const GROUP_LAMPS = 96;

/**
 * Clustered lighting. The view is cut into 64³ cells, and a pixel is lit only by the lamps that touch its own.
 * No cell has a list: each column, row and slice has a bit for every lamp, and a cell's lamps are those set in all
 * three. Lamps are in order of depth, so each slice also says which few groups of 96 it need read.
 *
 * The data has the lamps, then each slice's first and last group, then the bits of the columns, rows and slices.
 */
export class LampGrid {
  readonly #byDepth = new SortedList();
  /** The first and last column, row and slice of one lamp. */
  readonly #spans = new Int32Array(6);

  write({ lamps, count }: LampList, view: PassView, data: DataBuffer): void {
    const { uniforms, culling } = view;
    const groups = Math.ceil(count / GROUP_LAMPS);
    uniforms[U.LAMP_GROUPS] = groups;
    if (!count) return;

    const byDepth = this.#byDepth;
    let deepest = culling[NEAR];
    byDepth.count = 0;
    for (let lamp = 0, at = SPHERE; lamp < count; lamp++, at += LAMP_FLOATS) {
      let depth = culling[DEPTH + 3];
      for (let axis = 0; axis < 3; axis++) depth += culling[DEPTH + axis] * lamps[at + axis];
      const isEverywhere = lamps[lamp * LAMP_FLOATS + FALLOFF] < 0;
      byDepth.add(lamp);
      byDepth.keys[lamp] = isEverywhere ? -Infinity : depth;
      if (!isEverywhere) deepest = Math.max(deepest, depth + lamps[at + 3]);
    }
    const order = byDepth.sort(3);
    uniforms[U.SLICE_SCALE] =
      (CELLS * CELLS) / Math.max(Math.min(deepest, culling[FAR]) - culling[NEAR], 1e-3);

    const lampsAt = data.append(LAMP_TEXELS * count + CELLS + 3 * CELLS * groups);
    const rangesAt = lampsAt + 4 * LAMP_TEXELS * count;
    const bitsAt = rangesAt + 4 * CELLS;
    const stride = 4 * groups;
    const { floats } = data;
    const spans = this.#spans;
    uniforms[U.FIRST_LAMP] = lampsAt / 4;
    uniforms[U.FIRST_CELL] = rangesAt / 4;
    floats.fill(0, rangesAt, data.length);
    for (let rank = 0; rank < count; rank++) {
      const from = order[rank] * LAMP_FLOATS;
      for (let i = 0; i < 4 * LAMP_TEXELS; i++)
        floats[lampsAt + 4 * LAMP_TEXELS * rank + i] = lamps[from + i];
      this.#findSpans(lamps, from, view);
      // A bit is added where its span starts and taken away where it ends. The sums below fill in between.
      const word = Math.floor(rank / FLOAT_LAMPS);
      const bit = 1 << (rank % FLOAT_LAMPS);
      for (let axis = 0; axis < 3; axis++) {
        const line = bitsAt + axis * CELLS * stride + word;
        floats[line + spans[2 * axis] * stride] += bit;
        if (spans[2 * axis + 1] < CELLS - 1) floats[line + (spans[2 * axis + 1] + 1) * stride] -= bit;
      }
    }
    for (let line = bitsAt; line < data.length; line += CELLS * stride) {
      for (let at = line + stride; at < line + CELLS * stride; at++) floats[at] += floats[at - stride];
    }
    for (let slice = 0; slice < CELLS; slice++) {
      const bits = bitsAt + (2 * CELLS + slice) * stride;
      let first = 0;
      let last = stride - 1;
      while (last >= 0 && !floats[bits + last]) last--;
      while (first < last && !floats[bits + first]) first++;
      floats[rangesAt + 4 * slice] = first >> 2;
      floats[rangesAt + 4 * slice + 1] = last >> 2;
    }
  }

  #findSpans(lamps: Float32Array, lamp: number, { uniforms, culling, eye }: PassView): void {
    const spans = this.#spans;
    if (lamps[lamp + FALLOFF] < 0) {
      for (let i = 0; i < 6; i++) spans[i] = (i & 1) * (CELLS - 1);
      return;
    }
    const at = lamp + SPHERE;
    const radius = lamps[at + 3];
    let depth = culling[DEPTH + 3];
    for (let axis = 0; axis < 3; axis++) depth += culling[DEPTH + axis] * lamps[at + axis];

    for (let end = 0; end < 2; end++) {
      const signed = end ? radius : -radius;
      const slice = Math.sqrt(Math.max(depth + signed - culling[NEAR], 0) * uniforms[U.SLICE_SCALE]);
      spans[4 + end] = Math.min(slice, CELLS - 1);
      for (let side = 0; side < 2; side++) {
        const toEdge = side ? U.CAMERA_UP : U.CAMERA_RIGHT;
        let halfExtent = 0;
        let aside = 0;
        for (let axis = 0; axis < 3; axis++) {
          halfExtent += uniforms[toEdge + axis] ** 2;
          aside += uniforms[toEdge + axis] * (lamps[at + axis] - eye[axis]);
        }
        halfExtent = Math.sqrt(halfExtent);
        aside /= halfExtent;
        // The slope of the eye's tangent to the sphere, unless the eye is inside it or the tangent points back.
        const tangent = Math.sqrt(aside * aside + depth * depth - radius * radius);
        const ahead = depth * tangent - aside * signed;
        const slope = ahead > 0 ? (aside * tangent + depth * signed) / ahead : signed * Infinity;
        const edge = (uniforms[U.IS_PARALLEL] ? aside + signed : slope) / halfExtent;
        spans[2 * side + end] = Math.min(Math.max(((edge + 1) * CELLS) / 2, 0), CELLS - 1);
      }
    }
  }
}
