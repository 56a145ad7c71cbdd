import { writeLinear } from '../color.js';
import type { BaseCamera } from '../scene/base-camera.js';
import { type Environment, TONE_MAPPINGS } from '../scene/environment.js';
import { completeFrame, type Numbers, normalize, type Vec3 } from '../vectors.js';
import * as U from './pass-uniforms.js';

// A plane of the view: its inward normal, its offset, and how far outside it a caster can still shade the view.
export const PLANE_OFFSET = 3;
export const PLANE_SHADOW_REACH = 4;
export const PLANE_FLOATS = 5;

// A cascade, in metres across the sun's rays: its centre, its half width, and that of the part it has to itself.
export const CASCADE_X = 0;
export const CASCADE_Y = 1;
export const CASCADE_RADIUS = 2;
export const CASCADE_CORE = 3;
export const CASCADE_FLOATS = 4;

/** The share of a cascade's width inside which the next one is never read. `sunShadow` has the same. */
const CORE_SHARE = 0.85;
/** How far from a point its shadow lookup can reach, filter and normal offset together. */
const LOOKUP_TEXELS = 6;
/** Casters count up to this many of the widest cascade's radii toward the sun, and away from it. */
const DEPTH_RADII = 10;

const WORLD_UP: Vec3 = [0, 1, 0];

/** A camera and an environment, worked into what the shaders and the culling need. */
export class PassView {
  readonly uniforms = new Float32Array(U.PASS_FLOATS);
  readonly planes = new Float64Array(6 * PLANE_FLOATS);
  readonly cascades = new Float64Array(U.MAX_CASCADES * CASCADE_FLOATS);
  cascadeCount = 0;
  shadowMapSize = 0;
  readonly #sun: Vec3 = [0, 0, 0];
  readonly #sunRight: Vec3 = [0, 0, 0];
  readonly #sunUp: Vec3 = [0, 0, 0];
  readonly #placements = new Float64Array(2 * U.MAX_CASCADES);

  /** `background` is the clear colour, or null for the sky. */
  set(camera: BaseCamera, env: Environment, background: Numbers | null): void {
    const { uniforms } = this;
    const { axes, projectionMatrix } = camera;
    const sun = this.#sun;
    const fogColor = env.fogColor ?? background;
    for (let axis = 0; axis < 3; axis++) sun[axis] = env.sunDirection[axis];
    normalize(sun);
    for (let axis = 0; axis < 3; axis++) {
      uniforms[U.EYE + axis] = camera.eye[axis];
      // Scaled to reach the picture's edges from one metre away.
      uniforms[U.CAMERA_RIGHT + axis] = axes[0][axis] / projectionMatrix[0];
      uniforms[U.CAMERA_UP + axis] = axes[1][axis] / projectionMatrix[5];
      uniforms[U.CAMERA_BACK + axis] = axes[2][axis];
      uniforms[U.SUN_DIRECTION + axis] = sun[axis];
      uniforms[U.FOG_COLOR + axis] = fogColor ? fogColor[axis] : 0;
    }
    uniforms.set(camera.viewProjectionMatrix, U.VIEW_PROJECTION);
    writeLinear(env.sunColor, uniforms, U.SUN_COLOR);
    writeLinear(env.skyColor, uniforms, U.SKY_COLOR);
    writeLinear(env.horizonColor, uniforms, U.HORIZON_COLOR);
    writeLinear(env.groundColor, uniforms, U.GROUND_COLOR);
    uniforms[U.IS_PARALLEL] = projectionMatrix[15];
    uniforms[U.EXPOSURE] = env.exposure;
    uniforms[U.TONE_MAPPING] = TONE_MAPPINGS.indexOf(env.toneMapping);
    uniforms[U.GLOW] = env.glow;
    uniforms[U.SUN_INTENSITY] = env.sunIntensity;
    uniforms[U.SKY_INTENSITY] = env.skyIntensity;
    uniforms[U.FOG_START] = env.fogStart;
    uniforms[U.FOG_RATE] = 1 / (env.fogEnd - env.fogStart);
    uniforms[U.FOG_IS_SKY] = fogColor ? 0 : 1;
    uniforms[U.LIGHT_COUNT] = 0;

    this.cascadeCount = env.shadows && env.sunIntensity > 0 ? env.shadowCascades : 0;
    this.shadowMapSize = env.shadowMapSize;
    uniforms[U.CASCADE_COUNT] = this.cascadeCount;
    uniforms[U.SHADOW_MAP_SIZE] = env.shadowMapSize;
    if (this.cascadeCount) this.#fitCascades(camera, env);
    this.#findPlanes(camera.viewProjectionMatrix);
  }

