import { Session, type Snapshot, type World } from '@drift/sim';
import { LRUCache } from 'lru-cache';
import { ask, exceptionFault, type Fault, hangFault, Judge } from '../fault.js';
import { type InputsRead, InputWatch } from '../input-watch.js';
import { describeThrown } from '../loading/source-locations.js';
import { badArgument, MisuseError } from '../misuse-error.js';
import type { Subject } from '../playtest.js';
import { finishes } from '../watchdog.js';
import type { Deadlines } from './schedule.js';
import { type Leg, playerOf } from './trail.js';

/** Go to the end of `trail`, and play each of `runs` from there. */
export interface Errand {
  readonly trail: readonly Leg[];
  readonly runs: readonly Leg[];
  readonly deadlines: Deadlines;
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
  /** All the inputs that this thread has seen the world read, if there are new ones. */
  read?: InputsRead;
}

const SNAPSHOT_BYTES = 64_000_000;
/** A finding is played again to make sure of it, and again to record it. */
const REPLAYS_PER_FINDING = 2;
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
  readonly #watch: InputWatch;
  #namesReported = 0;
  /** The steps taken so far, their time, and when the last one ended. */
  readonly #pace = { steps: 0, milliseconds: 0, at: 0 };

  constructor(
    private readonly subject: Subject,
    private readonly hangSeconds: number,
  ) {
    this.#judge = new Judge(subject);
    this.#watch = new InputWatch(subject);
    this.#goals = Object.entries(subject.sometimes ?? {});
  }

  /** A run of 0 steps looks at the world where it stands. */
  run(errand: Errand): RunReport[] {
    const reports: RunReport[] = [];
    if (this.#hung || Date.now() >= errand.deadlines.searchEnd[0]) return reports;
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
    const { read } = this.#watch;
    if (reports.length > 0 && read.keys.size + read.axes.size > this.#namesReported) {
      this.#namesReported = read.keys.size + read.axes.size;
      reports[0].read = read;
    }
    return reports;
  }

  /** Asked after each step: whether to take another, and what it found there could still be written up in time. */
  #hasTimeAt(tick: number, { searchEnd, end }: Deadlines): boolean {
    const pace = this.#pace;
    const now = Date.now();
    pace.steps++;
    pace.milliseconds += now - pace.at;
    pace.at = now;
    return now < searchEnd[0] && now + (REPLAYS_PER_FINDING * tick * pace.milliseconds) / pace.steps < end;
  }

  *#carryOut({ trail, runs, deadlines }: Errand, reports: RunReport[]): Generator<void> {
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
    this.#pace.at = Date.now();
    for (const leg of trail.slice(known + 1)) {
      const next = playerOf(this.subject, leg.seed, session.controls);
      for (let step = 0; step < leg.steps; step++) {
        session.advance(next());
        if (!this.#hasTimeAt(session.tick, deadlines)) return;
        yield;
      }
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
        report.steps++;
        report.fault = this.#judge.step(session, this.#watch.over(next()));
        if (!report.fault) this.#lookAround(session, report);
        if (!this.#hasTimeAt(session.tick, deadlines)) return;
        if (report.fault) break;
        yield;
      }
    }
  }

  #lookAround({ world, tick }: Session, report: RunReport): void {
    let cell: string;
    let asking: string | undefined;
    try {
      cell = cellOf(this.subject, world, tick);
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
    if (cell !== report.end && !report.cells.has(cell)) report.cells.set(cell, report.steps);
    report.end = cell;
  }
}

export function cellOf(subject: Subject, world: World, tick: number): string {
  // With nothing else to go by, later is newer.
  if (!subject.cell) return `second ${Math.min(Math.floor(tick / subject.tickRate), LAST_SECOND)}`;
  const cell: unknown = subject.cell(world);
  if (typeof cell === 'string' || typeof cell === 'number') return String(cell);
  throw badArgument('explore', 'the result of cell()', 'a string', cell);
}

function blankReport(seed: number): RunReport {
  return { seed, steps: 0, cells: new Map(), met: new Map() };
}
