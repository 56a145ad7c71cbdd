import { completeFrame, type Vec3 } from '../vectors.js';
import { ATLAS_CELLS, type Tile, unzip } from './atlas-tiles.js';
import { DIRECTION, IS_CUBE, OUTER_COSINE, POSITION, REACH } from './lamp-list.js';
import { VIEW_PROJECTION } from './pass-uniforms.js';

/** Metres from a lamp within which nothing casts. A map's depth is 1 − NEAR / z, with no far plane. */
export const LAMP_NEAR = 0.03;
/** Texels around a face that its filter may read. */
const BORDER = 5;
/** What a shader reads of a face: its right and up over their spread, and its forward, with its tile in the `w`s. */
export const FACE_TEXELS = 3;

const WORLD_UP: Vec3 = [0, 1, 0];

/** One shadow map of a lamp: a spot light's cone, or a sixth of all around. */
export class LampFace {
  /** Where its lamp is in the list's floats, and which of that lamp's faces it is: +X, −X, +Y and so on. */
  lamp = 0;
  side = 0;
  level = 0;
  key = 0;
  tile: Tile | null = null;
  /** The casters to draw into it, or −1 if its tile is up to date. */
  subset = -1;
  readonly #origin = new Float64Array(3);
  readonly #right: Vec3 = [0, 0, 0];
  readonly #up: Vec3 = [0, 0, 0];
  readonly #back: Vec3 = [0, 0, 0];
  /** The tangent of half its angle, without and with the border. */
  readonly #spread = new Float64Array(2);

  aim(lamps: Float32Array, lamp: number, side: number): void {
    const isCube = lamps[lamp + IS_CUBE];
    this.lamp = lamp;
    this.side = side;
    for (let axis = 0; axis < 3; axis++) {
      this.#origin[axis] = lamps[lamp + POSITION + axis];
      if (isCube) this.#back[axis] = axis === side >> 1 ? 2 * (side & 1) - 1 : 0;
      else this.#back[axis] = -lamps[lamp + DIRECTION + axis];
    }
    completeFrame(this.#back, WORLD_UP, this.#right, this.#up);
    this.#spread[0] = isCube
      ? 1
      : Math.max(Math.sqrt(Math.max(lamps[lamp + OUTER_COSINE] ** -2 - 1, 0)), 1e-3);
  }

  /** False if its pyramid lies wholly beyond one side of the view, so that no pixel reads it. */
  isSeen(lamps: Float32Array, uniforms: Float32Array): boolean {
    const spread = 1.2 * this.#spread[0];
    const reach = lamps[this.lamp + REACH];
    for (let plane = 0; plane < 6; plane++) {
      const sign = plane & 1 ? -1 : 1;
      let atTip = uniforms[VIEW_PROJECTION + 15] + sign * uniforms[VIEW_PROJECTION + 12 + (plane >> 1)];
      let rightward = 0;
      let upward = 0;
      let backward = 0;
      for (let axis = 0; axis < 3; axis++) {
        const column = VIEW_PROJECTION + 4 * axis;
        const inward = uniforms[column + 3] + sign * uniforms[column + (plane >> 1)];
        atTip += inward * this.#origin[axis];
        rightward += inward * this.#right[axis];
        upward += inward * this.#up[axis];
        backward += inward * this.#back[axis];
      }
      const atBase = atTip + reach * (spread * (Math.abs(rightward) + Math.abs(upward)) - backward);
      if (atTip < 0 && atBase < 0) return false;
    }
    return true;
  }

  /** Widens it by its border, which depends on its tile's size. */
  fit(atlasSize: number): void {
    const size = (atlasSize / ATLAS_CELLS) << this.level;
    this.#spread[1] = (this.#spread[0] * size) / (size - 2 * BORDER);
  }

  touches(spheres: Float32Array, at: number): boolean {
    const right = this.#right;
    const up = this.#up;
    const back = this.#back;
    const spread = this.#spread[1];
    const x = spheres[at] - this.#origin[0];
    const y = spheres[at + 1] - this.#origin[1];
    const z = spheres[at + 2] - this.#origin[2];
    const halfWidth =
      spheres[at + 3] * Math.sqrt(1 + spread * spread) - spread * (back[0] * x + back[1] * y + back[2] * z);
    return (
      Math.abs(right[0] * x + right[1] * y + right[2] * z) < halfWidth &&
      Math.abs(up[0] * x + up[1] * y + up[2] * z) < halfWidth
    );
  }

  /** Writes its texels at `out[at]`. */
  writeTexels(out: Float32Array, at: number): void {
    const firstCell = this.tile?.firstCell ?? 0;
    const half = (1 << this.level) / 2;
    for (let axis = 0; axis < 3; axis++) {
      out[at + axis] = this.#right[axis] / this.#spread[1];
      out[at + 4 + axis] = this.#up[axis] / this.#spread[1];
      out[at + 8 + axis] = -this.#back[axis];
    }
    out[at + 3] = (unzip(firstCell) + half) / ATLAS_CELLS;
    out[at + 7] = (unzip(firstCell >> 1) + half) / ATLAS_CELLS;
    out[at + 11] = half / ATLAS_CELLS;
  }

  /** Writes the matrix from the world to its clip space. */
  writeMatrix(out: Float32Array): void {
    for (let row = 0; row < 4; row++) {
      const direction = row === 0 ? this.#right : row === 1 ? this.#up : this.#back;
      const scale = row < 2 ? 1 / this.#spread[1] : -1;
      let offset = row === 2 ? -2 * LAMP_NEAR : 0;
      for (let axis = 0; axis < 3; axis++) {
        out[4 * axis + row] = scale * direction[axis];
        offset -= scale * direction[axis] * this.#origin[axis];
      }
      out[12 + row] = offset;
    }
  }
}
