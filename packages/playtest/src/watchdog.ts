import { createContext, Script } from 'node:vm';

/** How long one step may take before it counts as never returning. */
export const HANG_SECONDS = 5;

/** Arming the timer costs a thread, so it covers many steps. */
const SLICE_MS = 100;

let runner: { script: Script; context: { slice?(): void } } | undefined;

/**
 * Runs `work`, which yields after each step of a world, and returns false if one step took longer than
 * `seconds`. That step is cut off where it stands: no `finally` runs, and its session is of no more use.
 * Slow work that is not the world's can be yielded as a function, which is called with no limit.
 */
export function finishes(work: Iterable<unknown>, seconds: number = HANG_SECONDS): boolean {
  runner ??= { script: new Script('slice()'), context: createContext({}) };
  const { script, context } = runner;
  const steps = work[Symbol.iterator]();
  let last: IteratorResult<unknown> | undefined;
  context.slice = () => {
    const end = performance.now() + SLICE_MS;
    do last = steps.next();
    while (!last.done && typeof last.value !== 'function' && performance.now() < end);
  };
  const timeout = Math.min(Math.ceil(seconds * 1000) + SLICE_MS, 0x7fffffff);
  try {
    while (!last?.done) {
      script.runInContext(context, { timeout, displayErrors: false });
      if (typeof last?.value === 'function') last.value();
    }
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  } finally {
    context.slice = undefined;
  }
}

/** `work`, given up after the first step that ends past `deadline`, which is by `Date.now()`. */
export function* until(deadline: number, work: Iterable<unknown>): Generator<unknown, void> {
  for (const step of work) {
    yield step;
    if (Date.now() > deadline) return;
  }
}
