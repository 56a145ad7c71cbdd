import type { Controls } from '@drift/input';
import { type Actions, DeclaredInput } from './actions.js';
import { isRestart } from './restart.js';
import type { SessionObserver } from './session-observer.js';
import { checkControls, type Settled } from './session-options.js';
import { badArgument } from './show-value.js';
import type { Born } from './state/birth.js';
import type { SavedGraph } from './state/save.js';
import type { EventOf, SeatControls, Step, StepEvent, World, WorldSetup } from './world.js';

/** @internal A new world, and what a save needs to know of its making. */
export interface Built<W> {
  readonly world: W;
  /** The carry as the builder got it, which the world may have changed since. */
  readonly carried?: SavedGraph;
  /** The objects that the builder made, if the session has a registry. */
  readonly birth?: readonly Born[];
}

/** @internal One world's life, from the start or a restart. */
export interface Round<W> extends Built<W> {
  readonly restarts: number;
  readonly carry: unknown;
  readonly start: number;
  /** Whether its state came from a save, and so may not follow from the inputs alone. */
  readonly isLoaded?: boolean;
}

/** @internal Where a session stands. */
export interface Standing<W> {
  readonly round: Round<W>;
  readonly tick: number;
  readonly controls: readonly (Controls | null)[];
}

const NO_EVENTS: readonly never[] = /* @__PURE__ */ Object.freeze([]);

/** The part of a `Session` that steps. `drive` needs no more, and so leaves out all that rewinds. */
export class SteppingSession<W extends World = World> {
  /** Steps a second. */
  readonly tickRate: number;
  /** The seed that every round is built from. */
  readonly seed: number;
  /** The number of seats. */
  readonly players: number;
  /** All that the world may read, if the game says. */
  readonly actions: Actions | undefined;
  /** Whether seated players do not join a new round again, as in a recording of format 1. */
  joinedOnce: boolean;
  readonly #build: (setup: WorldSetup) => Built<W>;
  readonly #edges: DeclaredInput[];
  readonly #step: Step & { dt: number; tick: number };
  readonly #held: (Controls | null)[];
  readonly #next: (Controls | null)[];
  #round: Round<W>;
  #tick: number;
  #stepping = false;
  #events: StepEvent[] | undefined;
  /** Replaced, never changed, so that an observer may stop while it is being called. */
  #observers: readonly SessionObserver[] = [];

