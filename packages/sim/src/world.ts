import type { Controls } from '@drift/input';
import type { Actions, AxisOf, KeyOf, SeatInput } from './actions.js';
import type { Registry } from './state/registry.js';

/** A game's rules and state. It sees no device, clock, canvas or socket: only its steps. */
export interface World<Event = unknown, A extends Actions = Actions> {
  /** Takes one fixed step. It must be synchronous. */
  update(step: Step<Event, A>): void;
}

/** What a world may know of one step. The object is reused, so read it and let it go. */
export interface Step<
  Event = unknown,
  A extends Actions = Actions,
  // Worked out here: were `A` used below, a world that declares its actions would not be a `World`.
  Seat = SeatInput<KeyOf<A>, AxisOf<A>>,
> {
  /** The step's length in seconds: exactly `1 / tickRate`. */
  readonly dt: number;
  /** How many steps came before this one. It runs on across restarts. */
  readonly tick: number;
  /** Seat 0, on every machine. */
  readonly input: Seat;
  /** One input for each seat. */
  readonly inputs: readonly Seat[];
  /** Hands plain data to the presentation, such as a request for a sound. Events are not state. */
  emit(event: Event): void;
}

/** What a world is built from. */
export interface WorldSetup {
  /** The session's seed, the same for every round. */
  readonly seed: number;
  /** How many restarts came before this world. */
  readonly restarts: number;
  /** The number of seats. */
  readonly players: number;
  /** What the last `Restart` carried over; at first, the session's `carry`. */
  readonly carry: unknown;
}

/** What every tool takes. It spreads into `drive` and `Session`. */
export interface Game<W extends World = World, A extends Actions = Actions> {
  /** Names the game in recordings and online. */
  readonly name: string;
  /** Change it when the rules change, so that old recordings and peers can tell. */
  readonly version: string;
  /** Builds a round. */
  world(setup: WorldSetup): W;
  /** Steps a second; 60 by default. */
  readonly tickRate?: number;
  /** The number of seats; 1 by default. */
  readonly players?: number;
  /** All that the world may read from a player. */
  readonly actions?: A;
  /** Names the classes, functions and constants that state may hold. A game needs one to be saved. */
  readonly registry?: Registry;
  /** Brings a world that was loaded from a save of another `version` up to this one. */
  migrate?(world: W, fromVersion: string): void;
}

/** The type of the events that a world emits. */
export type EventOf<W> = W extends { update(step: Step<infer Event, infer _Actions, infer _Seat>): void }
  ? Event
  : unknown;

/** An emitted event. `tick` and `index` identify it however often its step is run again. */
export interface StepEvent<Event = unknown> {
  /** The step that emitted it. */
  readonly tick: number;
  /** Its place among that step's events. */
  readonly index: number;
  /** What the world passed to `emit`. */
  readonly event: Event;
}

/** One entry for each seat, `null` where it is empty. A lone `Controls` fills seat 0 and no other. */
export type SeatControls = Controls | readonly (Controls | null)[];
