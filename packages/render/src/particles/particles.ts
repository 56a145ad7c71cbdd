import { withDefaults } from '../arguments.js';
import { checkParticles, type ParticleProperties, SPREAD_FLOATS } from './emitter.js';
import { ParticlePainter } from './particle-painter.js';

/**
 * From `createParticles`. It holds no particles: they are a function of its fields, a seed and a time. So one serves
 * any number of effects, and its fields may change at any time, with the values at the end of a pass used for all.
 */
export interface Particles extends ParticleProperties {
  /** @internal */
  readonly painter: typeof ParticlePainter;
}

/**
 * Describes a burst, a stream or a trail, for `renderer.drawParticles`.
 * @example
 * ```ts
 * const sparks = createParticles({ count: 40, speed: [2, 6], gravity: [0, -9, 0], blending: 'additive' });
 * ```
 */
export function createParticles(options?: Partial<ParticleProperties>): Particles {
  const particles = withDefaults<ParticleProperties>(
    'createParticles',
    {
      count: options?.rate ? 0 : 30,
      rate: 0,
      duration: Infinity,
      lifetime: 1,
      radius: 0,
      box: [0, 0, 0],
      direction: [0, 1, 0],
      spread: Math.PI,
      speed: 1,
      gravity: [0, 0, 0],
      drag: 0,
      turbulence: 0,
      follow: false,
      size: 0.1,
      sizeOverLife: [1],
      colorOverLife: [
        [1, 1, 1, 1],
        [1, 1, 1, 0],
      ],
      palette: [[1, 1, 1]],
      spin: 0,
      trail: 0,
      blending: 'blend',
      shape: 'soft',
      texture: null,
      frames: [1, 1],
      lit: false,
      softness: 0,
    },
    options,
  );
  checkParticles(particles, new Float64Array(SPREAD_FLOATS));
  // Not enumerable, so that `createParticles({ ...other })` makes a copy.
  return Object.defineProperty(particles, 'painter', { value: ParticlePainter }) as Particles;
}
