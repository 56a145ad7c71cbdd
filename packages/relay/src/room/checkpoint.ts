import type { CheckpointForm } from '../protocol.js';
import type { Seat } from '../seat.js';

/** A state that a client can begin from. The relay never reads its parts. */
export interface Checkpoint {
  readonly tick: number;
  /** What the players said that the state hashes to. */
  readonly hash: string;
  readonly form: CheckpointForm;
  /** Who made it and how, so that a bad one is not asked for again. */
  readonly source: string;
  /** Their text, as bytes: an engine lets its heap grow to several times what is kept in it. */
  readonly parts: Uint8Array[];
  byteLength: number;
}

/** The start of a match that began with a fresh world, which every client can build. */
export const FRESH_WORLD: Checkpoint = {
  tick: 0,
  hash: '',
  form: 'inputs',
  source: 'fresh',
  parts: [],
  byteLength: 0,
};

export const sourceOf = ({ listed }: Seat, form: CheckpointForm): string => `${form} ${listed.key}`;