  #fitCascades(camera: BaseCamera, env: Environment): void {
    const { uniforms, cascades, cascadeCount, shadowMapSize } = this;
    const { eye, axes } = camera;
    const sun = this.#sun;
    const right = this.#sunRight;
    const up = this.#sunUp;
    const placements = this.#placements;
    completeFrame(sun, WORLD_UP, right, up);
    camera.placeCascades(cascadeCount, env.shadowDistance, placements);
    const widest = placements[2 * cascadeCount - 1];

    // x and y are metres across the rays, and z runs from −1 on the sun's side to 1.
    const depthScale = -1 / (DEPTH_RADII * widest);
    uniforms[U.SHADOW_DEPTH_SCALE] = -depthScale;
    for (let axis = 0; axis < 3; axis++) {
      uniforms[U.WORLD_TO_SUN + 4 * axis] = right[axis];
      uniforms[U.WORLD_TO_SUN + 4 * axis + 1] = up[axis];
      uniforms[U.WORLD_TO_SUN + 4 * axis + 2] = sun[axis] * depthScale;
    }
    uniforms[U.WORLD_TO_SUN + 14] = -(sun[0] * eye[0] + sun[1] * eye[1] + sun[2] * eye[2]) * depthScale;

    for (let cascade = 0; cascade < cascadeCount; cascade++) {
      const ahead = placements[2 * cascade];
      const radius = placements[2 * cascade + 1];
      const texel = (2 * radius) / shadowMapSize;
      const at = cascade * CASCADE_FLOATS;
      for (let across = CASCADE_X; across <= CASCADE_Y; across++) {
        const direction = across === CASCADE_X ? right : up;
        let centre = 0;
        for (let axis = 0; axis < 3; axis++) centre += direction[axis] * (eye[axis] - axes[2][axis] * ahead);
        // A map that moves only by whole texels draws the same edges every frame: no shimmer.
        cascades[at + across] = Math.round(centre / texel) * texel;
        uniforms[U.CASCADES + at + across] = -cascades[at + across] / radius;
      }
      cascades[at + CASCADE_RADIUS] = radius;
      cascades[at + CASCADE_CORE] = CORE_SHARE * radius - (LOOKUP_TEXELS * 2 * widest) / shadowMapSize;
      uniforms[U.CASCADES + at + 2] = 1 / radius;
      uniforms[U.CASCADES + at + 3] = texel;
    }
  }

  /** Gribb and Hartmann: each plane is the matrix's last row plus or minus another. */
  #findPlanes(matrix: Float32Array): void {
    const { planes, cascadeCount } = this;
    const sun = this.#sun;
    const lookupReach =
      cascadeCount && (LOOKUP_TEXELS * 2 * this.#placements[2 * cascadeCount - 1]) / this.shadowMapSize;
    for (let plane = 0; plane < 6; plane++) {
      const at = plane * PLANE_FLOATS;
      const sign = plane & 1 ? -1 : 1;
      for (let i = 0; i < 4; i++) planes[at + i] = matrix[4 * i + 3] + sign * matrix[4 * i + (plane >> 1)];
      // The far plane of a very deep view rounds away to no normal at all, and then culls nothing.
      const length = Math.sqrt(planes[at] ** 2 + planes[at + 1] ** 2 + planes[at + 2] ** 2) || 1;
      for (let i = 0; i < 4; i++) planes[at + i] /= length;
      const raysEnter = planes[at] * sun[0] + planes[at + 1] * sun[1] + planes[at + 2] * sun[2] < 0;
      planes[at + PLANE_SHADOW_REACH] = raysEnter ? Infinity : lookupReach;
    }
  }
}
