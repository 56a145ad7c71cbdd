import { writeLinear } from '../color.js';
import type { BaseCamera } from '../scene/base-camera.js';
import { type Environment, type Panorama, TONE_MAPPINGS } from '../scene/environment.js';
import { completeFrame, type Numbers, normalize, type Vec3 } from '../vectors.js';
import * as U from './pass-uniforms.js';
import * as V from './view-layout.js';

/** The share of a cascade's width inside which the next one is never read. `sunShadow` has the same. */
const CORE_SHARE = 0.85;
/** How far from a point its shadow lookup can reach, filter and normal offset together. */
const LOOKUP_TEXELS = 6;
/** Casters count up to this many of the widest cascade's radii toward the sun, and away from it. */
const DEPTH_RADII = 10;

const WORLD_UP: Vec3 = [0, 1, 0];

/** Below this nothing blooms by default, however dark the night. */
const LEAST_GLOW_THRESHOLD = 0.5;

/** The picture that a frame is drawn into. */
export interface Canvas {
  width: number;
  height: number;
  /** Pixels for each CSS pixel. */
  pixelRatio: number;
  /** The side of the largest texture that the GPU has. */
  largestSide: number;
  /** Linear, and multiplied by its fourth number, the opacity. */
  readonly clearColor: Float32Array;
  /** Whether the sky is the background, and not `clearColor`. */
  hasSky: boolean;
}

/** A camera and an environment, worked into what the shaders and the culling need. */
export class PassView {
  readonly uniforms = new Float32Array(U.PASS_FLOATS);
  readonly culling = new Float64Array(V.VIEW_FLOATS);
  readonly eye = new Float64Array(3);
  /** In pixels: left, bottom, width and height. */
  readonly viewport = new Int32Array(4);
  /** The strength of bloom, and the brightness at which it starts. */
  readonly glow = new Float32Array(2);
  /** Whether something may pass that brightness even with no lamp and nothing emissive. */
  alwaysGlows = false;
  hasViewport = false;
  cascadeCount = 0;
  shadowMapSize = 0;
  /** 0 while shadows are off. */
  lampAtlasSize = 0;
  toneMapping = 0;
  panorama: Panorama | null = null;
  readonly #sun: Vec3 = [0, 0, 0];
  readonly #sunRight: Vec3 = [0, 0, 0];
  readonly #sunUp: Vec3 = [0, 0, 0];
  readonly #placements = new Float64Array(2 * U.MAX_CASCADES);

  /** `share` is x, y, width and height in 0..1 from the top left. */
  set(camera: BaseCamera, env: Environment, canvas: Canvas, share: Numbers | undefined): void {
    const { uniforms } = this;
    const { axes, projectionMatrix } = camera;
    const sun = this.#sun;
    for (let axis = 0; axis < 3; axis++) sun[axis] = env.sunDirection[axis];
    normalize(sun);
    for (let axis = 0; axis < 3; axis++) {
      uniforms[U.EYE + axis] = this.eye[axis] = camera.eye[axis];
      // Scaled to reach the picture's edges from one metre away.
      uniforms[U.CAMERA_RIGHT + axis] = axes[0][axis] / projectionMatrix[0];
      uniforms[U.CAMERA_UP + axis] = axes[1][axis] / projectionMatrix[5];
      uniforms[U.CAMERA_BACK + axis] = axes[2][axis];
      uniforms[U.SUN_DIRECTION + axis] = sun[axis];
    }
    uniforms.set(camera.viewProjectionMatrix, U.VIEW_PROJECTION);
    uniforms[U.IS_PARALLEL] = projectionMatrix[15];
    uniforms[U.NEAR] = this.culling[V.NEAR] = camera.near;
    uniforms[U.FAR] = this.culling[V.FAR] = camera.far;
    this.#placeViewport(canvas, share);
    this.#setSky(env, canvas);

    this.cascadeCount = env.shadows && env.sunIntensity > 0 ? env.shadowCascades : 0;
    this.shadowMapSize = Math.min(env.shadowMapSize, canvas.largestSide);
    this.lampAtlasSize = env.shadows ? Math.min(env.shadowAtlasSize, canvas.largestSide) : 0;
    uniforms[U.CASCADE_COUNT] = this.cascadeCount;
    uniforms[U.SHADOW_MAP_SIZE] = this.shadowMapSize;
    uniforms[U.LAMP_ATLAS_SIZE] = this.lampAtlasSize;
    if (this.cascadeCount) this.#fitCascades(camera, env);
    this.#fitSides(camera);
  }

