import { writeLinear } from '../color.js';
import type { Light } from '../scene/light.js';
import type { Numbers } from '../vectors.js';
import { findTargets } from './culling.js';
import { grown } from './grown.js';
import { EXPOSURE } from './pass-uniforms.js';
import type { PassView } from './pass-view.js';
import { IN_PICTURE } from './routes.js';
import { SortedList } from './sorted-list.js';

// One lamp. The first four texels are what shaders read.
export const POSITION = 0;
/** 1 / reach², or −1 for a directional light. */
export const FALLOFF = 3;
export const COLOR = 4;
export const CONE_SCALE = 7;
export const DIRECTION = 8;
export const CONE_OFFSET = 11;
/** The texel of its first shadow face, how dark its shadow is, whether it has six faces, and a texel's angle. */
export const FIRST_FACE = 12;
export const SHADOW_STRENGTH = 13;
export const IS_CUBE = 14;
export const TEXEL_ANGLE = 15;
export const LAMP_TEXELS = 4;
/** The sphere around what it lights. */
export const SPHERE = 16;
export const REACH = 20;
/** −1 for a point light. */
export const OUTER_COSINE = 21;
export const CASTS_SHADOW = 22;
export const LAMP_FLOATS = 24;

/** Of more lamps in view than this, the least important are dimmed by rank, down to nothing at `MOST_LAMPS`. */
const FULL_LAMPS = 2048;
export const MOST_LAMPS = 2304;

/** Lux too dim to change a pixel. */
const DARKNESS = 0.001;

/** The lights of a pass, besides the sun, that reach its view. */
export class LampList {
  lamps = new Float32Array(8 * LAMP_FLOATS);
  count = 0;
  readonly #view: PassView;
  readonly #sphere = new Float64Array(4);
  readonly #ranking = new SortedList();
  #spare = new Float32Array(0);

  constructor(view: PassView) {
    this.#view = view;
  }

  add(light: Light, matrix: Numbers): void {
    const at = this.count * LAMP_FLOATS;
    if (at === this.lamps.length) this.lamps = grown(this.lamps, 2 * at);
    this.#pack(light, matrix, at);
    if (light.type === 'directional' || this.#reachesView(at)) this.count++;
  }

  /** Drops and dims the least important lamps, if there are too many. */
  limit(): void {
    if (this.count <= FULL_LAMPS) return;
    const { lamps } = this;
    const { eye } = this.#view;
    const ranking = this.#ranking;
    ranking.count = 0;
    for (let lamp = 0, at = 0; lamp < this.count; lamp++, at += LAMP_FLOATS) {
      let squared = 1;
      for (let axis = 0; axis < 3; axis++) squared += (lamps[at + POSITION + axis] - eye[axis]) ** 2;
      const brightness = lamps[at + COLOR] + lamps[at + COLOR + 1] + lamps[at + COLOR + 2];
      ranking.add(lamp);
      ranking.keys[lamp] = lamps[at + FALLOFF] < 0 ? -Infinity : -brightness / squared;
    }
    const order = ranking.sort(4);
    if (this.#spare.length < lamps.length) this.#spare = new Float32Array(lamps.length);
    const kept = this.#spare;
    this.count = Math.min(this.count, MOST_LAMPS);
    for (let rank = 0, at = 0; rank < this.count; rank++, at += LAMP_FLOATS) {
      const share = Math.min(1, (MOST_LAMPS - rank) / (MOST_LAMPS - FULL_LAMPS));
      for (let i = 0; i < LAMP_FLOATS; i++) kept[at + i] = lamps[order[rank] * LAMP_FLOATS + i];
      for (let channel = 0; channel < 3; channel++) kept[at + COLOR + channel] *= share;
    }
    this.#spare = lamps;
    this.lamps = kept;
  }

  #reachesView(at: number): boolean {
    const { lamps } = this;
    const sphere = this.#sphere;
    const reach = lamps[at + REACH];
    const cosine = lamps[at + OUTER_COSINE];
    // A narrow cone fits in a smaller sphere, which passes through its tip and its rim.
    const ahead = cosine > 0.5 ? reach / (2 * cosine) : 0;
    for (let axis = 0; axis < 3; axis++)
      sphere[axis] = lamps[at + POSITION + axis] + ahead * lamps[at + DIRECTION + axis];
    sphere[3] = ahead || reach;
    lamps.set(sphere, at + SPHERE);
    return reach > 0 && (findTargets(this.#view, sphere) & IN_PICTURE) !== 0;
  }

  #pack(light: Light, matrix: Numbers, at: number): void {
    const { lamps } = this;
    const { position, direction } = light;
    writeLinear(light.color, lamps, at + COLOR);
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) {
      const x = matrix[axis];
      const y = matrix[4 + axis];
      const z = matrix[8 + axis];
      lamps[at + POSITION + axis] = x * position[0] + y * position[1] + z * position[2] + matrix[12 + axis];
      lamps[at + DIRECTION + axis] = x * direction[0] + y * direction[1] + z * direction[2];
      lamps[at + COLOR + axis] *= light.intensity;
      squared += lamps[at + DIRECTION + axis] ** 2;
    }
    for (let axis = 0; axis < 3; axis++) lamps[at + DIRECTION + axis] /= Math.sqrt(squared) || 1;
    const exposure = Math.max(1, this.#view.uniforms[EXPOSURE]);
    lamps[at + REACH] = Math.min(light.range, Math.sqrt((light.intensity * exposure) / DARKNESS));
    lamps[at + FALLOFF] = light.type === 'directional' ? -1 : 1 / lamps[at + REACH] ** 2;
    lamps[at + CASTS_SHADOW] = light.castShadow ? 1 : 0;
    lamps[at + SHADOW_STRENGTH] = 0;

    // The cone's brightness is a line in the cosine of the angle, from 0 at the outer to 1 at the inner.
    const isSpot = light.type === 'spot';
    const outer = isSpot ? Math.cos(light.outerAngle) : -1;
    lamps[at + OUTER_COSINE] = outer;
    lamps[at + CONE_SCALE] = isSpot ? 1 / Math.max(0.001, Math.cos(light.innerAngle) - outer) : 0;
    lamps[at + CONE_OFFSET] = isSpot ? -outer * lamps[at + CONE_SCALE] : 1;
  }
}
