import { hashFields, type Session, stateRevisions } from '@drift/sim';
import type { Recording } from '../format/recording.js';
import { applyCheckpoint, changedHashes } from '../record/checkpoint-log.js';

/** A version or revision that is not the one recorded. */
export interface VersionChange {
  /** `'game version'`, or a revision such as `'physics revision'`. */
  readonly what: string;
  /** What the recording has. */
  readonly recorded: string;
  /** What is running. */
  readonly current: string;
}

/** Where playback first parted from a recording. */
export interface Mismatch {
  /** The last checkpoint that agreed, or the recording's start. */
  readonly fromTick: number;
  /** The first checkpoint that did not. */
  readonly toTick: number;
  /** The world's top-level fields that differ there. */
  readonly fields: readonly string[];
  /** What has changed since the recording was made, and may be the cause. */
  readonly changes: readonly VersionChange[];
  /** All of this in words. */
  readonly message: string;
}

/** Compares a session, as it reaches each tick in turn, with a recording's checkpoints. */
export class CheckpointVerifier {
  mismatch: Mismatch | null = null;
  /** How many checkpoints have agreed. */
  agreed = 0;
  readonly #recording: Pick<Recording, 'checkpoints' | 'game' | 'revisions' | 'start'>;
  readonly #gameVersion: string;
  readonly #expected = new Map<string, string>();

  constructor({ checkpoints, game, revisions, start }: Recording, gameVersion: string) {
    this.#recording = { checkpoints, game, revisions, start };
    this.#gameVersion = gameVersion;
  }

  check(session: Session): void {
    const { checkpoints, start = 0 } = this.#recording;
    const toTick = session.tick;
    if (this.mismatch || checkpoints[this.agreed]?.[0] !== toTick) return;
    applyCheckpoint(this.#expected, checkpoints[this.agreed][1]);
    const fields = changedHashes(this.#expected, hashFields(session.world)).map(([field]) => field);
    if (fields.length === 0) {
      this.agreed++;
      return;
    }
    const fromTick = checkpoints[this.agreed - 1]?.[0] ?? start;
    const changes = this.#changes(session);
    const where = toTick === start ? 'before the first step' : `between ticks ${fromTick} and ${toTick}`;
    const why =
      changes
        .map((change) => `The ${change.what} was ${change.recorded} and is now ${change.current}.`)
        .join(' ') ||
      "The game's version and the engine's revisions are as recorded, so either the rules changed without a new version, or the game is not repeatable: run `drift check`.";
    const message = `The replay differs from the recording ${where}, in ${fields.sort().join(', ')}. ${why}`;
    this.mismatch = { fromTick, toTick, fields, changes, message };
  }

  #changes(session: Session): VersionChange[] {
    const { game, revisions } = this.#recording;
    const pairs = Object.entries(stateRevisions(session.world))
      .filter(([name]) => Object.hasOwn(revisions, name))
      .map(([name, now]) => ({
        what: `${name} revision`,
        recorded: `${revisions[name]}`,
        current: `${now}`,
      }));
    return [{ what: 'game version', recorded: game.version, current: this.#gameVersion }, ...pairs].filter(
      ({ recorded, current }) => recorded !== current,
    );
  }
}
