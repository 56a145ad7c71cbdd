import type { Recording } from '@drift/replay';
import type { World } from '@drift/sim';
import { seatBots } from '../bot.js';
import { exceptionFault, type Failure, type Fault, hangFault } from '../fault.js';
import { bundleModule } from '../loading/bundle-module.js';
import { importBundle } from '../loading/import-bundle.js';
import { isModule, loadPlaytest } from '../loading/load-playtest.js';
import { badArgument, checkNames, checkNumbers } from '../misuse-error.js';
import { type PlaytestSource, type Subject, subjectOf } from '../playtest.js';
import { recordPlay } from '../record-play.js';
import { finishes, HANG_SECONDS } from '../watchdog.js';
import { type Divergence, RepeatabilityTrial, type SaveTrial } from './repeatability.js';
import { type TrappedCall, Traps } from './traps.js';

/** Options of {@link check}. */
export interface CheckOptions {
  /** How many steps to play, up to a million; 30 seconds' worth by default. */
  readonly steps?: number;
  /** Seeds the inputs and the session; 0 by default. */
  readonly seed?: number;
  /** How long a step may take before it counts as never returning; 5 by default. */
  readonly hangSeconds?: number;
}

/** What {@link check} found. */
export interface CheckResult {
  /** Nothing below was found. */
  readonly ok: boolean;
  /** Steps played in the first run. */
  readonly ticks: number;
  /** Calls of `Math.random`, a clock or an inexact `Math` function. */
  readonly calls: readonly TrappedCall[];
  /** The first place where the same inputs gave something else. */
  readonly divergence: Divergence | null;
  /** How saving and loading went. It is tried if the game has a `registry`, and is repeatable. */
  readonly saves?: SaveTrial;
  /** What ended the check early: an exception, unreadable state, or a step that never returned. */
  readonly failure: (Failure & { /** The inputs that led there. */ readonly recording: Recording }) | null;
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
  checkNames('check', options, ['steps', 'seed', 'hangSeconds']);
  const { steps, seed = 0, hangSeconds = HANG_SECONDS } = options;
  checkNumbers('check', {
    steps: [steps, 'count'],
    seed: [seed, 'whole'],
    hangSeconds: [hangSeconds, 'positive'],
  });
  if (steps && steps > MOST_STEPS) throw badArgument('check', 'steps', `at most ${MOST_STEPS}`, steps);
  const bundle = isModule(source) ? await bundleModule(source, { ...options, trapPowers: true }) : undefined;

  async function trapped(): Promise<CheckResult> {
    const traps = new Traps();
    traps.install();
    try {
      traps.tick = bundle && null;
      const playtest = await (bundle ? importBundle(bundle) : loadPlaytest(source));
      traps.tick = undefined;
      const subject = subjectOf(playtest, seed);
      const ticks = steps ?? Math.min(Math.ceil(DEFAULT_SECONDS * subject.tickRate), MOST_STEPS);
      return runTrial(subject, ticks, seed, hangSeconds, traps);
    } finally {
      traps.remove();
    }
  }
  const result = lastCheck.then(trapped, trapped);
  lastCheck = result;
  return result;
}

function runTrial(
  subject: Subject,
  ticks: number,
  seed: number,
  hangSeconds: number,
  traps: Traps,
): CheckResult {
  const bots = seatBots(subject, seed);
  const inputs = Array.from({ length: ticks }, () => [...bots()]);
  const trial = new RepeatabilityTrial(subject, inputs, traps);

  let fault: Fault | undefined;
  try {
    if (!finishes(trial.run(), hangSeconds)) fault = hangFault(hangSeconds);
  } catch (thrown) {
    const inGame = traps.tick !== undefined;
    fault = inGame
      ? exceptionFault(thrown)
      : { kind: 'unrepeatable', name: 'unreadable state', message: (thrown as Error).message };
  }
  traps.tick = undefined;
  if (fault?.kind === 'exception' && trial.ticks === ticks) {
    const message = `${fault.message}, but not in the first run. Look for state that a ${trial.saves ? 'save' : 'snapshot'} cannot reach.`;
    fault = { ...fault, kind: 'unrepeatable', message };
  }

  const calls = [...traps.calls.values()];
  const { divergence, saves } = trial;
  const failure = fault && {
    ...fault,
    tick: Math.max(0, trial.tick),
    recording: recordPlay(subject, inputs.slice(0, trial.tick + 1), hangSeconds, fault),
  };
  const ok = calls.length === 0 && !divergence && !failure && !saves?.problems.length;
  return { ok, ticks: trial.ticks, calls, divergence, saves, failure: failure ?? null };
}
