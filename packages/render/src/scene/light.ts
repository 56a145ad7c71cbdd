import {
  checkColor,
  checkDirection,
  checkNotNegative,
  checkNumbers,
  checkOneOf,
  checkRange,
  reject,
} from '../arguments.js';
import type { Numbers } from '../vectors.js';

/** A light besides the sun, as in glTF. Change any field between draws. */
export interface Light {
  /** Default `point`. */
  type: 'point' | 'spot' | 'directional';
  /** Default: the origin. */
  position: Numbers;
  /** The way a spot or directional light shines. Default: straight down. */
  direction: Numbers;
  /** Default: white. */
  color: Numbers;
  /** Candela, falling off with the square of distance; lux if directional. Default 10. */
  intensity: number;
  /** Metres at which it has faded to nothing. Default `Infinity`. */
  range: number;
  /** Radians from a spot's axis at which it starts to fade. Default 0. */
  innerAngle: number;
  /** Radians from a spot's axis at which it is dark, at most π/2. Default π/4. */
  outerAngle: number;
  /** Whether a point or spot light casts shadows. They are sharpest within a short `range`. Default false. */
  castShadow: boolean;
}

const TYPES = ['point', 'spot', 'directional'];

export function checkLight(light: Light): void {
  checkOneOf('light.type', light?.type, TYPES);
  checkNumbers('light.position', light.position, 3);
  checkDirection('light.direction', light.direction);
  checkColor('light.color', light.color);
  checkNotNegative('light.intensity', light.intensity);
  if (!(light.range > 0)) reject('light.range', 'a positive number', light.range);
  checkRange('light.outerAngle', light.outerAngle, 0, 1.571);
  checkRange('light.innerAngle', light.innerAngle, 0, light.outerAngle);
  if (light.castShadow && light.type === 'directional')
    reject('light.castShadow', "false for a directional light (use the environment's sun)", light.castShadow);
}