  /** Writes the matrix that takes the world to a cascade's clip space. */
  writeCascadeMatrix(cascade: number, out: Float32Array): void {
    const { uniforms } = this;
    const at = U.CASCADES + cascade * U.CASCADE_FLOATS;
    for (let i = 0; i < 16; i++)
      out[i] = uniforms[U.WORLD_TO_SUN + i] * ((i & 3) < 2 ? uniforms[at + U.CASCADE_SCALE] : 1);
    out[12] = uniforms[at];
    out[13] = uniforms[at + 1];
    out[15] = 1;
  }

  #placeViewport({ width, height, pixelRatio }: Canvas, share: Numbers | undefined): void {
    const { viewport, uniforms } = this;
    this.hasViewport = share !== undefined;
    viewport[0] = share ? Math.round(share[0] * width) : 0;
    viewport[1] = share ? height - Math.round((share[1] + share[3]) * height) : 0;
    viewport[2] = (share ? Math.round((share[0] + share[2]) * width) : width) - viewport[0];
    viewport[3] = height - (share ? Math.round(share[1] * height) : 0) - viewport[1];
    uniforms.set(viewport, U.VIEWPORT_CORNER);
    uniforms[U.CSS_PIXEL] = pixelRatio;
  }

  #setSky(env: Environment, { clearColor, hasSky }: Canvas): void {
    const { uniforms, glow } = this;
    writeLinear(env.sunColor, uniforms, U.SUN_COLOR);
    writeLinear(env.skyColor, uniforms, U.SKY_COLOR);
    writeLinear(env.horizonColor, uniforms, U.HORIZON_COLOR);
    writeLinear(env.groundColor, uniforms, U.GROUND_COLOR);
    uniforms[U.EXPOSURE] = env.exposure;
    uniforms[U.SUN_INTENSITY] = env.sunIntensity;
    uniforms[U.SKY_INTENSITY] = env.skyIntensity;
    uniforms[U.FOG_START] = env.fogStart;
    uniforms[U.FOG_RATE] = 1 / (env.fogEnd - env.fogStart);
    uniforms[U.FOG_IS_SKY] = hasSky && !env.fogColor ? 1 : 0;
    uniforms.set(clearColor, U.FOG_COLOR);
    if (env.fogColor) writeLinear(env.fogColor, uniforms, U.FOG_COLOR);
    if (env.fogColor || hasSky) uniforms[U.FOG_COLOR + 3] = 1;
    this.toneMapping = TONE_MAPPINGS.indexOf(env.toneMapping);
    this.panorama = env.panorama;
    if (env.panorama) {
      uniforms[U.PANORAMA_TURN] = Math.cos(env.panoramaRotation);
      uniforms[U.PANORAMA_TURN + 1] = Math.sin(env.panoramaRotation);
      uniforms[U.PANORAMA_BLUR] = env.panoramaBlur;
    }

    // What the sun and sky alone can make of white paint does not bloom, so a frame with no other light skips it.
    let white = 0;
    for (let channel = 0; channel < 3; channel++) {
      const sky = Math.max(uniforms[U.SKY_COLOR + channel], uniforms[U.HORIZON_COLOR + channel]);
      const sun = (uniforms[U.SUN_COLOR + channel] * env.sunIntensity) / Math.PI;
      white = Math.max(white, sun + env.skyIntensity * (env.panorama ? 2 : sky));
    }
    glow[0] = env.glow;
    glow[1] = Math.max(white * env.exposure, LEAST_GLOW_THRESHOLD);
    if (env.glowThreshold !== null) glow[1] = env.glowThreshold;
    this.alwaysGlows = env.glowThreshold !== null || env.panorama !== null;
  }

  #fitCascades(camera: BaseCamera, env: Environment): void {
    const { uniforms, culling, cascadeCount, shadowMapSize } = this;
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
      culling[V.SUN_X + axis] = right[axis];
      culling[V.SUN_Y + axis] = up[axis];
    }
    uniforms[U.WORLD_TO_SUN + 14] = -(sun[0] * eye[0] + sun[1] * eye[1] + sun[2] * eye[2]) * depthScale;

    for (let cascade = 0; cascade < cascadeCount; cascade++) {
      const ahead = placements[2 * cascade];
      const radius = placements[2 * cascade + 1];
      const texel = (2 * radius) / shadowMapSize;
      const at = cascade * V.CASCADE_FLOATS;
      for (let across = V.CASCADE_X; across <= V.CASCADE_Y; across++) {
        const direction = across === V.CASCADE_X ? right : up;
        let centre = 0;
        for (let axis = 0; axis < 3; axis++) centre += direction[axis] * (eye[axis] - axes[2][axis] * ahead);
        // A map that moves only by whole texels draws the same edges every frame: no shimmer.
        culling[V.CASCADES + at + across] = Math.round(centre / texel) * texel;
        uniforms[U.CASCADES + at + across] = -culling[V.CASCADES + at + across] / radius;
      }
      culling[V.CASCADES + at + V.CASCADE_RADIUS] = radius;
      culling[V.CASCADES + at + V.CASCADE_CORE] =
        CORE_SHARE * radius - (LOOKUP_TEXELS * 2 * widest) / shadowMapSize;
      uniforms[U.CASCADES + at + U.CASCADE_SCALE] = 1 / radius;
      uniforms[U.CASCADES + at + U.CASCADE_TEXEL_METRES] = texel;
    }
  }

  #fitSides({ axes, viewMatrix, projectionMatrix }: BaseCamera): void {
    const { culling, cascadeCount } = this;
    const sun = this.#sun;
    const isParallel = projectionMatrix[15];
    const lookupReach =
      cascadeCount && (LOOKUP_TEXELS * 2 * this.#placements[2 * cascadeCount - 1]) / this.shadowMapSize;
    // How fast the sun's rays, as they travel, go deeper into the view.
    const deeper = axes[2][0] * sun[0] + axes[2][1] * sun[1] + axes[2][2] * sun[2];
    for (let i = 0; i < 4; i++) culling[V.DEPTH + i] = -viewMatrix[4 * i + 2];
    for (let side = 0; side < 2; side++) {
      const halfExtent = 1 / projectionMatrix[5 * side];
      const scale = isParallel ? 1 : 1 / Math.sqrt(1 + halfExtent * halfExtent);
      const slope = isParallel ? 0 : halfExtent * scale;
      for (let i = 0; i < 4; i++) culling[V.ACROSS + 4 * side + i] = scale * viewMatrix[4 * i + side];
      culling[V.ACROSS_SLOPE + 2 * side] = slope;
      culling[V.ACROSS_LIMIT + 2 * side] = isParallel ? halfExtent : 0;
      // Where the rays come in through a side, anything beyond it may shade the view.
      const sideways = -scale * (axes[side][0] * sun[0] + axes[side][1] * sun[1] + axes[side][2] * sun[2]);
      culling[V.SHADOW_REACHES + 2 * side] = slope * deeper + sideways > 0 ? Infinity : lookupReach;
      culling[V.SHADOW_REACHES + 2 * side + 1] = slope * deeper - sideways > 0 ? Infinity : lookupReach;
    }
    culling[V.SHADOW_REACHES + 4] = deeper > 0 ? Infinity : lookupReach;
    culling[V.SHADOW_REACHES + 5] = deeper < 0 ? Infinity : lookupReach;
  }
}
