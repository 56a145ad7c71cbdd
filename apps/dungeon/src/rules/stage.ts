import { type Vec3, vec3 } from '@drift/math/vectors';
import { CastHit, PhysicsWorld } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import type { Figures } from './assets.js';
import { SOLID } from './layers.js';

export type Ending = 'cleared' | 'lost' | 'won';
type Blow = 'swing' | 'hit' | 'wound' | 'slam' | 'fall' | 'knock' | 'shatter' | 'splinter' | 'blast';
export type Happening = Blow | Ending | 'roll' | 'lift' | 'heal' | 'wake' | 'unsealed';

/** Something that just happened. It is kept a moment for the view's particles, and emitted for its sound. */
export interface Mark {
  type: Happening;
  place: Vec3;
  time: number;
  amount: number;
}

const sight = new CastHit();

/** What everything in a level shares: the physics, the clock and the dice. */
export abstract class Stage {
  readonly physics = new PhysicsWorld();
  readonly random;
  phase: 'playing' | Ending = 'playing';
  time = 0;
  marks: Mark[] = [];

  constructor(
    readonly figures: Figures,
    seed: number,
  ) {
    this.random = mulberry32(seed);
  }

  /** How many knights there are, fallen or not. */
  abstract get partySize(): number;

  mark(type: Happening, place: Vec3, amount = 0): void {
    this.marks.push({ type, place, time: this.time, amount });
  }

  /** Whether no stone or door lies between two points. */
  isOpenBetween(from: Vec3, to: Vec3): boolean {
    const way = vec3.subtract(to, from);
    const distance = vec3.length(way);
    return distance < 0.1 || !this.physics.castRay(from, way, distance, sight, { mask: SOLID });
  }
}
