import type { Vec3 } from '@drift/math/vectors';
import type { Level } from './assets.js';
import type { Fighter } from './fighter.js';
import type { Stage } from './stage.js';

/** A level, as those who fight in it see it. */
export interface Arena extends Stage {
  readonly level: Level;
  /** The knights and the skeletons who have not fallen. */
  readonly standing: Fighter[];
  readonly foes: Fighter[];
  /** Strikes every prop and door that `isHit` picks. A sword's strength is 1. */
  batter(from: Vec3, isHit: (place: Vec3) => boolean, strength: number): void;
  dropHeart(place: Vec3): void;
}
