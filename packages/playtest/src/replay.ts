import { type Mismatch, Playback, recordedInputs } from '@drift/replay';
import { Session, type World } from '@drift/sim';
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
  /** No mismatch and no failure. */
  readonly ok: boolean;
  /** Steps completed. Play stops at a failure. */
  readonly ticks: number;
  /** Checkpoints that agreed. */
  readonly checkpoints: number;
  /** The first checkpoint that did not. */
  readonly mismatch: Mismatch | null;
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
    const { seed, tickRate, players } = recording;
    const playback = verify ? new Playback(playtest, recording) : undefined;
    const session = playback?.session ?? new Session({ world: playtest.world, seed, tickRate, players });
    Object.assign(run, { playback, session, fault: judge.inspect(session.world) });
    for (const controls of recordedInputs(recording)) {
      if (run.fault) return;
      run.tick = session.tick;
      if (playback) playback.advance();
      else session.advance(controls);
      run.fault = judge.inspect(session.world);
      yield;
    }
  }
  try {
    if (!finishes(play(), hangSeconds)) run.fault = hangFault(hangSeconds);
  } catch (thrown) {
    if (thrown instanceof MisuseError) throw thrown;
    run.fault = exceptionFault(thrown);
  }

  const mismatch = run.playback?.mismatch ?? null;
  return {
    ok: !mismatch && !run.fault,
    ticks: run.session?.tick ?? 0,
    checkpoints: run.playback?.checkpoints ?? 0,
    mismatch,
    failure: run.fault ? { ...run.fault, tick: run.tick } : null,
  };
}
