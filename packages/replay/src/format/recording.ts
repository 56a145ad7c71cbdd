import type { Controls } from '@drift/input';

/** What every seat holds in one step. `null` is an empty seat. */
export type Seats = readonly (Controls | null)[];

/** Which game a recording belongs to. A game object will do. */
export interface GameIdentity {
  /** A recording plays only on a game of this name. */
  readonly name: string;
  /** A mismatch says so when this has changed. */
  readonly version: string;
}

/**
 * A channel of one seat takes `value` from step `tick` on. A list holds one value for each step from
 * `tick`, and its last one stays. Every channel starts at 0.
 *
 * The channels are `key:<name>`, `pointer`, `pointer:down` and `empty`, each 0 or 1, and
 * `axis:<name>`, `pointer:x` and `pointer:y`.
 */
export type InputChange = readonly [
  tick: number,
  seat: number,
  channel: string,
  value: number | readonly number[],
];

/**
 * The hashes of the world's top-level fields after `tick` steps. A field keeps its hash from the
 * checkpoint before unless it is listed, and `null` says that it is gone.
 */
export type Checkpoint = readonly [tick: number, fields: Readonly<Record<string, string | null>>];

/**
 * When `at` steps have been taken, the session takes on `save`, in base64, which stands at `tick`. That is
 * `at` or later. Every channel then starts again from 0.
 */
export type Jump = readonly [at: number, tick: number, save: string];

/** What went wrong at the end of a recording. */
export interface RecordedFailure {
  /** The step, from 0, during or right after which it went wrong. */
  readonly tick: number;
  /** `'exception'` if that step threw, `'hang'` if it never returned, or the name of another check. */
  readonly kind: string;
  /** For a person to read. */
  readonly message: string;
}

/** All that is needed, beside the inputs, to start the same game again. */
export interface RecordingSetup {
  /** The game that was played. */
  readonly game: GameIdentity;
  /** The revisions of the engine's `hash`, and of `physics` and `math` if the world has physics. */
  readonly revisions: Readonly<Record<string, number>>;
  /** The session's seed. */
  readonly seed: number;
  /** Steps a second. */
  readonly tickRate: number;
  /** The number of seats. */
  readonly players: number;
  /** The session's option of that name. Format 1 implies it, and play that goes on from such a file keeps it. */
  readonly joinedOnce?: boolean;
  /** The first world's `carry`, if JSON can hold it. */
  readonly carry?: unknown;
  /** Any other `carry`: what `packData` gives, in base64. */
  readonly packedCarry?: string;
  /** The save that it begins from, in base64, if it does not begin with a new game. */
  readonly save?: string;
  /** That save's tick. A recording's ticks are its session's. */
  readonly start?: number;
}

/** A game as it was played: plain data, with the fields of its JSON file. */
export interface Recording extends RecordingSetup {
  /** Tells a recording from other JSON. */
  readonly format: 'drift-recording';
  /** Rises only when an older reader would misread the file. */
  readonly formatVersion: 1 | 2;
  /** The tick at which its input ends, after any step that threw. */
  readonly ticks: number;
  /** What went wrong, if anything did. */
  readonly failure?: RecordedFailure;
  /** The saves that replaced the state on the way, such as one that healed an online match. */
  readonly jumps?: readonly Jump[];
  /** The changes of input, in order of tick. */
  readonly inputs: readonly InputChange[];
  /** The hashes that playback must reproduce, in order of tick. */
  readonly checkpoints: readonly Checkpoint[];
}

export function isJoinedOnce({ formatVersion, joinedOnce }: Recording): boolean {
  return formatVersion === 1 || joinedOnce === true;
}
