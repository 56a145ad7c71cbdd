import type { Controls } from '@drift/input';
import type { Snapshot } from './snapshot.js';
import type { StepEvent } from './world.js';

/** Watches a session, whoever steps it. `controls` has one entry for each seat, and is reused. */
export interface SessionObserver {
  /** Step `tick` is about to run. */
  beforeStep?(tick: number, controls: readonly (Controls | null)[]): void;
  /** Step `tick` has run, and `session.tick` is one more. */
  afterStep?(
    tick: number,
    controls: readonly (Controls | null)[],
    events: readonly StepEvent[],
    restarted: boolean,
  ): void;
  /** Step `tick` threw. The error goes on to the caller of `advance`, and `session.tick` stays. */
  stepThrew?(tick: number, controls: readonly (Controls | null)[], error: unknown): void;
  /** A snapshot has been taken. */
  snapshotted?(snapshot: Snapshot): void;
  /** `snapshot` has put the session at `tick`. */
  restored?(tick: number, snapshot: Snapshot): void;
  /** `loadGame` has replaced the session's state with that of `save`, which is at `tick`. */
  loaded?(tick: number, save: Uint8Array): void;
}
