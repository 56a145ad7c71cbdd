import { writeLinear } from '../color.js';
import type { Light } from '../scene/light.js';
import type { Numbers } from '../vectors.js';
import { findTargets } from './culling.js';
import { EYE, LIGHT_COUNT, LIGHT_FLOATS, LIGHTS, MAX_LIGHTS } from './pass-uniforms.js';
import type { PassView } from './pass-view.js';
import { IN_PICTURE } from './routes.js';

// One light, as in the shader's `Light`.
const POSITION = 0;
/** 1 / range², or −1 for a directional light. */
const FALLOFF = 3;
const COLOR = 4;
const CONE_SCALE = 7;
const DIRECTION = 8;
const CONE_OFFSET = 11;

/** Lux too dim to change a pixel. */
const DARKNESS = 0.001;

/** Keeps in a pass's uniforms the lights that reach its view; of too many, those nearest the camera. */
export class LightList {
  readonly #view: PassView;
  readonly #distances = new Float32Array(MAX_LIGHTS);
  readonly #sphere = new Float64Array(4);
  readonly #packed = new Float32Array(LIGHT_FLOATS);

  constructor(view: PassView) {
    this.#view = view;
  }

  add(light: Light, matrix: Numbers): void {
    const { uniforms } = this.#view;
    const packed = this.#packed;
    const isDirectional = light.type === 'directional';
    this.#pack(light, matrix);
    if (!isDirectional && !this.#reachesView(light)) return;

    let distance = 0;
    for (let axis = 0; axis < 3 && !isDirectional; axis++)
      distance += (packed[axis] - uniforms[EYE + axis]) ** 2;

    const distances = this.#distances;
    let slot = uniforms[LIGHT_COUNT];
    if (slot < MAX_LIGHTS) {
      uniforms[LIGHT_COUNT]++;
    } else {
      slot = 0;
      for (let other = 1; other < MAX_LIGHTS; other++) if (distances[other] > distances[slot]) slot = other;
      if (distance >= distances[slot]) return;
    }
    distances[slot] = distance;
    uniforms.set(packed, LIGHTS + slot * LIGHT_FLOATS);
  }

  #reachesView(light: Light): boolean {
    const sphere = this.#sphere;
    for (let axis = 0; axis < 3; axis++) sphere[axis] = this.#packed[POSITION + axis];
    sphere[3] = Math.min(light.range, Math.sqrt(light.intensity / DARKNESS));
    return sphere[3] > 0 && (findTargets(this.#view, sphere) & IN_PICTURE) !== 0;
  }

  #pack(light: Light, matrix: Numbers): void {
    const packed = this.#packed;
    const { position, direction } = light;
    writeLinear(light.color, packed, COLOR);
    for (let axis = 0; axis < 3; axis++) {
      const x = matrix[axis];
      const y = matrix[4 + axis];
      const z = matrix[8 + axis];
      packed[POSITION + axis] = x * position[0] + y * position[1] + z * position[2] + matrix[12 + axis];
      packed[DIRECTION + axis] = x * direction[0] + y * direction[1] + z * direction[2];
      packed[COLOR + axis] *= light.intensity;
    }
    const length = Math.sqrt(
      packed[DIRECTION] ** 2 + packed[DIRECTION + 1] ** 2 + packed[DIRECTION + 2] ** 2,
    );
    for (let axis = 0; axis < 3; axis++) packed[DIRECTION + axis] /= length || 1;
    packed[FALLOFF] = light.type === 'directional' ? -1 : 1 / light.range ** 2;

    // The cone's brightness is a line in the cosine of the angle, from 0 at the outer to 1 at the inner.
    const isSpot = light.type === 'spot';
    const outer = Math.cos(light.outerAngle);
    packed[CONE_SCALE] = isSpot ? 1 / Math.max(0.001, Math.cos(light.innerAngle) - outer) : 0;
    packed[CONE_OFFSET] = isSpot ? -outer * packed[CONE_SCALE] : 1;
  }
}
