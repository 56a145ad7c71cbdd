import { type Recording, RecordingError } from '@drift/replay';
import type { World } from '@drift/sim';
import { exceptionFault, type Failure, type Fault, hangFault } from '../fault.js';
import { InputWatch } from '../input-watch.js';
import { bundleModule } from '../loading/bundle-module.js';
import { importBundle } from '../loading/import-bundle.js';
import { isModule, loadPlaytest } from '../loading/load-playtest.js';
import type { RecordingSource } from '../loading/open-recording.js';
import { badArgument, checkNames, checkNumbers, MisuseError } from '../misuse-error.js';
import { type PlaytestSource, type Subject, subjectOf } from '../playtest.js';
import { recordPlay } from '../record-play.js';
import { finishes, HANG_SECONDS } from '../watchdog.js';
import { type Coverage, CoverageMeter } from './coverage.js';
import { botPlay, openRecordings, type Play, recordedPlays } from './plays.js';
import { type Divergence, RepeatabilityTrial, type SaveTrial } from './repeatability.js';
import { type TrappedCall, Traps } from './traps.js';

/** Options of {@link check}. */
export interface CheckOptions {
  /** How many steps to play, up to a million; 30 seconds' worth by default. */
  readonly steps?: number;
  /** Seeds the inputs and the session; 0 by default. */
  readonly seed?: number;
  /** Recordings, or folders of them, to check as well. They reach code that a bot's play does not. */
  readonly recordings?: readonly RecordingSource[];
  /**
   * Whether to measure how much of a module's code ran, as the command does. False by default, since it
   * would take over the counters of a test runner's own V8 coverage.
   */
  readonly coverage?: boolean;
  /** How long a step may take before it counts as never returning; 5 by default. */
  readonly hangSeconds?: number;
}

/** What {@link check} found. */
export interface CheckResult {
  /** Nothing below was found. */
  readonly ok: boolean;
  /** Steps played, those of the recordings included. Each counts once. */
  readonly ticks: number;
  /** Calls of `Math.random`, a clock or an inexact `Math` function. */
  readonly calls: readonly TrappedCall[];
  /** The first place where the same inputs gave something else. */
  readonly divergence: Divergence | null;
  /** How saving and loading went. It is tried if the game has a `registry`, and is repeatable. */
  readonly saves?: SaveTrial;
  /** What ended the check early: an exception, unreadable state, or a step that never returned. */
  readonly failure: (Failure & { /** The inputs that led there. */ readonly recording: Recording }) | null;
  /** The recording in which the divergence, the failure or the trouble with saves showed, unless the bot met it. */
  readonly foundIn?: string;
  /** How much of the game's code ran, if `coverage` asked for it. */
  readonly coverage?: Coverage;
  /** What makes a pass worth less, such as inputs that the world never read. */
  readonly warnings: readonly string[];
}

const DEFAULT_SECONDS = 30;
const MOST_STEPS = 1_000_000;

/** Traps replace globals, so checks take turns. */
let lastCheck: Promise<unknown> = Promise.resolve();

/**
 * Tests that a game is repeatable: it plays seeded inputs twice, then again with a rewind at every tick,
 * and then, if it has a `registry`, with saves and loads.
 * Given a path rather than an object, it also sees `**` and calls made as the module loads.
 *
 * @example
 * expect(await check('src/playtest.ts')).toMatchObject({ ok: true });
 */
