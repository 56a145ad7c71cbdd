import type { WorldCore } from '../dynamics/world-core.js';
import { Vector } from '../storage/vector.js';
import type { Capsule } from './capsule.js';
import type { CharacterState } from './character-state.js';
import { Surroundings, Touch } from './surroundings.js';

/** One move of one character, which its stages hand on. Numbers travel in its fields, as arguments would be boxed. */
export class Move {
  /** Of the character's body. */
  slot = 0;
  dt = 0.5;
  readonly position = new Vector();
  /** Whether the jump button is held. */
  jump = false;
  /** What it stands on, if a stage found that it does. */
  readonly ground = new Touch();
  /** The top of the step that `isStep` found. */
  readonly stepTop = new Touch();
  /** In newtons: what is left of its strength. */
  strength = 0.5;
  /** How far `ascend` rises or, if negative, `fall` falls. */
  travel = 0.5;
  /** For `standOn`: the speed at which it lands or takes off, and the ground's vertical acceleration. */
  footfallSpeed = 0.5;
  groundAcceleration = 0.5;
  /** How far `recover` may move it. A body that moves into it adds its own travel. */
  allowance = 0.5;
  /** From `recover`: the greatest upward speed of ground that pushed it. */
  liftSpeed = 0.5;
  /** From `recover`: how fast a kinematic body may drive what is in its way. */
  driveSpeed = 0.5;
  readonly surroundings: Surroundings;
  /** `beginMove` sets these. */
  declare character: CharacterState;
  declare capsule: Capsule;

  constructor(readonly core: WorldCore) {
    this.surroundings = new Surroundings(core);
  }
}

/** The characters of a world take turns with one. */
const moves = /* @__PURE__ */ new WeakMap<WorldCore, Move>();

/** Begins a move from where a character is. It must have a body in `core`. */
export function beginMove(core: WorldCore, slot: number, character: CharacterState): Move {
  let move = moves.get(core);
  if (!move) {
    move = new Move(core);
    moves.set(core, move);
  }
  move.slot = slot;
  move.character = character;
  move.capsule = move.surroundings.capsule = character.capsule;
  move.position.copy(character.position);
  return move;
}
