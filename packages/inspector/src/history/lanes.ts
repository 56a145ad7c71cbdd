import type { Seats } from '@drift/replay';
import type { StepEvent } from '@drift/sim';

/** A level from −1 to 1 that holds from each tick until the next. */
export interface InputLane {
  readonly name: string;
  readonly isAxis: boolean;
  readonly ticks: number[];
  readonly levels: number[];
}

/** The ticks just after the steps that emitted one kind of event. */
export interface EventLane {
  readonly name: string;
  readonly ticks: number[];
}

/** A lane is a few pixels high, so a stick's every tremor need not be kept. */
const AXIS_LEVELS = 4;
/** Past this many kinds of event, the rest share a lane. */
const MAX_EVENT_LANES = 24;

/** How many of the rising `ticks` are at or before `tick`. */
export function countUpTo(ticks: readonly number[], tick: number): number {
  let low = 0;
  let high = ticks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ticks[middle] <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What happened when, for the scrubber. */
export class Lanes {
  readonly inputs = new Map<string, InputLane>();
  readonly events = new Map<string, EventLane>();
  /** The first tick of each round after the first. */
  readonly restarts: number[] = [];
  #steps = 0;
  #lastSeats: Seats = [];

  /** Notes a step, unless it has been seen before. */
  add(tick: number, seats: Seats, events: readonly StepEvent[], restarted: boolean): void {
    if (tick < this.#steps) return;
    this.#steps = tick + 1;
    if (restarted) this.restarts.push(tick + 1);
    for (const { event } of events) this.#addEvent(tick + 1, eventName(event));
    if (seats.some((controls, seat) => controls !== this.#lastSeats[seat])) this.#addInput(tick, seats);
  }

  /** Forgets the steps from `tick` on. */
  truncate(tick: number): void {
    if (tick >= this.#steps) return;
    this.#steps = tick;
    this.#lastSeats = [];
    this.restarts.length = countUpTo(this.restarts, tick);
    for (const [key, { ticks }] of this.events) {
      ticks.length = countUpTo(ticks, tick);
      if (ticks.length === 0) this.events.delete(key);
    }
    for (const [key, { ticks, levels }] of this.inputs) {
      ticks.length = levels.length = countUpTo(ticks, tick - 1);
      if (ticks.length === 0) this.inputs.delete(key);
    }
  }

  /** The names of the events that the step before `tick` emitted. */
  eventsAt(tick: number): string[] {
    const lanes = [...this.events.values()];
    return lanes.filter(({ ticks }) => ticks[countUpTo(ticks, tick) - 1] === tick).map(({ name }) => name);
  }

  /** The nearest event or restart after `tick`, or before it if `direction` is −1. */
  nextMark(tick: number, direction: 1 | -1): number | undefined {
    const found = [this.restarts, ...[...this.events.values()].map(({ ticks }) => ticks)].flatMap(
      (ticks) => ticks[direction > 0 ? countUpTo(ticks, tick) : countUpTo(ticks, tick - 1) - 1] ?? [],
    );
    return found.length === 0 ? undefined : (direction > 0 ? Math.min : Math.max)(...found);
  }

  #addEvent(tick: number, wanted: string): void {
    const name = this.events.has(wanted) || this.events.size < MAX_EVENT_LANES ? wanted : 'other';
    const lane = this.events.get(name) ?? { name, ticks: [] };
    this.events.set(name, lane);
    if (lane.ticks.at(-1) !== tick) lane.ticks.push(tick);
  }

  #addInput(tick: number, seats: Seats): void {
    this.#lastSeats = [...seats];
    const levels = new Map<InputLane, number>();
    seats.forEach((controls, seat) => {
      if (!controls) return;
      const prefix = seats.length > 1 ? `${seat + 1} ` : '';
      for (const key of controls.keys) levels.set(this.#inputLane(prefix + key, false), 1);
      if (controls.pointerDown) levels.set(this.#inputLane(`${prefix}pointer`, false), 1);
      for (const [axis, value] of Object.entries(controls.axes)) {
        const size = Math.ceil(Math.min(1, Math.abs(value)) * AXIS_LEVELS) / AXIS_LEVELS;
        levels.set(this.#inputLane(prefix + axis, true), Math.sign(value) * size);
      }
    });
    for (const lane of this.inputs.values()) {
      const level = levels.get(lane) ?? 0;
      if (level === (lane.levels.at(-1) ?? 0)) continue;
      lane.ticks.push(tick);
      lane.levels.push(level);
    }
  }

  #inputLane(name: string, isAxis: boolean): InputLane {
    const key = `${isAxis ? 'axis' : 'key'}:${name}`;
    const lane = this.inputs.get(key) ?? { name, isAxis, ticks: [], levels: [] };
    this.inputs.set(key, lane);
    return lane;
  }
}

function eventName(event: unknown): string {
  const { type, kind, name } = Object(event) as Record<string, unknown>;
  return [event, type, kind, name].find((label): label is string => typeof label === 'string') ?? 'event';
}
