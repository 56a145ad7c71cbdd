import { availableParallelism } from 'node:os';
import type { World } from '@drift/sim';
import { bundleModule } from '../loading/bundle-module.js';
import { importBundle } from '../loading/import-bundle.js';
import { isModule, loadPlaytest } from '../loading/load-playtest.js';
import { badArgument, checkNames, checkNumbers } from '../misuse-error.js';
import { type PlaytestSource, subjectOf } from '../playtest.js';
import { makeFolder } from '../report/file-names.js';
import { writeFindings } from '../report/write-findings.js';
import { HANG_SECONDS } from '../watchdog.js';
import { localCrew, workerCrew } from './crew.js';
import type { ExploreProgress, ExploreResult } from './explore-result.js';
import { listFailures, listReached } from './list-findings.js';
import { runSearch } from './run-search.js';
import { Search } from './search.js';

/** Options of {@link explore}. */
export interface ExploreOptions {
  /** Wall time, shrinking included. It is 60 by default, unless `steps` is given. */
  readonly seconds?: number;
  /** Steps to search. With this and no `seconds`, a seed gives the same result on any machine. */
  readonly steps?: number;
  /** Seeds the search and the session; 0 by default. */
  readonly seed?: number;
  /** Ends the search at the first `failure`, or once every `sometimes` has been `reached`. */
  readonly until?: 'failure' | 'reached';
  /** A folder for the recordings, tests and report. By default nothing is written. */
  readonly out?: string;
  /** Threads, up to 256; one for each core by default. A playtest passed as an object runs in the caller's. */
  readonly workers?: number;
  /** How long a step may take before it counts as never returning; 5 by default. */
  readonly hangSeconds?: number;
  /** Ends the search early. What it has found is still shrunk briefly, and reported. */
  readonly signal?: AbortSignal;
  /** Called a few times a second. */
  onProgress?(progress: ExploreProgress): void;
}

const OPTION_NAMES = [
  'seconds',
  'steps',
  'seed',
  'until',
  'out',
  'workers',
  'hangSeconds',
  'signal',
  'onProgress',
];
const DEFAULT_SECONDS = 60;
const MOST_WORKERS = 256;
/** Once there is something to shrink, the search leaves it this share of the time. */
const SHRINKING_SHARE = 0.35;
/** A failure that is found at the last moment still gets this long. */
const LEAST_SHRINKING_MS = 2000;
const PROGRESS_MS = 250;

/**
 * Plays a game by itself, returning to rarely seen cells and going on from there. It reports exceptions,
 * NaNs, broken `always` and unmet `sometimes`, each with the fewest inputs that it can find.
 *
 * @example
 * const { failures } = await explore('src/playtest.ts', { steps: 200_000, seed: 1 });
 * expect(failures).toEqual([]);
 */
export async function explore<W extends World>(
  source: PlaytestSource<W>,
  options: ExploreOptions = {},
): Promise<ExploreResult> {
  const started = Date.now();
  const { steps, seed = 0, until, out, signal, onProgress, hangSeconds = HANG_SECONDS } = options;
  const {
    seconds = steps ? Number.POSITIVE_INFINITY : DEFAULT_SECONDS,
    workers = Math.min(availableParallelism(), MOST_WORKERS),
  } = options;
  checkNames('explore', options, OPTION_NAMES);
  checkOptions(options);

  const bundle = isModule(source) ? await bundleModule(source, options) : undefined;
  const subject = subjectOf(await (bundle ? importBundle(bundle) : loadPlaytest(source)), seed);
  if (out !== undefined) await makeFolder(out);

  const goals = Object.keys(subject.sometimes ?? {});
  const search = new Search(seed, subject.tickRate);
  const hasHung = (): boolean => [...search.faults.values()].some(({ fault }) => fault.kind === 'hang');
  const hasFoundEnough = (): boolean =>
    until === 'failure'
      ? search.faults.size > 0
      : until === 'reached' && goals.length > 0 && search.met.size === goals.length;

  let lastProgress = 0;
  function showProgress(phase: ExploreProgress['phase']): void {
    lastProgress = Date.now();
    const { archive, faults, met } = search;
    const counts = {
      steps: search.steps,
      cells: archive.cells.length,
      failures: faults.size,
      reached: met.size,
    };
    onProgress?.({ phase, seconds: (lastProgress - started) / 1000, ...counts, goals: goals.length });
  }

  const crew = bundle ? workerCrew({ bundle, seed, hangSeconds }, workers) : localCrew(subject, hangSeconds);
  try {
    let cutShort = false;
    await runSearch(search, crew, {
      steps: steps ?? Number.POSITIVE_INFINITY,
      deadline: () => started + seconds * 1000 * (search.faults.size > 0 ? 1 - SHRINKING_SHARE : 1),
      leastAhead: Number.isFinite(seconds) ? 3 * crew.threads : 0,
      isDone() {
        if (Date.now() - lastProgress >= PROGRESS_MS) showProgress('searching');
        cutShort = hasHung() || hasFoundEnough() || Boolean(signal?.aborted);
        return cutShort;
      },
    });
    showProgress(search.faults.size > 0 ? 'shrinking' : 'searching');

    // A search that was cut short, or could not begin, says nothing about the goals that it missed.
    const isFair = (!cutShort || signal?.aborted) && search.archive.cells.length > 0;
    const missed = isFair ? goals.filter((name) => !search.met.has(name)) : [];
    const timeLeft = signal?.aborted ? 0 : started + seconds * 1000 - Date.now();
    const [failures, reached] = await Promise.all([
      listFailures(search, missed, crew, Math.max(timeLeft, LEAST_SHRINKING_MS)),
      listReached(search, crew),
    ]);

    const result = {
      ok: failures.length === 0,
      seed,
      steps: search.steps,
      cells: search.archive.cells.length,
      failures,
      reached,
    };
    return out === undefined
      ? result
      : await writeFindings(out, { subject, module: bundle?.path, search, result });
  } finally {
    await crew.dismiss();
  }
}

function checkOptions({ seconds, steps, seed, workers, hangSeconds, until, out }: ExploreOptions): void {
  checkNumbers('explore', {
    seconds: [seconds, 'positive'],
    steps: [steps, 'count'],
    seed: [seed, 'whole'],
    workers: [workers, 'count'],
    hangSeconds: [hangSeconds, 'positive'],
  });
  if (workers && workers > MOST_WORKERS)
    throw badArgument('explore', 'workers', `at most ${MOST_WORKERS}`, workers);
  if (![undefined, 'failure', 'reached'].includes(until))
    throw badArgument('explore', 'until', "'failure' or 'reached'", until);
  if (out !== undefined && (typeof out !== 'string' || !out))
    throw badArgument('explore', 'out', "a folder's path", out);
}
