import { checkBoolean, checkOptions, MAX_MAGNITUDE, refuse } from '../storage/checks.js';
import type { CharacterState } from './character-state.js';

/** What the player wants of a character for one step. */
export interface CharacterInput {
  /** Wanted velocity along x, in m/s. With `moveZ`, it is shortened to `maxSpeed`. 0 by default. */
  moveX?: number;
  /** Wanted velocity along z, in m/s. 0 by default. */
  moveZ?: number;
  /** Whether the jump button is held. Each press jumps once, and letting go early jumps lower. */
  jump?: boolean;
}

const KEYS = ['moveX', 'moveZ', 'jump'];

/** Checks the input, and sets what the character wants. Returns whether jump is held. */
export function readInput(
  input: CharacterInput,
  { wanted, settings: { maxSpeed } }: CharacterState,
): boolean {
  if (typeof input !== 'object' || input === null) refuse('move', 'input', 'an object', input);
  // A game's own command may have more keys, but with neither speed they are likely those two under other names.
  if (input.moveX === undefined && input.moveZ === undefined) checkOptions('move', 'input', input, KEYS);
  if (input.moveX !== undefined && !isSpeed(input.moveX))
    refuse('move', 'moveX', 'a finite number', input.moveX);
  if (input.moveZ !== undefined && !isSpeed(input.moveZ))
    refuse('move', 'moveZ', 'a finite number', input.moveZ);
  const jump = input.jump !== undefined && checkBoolean('move', 'jump', input.jump);
  // A default in a pattern would box the numbers.
  wanted.x = wanted.z = 0;
  if (input.moveX !== undefined) wanted.x = input.moveX;
  if (input.moveZ !== undefined) wanted.z = input.moveZ;
  const speed = Math.sqrt(wanted.x * wanted.x + wanted.z * wanted.z);
  if (speed > maxSpeed) {
    wanted.x *= maxSpeed / speed;
    wanted.z *= maxSpeed / speed;
  }
  return jump;
}

function isSpeed(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE;
}
