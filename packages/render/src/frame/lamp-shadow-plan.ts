import { hashWords } from '../hash.js';
import { ATLAS_CELLS, AtlasTiles, CELL_COUNT } from './atlas-tiles.js';
import { CasterHashes } from './caster-hashes.js';
import type { DataBuffer } from './data-buffer.js';
import type { DrawList } from './draw-list.js';
import type { DrawSubsets } from './draw-subsets.js';
import { FACE_TEXELS, LampFace } from './lamp-faces.js';
import * as L from './lamp-list.js';
import { CAMERA_UP, IS_PARALLEL } from './pass-uniforms.js';
import type { PassView } from './pass-view.js';
import { SortedList } from './sorted-list.js';

/** Of more casting lamps in view than this, the smallest on screen lose their shadows by rank. */
const FULL_SHADOWS = 48;
const MOST_SHADOWS = 64;
/** The largest tiles: an eighth of the atlas's side for each face of a cube, and a quarter for a cone. */
const CUBE_LEVEL = 2;
const CONE_LEVEL = 3;
/** A spot light wider than this is given a cube's faces. */
const WIDEST_CONE_COSINE = 0.49;

/** Decides which lamps cast shadows in a pass, how large each map is, and which must be drawn again. */
export class LampShadowPlan {
  /** Only the first `faceCount` are in use. Those of one lamp are together, and the largest on screen first. */
  readonly faces: LampFace[] = [];
  faceCount = 0;
  readonly tiles = new AtlasTiles();
  readonly #view: PassView;
  readonly #data: DataBuffer;
  readonly #draws: DrawList;
  readonly #hashes: CasterHashes;
  readonly #ranking = new SortedList();
  /** The draws within one lamp's reach. */
  #nearby = new Int32Array(0);
  readonly #floats = new Float32Array(1);
  readonly #words = new Int32Array(this.#floats.buffer);

  constructor(view: PassView, data: DataBuffer, draws: DrawList) {
    this.#view = view;
    this.#data = data;
    this.#draws = draws;
    this.#hashes = new CasterHashes(draws, data);
  }

