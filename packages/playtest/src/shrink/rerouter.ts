import { type Random, Session, type Snapshot } from '@drift/sim';
import { drawAxis } from '../bot.js';
import { identityOf, type Judge } from '../fault.js';
import type { Subject } from '../playtest.js';
import { Route } from './route.js';
import { type Channel, changesOf, controlsOf, type Hold, inputsOf, type Script, tidy } from './script.js';

/** The way into a cell with the fewest input changes so far. */
interface Waypoint {
  readonly script: Script;
  readonly changes: number;
  readonly snapshot: Snapshot;
  readonly progress: number;
  tries: number;
}

const LONGEST_HOLD_SECONDS = [0.5, 1.5, 4];
const SNAPSHOT_BYTES = 100_000_000;
const MOST_WAYPOINTS = 3000;
/** After this many tries a waypoint gives way to an equal one: its cell may be right and its details hopeless. */
const TRIES_UNTIL_WORN = 4;
/** At its dearest, this many changes cost as much as the whole route. */
const CHANGES_WORTH_THE_ROUTE = 3;

/**
 * Looks for a straighter way to a fault. Where bodies knock about, any edit to a script spoils all that
 * follows it. So this starts afresh, a hold at a time, with the failing script's cells as its guide.
 */
export class Rerouter {
  /** Steps run so far. */
  steps = 0;
  readonly #waypoints = new Map<string, Waypoint>();
  #session!: Session;
  #route!: Route;

  /** @param best The simplest script known to show the fault that has this `identity`. */
  constructor(
    private readonly subject: Subject,
    private readonly channels: readonly Channel[],
    private readonly judge: Judge,
    private readonly random: Random,
    private readonly identity: string,
    public best: Script,
  ) {}

  /** Yields after each step. `goOn` is told how many tries have passed since `best` improved. */
  *run(goOn: (idleTries: number) => boolean): Generator<void> {
    this.#session = new Session(this.subject);
    const start = { script: [], changes: 0, snapshot: this.#session.snapshot(), progress: 0, tries: 0 };
    this.#waypoints.set(this.#cell(), start);
    yield* this.#learnRoute();
    for (let idle = 0; goOn(idle); idle++) {
      const { best } = this;
      yield* this.#tryFrom(this.#chooseWaypoint() ?? start);
      if (this.best !== best) idle = 0;
      yield;
    }
  }

  #cell(): string {
    return String(this.subject.cell?.(this.#session.world));
  }

  /** Orders the cells by when they were last left, so that detours can be skipped. */
  *#learnRoute(): Generator<void> {
    const cells = new Set<string>();
    for (const seats of inputsOf(this.best, this.channels, this.subject.players)) {
      const cell = this.#cell();
      cells.delete(cell);
      cells.add(cell);
      this.steps++;
      if (this.judge.step(this.#session, seats)) break;
      yield;
    }
    this.#route = new Route([...cells]);
  }

  /** Each time it weighs progress against changes differently, to work on the whole way at once. */
  #chooseWaypoint(): Waypoint | undefined {
    const limit = changesOf(this.best);
    const roll = this.random();
    const costOfChange = (roll * roll * this.#route.length) / CHANGES_WORTH_THE_ROUTE;
    let chosen: Waypoint | undefined;
    let top = Number.NEGATIVE_INFINITY;
    for (const waypoint of this.#waypoints.values()) {
      const score = waypoint.progress - costOfChange * waypoint.changes - waypoint.tries;
      if (score <= top || waypoint.changes >= limit - 1) continue;
      top = score;
      chosen = waypoint;
    }
    return chosen;
  }

  *#tryFrom(from: Waypoint): Generator<void> {
    const session = this.#session;
    const values = this.#drawValues(from.script.at(-1));
    const scriptAfter = (ticks: number): Script => tidy([...from.script, { ticks, values }]);
    const changes = changesOf(scriptAfter(1));
    from.tries++;
    if (changes >= changesOf(this.best)) return;

    session.restore(from.snapshot);
    const seats = controlsOf({ ticks: 1, values }, this.channels, session.players);
    const longest = Math.ceil(this.random.pick(LONGEST_HOLD_SECONDS) * session.tickRate);
    let last = this.#cell();
    for (let ticks = 1; ticks <= longest; ticks++) {
      this.steps++;
      const fault = this.judge.step(session, seats);
      if (fault) {
        if (identityOf(fault) === this.identity) this.best = scriptAfter(ticks);
        return;
      }
      const cell = this.#cell();
      if (cell !== last) this.#enter(cell, changes, scriptAfter(ticks), from.snapshot.byteLength);
      last = cell;
      yield;
    }
  }

  #enter(cell: string, changes: number, script: Script, bytesEach: number): void {
    const known = this.#waypoints.get(cell);
    const { size } = this.#waypoints;
    const isEqual = changes === known?.changes;
    const isWanted = known
      ? changes < known.changes || (isEqual && known.tries > TRIES_UNTIL_WORN)
      : size < MOST_WAYPOINTS && size * bytesEach < SNAPSHOT_BYTES;
    if (!isWanted) return;
    const snapshot = this.#session.snapshot();
    const tries = isEqual ? known.tries / 2 : 0;
    this.#waypoints.set(cell, { script, changes, snapshot, progress: this.#route.progressAt(cell), tries });
  }

  /** Changes one channel, or all the axes of one seat. */
  #drawValues(held: Hold | undefined): number[] {
    const { channels, random } = this;
    const axes = channels.filter(({ isKey }) => !isKey);
    const chosen = random.pick(axes.length > 0 && random() < 0.7 ? axes : channels);
    const wholeSeat = !chosen.isKey && random() < 0.5;
    return channels.map((channel, index) => {
      const value = held?.values[index] ?? channel.rest;
      if (channel.isKey) return channel === chosen ? 1 - value : value;
      const isDrawn = channel === chosen || (wholeSeat && channel.seat === chosen.seat);
      return isDrawn ? drawAxis(random, channel.range) : value;
    });
  }
}
