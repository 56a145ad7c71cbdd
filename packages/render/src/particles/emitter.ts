import {
  checkBrightColor,
  checkDirection,
  checkInteger,
  checkNotNegative,
  checkOneOf,
  checkPoint,
  checkRange,
  reject,
} from '../arguments.js';
import type { Texture } from '../scene/texture.js';
import type { Numbers } from '../vectors.js';

/** One value, or `[least, most]`, between which each particle draws its own. */
export type Spread = number | readonly [least: number, most: number] | Numbers;

/** How particles are born, move and look. */
export interface ParticleProperties {
  /** How many a burst has, all born at time 0. Default 30, or 0 when `rate` is given. */
  count: number;
  /** How many a stream makes each second. Default 0. */
  rate: number;
  /** Seconds for which a stream runs. Default `Infinity`. */
  duration: number;
  /** Seconds that each lives. Default 1. */
  lifetime: Spread;
  /** They start within a ball of this radius. Default 0. */
  radius: number;
  /** And within a box of these half extents, as for rain. Default `[0, 0, 0]`. */
  box: Numbers;
  /** The way that they leave, in the emitter's space. Default: up. */
  direction: Numbers;
  /** Radians that they stray from it: 0 is a jet, and π all around. Default π. */
  spread: number;
  /** Metres a second at birth. Default 1. */
  speed: Spread;
  /** Metres a second squared, in the world. Default `[0, 0, 0]`. */
  gravity: Numbers;
  /** How quickly air slows them: after 1 / drag seconds, 37% of their speed is left. Default 0. */
  drag: number;
  /** Metres that they wander from their path. Default 0. */
  turbulence: number;
  /** Whether living particles move with the emitter. Otherwise they are left where they were born. Default false. */
  follow: boolean;
  /** Their width in metres. Default 0.1. */
  size: Spread;
  /** Multiplies `size` over a life: up to 8 evenly spaced values. Default `[1]`. */
  sizeOverLife: Numbers;
  /** Up to 8 evenly spaced colours over a life. Above 1 they glow, and a fourth number is opacity. Default: white, fading out. */
  colorOverLife: readonly Numbers[];
  /** Up to 8 colours, of which each particle picks one to multiply its own. Default: white. */
  palette: readonly Numbers[];
  /** Radians a second. With any spin, each also starts at its own angle. Default 0. */
  spin: Spread;
  /** Draws each as a ribbon along the last this many seconds of its path. Default 0. */
  trail: number;
  /** `additive` adds light, as fire does, and `blend` covers, as smoke does. Default `blend`. */
  blending: 'blend' | 'additive';
  /** What each looks like without a texture. Default `soft`, a round puff. */
  shape: 'soft' | 'circle' | 'square';
  /** Multiplies their colour and opacity, in place of `shape`. */
  texture: Texture | null;
  /** The columns and rows of a texture that is a sheet, played once over a life. Default `[1, 1]`. */
  frames: Numbers;
  /** Whether the sun, sky and lamps light them. Default false. */
  lit: boolean;
  /** Metres over which they fade as they near a surface. Above 0, the pass copies its depth. Default 0. */
  softness: number;
}

/** Keys in a curve. */
export const MOST_KEYS = 8;
export const MOST_PARTICLES = 2_000_000;

// An emitter's spreads, each as a least and a most.
export const LIFETIME = 0;
export const SPEED = 2;
export const SIZE = 4;
export const SPIN = 6;
export const SPREAD_FLOATS = 8;
const SPREADS = ['lifetime', 'speed', 'size', 'spin'] as const;

/** The most that are alive at once, besides the burst. */
export function streamSlots(particles: ParticleProperties, spreads: Float64Array): number {
  return particles.rate
    ? Math.ceil(particles.rate * Math.min(spreads[LIFETIME + 1], particles.duration)) + 1
    : 0;
}

