import { Vector } from '../geometry/collision/vector.js';
import { Touch } from './surroundings.js';

/** The move in hand, shared by its stages. Nothing in it outlives the move. */
export const mover = {
  dt: 0,
  position: new Vector(),
  /** The level velocity that the player asks for. */
  wanted: new Vector(),
  /** Whether the jump button is held. */
  jump: false,
  /** What it stands on, if a stage found that it does. */
  ground: new Touch(),
  /** In newtons: what is left of its strength. */
  strength: 0,
};