export async function check<W extends World>(
  source: PlaytestSource<W>,
  options: CheckOptions = {},
): Promise<CheckResult> {
  checkNames('check', options, ['steps', 'seed', 'recordings', 'coverage', 'hangSeconds']);
  const { steps, seed = 0, recordings = [], hangSeconds = HANG_SECONDS } = options;
  checkNumbers('check', {
    steps: [steps, 'count'],
    seed: [seed, 'whole'],
    hangSeconds: [hangSeconds, 'positive'],
  });
  if (steps && steps > MOST_STEPS) throw badArgument('check', 'steps', `at most ${MOST_STEPS}`, steps);
  if (!Array.isArray(recordings)) throw badArgument('check', 'recordings', 'a list', recordings);
  if (options.coverage && !isModule(source))
    throw badArgument('check', 'a playtest whose coverage is measured', 'given by its path', source);
  const opened = await openRecordings(recordings);
  for (const { name, recording } of opened) {
    const length = recording.ticks - (recording.start ?? 0);
    if (length > MOST_STEPS)
      throw badArgument('check', `the steps of ${name}`, `at most ${MOST_STEPS}`, length);
  }
  const bundle = isModule(source) ? await bundleModule(source, { ...options, trapPowers: true }) : undefined;

  async function trapped(): Promise<CheckResult> {
    const traps = new Traps();
    const meter = options.coverage ? new CoverageMeter() : undefined;
    await meter?.start();
    traps.install();
    try {
      traps.tick = bundle && null;
      const playtest = await (bundle ? importBundle(bundle) : loadPlaytest(source));
      traps.tick = undefined;
      traps.allowed = playtest.allowCalls;
      const subject = subjectOf(playtest, seed);
      const ticks = steps ?? Math.min(Math.ceil(DEFAULT_SECONDS * subject.tickRate), MOST_STEPS);
      const plays = [
        botPlay(subject, seed, ticks),
        ...opened.flatMap((it) => [...recordedPlays(subject, it)]),
      ];
      const result = tryPlays(subject, plays, hangSeconds, traps);
      return bundle && meter ? { ...result, coverage: await meter.read(bundle, playtest) } : result;
    } finally {
      traps.remove();
      meter?.close();
    }
  }
  const result = lastCheck.then(trapped, trapped);
  lastCheck = result;
  return result;
}

/** Stops at the first play that goes wrong. */
function tryPlays(subject: Subject, plays: readonly Play[], hangSeconds: number, traps: Traps): CheckResult {
  const watch = new InputWatch(subject);
  let ticks = 0;
  let saves: SaveTrial | undefined;
  for (const play of plays) {
    const trial = new RepeatabilityTrial(subject, play, traps, watch);
    const fault = runTrial(trial, play, hangSeconds, traps);
    ticks += trial.ticks;
    saves = trial.saves && {
      loads: trial.saves.loads + (saves?.loads ?? 0),
      mostBytes: Math.max(trial.saves.mostBytes, saves?.mostBytes ?? 0),
      problems: trial.saves.problems,
    };
    const { divergence } = trial;
    if (!divergence && !fault && !saves?.problems.length) continue;

    const failure = fault && {
      ...fault,
      tick: Math.max(play.start, trial.tick),
      recording:
        play.source?.recording ??
        recordPlay(subject, play.inputs.slice(0, trial.tick + 1), { hangSeconds, fault }),
    };
    const foundIn = play.source?.name;
    return {
      ok: false,
      ticks,
      calls: traps.calls,
      divergence,
      saves,
      failure: failure ?? null,
      foundIn,
      warnings: [],
    };
  }
  watch.refuseNearMisses('check');
  const { calls } = traps;
  return {
    ok: calls.length === 0,
    ticks,
    calls,
    divergence: null,
    saves,
    failure: null,
    warnings: watch.warnings(),
  };
}

function runTrial(
  trial: RepeatabilityTrial,
  play: Play,
  hangSeconds: number,
  traps: Traps,
): Fault | undefined {
  try {
    return finishes(trial.run(), hangSeconds) ? undefined : hangFault(hangSeconds);
  } catch (thrown) {
    if (thrown instanceof RecordingError) throw new MisuseError(`${play.source?.name}: ${thrown.message}`);
    if (traps.tick === undefined)
      return { kind: 'unrepeatable', name: 'unreadable state', message: (thrown as Error).message };
    const fault = exceptionFault(thrown);
    if (!trial.hasPlayedThrough) return fault;
    const message = `${fault.message}, but not in the first run. Look for state that a ${trial.saves ? 'save' : 'snapshot'} cannot reach.`;
    return { ...fault, kind: 'unrepeatable', message };
  } finally {
    traps.tick = undefined;
    traps.nudgeAllowedCalls(false);
  }
}