function readSpreads(particles: ParticleProperties, out: Float64Array): void {
  // Written out, since a single fraction would be boxed on its way to a shared function.
  const { lifetime, speed, size, spin } = particles;
  if (typeof lifetime === 'number') out[LIFETIME] = out[LIFETIME + 1] = lifetime;
  else readPair(lifetime, out, LIFETIME);
  if (typeof speed === 'number') out[SPEED] = out[SPEED + 1] = speed;
  else readPair(speed, out, SPEED);
  if (typeof size === 'number') out[SIZE] = out[SIZE + 1] = size;
  else readPair(size, out, SIZE);
  if (typeof spin === 'number') out[SPIN] = out[SPIN + 1] = spin;
  else readPair(spin, out, SPIN);
  for (let at = 0; at < SPREAD_FLOATS; at += 2) {
    const isSigned = at === SPEED || at === SPIN;
    if (out[at] <= out[at + 1] && Number.isFinite(out[at] + out[at + 1]) && (isSigned || out[at] >= 0))
      continue;
    const name = SPREADS[at / 2];
    reject(`particles.${name}`, `a number or [least, most]${isSigned ? '' : ', 0 or more'}`, particles[name]);
  }
}

function readPair(pair: Numbers, out: Float64Array, at: number): void {
  if (pair?.length === 2) out.set(pair, at);
  else out[at] = Number.NaN;
}

function checkKeys(argument: string, keys: ArrayLike<unknown>): void {
  if (!(typeof keys === 'object' && keys?.length >= 1 && keys.length <= MOST_KEYS))
    reject(argument, `a list of 1 to ${MOST_KEYS}`, keys);
}

const AMOUNTS = ['radius', 'drag', 'turbulence', 'trail', 'softness'] as const;
const BLENDINGS = ['blend', 'additive'];
export const SHAPES = ['soft', 'circle', 'square'];

/** Checks every field, and writes the spreads. */
export function checkParticles(particles: ParticleProperties, spreads: Float64Array): void {
  const { sizeOverLife, colorOverLife, palette, frames, texture } = particles;
  checkInteger('particles.count', particles.count, 0, MOST_PARTICLES);
  checkNotNegative('particles.rate', particles.rate);
  if (!(particles.duration >= 0)) reject('particles.duration', '0 or more', particles.duration);
  readSpreads(particles, spreads);
  if (streamSlots(particles, spreads) > MOST_PARTICLES + 1)
    reject(
      'particles.rate times its lifetime',
      `${MOST_PARTICLES} or less`,
      streamSlots(particles, spreads) - 1,
    );
  // Every draw comes here, and a fraction that is passed to a check is boxed. So only a wrong one is passed.
  const { radius, drag, turbulence, trail, softness, spread } = particles;
  const areFine = Number.isFinite(radius + drag + turbulence + trail + softness + spread) && spread <= 3.15;
  if (!(areFine && Math.min(radius, drag, turbulence, trail, softness, spread) >= 0)) {
    for (const name of AMOUNTS) checkNotNegative(`particles.${name}`, particles[name]);
    checkRange('particles.spread', spread, 0, 3.15);
  }
  checkPoint('particles.box', particles.box);
  checkPoint('particles.gravity', particles.gravity);
  checkDirection('particles.direction', particles.direction);
  checkOneOf('particles.blending', particles.blending, BLENDINGS);
  checkOneOf('particles.shape', particles.shape, SHAPES);
  checkKeys('particles.sizeOverLife', sizeOverLife);
  checkKeys('particles.colorOverLife', colorOverLife);
  checkKeys('particles.palette', palette);
  for (let i = 0; i < sizeOverLife.length; i++)
    checkNotNegative('each of particles.sizeOverLife', sizeOverLife[i]);
  for (let i = 0; i < colorOverLife.length; i++)
    checkBrightColor('each of particles.colorOverLife', colorOverLife[i]);
  for (let i = 0; i < palette.length; i++) checkBrightColor('each of particles.palette', palette[i]);
  if (frames?.length !== 2) reject('particles.frames', '[columns, rows]', frames);
  for (let i = 0; i < 2; i++) checkInteger('each of particles.frames', frames[i], 1, 64);
  if (texture && !texture.isTexture) reject('particles.texture', 'a Texture', texture);
}