  /** @internal */
  constructor(options: Settled<W>, build: (setup: WorldSetup) => Built<W>) {
    const { tickRate, seed, players, actions, from } = options;
    this.tickRate = tickRate;
    this.seed = seed;
    this.players = players;
    this.actions = actions;
    this.joinedOnce = options.joinedOnce === true;
    this.#build = build;
    this.#tick = from.tick;
    this.#held = [...from.controls];
    this.#next = [...from.controls];
    this.#edges = this.#held.map(() => new DeclaredInput(actions));
    this.#step = {
      // V8 boxes a field that has held only fractions each time it is passed on, as to `physics.step`.
      dt: null as unknown as number,
      tick: 0,
      input: this.#edges[0],
      inputs: [...this.#edges],
      emit: (event) => {
        if (!this.#stepping) throw new Error('step.emit: events can be emitted only during update');
        this.#events ??= [];
        this.#events.push({ tick: this.#tick, index: this.#events.length, event });
      },
    };
    this.#step.dt = 1 / tickRate;
    this.#round = this.#buildRound(from.restarts, from.carry, from.tick);
  }

  /** The live world. A restart or a restore may replace it, so do not keep it. */
  get world(): W {
    return this.#round.world;
  }

  /** Steps taken so far. */
  get tick(): number {
    return this.#tick;
  }

  /** Restarts so far. */
  get restarts(): number {
    return this.#round.restarts;
  }

  /** What the last restart carried over; before any, the `carry` option. */
  get carry(): unknown {
    return this.#round.carry;
  }

  /** The `tick` at which the live world was new. */
  get roundStart(): number {
    return this.#round.start;
  }

  /** What each seat held in the last step, `null` where it was empty. The array is reused. */
  get controls(): readonly (Controls | null)[] {
    return this.#held;
  }

  /** @internal */
  protected get observers(): readonly SessionObserver[] {
    return this.#observers;
  }

  /** @internal */
  get round(): Round<W> {
    return this.#round;
  }

  /**
   * Takes one step and returns its events. If the world throws, the tick is not counted and the world
   * stays as the exception left it, until a snapshot is restored.
   */
  advance(controls: SeatControls): readonly StepEvent<EventOf<W>>[] {
    this.refuseWhileStepping('advance');
    checkControls('Session.advance', 'controls', controls, this.players);
    const tick = this.#tick;
    const next = this.#next;
    const isNewRound = tick === this.#round.start && !this.joinedOnce;
    for (let seat = 0; seat < next.length; seat++) {
      next[seat] = Array.isArray(controls) ? controls[seat] : seat === 0 ? controls : null;
      this.#edges[seat].compare(this.#held[seat], next[seat]).isNewRound = isNewRound;
    }
    const observers = this.#observers;
    for (let index = 0; index < observers.length; index++) observers[index].beforeStep?.(tick, next);

    const round = this.#round;
    this.#events = undefined;
    this.#stepping = true;
    try {
      this.#update();
    } catch (error) {
      this.#stepping = false;
      for (const observer of observers) observer.stepThrew?.(tick, next, error);
      throw error;
    }
    this.#stepping = false;
    this.#tick++;
    for (let seat = 0; seat < next.length; seat++) this.#held[seat] = next[seat];

    const events = this.#events ?? NO_EVENTS;
    const restarted = this.#round !== round;
    for (let index = 0; index < observers.length; index++) {
      observers[index].afterStep?.(tick, next, events, restarted);
    }
    return events as readonly StepEvent<EventOf<W>>[];
  }

  /** @internal Observers hear of it only if it comes from a `save`. */
  stand({ round, tick, controls }: Standing<W>, save?: Uint8Array): void {
    this.#round = round;
    this.#tick = tick;
    for (let seat = 0; seat < this.players; seat++) this.#held[seat] = controls[seat];
    if (save) for (const observer of this.#observers) observer.loaded?.(tick, save);
  }

  /** Tells `observer` of every step and restore, until the returned function is called. */
  observe(observer: SessionObserver): () => void {
    if (typeof observer !== 'object' || !observer) {
      throw badArgument('Session.observe', 'observer', 'an object', observer);
    }
    this.#observers = [...this.#observers, observer];
    return () => {
      this.#observers = this.#observers.filter((other) => other !== observer);
    };
  }

  #update(): void {
    this.#step.tick = this.#tick;
    let returned: unknown;
    try {
      returned = this.#round.world.update(this.#step);
    } catch (thrown) {
      if (!isRestart(thrown)) throw thrown;
      this.#round = this.#buildRound(this.#round.restarts + 1, thrown.carry, this.#tick + 1);
    }
    if (returned instanceof Promise) {
      // The error below is the one to read; whatever the abandoned step does next is noise.
      returned.catch(() => {});
      throw badArgument('Session', 'world.update', 'synchronous, not async', returned);
    }
  }

  #buildRound(restarts: number, carry: unknown, start: number): Round<W> {
    const setup = { seed: this.seed, restarts, players: this.players, carry };
    return { ...this.#build(setup), restarts, carry, start };
  }

  /** @internal */
  refuseWhileStepping(method: string): void {
    if (this.#stepping) throw new Error(`Session.${method}: cannot be called from inside update`);
  }
}

export function buildWorld<W extends World>(builder: (setup: WorldSetup) => W, setup: WorldSetup): W {
  const world = builder(setup);
  if (typeof world?.update !== 'function') {
    throw badArgument('Session', 'the result of world()', 'an object with an update method', world);
  }
  return world;
}
