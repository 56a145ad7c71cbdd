import { recordedInputs } from '@drift/replay';
import { diffState, hashState, Session, type StateDifference, type World } from '@drift/sim';
import { exceptionFault, type Fault, hangFault } from './fault.js';
import { loadPlaytest } from './loading/load-playtest.js';
import { openRecording, otherGameError, type RecordingSource } from './loading/open-recording.js';
import { checkNames, checkNumbers } from './misuse-error.js';
import type { PlaytestSource } from './playtest.js';
import { finishes, HANG_SECONDS } from './watchdog.js';

/** Options of {@link diff}. */
export interface DiffOptions {
  /** How long a step may take before it counts as never returning; 5 by default. */
  readonly hangSeconds?: number;
}

/** Where two versions of a game part. */
export interface DiffResult {
  /** They agreed to the end, and neither failed. */
  readonly ok: boolean;
  /** The step, from 0, after which they first differ or one failed; 0 too if they differ as built. */
  readonly tick: number | null;
  /** Steps that both completed. */
  readonly ticks: number;
  /** Up to 20 of the fields that differ there, with both values. */
  readonly differences: readonly StateDifference[];
  /** The version that threw or never returned there, if one did. */
  readonly failure: (Fault & { /** Which version. */ readonly side: 'a' | 'b' }) | null;
}

const MOST_DIFFERENCES = 20;

/** Plays a recording's inputs on two versions of a game, and names the first step and fields that differ. */
export async function diff<A extends World, B extends World>(
  a: PlaytestSource<A>,
  b: PlaytestSource<B>,
  recordingSource: RecordingSource,
  options: DiffOptions = {},
): Promise<DiffResult> {
  checkNames('diff', options, ['hangSeconds']);
  const { hangSeconds = HANG_SECONDS } = options;
  checkNumbers('diff', { hangSeconds: [hangSeconds, 'positive'] });
  const games = { a: await loadPlaytest(a, options), b: await loadPlaytest(b, options) };
  const recording = await openRecording(recordingSource);
  // One version may have been renamed.
  if (![games.a.name, games.b.name].includes(recording.game.name))
    throw otherGameError(recording, games.a.name);

  let side: 'a' | 'b' = 'a';
  let tick = 0;
  let ticks = 0;
  let parted = false;
  let differences: StateDifference[] = [];

  function* play(): Generator<void> {
    const { seed, tickRate, players } = recording;
    const first = new Session({ world: games.a.world, seed, tickRate, players });
    side = 'b';
    const second = new Session({ world: games.b.world, seed, tickRate, players });
    const differ = (): boolean => hashState(first.world) !== hashState(second.world);

    parted = differ();
    for (const controls of recordedInputs(recording)) {
      if (parted) break;
      tick = ticks;
      side = 'a';
      first.advance(controls);
      side = 'b';
      second.advance(controls);
      ticks++;
      parted = differ();
      yield;
    }
    if (parted) differences = diffState(first.world, second.world, MOST_DIFFERENCES);
  }

  let fault: Fault | undefined;
  try {
    if (!finishes(play(), hangSeconds)) fault = hangFault(hangSeconds);
  } catch (thrown) {
    fault = exceptionFault(thrown);
  }
  const ok = !parted && !fault;
  return { ok, tick: ok ? null : tick, ticks, differences, failure: fault ? { ...fault, side } : null };
}
