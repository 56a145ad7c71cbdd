import { type Mismatch, Playback, RecordingError, uncheckedPlay } from '@drift/replay';
import type { Session, World } from '@drift/sim';
import { exceptionFault, type Failure, type Fault, hangFault, Judge } from './fault.js';
import { loadPlaytest } from './loading/load-playtest.js';
import { openRecording, otherGameError, type RecordingSource } from './loading/open-recording.js';
import { checkNames, checkNumbers, MisuseError } from './misuse-error.js';
import type { PlaytestSource } from './playtest.js';
import { finishes, HANG_SECONDS } from './watchdog.js';

/** Options of {@link replay}. */
export interface ReplayOptions {
  /** Whether to compare the checkpoints; true by default. Without, old inputs can be tried on new rules. */
  readonly verify?: boolean;
  /** How long a step may take before it counts as never returning; 5 by default. */
  readonly hangSeconds?: number;
}

/** What {@link replay} found. */
export interface ReplayResult {
  /** No mismatch, no unchecked play and no failure. */
  readonly ok: boolean;
  /** Steps completed. Play stops at a failure. */
  readonly ticks: number;
  /** Checkpoints that agreed. */
  readonly checkpoints: number;
  /** The first checkpoint that did not. */
  readonly mismatch: Mismatch | null;
  /** Says so if the checkpoints stop short of the recording's end. */
  readonly unchecked?: string;
  /** The first exception, NaN, broken `always` or step that never returned. */
  readonly failure: Failure | null;
}

/**
 * Plays a recording, compares its checkpoints, and checks the world after every step.
 *
 * @example
 * expect(await replay(playtest, 'bugs/stuck-in-wall.drift.json')).toMatchObject({ ok: true });
 */
export async function replay<W extends World>(
  source: PlaytestSource<W>,
  recordingSource: RecordingSource,
  options: ReplayOptions = {},
): Promise<ReplayResult> {
  checkNames('replay', options, ['verify', 'hangSeconds']);
  const { verify = true, hangSeconds = HANG_SECONDS } = options;
  checkNumbers('replay', { hangSeconds: [hangSeconds, 'positive'] });
  const playtest = await loadPlaytest(source, options);
  const recording = await openRecording(recordingSource);
  if (recording.game.name !== playtest.name) throw otherGameError(recording, playtest.name);

  const judge = new Judge(playtest);
  const run: { playback?: Playback; session?: Session; tick: number; fault?: Fault } = { tick: 0 };

  function* play(): Generator<void> {
    const playback = new Playback(playtest, verify ? recording : { ...recording, checkpoints: [] });
    const { session } = playback;
    Object.assign(run, { playback, session, fault: judge.inspect(session.world) });
    while (!playback.done) {
      if (run.fault) return;
      run.tick = session.tick;
      playback.advance();
      run.fault = judge.inspect(session.world);
      yield;
    }
  }
  try {
    if (!finishes(play(), hangSeconds)) run.fault = hangFault(hangSeconds);
  } catch (thrown) {
    if (thrown instanceof MisuseError) throw thrown;
    if (thrown instanceof RecordingError) throw new MisuseError(thrown.message);
    run.fault = exceptionFault(thrown);
  }

  const mismatch = run.playback?.mismatch ?? null;
  const unchecked = (verify && uncheckedPlay(recording)) || undefined;
  return {
    ok: !mismatch && !unchecked && !run.fault,
    ticks: run.session?.tick ?? 0,
    checkpoints: run.playback?.checkpoints ?? 0,
    mismatch,
    unchecked,
    failure: run.fault ? { ...run.fault, tick: run.tick } : null,
  };
}
