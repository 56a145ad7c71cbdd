import type { Task } from './history/task.js';
import { nextTask } from './next-task.js';

const SLICE_MS = 12;

interface Entry {
  readonly label: string;
  readonly task: Task;
  readonly canCancel: boolean;
  readonly done: () => void;
  progress: number;
  /** Milliseconds of work so far. */
  spent: number;
}

/** Runs long tasks one after another, in slices that leave the page alive. */
export class TaskQueue {
  readonly #entries: Entry[] = [];
  readonly #onError: (label: string, error: unknown) => void;
  #isWorking = false;

  constructor(onError: (label: string, error: unknown) => void) {
    this.#onError = onError;
  }

  get current(): Readonly<Entry> | undefined {
    return this.#entries[0];
  }

  /** Resolves when the task has ended in any way. A task cleans up after a cancel in `finally`. */
  add(label: string, task: Task, canCancel = false): Promise<void> {
    this.#work();
    return new Promise((done) => this.#entries.push({ label, task, canCancel, done, progress: 0, spent: 0 }));
  }

  run(milliseconds: number): void {
    let time = performance.now();
    const deadline = time + milliseconds;
    while (this.current && time < deadline) {
      const entry = this.#entries[0];
      this.#resume(entry, () => entry.task.next());
      entry.spent += performance.now() - time;
      time = performance.now();
    }
  }

  /** Ends the tasks that may be cancelled, or every one. */
  cancel(all = false): void {
    for (const entry of this.#entries.filter(({ canCancel }) => all || canCancel)) {
      this.#resume(entry, () => entry.task.return());
    }
  }

  async #work(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    do {
      await nextTask();
      this.run(SLICE_MS);
    } while (this.current);
    this.#isWorking = false;
  }

  #resume(entry: Entry, resume: () => IteratorResult<number, void>): void {
    try {
      const result = resume();
      if (!result.done) {
        entry.progress = result.value;
        return;
      }
    } catch (error) {
      this.#onError(entry.label, error);
    }
    this.#entries.splice(this.#entries.indexOf(entry), 1);
    entry.done();
  }
}
