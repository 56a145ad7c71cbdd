import { Vector } from '../collision/vector.js';
import { Touch } from './surroundings.js';

/** The move in hand, shared by its stages. Nothing in it outlives the move. */
export const mover = {
  dt: 0.5,
  position: new Vector(),
  /** The level velocity that the player asks for. */
  wanted: new Vector(),
  /** Its own level velocity, on top of `carried`. */
  walk: new Vector(),
  /** On the ground, the ground's velocity. In the air, the level velocity that it left the ground with. */
  carried: new Vector(),
  /** What it stands on, if a stage found that it does. */
  ground: new Touch(),
  /** In newtons: what is left of its strength. */
  strength: 0.5,
};
