import type { Vec3 } from '@drift/physics';

/** What the rules tell the presentation. Sounds and sparks hang on these, so a rewind can hold them back. */
export type GameEvent =
  | { type: 'join' | 'jump' | 'land'; seat: number; at: Vec3 }
  | { type: 'orb'; seat: number; at: Vec3; gathered: number }
  | { type: 'bump'; at: Vec3; strength: number }
  | { type: 'countdown' | 'won' | 'lost' };
