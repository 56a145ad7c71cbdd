import { refuse } from '../storage/checks.js';

/** Something that happened between two bodies, which it names by their handles. */
export interface EventOf<Handle, JointHandle = { readonly id: number }> {
  /** They began or ended touching, or pushed harder than an `impulseThreshold`, or a joint between them broke. */
  type: 'begin' | 'end' | 'impulse' | 'break';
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
  /**
   * In a 'break' event, the joint, which has been removed; otherwise null. Then `a` and `b` are its bodies (both `a` for a
   * joint to the world), `point` is its anchor, and `impulse` along `normal` is what it was asked to give `a`.
   */
  joint: JointHandle | null;
}

/** The events of the last step. */
export class EventList<
  Handle extends { readonly id: number },
  JointHandle extends { readonly id: number } = { readonly id: number },
> {
  readonly #pool: EventOf<Handle, JointHandle>[] = [];
  #count = 0;

  /** How many there are. */
  get count(): number {
    return this.#count;
  }

  /** One event, by its index from 0. With `count`, this reads them all and allocates nothing. */
  at(index: number): Readonly<EventOf<Handle, JointHandle>> {
    if (!(index >= 0 && index < this.#count && Number.isInteger(index))) {
      refuse('events.at', 'index', `a whole number below the count of ${this.#count}`, index);
    }
    return this.#pool[index];
  }

  /** Goes through them in order. */
  *[Symbol.iterator](): IterableIterator<Readonly<EventOf<Handle, JointHandle>>> {
    for (let i = 0; i < this.#count; i++) yield this.#pool[i];
  }

  /** @internal */
  clear(): void {
    this.#count = 0;
  }

  /** @internal Returns the new event, with no impulse, point or normal yet. */
  add(
    type: EventOf<Handle, JointHandle>['type'],
    sensor: boolean,
    a: Handle,
    b: Handle,
  ): EventOf<Handle, JointHandle> {
    if (this.#count === this.#pool.length) {
      // Fractions from the start, or engines would change how they store these when the first one comes.
      this.#pool.push({
        type,
        sensor,
        a,
        b,
        impulse: 0.5,
        point: [0.5, 0.5, 0.5],
        normal: [0.5, 0.5, 0.5],
        joint: null,
      });
    }
    const event = this.#pool[this.#count++];
    event.type = type;
    event.sensor = sensor;
    event.a = a;
    event.b = b;
    event.impulse = 0;
    event.joint = null;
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
  save(): EventOf<Handle, JointHandle>[] {
    const saved: EventOf<Handle, JointHandle>[] = [];
    for (let i = 0; i < this.#count; i++) {
      const event = this.#pool[i];
      saved.push({ ...event, point: [...event.point], normal: [...event.normal] });
    }
    return saved;
  }

  /** @internal */
  restore(saved: readonly EventOf<Handle, JointHandle>[]): void {
    this.#count = 0;
    for (const { type, sensor, a, b, impulse, point, normal, joint } of saved) {
      const event = this.add(type, sensor, a, b);
      event.impulse = impulse;
      event.joint = joint;
      for (let i = 0; i < 3; i++) {
        event.point[i] = point[i];
        event.normal[i] = normal[i];
      }
    }
  }
}

function comesAfter(first: EventOf<{ id: number }>, second: EventOf<{ id: number }>): boolean {
  const order =
    first.a.id - second.a.id ||
    first.b.id - second.b.id ||
    (first.joint?.id ?? -1) - (second.joint?.id ?? -1);
  return order === 0 ? first.type === 'impulse' : order > 0;
}
