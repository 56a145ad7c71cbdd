import {
  checkColor,
  checkDirection,
  checkFinite,
  checkInteger,
  checkNotNegative,
  checkOneOf,
  checkPositive,
  checkRange,
  reject,
  withDefaults,
} from '../arguments.js';
import type { Numbers } from '../vectors.js';

/**
 * How bright light is fitted to the screen. `neutral` (Khronos PBR Neutral) keeps hues and only rolls
 * off highlights, `aces` has the contrast of film, and `none` clips.
 */
export type ToneMapping = 'none' | 'neutral' | 'aces';

/** The light from every direction, from `loadPanorama`, `createPanorama` or `createStudio`. */
export interface Panorama {
  /** Frees its GPU memory. Doing so twice is harmless. */
  dispose(): void;
  /** @internal */
  readonly isPanorama: true;
}

/** The sun, sky, fog and shadows of a pass. Change any field at any time: `bindMeshPass` reads them. */
export interface Environment {
  /** Toward the sun, of any length. Default `[0.4, 0.8, 0.4]`. */
  sunDirection: Numbers;
  /** Default: a warm white. */
  sunColor: Numbers;
  /** In glTF's units, where π lights a white surface to white. Default 2.6. */
  sunIntensity: number;
  /** The sky straight up. */
  skyColor: Numbers;
  /** The sky at eye level. */
  horizonColor: Numbers;
  /** What lies below the horizon. */
  groundColor: Numbers;
  /** How strongly those three, or the panorama, light surfaces and reflect in them. Default 0.85, or 1 with a panorama. */
  skyIntensity: number;
  /** Takes the place of the three sky colours, as light and as background. With one, the sun's default intensity is 0. */
  panorama: Panorama | null;
  /** Radians that the panorama is turned about Y. Default 0. */
  panoramaRotation: number;
  /** 0..1. Blurs the panorama as a background only. Default 0. */
  panoramaBlur: number;
  /** Metres from the camera at which fog begins. Default 40. */
  fogStart: number;
  /** Metres at which it hides everything; `Infinity` for no fog. Default 400. */
  fogEnd: number;
  /** Default `null`: things fade into the background, be it the sky or the clear colour. */
  fogColor: Numbers | null;
  /** Whether the sun casts shadows. Default true. */
  shadows: boolean;
  /** Metres from the camera at which shadows fade out. Less is sharper. Default 100. */
  shadowDistance: number;
  /** How many shadow maps share that distance, 1 to 4. Default 3. */
  shadowCascades: number;
  /** The side of each map in texels, from 256, and at most what the GPU allows. Less is softer and faster. Default 1536. */
  shadowMapSize: number;
  /** The side of the one map that point and spot lights share: 1024, 2048, 4096 or 8192. Default 4096. */
  shadowAtlasSize: number;
  /** Multiplies all light before tone mapping. Default 1. */
  exposure: number;
  /** Default `neutral`. */
  toneMapping: ToneMapping;
  /** The strength of bloom, the halo around whatever is very bright; 0 for none. Default 1. */
  glow: number;
  /** The brightness, after exposure, at which bloom starts. Default `null`: that of white under the sun and sky, and at least 0.5. */
  glowThreshold: number | null;
}

/** In the order that the shader numbers them. */
export const TONE_MAPPINGS: readonly ToneMapping[] = ['none', 'neutral', 'aces'];

const ATLAS_SIZES = [1024, 2048, 4096, 8192];
const LEVELS = ['sunIntensity', 'skyIntensity', 'exposure', 'glow'] as const;

export function checkEnvironment(env: Environment): void {
  checkDirection('environment.sunDirection', env.sunDirection);
  checkColor('environment.sunColor', env.sunColor);
  checkColor('environment.skyColor', env.skyColor);
  checkColor('environment.horizonColor', env.horizonColor);
  checkColor('environment.groundColor', env.groundColor);
  if (env.fogColor) checkColor('environment.fogColor', env.fogColor);
  // Every frame comes here, and a fraction that is passed to a check is boxed. So only a wrong one is passed.
  const { sunIntensity, skyIntensity, exposure, glow } = env;
  const areFinite =
    Number.isFinite(sunIntensity) &&
    Number.isFinite(skyIntensity) &&
    Number.isFinite(exposure) &&
    Number.isFinite(glow);
  if (!(areFinite && sunIntensity >= 0 && skyIntensity >= 0 && exposure >= 0 && glow >= 0)) {
    for (const name of LEVELS) checkNotNegative(`environment.${name}`, env[name]);
  }
  checkNotNegative('environment.fogStart', env.fogStart);
  if (!(env.fogEnd > env.fogStart))
    reject('environment.fogEnd', `beyond fogStart (${env.fogStart})`, env.fogEnd);
  checkPositive('environment.shadowDistance', env.shadowDistance);
  checkInteger('environment.shadowCascades', env.shadowCascades, 1, 4);
  checkInteger('environment.shadowMapSize', env.shadowMapSize, 256, 65536);
  checkOneOf('environment.shadowAtlasSize', env.shadowAtlasSize, ATLAS_SIZES);
  if (env.glowThreshold !== null) checkNotNegative('environment.glowThreshold', env.glowThreshold);
  if (env.panorama) {
    if (!env.panorama.isPanorama) reject('environment.panorama', 'a Panorama', env.panorama);
    checkFinite('environment.panoramaRotation', env.panoramaRotation);
    checkRange('environment.panoramaBlur', env.panoramaBlur, 0, 1);
  }
  checkOneOf('environment.toneMapping', env.toneMapping, TONE_MAPPINGS);
}

/** A clear day, with whatever `options` changes. */
export function createEnvironment(options?: Partial<Environment>): Environment {
  const env = withDefaults<Environment>(
    'createEnvironment',
    {
      sunDirection: [0.4, 0.8, 0.4],
      sunColor: [1, 0.95, 0.86],
      // A panorama holds its own sun.
      sunIntensity: options?.panorama ? 0 : 2.6,
      skyColor: [0.4, 0.65, 0.91],
      horizonColor: [0.85, 0.91, 0.94],
      groundColor: [0.58, 0.56, 0.54],
      skyIntensity: options?.panorama ? 1 : 0.85,
      panorama: null,
      panoramaRotation: 0,
      panoramaBlur: 0,
      // Naming only a near `fogEnd`, or only a far `fogStart`, moves the other out of its way.
      fogStart: Math.min(40, Math.abs(options?.fogEnd || Infinity) / 4),
      fogEnd: Math.max(400, (options?.fogStart || 0) * 4),
      fogColor: null,
      shadows: true,
      shadowDistance: 100,
      shadowCascades: 3,
      shadowMapSize: 1536,
      shadowAtlasSize: 4096,
      exposure: 1,
      toneMapping: 'neutral',
      glow: 1,
      glowThreshold: null,
    },
    options,
  );
  checkEnvironment(env);
  return env;
}
