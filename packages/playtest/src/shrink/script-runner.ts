import { Session, type Snapshot } from '@drift/sim';
import { type Fault, hangFault, Judge } from '../fault.js';
import type { Subject } from '../playtest.js';
import { finishes } from '../watchdog.js';
import { type Channel, controlsOf, type Hold, type Script, sameValues } from './script.js';

/** How a script ended. `ticks` includes the step that failed. */
export interface Outcome {
  readonly ticks: number;
  readonly fault?: Fault;
}

const SNAPSHOT_BYTES = 100_000_000;

/** Plays scripts that mostly begin like the one it was last told to keep, and skips what they share. */
export class ScriptRunner {
  /** Steps run so far. */
  steps = 0;
  readonly #judge: Judge;
  #session: Session | undefined;
  #start: Snapshot | undefined;
  /** Each hold, with the snapshot from its end. */
  #kept: [Hold, Snapshot][] = [];
  #last: [Hold, Snapshot][] = [];

  constructor(
    private readonly subject: Subject,
    private readonly channels: readonly Channel[],
  ) {
    this.#judge = new Judge(subject);
  }

  run(script: Script, hangSeconds: number): Outcome {
    const outcome: { ticks: number; fault?: Fault } = { ticks: 0 };
    if (finishes(this.#play(script, outcome), hangSeconds)) return outcome;
    this.#session = this.#start = undefined;
    this.#kept = this.#last = [];
    return { ticks: outcome.ticks, fault: hangFault(hangSeconds) };
  }

  keepLast(): void {
    this.#kept = this.#last;
  }

  *#play(script: Script, outcome: { ticks: number; fault?: Fault }): Generator<void> {
    this.#session ??= new Session(this.subject);
    const session = this.#session;
    this.#start ??= session.snapshot();

    const differsAt = this.#kept.findIndex(
      ([hold], index) => hold.ticks !== script[index]?.ticks || !sameValues(hold, script[index]),
    );
    const passed = this.#kept.slice(0, differsAt < 0 ? undefined : differsAt);
    this.#last = passed;
    session.restore(passed.at(-1)?.[1] ?? this.#start);
    outcome.ticks = session.tick;

    for (const hold of script.slice(passed.length)) {
      const seats = controlsOf(hold, this.channels, session.players);
      for (let left = hold.ticks; left > 0; left--) {
        this.steps++;
        outcome.ticks++;
        outcome.fault = this.#judge.step(session, seats);
        if (outcome.fault) return;
        yield;
      }
      if (passed.length * this.#start.byteLength < SNAPSHOT_BYTES) passed.push([hold, session.snapshot()]);
    }
  }
}
