import { refuse } from '../storage/checks.js';

/** Something that happened between two bodies, which it names by their handles. */
export interface EventOf<Handle> {
  /** They began or ended touching, or pushed harder than an `impulseThreshold`. */
  type: 'begin' | 'end' | 'impulse';
  /** Whether `a` is a sensor, which `b` entered or left. */
  sensor: boolean;
  /** The sensor, or else the body with the lower id. In an 'end' event, either body may have been removed. */
  a: Handle;
  /** The other body. */
  b: Handle;
  /** How hard they pushed each other apart in this step, in N·s. */
  impulse: number;
  /** Where they touch. Zero for a sensor, and in an 'end' event. */
  point: [number, number, number];
  /** From `a` toward `b`. Zero for a sensor, and in an 'end' event. */
  normal: [number, number, number];
}

/** The events of the last step. */
export class EventList<Handle extends { readonly id: number }> {
  readonly #pool: EventOf<Handle>[] = [];
  #count = 0;

  /** How many there are. */
  get count(): number {
    return this.#count;
  }

  /** One event, by its index from 0. With `count`, this reads them all and allocates nothing. */
  at(index: number): Readonly<EventOf<Handle>> {
    if (!(index >= 0 && index < this.#count && Number.isInteger(index))) {
      refuse('events.at', 'index', `a whole number below the count of ${this.#count}`, index);
    }
    return this.#pool[index];
  }

  /** Goes through them in order. */
  *[Symbol.iterator](): IterableIterator<Readonly<EventOf<Handle>>> {
    for (let i = 0; i < this.#count; i++) yield this.#pool[i];
  }

  /** @internal */
  clear(): void {
    this.#count = 0;
  }

  /** @internal Returns the new event, with no impulse, point or normal yet. */
  add(type: EventOf<Handle>['type'], sensor: boolean, a: Handle, b: Handle): EventOf<Handle> {
    if (this.#count === this.#pool.length) {
      // Fractions from the start, or engines would change how they store these when the first one comes.
      this.#pool.push({ type, sensor, a, b, impulse: 0.5, point: [0.5, 0.5, 0.5], normal: [0.5, 0.5, 0.5] });
    }
    const event = this.#pool[this.#count++];
    event.type = type;
    event.sensor = sensor;
    event.a = a;
    event.b = b;
    event.impulse = 0;
    for (let i = 0; i < 3; i++) event.point[i] = event.normal[i] = 0;
    return event;
  }

  /** @internal Shell sort, in place. */
  sort(): void {
    const pool = this.#pool;
    let gap = 1;
    while (gap * 9 < this.#count) gap = gap * 3 + 1;
    for (; gap > 0; gap = ((gap - 1) / 3) | 0) {
      for (let i = gap; i < this.#count; i++) {
        const event = pool[i];
        let j = i;
        for (; j >= gap && comesAfter(pool[j - gap], event); j -= gap) pool[j] = pool[j - gap];
        pool[j] = event;
      }
    }
  }

  /** @internal */
  save(): EventOf<Handle>[] {
    const saved: EventOf<Handle>[] = [];
    for (let i = 0; i < this.#count; i++) {
      const event = this.#pool[i];
      saved.push({ ...event, point: [...event.point], normal: [...event.normal] });
    }
    return saved;
  }

  /** @internal */
  restore(saved: readonly EventOf<Handle>[]): void {
    this.#count = 0;
    for (const { type, sensor, a, b, impulse, point, normal } of saved) {
      const event = this.add(type, sensor, a, b);
      event.impulse = impulse;
      for (let i = 0; i < 3; i++) {
        event.point[i] = point[i];
        event.normal[i] = normal[i];
      }
    }
  }
}

function comesAfter(first: EventOf<{ id: number }>, second: EventOf<{ id: number }>): boolean {
  const order = first.a.id - second.a.id || first.b.id - second.b.id;
  return order === 0 ? first.type === 'impulse' : order > 0;
}
