import { Session, type Snapshot, type World } from '@drift/sim';
import { LRUCache } from 'lru-cache';
import { ask, exceptionFault, type Fault, hangFault, Judge } from '../fault.js';
import { describeThrown } from '../loading/source-locations.js';
import { badArgument, MisuseError } from '../misuse-error.js';
import type { Subject } from '../playtest.js';
import { finishes } from '../watchdog.js';
import { type Leg, playerOf } from './trail.js';

/** Go to the end of `trail`, and play each of `runs` from there. */
export interface Errand {
  readonly trail: readonly Leg[];
  readonly runs: readonly Leg[];
  /** By `Date.now()`. */
  readonly deadline: number;
}

/** What one run saw. Each sighting has the number of steps that led to it. */
export interface RunReport {
  readonly seed: number;
  steps: number;
  readonly cells: Map<string, number>;
  readonly met: Map<string, number>;
  /** The cell where it ended. */
  end?: string;
  fault?: Fault;
}

const SNAPSHOT_BYTES = 64_000_000;
const STEPS_PER_CLOCK_READING = 32;
const LAST_SECOND = 600;

export const UNREPEATABLE: Fault = {
  kind: 'unrepeatable',
  name: 'not repeatable',
  message: 'The same inputs did not give the same game. Run `drift check` to find out why.',
};

const keyOf = ({ seed, steps }: Leg): string => `${seed} ${steps}`;

/** Runs errands on one session. Snapshots cannot leave it, so it makes its own by replaying trails. */
export class Scout {
  readonly #judge: Judge;
  readonly #goals: [name: string, condition: (world: World) => boolean][];
  readonly #snapshots = new LRUCache<string, Snapshot>({
    maxSize: SNAPSHOT_BYTES,
    sizeCalculation: (saved) => saved.byteLength,
  });
  #home: { session: Session; start: Snapshot } | undefined;
  #hung = false;

  constructor(
    private readonly subject: Subject,
    private readonly hangSeconds: number,
  ) {
    this.#judge = new Judge(subject);
    this.#goals = Object.entries(subject.sometimes ?? {});
  }

  /** A run of 0 steps looks at the world where it stands. */
  run(errand: Errand): RunReport[] {
    const reports: RunReport[] = [];
    if (this.#hung || Date.now() > errand.deadline) return reports;
    const fail = (fault: Fault): void => {
      if (reports.length === 0) reports.push(blankReport(0));
      reports[reports.length - 1].fault = fault;
    };
    try {
      this.#hung = !finishes(this.#carryOut(errand, reports), this.hangSeconds);
      if (this.#hung) fail(hangFault(this.hangSeconds));
    } catch (thrown) {
      if (thrown instanceof MisuseError) throw thrown;
      // Either the builder threw, or a trail that once played well did.
      fail(
        this.#home
          ? { ...UNREPEATABLE, message: `${UNREPEATABLE.message} (${describeThrown(thrown).message})` }
          : exceptionFault(thrown),
      );
    }
    return reports;
  }

  *#carryOut({ trail, runs, deadline }: Errand, reports: RunReport[]): Generator<void> {
    if (!this.#home) {
      const session = new Session(this.subject);
      const fault = this.#judge.inspect(session.world);
      if (fault) return void reports.push({ ...blankReport(0), fault });
      this.#home = { session, start: session.snapshot() };
    }
    const { session, start } = this.#home;
    const known = trail.findLastIndex((leg) => this.#snapshots.has(keyOf(leg)));
    let here = known < 0 ? start : (this.#snapshots.get(keyOf(trail[known])) as Snapshot);
    session.restore(here);
    for (const leg of trail.slice(known + 1)) {
      const next = playerOf(this.subject, leg.seed, session.controls);
      for (let step = 0; step < leg.steps; step++) yield void session.advance(next());
      here = session.snapshot();
      this.#snapshots.set(keyOf(leg), here);
    }

    for (const { seed, steps } of runs) {
      if (reports.length > 0) session.restore(here);
      const report = blankReport(seed);
      reports.push(report);
      if (steps === 0) this.#lookAround(session, report);
      const next = playerOf(this.subject, seed, session.controls);
      while (report.steps < steps) {
        if (report.steps % STEPS_PER_CLOCK_READING === 0 && Date.now() > deadline) return;
        report.steps++;
        report.fault = this.#judge.step(session, next());
        if (report.fault) break;
        this.#lookAround(session, report);
        yield;
      }
    }
  }

  #lookAround({ world, tick, tickRate }: Session, report: RunReport): void {
    const { subject } = this;
    let cell: unknown;
    let asking: string | undefined;
    try {
      // With nothing else to go by, later is newer.
      cell = subject.cell
        ? subject.cell(world)
        : `second ${Math.min(Math.floor(tick / tickRate), LAST_SECOND)}`;
      for (const [name, condition] of this.#goals) {
        asking = name;
        if (!report.met.has(name) && ask('Each of sometimes', condition, world))
          report.met.set(name, report.steps);
      }
    } catch (thrown) {
      if (thrown instanceof MisuseError) throw thrown;
      const { message, stack } = describeThrown(thrown);
      const asked = asking === undefined ? 'cell' : `sometimes[${JSON.stringify(asking)}]`;
      throw new MisuseError(`explore: ${asked} threw at tick ${tick}: ${message}\n${stack}`);
    }
    if (typeof cell === 'number') cell = String(cell);
    if (typeof cell !== 'string') throw badArgument('explore', 'the result of cell()', 'a string', cell);
    if (cell !== report.end && !report.cells.has(cell)) report.cells.set(cell, report.steps);
    report.end = cell;
  }
}

function blankReport(seed: number): RunReport {
  return { seed, steps: 0, cells: new Map(), met: new Map() };
}
