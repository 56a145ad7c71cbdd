import { checkBoolean, checkRange, readNumbers } from '../storage/checks.js';
import type { StateHasher } from '../storage/protocol.js';
import { asInstance, asNumbers, asRecord, insist, LOADING, MAX_SAVED } from '../storage/untrusted.js';
import { Body } from '../world/bodies/body.js';
import { type CharacterOptions, type CharacterSettings, readSettings } from './character-options.js';
import type { CharacterState } from './character-state.js';
import { IMPULSE_LOG_LENGTH } from './impulse-log.js';

// A character in snapshots, hashes, diffs and saves. Saves keep these names for ever.

const VECTORS = [
  'position',
  'previous',
  'own',
  'carried',
  'wanted',
  'shove',
  'foothold',
  'groundSlope',
] as const;
const NUMBERS = ['load', 'landingSpeed', 'stagger', 'bufferLeft', 'coyoteLeft', 'jumpBase'] as const;
const FLAGS = [
  'jumped',
  'isNewlyPlaced',
  'isBuried',
  'isNearKinematic',
  'hasMoved',
  'isJumpHeld',
  'canCutJump',
] as const;
const LENGTH = 3 * VECTORS.length + NUMBERS.length + FLAGS.length + IMPULSE_LOG_LENGTH;

/** In m/s. A move's cost grows with its speed, and no platform or blow gives more than this. */
const MAX_SAVED_SPEED = 1e6;

export interface SavedCharacter {
  readonly settings: CharacterSettings;
  readonly body: Body | null;
  readonly ground: Body | null;
  readonly numbers: readonly number[];
}

export const SAVED_CHARACTER_BYTES = 8 * LENGTH + 100;

export function saveCharacter(state: CharacterState): SavedCharacter {
  const numbers: number[] = [];
  for (const name of VECTORS) numbers.push(state[name].x, state[name].y, state[name].z);
  for (const name of NUMBERS) numbers.push(state[name]);
  for (const name of FLAGS) numbers.push(state[name] ? 1 : 0);
  for (let i = 0; i < IMPULSE_LOG_LENGTH; i++) numbers.push(state.impulses.cells[i]);
  return { settings: state.settings, body: state.body, ground: state.ground, numbers };
}

export function restoreCharacter(
  state: CharacterState,
  { settings, body, ground, numbers }: SavedCharacter,
): void {
  let at = 0;
  for (const name of VECTORS) state[name].set(numbers[at++], numbers[at++], numbers[at++]);
  for (const name of NUMBERS) state[name] = numbers[at++];
  for (const name of FLAGS) state[name] = numbers[at++] === 1;
  for (let i = 0; i < IMPULSE_LOG_LENGTH; i++) state.impulses.cells[i] = numbers[at++];
  state.settings = settings;
  state.body = body;
  state.ground = ground;
}

export function hashCharacter(state: CharacterState, hasher: StateHasher): void {
  const { settings, body, ground, numbers } = saveCharacter(state);
  for (const value of Object.values(settings)) hasher.number(Number(value));
  for (const value of numbers) hasher.number(value);
  hasher.number(body?.id ?? -1);
  hasher.number(ground?.id ?? -1);
}

export function writeCharacter(state: CharacterState): Record<string, unknown> {
  const data: Record<string, unknown> = {
    settings: { ...state.settings },
    body: state.body,
    ground: state.ground,
  };
  for (const name of VECTORS) data[name] = [state[name].x, state[name].y, state[name].z];
  for (const name of [...NUMBERS, ...FLAGS]) data[name] = state[name];
  return data;
}

export function readCharacter(state: CharacterState, owner: object, data: unknown, cache: unknown): void {
  const saved = asRecord('a character', data);
  const [body, ground] = [saved.body, saved.ground].map((value) =>
    value === null ? null : asInstance('a body', value, Body),
  );
  insist(!body?.alive || body.character === owner, "a character has another's body");
  insist(!ground || (ground !== body && ground.core === body?.core), 'a character stands on what it cannot');
  const readVector = (name: string): number[] => {
    const limit = name === 'position' || name === 'previous' ? MAX_SAVED : MAX_SAVED_SPEED;
    return [...readNumbers(LOADING, name, saved[name] as number[], 3, limit, new Float64Array(3))];
  };
  const numbers = [
    ...VECTORS.flatMap(readVector),
    ...NUMBERS.map((name) => checkRange(LOADING, name, saved[name], -MAX_SAVED, MAX_SAVED)),
    ...FLAGS.map((name) => Number(checkBoolean(LOADING, name, saved[name]))),
    ...(cache === undefined
      ? new Float64Array(IMPULSE_LOG_LENGTH)
      : asNumbers('the cache', cache, IMPULSE_LOG_LENGTH, 0)),
  ];
  restoreCharacter(state, {
    settings: readSettings(saved.settings as CharacterOptions),
    body,
    ground,
    numbers,
  });
}
