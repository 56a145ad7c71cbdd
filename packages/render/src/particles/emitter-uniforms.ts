import { writeLinear } from '../color.js';
import type { Numbers } from '../vectors.js';
import { LIFETIME, type ParticleProperties, SIZE, SPEED } from './emitter.js';

// `uEmitter`, in floats, after the spreads.
const DIRECTION = 8;
const LEAST_COSINE = 11;
const GRAVITY = 12;
const DRAG = 15;
const BOX = 16;
const RADIUS = 19;
const TURBULENCE = 20;
const BIRTH_INTERVAL = 21;
const FOLLOWS = 22;
const TRAIL = 23;
/** Of the sizes, the colours and the palette. */
const KEY_COUNTS = 24;
const SIZES = 28;
const COLORS = 36;
const PALETTE = 68;
export const EMITTER_FLOATS = 100;

/** Linear, with the opacity fourth. */
export function writeColor(color: Numbers, out: Float32Array, at: number): void {
  writeLinear(color, out, at);
  out[at + 3] = color.length > 3 ? color[3] : 1;
}

export function writeEmitter(emitter: ParticleProperties, spreads: Float64Array, out: Float32Array): void {
  const { direction, sizeOverLife, colorOverLife, palette } = emitter;
  const length = Math.sqrt(direction[0] ** 2 + direction[1] ** 2 + direction[2] ** 2);
  out.set(spreads);
  for (let axis = 0; axis < 3; axis++) {
    out[DIRECTION + axis] = direction[axis] / length;
    out[GRAVITY + axis] = emitter.gravity[axis];
    out[BOX + axis] = emitter.box[axis];
  }
  out[LEAST_COSINE] = Math.cos(emitter.spread);
  out[DRAG] = emitter.drag;
  out[RADIUS] = emitter.radius;
  out[TURBULENCE] = emitter.turbulence;
  out[BIRTH_INTERVAL] = emitter.rate ? 1 / emitter.rate : 0;
  out[FOLLOWS] = emitter.follow ? 1 : 0;
  out[TRAIL] = emitter.trail;
  out[KEY_COUNTS] = sizeOverLife.length;
  out[KEY_COUNTS + 1] = colorOverLife.length;
  out[KEY_COUNTS + 2] = palette.length;
  out.set(sizeOverLife, SIZES);
  for (let key = 0; key < colorOverLife.length; key++) writeColor(colorOverLife[key], out, COLORS + 4 * key);
  for (let key = 0; key < palette.length; key++) writeColor(palette[key], out, PALETTE + 4 * key);
}

/** Writes how far from its birthplace a particle can show: what the emitter's scale multiplies, and what it does not. */
export function writeReach(emitter: ParticleProperties, spreads: Float64Array, out: Float64Array): void {
  const { box, gravity, drag, sizeOverLife } = emitter;
  const life = spreads[LIFETIME + 1];
  const coast = drag ? Math.min(life, 1 / drag) : life;
  let largest = 0;
  for (let key = 0; key < sizeOverLife.length; key++) largest = Math.max(largest, sizeOverLife[key]);
  out[0] =
    emitter.radius +
    Math.sqrt(box[0] ** 2 + box[1] ** 2 + box[2] ** 2) +
    coast * Math.max(-spreads[SPEED], spreads[SPEED + 1]) +
    largest * spreads[SIZE + 1];
  out[1] =
    Math.sqrt(gravity[0] ** 2 + gravity[1] ** 2 + gravity[2] ** 2) * life * Math.min(life / 2, coast) +
    3.5 * emitter.turbulence;
}
