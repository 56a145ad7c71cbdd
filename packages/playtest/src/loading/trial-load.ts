import { Worker } from 'node:worker_threads';
import { MisuseError } from '../misuse-error.js';
import { type Bundle, withBundleFile } from './bundle.js';
import type { Site } from './project-files.js';

/** What the trial's thread is given. */
export interface Trial {
  readonly url: string;
  readonly imports: readonly string[];
  readonly site: Site;
}

/** Longer than a step's limit, since a module may load large levels. */
const LOAD_SECONDS = 30;
/** How Node ends a thread whose top-level await has nothing left to wait for. */
const UNSETTLED_EXIT_CODE = 13;

/** It starts while the module is being bundled. Whoever starts it must terminate it. */
export function startTrialThread(): Worker {
  return new Worker(new URL('./trial-worker.js', import.meta.url), {
    stdout: true,
    stderr: true,
    execArgv: [],
  });
}

/**
 * Throws unless the bundle finishes loading in time. A loop after an `await` cannot be stopped from its own
 * thread, so the bundle is first loaded in another. What it prints or throws there is left to the real load.
 */
export function refuseEndlessLoad(
  worker: Worker,
  bundle: Bundle,
  seconds: number = LOAD_SECONDS,
): Promise<void> {
  const { path, imports, site } = bundle;
  return withBundleFile(bundle, async (url) => {
    let timer: NodeJS.Timeout | undefined;
    const verdict = new Promise<string | undefined>((settle) => {
      const late = `it was still running or waiting after ${seconds} s. If it is only slow, raise --hang-seconds.`;
      worker.on('message', (stage: 'began' | 'ended') => {
        if (stage === 'ended') settle(undefined);
        else timer = setTimeout(settle, Math.min(seconds * 1000, 0x7fffffff), late);
      });
      worker.on('error', () => settle(undefined));
      worker.on('exit', (code) =>
        settle(code === UNSETTLED_EXIT_CODE ? 'it awaits a promise that nothing will settle.' : undefined),
      );
    });
    worker.postMessage({ url, imports, site } satisfies Trial);
    // This thread will need them next, and has nothing else to do.
    await Promise.allSettled(imports.map((library) => import(library)));
    const problem = await verdict;
    clearTimeout(timer);
    if (problem) throw new MisuseError(`${path} never finished loading: ${problem}`);
  });
}
