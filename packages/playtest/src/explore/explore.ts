import { availableParallelism } from 'node:os';
import type { World } from '@drift/sim';
import type { Fault } from '../fault.js';
import { bundleModule } from '../loading/bundle-module.js';
import { importBundle } from '../loading/import-bundle.js';
import { isModule, loadPlaytest } from '../loading/load-playtest.js';
import { strayConditionWarnings } from '../loading/validate-playtest.js';
import { badArgument, checkNames, checkNumbers } from '../misuse-error.js';
import { type PlaytestSource, type Subject, subjectOf } from '../playtest.js';
import { makeFolder } from '../report/file-names.js';
import { HANG_SECONDS } from '../watchdog.js';
import { MOST_CELLS } from './archive.js';
import { type Crew, localCrew, workerCrew } from './crew.js';
import type { ExploreProgress, ExploreResult } from './explore-result.js';
import { describeExtent, isThin } from './extent.js';
import { listFailures, listReached } from './list-findings.js';
import { lookAtStart, runSearch } from './run-search.js';
import { LEAST_SHRINKING_MS, Schedule } from './schedule.js';
import { Search } from './search.js';

/** Options of {@link explore}. */
export interface ExploreOptions {
  /** Wall time once the module has loaded, shrinking included. It is 60 by default, unless `steps` is given. */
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
/** By this much game time, a world has read the inputs that it always reads. */
const NEAR_MISS_SECONDS = 300;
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
  checkNames('explore', options, OPTION_NAMES);
  checkOptions(options);
  const { seed = 0, out, hangSeconds = HANG_SECONDS } = options;
  const { workers = Math.min(availableParallelism(), MOST_WORKERS) } = options;

  const bundle = isModule(source) ? await bundleModule(source, options) : undefined;
  const subject = subjectOf(await (bundle ? importBundle(bundle) : loadPlaytest(source)), seed);
  if (out !== undefined) await makeFolder(out);

  const search = new Search(seed, subject);
  const crew = bundle ? workerCrew({ bundle, seed, hangSeconds }, workers) : localCrew(subject, hangSeconds);
  const result = await searchAndShrink(subject, search, crew, options).finally(crew.dismiss);
  if (out === undefined) return result;
  const { writeFindings } = await import('../report/write-findings.js');
  return writeFindings(out, { subject, module: bundle?.path, search, result });
}

async function searchAndShrink(
  subject: Subject,
  search: Search,
  crew: Crew,
  options: ExploreOptions,
): Promise<ExploreResult> {
  const { steps = Number.POSITIVE_INFINITY, seed = 0, until, signal, onProgress } = options;
  const { seconds = Number.isFinite(steps) ? Number.POSITIVE_INFINITY : DEFAULT_SECONDS } = options;
  const { tickRate } = subject;
  const { archive, faults, met, inputs } = search;
  const goals = Object.keys(subject.sometimes ?? {});
  const hasHung = (): boolean => [...faults.values()].some(({ fault }) => fault.kind === 'hang');
  const hasFoundEnough = (): boolean =>
    until === 'failure'
      ? faults.size > 0
      : until === 'reached' && goals.length > 0 && met.size === goals.length;
  const refuseNearMisses = (): void => void (faults.size === 0 && inputs.refuseNearMisses('explore'));

  await lookAtStart(search, crew);
  const schedule = new Schedule(seconds);
  let lastProgress = 0;
  function showProgress(phase: ExploreProgress['phase']): void {
    lastProgress = Date.now();
    const counts = {
      steps: search.steps,
      cells: archive.cells.length,
      failures: faults.size,
      reached: met.size,
    };
    onProgress?.({
      phase,
      seconds: (lastProgress - schedule.started) / 1000,
      ...counts,
      goals: goals.length,
    });
  }

  const endSearch = (): void => schedule.endSearch();
  signal?.addEventListener('abort', endSearch);
  await runSearch(search, crew, {
    steps,
    schedule,
    leastAhead: Number.isFinite(seconds) ? 3 * crew.threads : 0,
    isDone() {
      if (Date.now() - lastProgress >= PROGRESS_MS) showProgress('searching');
      if (search.steps >= NEAR_MISS_SECONDS * tickRate) refuseNearMisses();
      return hasHung() || hasFoundEnough() || Boolean(signal?.aborted);
    },
  }).finally(() => signal?.removeEventListener('abort', endSearch));
  refuseNearMisses();
  showProgress(faults.size > 0 ? 'shrinking' : 'searching');

  // A search that stopped at a finding, or could not begin, says nothing about what it did not see.
  const isFair = !hasHung() && !hasFoundEnough() && archive.cells.length > 0;
  const isTimed = Number.isFinite(seconds) || signal?.aborted;
  const isTooShort = isFair && isTimed && search.steps < steps && isThin(search, tickRate);
  const missed = isFair ? goals.filter((name) => !met.has(name)) : [];
  const extent = describeExtent(search, tickRate);
  const unmet = missed.map(
    (name): Fault => ({ kind: 'sometimes', name, message: `"${name}" was never met in ${extent}` }),
  );

  const deadline = schedule.recordingDeadline;
  const reached = await listReached(search, crew, deadline);
  const shrinkingMs = signal?.aborted
    ? LEAST_SHRINKING_MS
    : Math.min(schedule.shrinkingMs, deadline - Date.now());
  const failures = await listFailures(search, isTooShort ? [] : unmet, crew, shrinkingMs, deadline);
  const undecided = isTooShort ? missed : [];
  const warnings = [
    ...strayConditionWarnings(subject),
    ...(isFair ? inputs.warnings() : []),
    ...(isTooShort ? [`Time ran out after only ${extent} Search for longer, or on more cores.`] : []),
    ...(archive.cells.length === MOST_CELLS
      ? ['The limit of cells was reached, so later ones were ignored. Make `cell` coarser.']
      : []),
  ];
  const ok = failures.length === 0 && undecided.length === 0;
  return {
    ok,
    seed,
    steps: search.steps,
    cells: archive.cells.length,
    failures,
    reached,
    undecided,
    warnings,
  };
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