  /** Writes each casting lamp's faces into the data, and where they are into `lamps`. */
  plan({ lamps, count }: L.LampList, subsets: DrawSubsets): void {
    this.faceCount = 0;
    if (this.#view.lampAtlasSize) this.#chooseFaces(lamps, count);
    if (!this.faceCount) return;
    this.#shrinkToFit();
    this.tiles.beginPass();
    if (!this.#claimTiles(lamps)) {
      this.tiles.clear();
      this.#claimTiles(lamps);
    }
    this.#hashes.beginPass();
    let nearbyCount = 0;
    for (let index = 0; index < this.faceCount; index++) {
      const face = this.faces[index];
      if (!index || face.lamp !== this.faces[index - 1].lamp) {
        this.#startLamp(lamps, face);
        nearbyCount = this.#findNearby(lamps, face.lamp);
      }
      face.fit(this.#view.lampAtlasSize);
      face.writeTexels(this.#data.floats, 4 * (lamps[face.lamp + L.FIRST_FACE] + FACE_TEXELS * face.side));
      this.#listCasters(face, nearbyCount, subsets);
    }
  }

  #chooseFaces(lamps: Float32Array, count: number): void {
    const { eye, uniforms, viewport, lampAtlasSize } = this.#view;
    const ranking = this.#ranking;
    ranking.count = 0;
    for (let at = 0; at < count * L.LAMP_FLOATS; at += L.LAMP_FLOATS) {
      if (!lamps[at + L.CASTS_SHADOW]) continue;
      let squared = 0;
      for (let axis = 0; axis < 3; axis++) squared += (lamps[at + L.POSITION + axis] - eye[axis]) ** 2;
      const item = ranking.add(at);
      ranking.keys[item] = Math.sqrt(squared) / lamps[at + L.REACH];
    }
    if (!ranking.count) return;

    const order = ranking.sort(4);
    let halfHeight = 0;
    for (let axis = 0; axis < 3; axis++) halfHeight += uniforms[CAMERA_UP + axis] ** 2;
    const pixelsAMetre = viewport[3] / (2 * Math.sqrt(halfHeight));
    for (let rank = 0; rank < Math.min(ranking.count, MOST_SHADOWS); rank++) {
      const at = ranking.values[order[rank]];
      const reach = lamps[at + L.REACH];
      const isCube = lamps[at + L.OUTER_COSINE] < WIDEST_CONE_COSINE;
      let squared = 0;
      for (let axis = 0; axis < 3; axis++) squared += (lamps[at + L.POSITION + axis] - eye[axis]) ** 2;
      const radiusPixels =
        (pixelsAMetre * reach) / (uniforms[IS_PARALLEL] || Math.max(Math.sqrt(squared), reach));
      const wanted = Math.ceil(Math.log2(((isCube ? 1 : 2) * radiusPixels * ATLAS_CELLS) / lampAtlasSize));
      lamps[at + L.IS_CUBE] = isCube ? 1 : 0;
      lamps[at + L.SHADOW_STRENGTH] = Math.min(1, (MOST_SHADOWS - rank) / (MOST_SHADOWS - FULL_SHADOWS));
      const firstFace = this.faceCount;
      for (let side = 0; side < (isCube ? 6 : 1); side++) {
        this.faces[this.faceCount] ??= new LampFace();
        const face = this.faces[this.faceCount];
        face.aim(lamps, at, side);
        face.level = Math.max(0, Math.min(wanted, isCube ? CUBE_LEVEL : CONE_LEVEL));
        if (face.isSeen(lamps, uniforms)) this.faceCount++;
      }
      if (this.faceCount === firstFace) lamps[at + L.SHADOW_STRENGTH] = 0;
    }
  }

  /** Halves the largest maps, a lamp at a time from the least important, until all fit. */
  #shrinkToFit(): void {
    const { faces, faceCount } = this;
    let cells = 0;
    for (let index = 0; index < faceCount; index++) cells += 1 << (2 * faces[index].level);
    for (let level = CONE_LEVEL; level > 0; level--) {
      for (let index = faceCount - 1, shrunk = -1; index >= 0; index--) {
        const face = faces[index];
        if (face.level !== level || (cells <= CELL_COUNT && face.lamp !== shrunk)) continue;
        cells -= 3 << (2 * --face.level);
        shrunk = face.lamp;
      }
    }
  }

  /** False if the tiles that were kept leave no square for a new one. An empty atlas, filled largest first, always has. */
  #claimTiles(lamps: Float32Array): boolean {
    const { faces, faceCount, tiles } = this;
    for (let index = 0; index < faceCount; index++) {
      const face = faces[index];
      const isCube = lamps[face.lamp + L.IS_CUBE];
      let key = face.side;
      // Neither reach nor brightness is part of it, so a torch flickers for free.
      for (let i = 0; i < (isCube ? 3 : 7); i++) {
        this.#floats[0] =
          lamps[face.lamp + (i < 3 ? L.POSITION + i : i < 6 ? L.DIRECTION + i - 3 : L.OUTER_COSINE)];
        key = hashWords(key, this.#words, 0, 1);
      }
      face.key = key;
      face.tile = tiles.find(face.key, face.level);
    }
    for (let level = CONE_LEVEL; level >= 0; level--) {
      for (let index = 0; index < faceCount; index++) {
        const face = faces[index];
        if (face.level !== level) continue;
        face.tile ??= tiles.claim(face.key, level);
        if (!face.tile) return false;
      }
    }
    return true;
  }

  /** Makes room for a lamp's faces. Those that are not seen stay zero, which a shader reads as lit. */
  #startLamp(lamps: Float32Array, { lamp, level }: LampFace): void {
    const data = this.#data;
    const isCube = lamps[lamp + L.IS_CUBE];
    const at = data.append(FACE_TEXELS * (isCube ? 6 : 1));
    const spread = isCube ? 1 : Math.sqrt(Math.max(lamps[lamp + L.OUTER_COSINE] ** -2 - 1, 0));
    data.floats.fill(0, at, data.length);
    lamps[lamp + L.FIRST_FACE] = at / 4;
    lamps[lamp + L.TEXEL_ANGLE] = (2 * spread) / ((this.#view.lampAtlasSize / ATLAS_CELLS) << level);
  }

  #findNearby(lamps: Float32Array, lamp: number): number {
    const draws = this.#draws;
    const { spheres, drawCount } = draws.lists;
    if (this.#nearby.length < drawCount) this.#nearby = new Int32Array(2 * drawCount);
    const x = lamps[lamp + L.POSITION];
    const y = lamps[lamp + L.POSITION + 1];
    const z = lamps[lamp + L.POSITION + 2];
    const reach = lamps[lamp + L.REACH];
    let count = 0;
    for (let draw = 0, at = 0; draw < drawCount; draw++, at += 4) {
      const squared = (spheres[at] - x) ** 2 + (spheres[at + 1] - y) ** 2 + (spheres[at + 2] - z) ** 2;
      if (squared > (reach + spheres[at + 3]) ** 2) continue;
      const { material, mesh } = draws.batchOf(draw);
      if (material.castShadow && mesh.hasArea) this.#nearby[count++] = draw;
    }
    return count;
  }

  #listCasters(face: LampFace, nearbyCount: number, subsets: DrawSubsets): void {
    const { spheres } = this.#draws.lists;
    const nearby = this.#nearby;
    const tile = face.tile as NonNullable<LampFace['tile']>;
    // A sum, so that the order of the draws does not count.
    let contents = 0;
    for (let i = 0; i < nearbyCount; i++)
      if (face.touches(spheres, 4 * nearby[i]))
        contents = (contents + this.#hashes.of(nearby[i])) & 0x3fffffff;
    face.subset = -1;
    if (tile.isDrawn && tile.contents === contents) return;
    tile.isDrawn = false;
    tile.contents = contents;
    for (let i = 0; i < nearbyCount; i++) if (face.touches(spheres, 4 * nearby[i])) subsets.add(nearby[i]);
    face.subset = subsets.close();
  }
}
