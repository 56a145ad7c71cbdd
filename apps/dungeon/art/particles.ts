import { createParticles, type ParticleProperties, type Particles } from '@drift/render';
import type { Happening } from '../src/rules/stage.js';
import { BONE, rgb, WOOD } from './colors.js';

type Style = Partial<ParticleProperties>;

const FIRE: Style = {
  blending: 'additive',
  colorOverLife: [
    [1.6, 1.3, 0.6, 0.3],
    [1.5, 0.7, 0.2, 0.8],
    [1, 0.3, 0.05, 0.5],
    [0.5, 0.1, 0, 0],
  ],
};
const sparks = (color: number[], style: Style = {}): Particles =>
  createParticles({
    count: 18,
    lifetime: [0.2, 0.45],
    speed: [4, 9],
    drag: 4,
    gravity: [0, -9, 0],
    size: 0.05,
    trail: 0.05,
    blending: 'additive',
    colorOverLife: [color, [...color, 0]],
    ...style,
  });
const chips = (color: number, count: number, style: Style = {}): Particles =>
  createParticles({
    count,
    lifetime: [0.5, 0.9],
    radius: 0.3,
    spread: 1.2,
    speed: [2, 6],
    gravity: [0, -16, 0],
    size: [0.07, 0.2],
    spin: [-12, 12],
    shape: 'square',
    colorOverLife: [[1, 1, 1]],
    palette: [rgb(color), rgb(color, 0.7)],
    ...style,
  });
const dust = (count: number, speed: number): Particles =>
  createParticles({
    count,
    lifetime: [0.5, 1.1],
    radius: 0.3,
    speed: [speed / 2, speed],
    drag: 4,
    size: [0.6, 1],
    sizeOverLife: [0.5, 1.3],
    colorOverLife: [
      [0.5, 0.45, 0.42, 0.3],
      [0.4, 0.37, 0.37, 0],
    ],
  });
const motes = (color: number[], style: Style): Particles =>
  createParticles({
    lifetime: [0.8, 1.4],
    spread: 0.2,
    speed: [1, 2.2],
    size: [0.08, 0.18],
    blending: 'additive',
    colorOverLife: [[...color, 0], color, [...color, 0]],
    ...style,
  });

export const FLAME = createParticles({
  ...FIRE,
  rate: 45,
  lifetime: [0.4, 0.7],
  radius: 0.1,
  spread: 0.2,
  speed: [0.4, 0.9],
  gravity: [0, 1.6, 0],
  size: [0.3, 0.5],
  sizeOverLife: [0.8, 1, 0.2],
});
export const FUSE = sparks([3, 2, 0.7], { count: 0, rate: 70, speed: [1, 4], spread: 1 });
export const PORTAL = motes([0.9, 1.7, 2.4], { rate: 70, box: [0.8, 0, 0.8] });
/** White, to be tinted. */
export const EMBERS = motes([2, 2, 2], {
  rate: 12,
  lifetime: [3, 5],
  box: [3, 0, 2.5],
  speed: [0.8, 1.6],
  turbulence: 0.3,
});

export const BURSTS: Partial<Record<Happening, Particles[]>> = {
  hit: [sparks([3, 2.2, 1]), chips(BONE, 5)],
  wound: [sparks([3, 0.5, 0.4])],
  fall: [chips(BONE, 10), dust(6, 3)],
  knock: [chips(WOOD, 6)],
  roll: [dust(5, 2)],
  slam: [dust(24, 9), chips(0x8a8490, 16)],
  shatter: [chips(0xc4703f, 24), dust(6, 3)],
  splinter: [chips(WOOD, 50, { box: [1.6, 0.8, 0] }), dust(24, 8)],
  heal: [motes([0.6, 2.2, 0.9], { count: 24, radius: 0.6 })],
  unsealed: [sparks([1, 2, 3], { count: 90, lifetime: [0.6, 1.3], spread: 1 })],
  blast: [
    createParticles({ ...FIRE, count: 70, lifetime: [0.3, 0.8], speed: [4, 16], drag: 5, size: [1, 2] }),
    sparks([3, 1.8, 0.6], { count: 60, speed: [10, 22], lifetime: [0.5, 1.1], drag: 2 }),
    dust(30, 12),
  ],
  won: [sparks([3, 2.4, 0.8], { count: 300, lifetime: [0.8, 1.5], speed: [6, 14], spread: 0.7, drag: 1.5 })],
};
