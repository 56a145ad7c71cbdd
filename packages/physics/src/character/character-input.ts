import { checkBoolean, checkOptions, MAX_MAGNITUDE, refuse } from '../storage/checks.js';
import type { CharacterSettings } from './character-options.js';
import { mover } from './mover.js';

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

/** Checks the input, and puts it in `mover`. */
export function readInput(input: CharacterInput, { maxSpeed }: CharacterSettings): void {
  if (typeof input !== 'object' || input === null) refuse('move', 'input', 'an object', input);
  // A game's own command may have more keys, but with neither speed they are likely those two under other names.
  if (input.moveX === undefined && input.moveZ === undefined) checkOptions('move', 'input', input, KEYS);
  const { wanted } = mover;
  // A default in a pattern would box the numbers.
  wanted.x = wanted.z = 0;
  if (typeof input.moveX === 'number' && Math.abs(input.moveX) <= MAX_MAGNITUDE) wanted.x = input.moveX;
  else if (input.moveX !== undefined) refuse('move', 'moveX', 'a finite number', input.moveX);
  if (typeof input.moveZ === 'number' && Math.abs(input.moveZ) <= MAX_MAGNITUDE) wanted.z = input.moveZ;
  else if (input.moveZ !== undefined) refuse('move', 'moveZ', 'a finite number', input.moveZ);
  mover.jump = input.jump !== undefined && checkBoolean('move', 'jump', input.jump);
  const speed = Math.sqrt(wanted.x * wanted.x + wanted.z * wanted.z);
  if (speed <= maxSpeed) return;
  wanted.x *= maxSpeed / speed;
  wanted.z *= maxSpeed / speed;
}
