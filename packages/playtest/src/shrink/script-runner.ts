import { Session, type Snapshot } from '@drift/sim';
import { type Fault, hangFault, type Judge } from '../fault.js';
import type { Subject } from '../playtest.js';
import { finishes, until } from '../watchdog.js';
import { type Channel, controlsOf, type Hold, type Script, sameValues } from './script.js';

/** How a script ended. */
export interface Outcome {
  /** How far it got, the step that failed included. */
  ticks: number;
  /** How many of those had to be run. */
  steps: number;
  fault?: Fault;
}

const SNAPSHOT_BYTES = 100_000_000;

/** Plays scripts that mostly begin like the one it was last told to keep, and skips what they share. */
export class ScriptRunner {
  #session: Session | undefined;
  #start: Snapshot | undefined;
  /** Each hold, with the snapshot from its end. */
  #kept: [Hold, Snapshot][] = [];
  #last: [Hold, Snapshot][] = [];

  constructor(
    private readonly subject: Subject,
    private readonly channels: readonly Channel[],
    private readonly judge: Judge,
  ) {}

  /** A script that is still playing at `deadline` ends there, with no fault. */
  run(script: Script, hangSeconds: number, deadline: number): Outcome {
    const outcome: Outcome = { ticks: 0, steps: 0 };
    if (finishes(until(deadline, this.#play(script, outcome)), hangSeconds)) return outcome;
    this.#session = this.#start = undefined;
    this.#kept = this.#last = [];
    return { ...outcome, fault: hangFault(hangSeconds) };
  }

  keepLast(): void {
    this.#kept = this.#last;
  }

  *#play(script: Script, outcome: Outcome): Generator<void> {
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
        outcome.steps++;
        outcome.ticks++;
        outcome.fault = this.judge.step(session, seats);
        if (outcome.fault) return;
        yield;
      }
      if (passed.length * this.#start.byteLength < SNAPSHOT_BYTES) passed.push([hold, session.snapshot()]);
    }
  }
}
