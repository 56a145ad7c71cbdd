import { check } from './check.js';
import type { Loading } from './state.js';
import type { Store } from './store.js';

export type Work<T> = Promise<T> | ((report: (progress: number) => void) => Promise<T>);

/** What play is waiting for. The state shows the newest. */
export class Waits {
  readonly #waits: { -readonly [Field in keyof Loading]: Loading[Field] }[] = [];

  constructor(
    private readonly store: Store,
    /** Hears of a failure before the wait ends, so that no step runs in between. */
    private readonly onFailure: (error: unknown) => void,
  ) {}

  add<T>(work: Work<T>, label = 'Loading'): Promise<T> {
    const isWork = typeof work === 'function' || typeof work?.then === 'function';
    check(isWork, 'player.waitFor: work', 'a promise, or a function that returns one', work);
    check(typeof label === 'string', 'player.waitFor: label', 'a string', label);
    return this.#run(work, label);
  }

  async #run<T>(work: Work<T>, label: string): Promise<T> {
    const wait = { label, progress: null as number | null };
    const report = (progress: number): void => {
      // A download of unknown length gives NaN or Infinity.
      wait.progress = Number.isFinite(progress) ? Math.min(Math.max(progress, 0), 1) : null;
      this.#publish();
    };
    this.#waits.push(wait);
    this.#publish();
    try {
      return await (typeof work === 'function' ? work(report) : work);
    } catch (error) {
      this.onFailure(error);
      throw error;
    } finally {
      this.#waits.splice(this.#waits.indexOf(wait), 1);
      this.#publish();
    }
  }

  #publish(): void {
    const newest = this.#waits.at(-1);
    this.store.set({ loading: newest ? { ...newest } : null });
  }
}
