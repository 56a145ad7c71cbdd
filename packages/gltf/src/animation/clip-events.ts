import { refuseNearMisses } from '@tools/options';
import type { Clip } from '../data/clip.js';
import type { Model } from '../model.js';
import { checkModel } from '../pose/checks.js';
import type { ClipOptions } from '../pose/pose.js';
import { constant, type StateCodec, Storable } from '../state.js';
import { refuseNumber } from './checks.js';

/** For each name, the second or seconds in the clip at which it happens. */
export type EventTimes<Name extends string = string> = Readonly<Record<Name, number | readonly number[]>>;

const OPTIONS = ['loop'];
const MAX_EVENTS = 100_000;
/** A duration is a 32-bit float, so the 0.8 that an author means by "the end" may lie on either side of it. */
const END_TOLERANCE = 1e-6;
const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);

/**
 * Named moments in a clip, such as footsteps or the instant that a sword lands. It has no clock and no
 * listeners: the rules ask what lies between two times, so events rewind and replay with the world.
 *
 * @example
 * const steps = new ClipEvents(knight, 'Run', { left: 0.1, right: 0.5 });
 * for (const foot of steps.between(this.time, this.time + dt)) emit({ type: 'step', foot });
 * this.time += dt;
 */
export class ClipEvents<Name extends string = string> extends Storable {
  /** The model that it was made for. */
  readonly model: Model;
  /** The clip that the times are in. */
  readonly clip: Clip;
  /** Every event, earliest first. */
  readonly events: readonly { readonly name: Name; readonly time: number }[];
  private readonly times: Float64Array;
  /** The two times of a call, which would be boxed as arguments. */
  private readonly span = new Float64Array(2);

  /** Throws for a time outside the clip. */
  constructor(model: Model, clip: Clip | string, times: EventTimes<Name>) {
    super();
    checkModel('ClipEvents', model);
    this.model = model;
    this.clip = model.resolveClip(clip);
    const { duration } = this.clip;
    if (!times || typeof times !== 'object' || Array.isArray(times)) {
      throw new TypeError(`ClipEvents: times must be an object such as { step: [0.1, 0.5] }, got ${times}`);
    }
    const events = Object.entries<number | readonly number[]>(times).flatMap(([name, seconds]) =>
      [seconds].flat().map((time) => {
        if (typeof time !== 'number' || !(time >= 0 && time <= duration * (1 + END_TOLERANCE)))
          refuseNumber('ClipEvents', `the time of "${name}"`, time, `from 0 to the clip's ${duration} s`);
        return Object.freeze({
          name: name as Name,
          time: time >= duration * (1 - END_TOLERANCE) ? duration : time,
        });
      }),
    );
    // Ties go by name, so that the order of an object's keys decides nothing.
    this.events = Object.freeze(
      events.sort((a, b) => a.time - b.time || Number(a.name > b.name) - Number(a.name < b.name)),
    );
    this.times = Float64Array.from(events, (event) => event.time);
    constant(this, `events of ${this.clip.name}`, () => [this.clip, JSON.stringify(events)], { codec });
  }

  /**
   * The names of the events passed on the way from one time to another, in order, backwards too.
   * Steps that meet end to end give each event once a lap. An event at 0 comes as the clip starts, and one at
   * its end as the end is reached. Let time grow past the clip's duration, and do not wrap it yourself.
   */
  between(from: number, to: number, options?: ClipOptions): readonly Name[] {
    if (!Number.isFinite(from)) refuseNumber('ClipEvents.between', 'from', from);
    if (!Number.isFinite(to)) refuseNumber('ClipEvents.between', 'to', to);
    this.span[0] = from;
    this.span[1] = to;
    return this.find(options);
  }

  /** @internal */
  protected get codec(): StateCodec {
    return codec;
  }

  private find(options?: ClipOptions): readonly Name[] {
    refuseNearMisses('ClipEvents.between', options, OPTIONS);
    const loops = options?.loop !== false;
    const first = this.countPassed(0, loops);
    const last = this.countPassed(1, loops);
    return first === last ? NONE : this.list(first, last);
  }

  /** How many events lie before one end of the span, over all laps. A step's are the difference, so none is lost or doubled. */
  private countPassed(end: 0 | 1, loops: boolean): number {
    const time = this.span[end];
    const { times } = this;
    const { duration } = this.clip;
    if (duration === 0) return time > 0 ? times.length : 0;
    if (!loops && time >= duration) return times.length;
    const laps = loops ? Math.floor(time / duration) : 0;
    const within = time - laps * duration;
    let low = 0;
    for (let high = times.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (times[middle] < within) low = middle + 1;
      else high = middle;
    }
    return laps * times.length + low;
  }

  private list(first: number, last: number): Name[] {
    const { events } = this;
    const length = Math.abs(last - first);
    if (!(length <= MAX_EVENTS)) {
      throw new RangeError(
        `ClipEvents.between: those times are ${length} events apart, and the limit is ${MAX_EVENTS}`,
      );
    }
    return Array.from({ length }, (_, i) => {
      const passed = first < last ? first + i : first - 1 - i;
      return events[((passed % events.length) + events.length) % events.length].name;
    });
  }
}

const codec: StateCodec<ClipEvents> = {
  name: 'drift.ClipEvents',
  origin: ({ model, clip, events }) => ({
    model,
    clip,
    events: events.map(({ name, time }) => [name, time]),
  }),
  create(origin) {
    const { model, clip, events } = origin as { model: Model; clip: Clip; events: [string, number][] };
    const times: Record<string, number[]> = Object.create(null);
    for (const [name, time] of events) {
      times[name] ??= [];
      times[name].push(time);
    }
    return new ClipEvents(model, clip, times);
  },
};
