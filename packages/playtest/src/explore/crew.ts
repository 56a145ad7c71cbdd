import { setImmediate } from 'node:timers/promises';
import type { Recording } from '@drift/replay';
import { Tinypool } from 'tinypool';
import type { Bundle } from '../loading/bundle.js';
import { MisuseError } from '../misuse-error.js';
import type { Subject } from '../playtest.js';
import type { ExploreFailure } from './explore-result.js';
import { type Errand, type RunReport, Scout } from './scout.js';
import { type Finding, recordTrail, type TrailToRecord, writeUp } from './write-up.js';

/** Whoever runs the game for a search. */
export interface Crew {
  readonly threads: number;
  scout(errand: Errand): Promise<RunReport[]>;
  writeUp(finding: Finding): Promise<ExploreFailure>;
  record(trail: TrailToRecord): Promise<Recording>;
  dismiss(): Promise<void>;
}

export interface WorkerSetup {
  readonly bundle: Bundle;
  readonly seed: number;
  readonly hangSeconds: number;
}

/** Works in the calling thread, and lets the event loop turn between jobs. */
export function localCrew(subject: Subject, hangSeconds: number): Crew {
  const scout = new Scout(subject, hangSeconds);
  return {
    threads: 1,
    scout: (errand) => setImmediate().then(() => scout.run(errand)),
    writeUp: (finding) => setImmediate().then(() => writeUp(subject, hangSeconds, finding)),
    record: (trail) => setImmediate().then(() => recordTrail(subject, hangSeconds, trail)),
    async dismiss() {},
  };
}

export function workerCrew(setup: WorkerSetup, workers: number): Crew {
  const pool = new Tinypool({
    filename: new URL('./explore-worker.js', import.meta.url).href,
    workerData: setup,
    minThreads: workers,
    maxThreads: workers,
    // With its next errand already waiting, a worker never idles on this thread.
    concurrentTasksPerWorker: 2,
  });
  const call = (name: string, task: unknown) =>
    pool.run(task, { name }).catch((error: Error) => {
      // An error loses its class on the way here.
      throw error.stack?.startsWith('MisuseError') ? new MisuseError(error.message) : error;
    });
  return {
    threads: workers,
    scout: (errand) => call('scout', errand),
    writeUp: (finding) => call('writeUp', finding),
    record: (trail) => call('record', trail),
    dismiss: () => pool.destroy(),
  };
}
