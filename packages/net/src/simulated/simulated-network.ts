import { UPDATE_INTERVAL_MS } from '@drift/relay/hub';
import { mulberry32 } from '@drift/sim';
import { refuseNearMisses } from '@tools/options';
import type { Clock } from '../clock.js';
import { createDisplay, type SimulatedDisplay } from './simulated-display.js';
import {
  checkRange,
  createLine,
  type LineQuality,
  type SimulatedLine,
  type SimulatedRelay,
} from './simulated-line.js';
import { createMachine, type SimulatedMachine, type SimulatedMachineOptions } from './simulated-machine.js';

/** Options for a {@link SimulatedNetwork}. */
export interface SimulatedNetworkOptions {
  /** Makes the relay on the network's clock: `(now) => new Hub({ now })`. */
  relay(now: () => number): SimulatedRelay;
  /** Decides all jitter and loss. Default 0. */
  seed?: number;
}

/**
 * A relay, lines to it and displays, all in simulated time. The same seed gives the same match.
 *
 * @example
 * const network = new SimulatedNetwork({ relay: (now) => new Hub({ now }) });
 * const match = new Match({ game, room, create: true, clock: network, transport: network.line({ latency: 80 }).transport });
 * startLoop({ ...match.loop(sample), render() {}, frameSource: network.display() });
 * network.run(10_000);
 */
export class SimulatedNetwork implements Clock {
  readonly #startRelay: SimulatedNetworkOptions['relay'];
  readonly #relays: SimulatedRelay[] = [];
  readonly #lines: SimulatedLine[] = [];
  readonly #random: () => number;
  /** The soonest last; among equals, the first set last. */
  readonly #timers: { at: number; callback: (() => void) | null }[] = [];
  #now = 0;
  #cancelStart = () => {};

  constructor(options: SimulatedNetworkOptions) {
    refuseNearMisses('SimulatedNetwork', options, ['relay', 'seed']);
    this.#random = mulberry32(options.seed ?? 0);
    this.#startRelay = options.relay;
    this.addRelay();
    const update = () => {
      this.after(UPDATE_INTERVAL_MS, update);
      for (const relay of this.#relays) relay.update();
    };
    update();
  }

  /** Simulated milliseconds so far. */
  now(): number {
    return this.#now;
  }

  /** Calls `callback` when `delayMs` of simulated time has passed. Returns a function that cancels it. */
  after(delayMs: number, callback: () => void): () => void {
    const timers = this.#timers;
    const timer: (typeof timers)[number] = { at: this.#now + Math.max(delayMs || 0, 0), callback };
    let index = timers.length;
    while (index > 0 && timers[index - 1].at <= timer.at) index--;
    timers.splice(index, 0, timer);
    return () => {
      timer.callback = null;
    };
  }

  /** Lets `durationMs` pass, running all that happens in it. */
  run(durationMs: number): void {
    if (!Number.isFinite(durationMs) || durationMs < 0) {
      throw new RangeError(`SimulatedNetwork.run: durationMs must be a number, 0 or more, got ${durationMs}`);
    }
    const end = this.#now + durationMs;
    for (let next = this.#timers.at(-1); next && next.at <= end; next = this.#timers.at(-1)) {
      this.#timers.pop();
      this.#now = next.at;
      next.callback?.();
    }
    this.#now = end;
  }

  /** A new line to the relay. */
  line(quality: LineQuality = {}): SimulatedLine {
    return this.#lineOn(this, quality);
  }

  /** A new display, with `framesPerSecond` frames counted from now. */
  display(framesPerSecond = 60): SimulatedDisplay {
    return createDisplay(this, framesPerSecond);
  }

  /** A new computer on which work takes time. A match on it takes it as its `clock`, with its line and display. */
  machine(options: SimulatedMachineOptions = {}): SimulatedMachine {
    return createMachine(this, options, (clock, quality) => this.#lineOn(clock, quality));
  }

  /** Kills the relay, with all that it knew, and starts a new one after `downMs`. */
  restartRelay(downMs = 0): void {
    checkRange('downMs', downMs, Number.POSITIVE_INFINITY);
    this.#relays.length = 0;
    for (const line of this.#lines) line.drop(0);
    this.#cancelStart();
    this.#cancelStart = this.after(downMs, () => this.addRelay());
  }

  /** Starts another relay, which gets all new connections, as when a proxy moves a room. Open ones stay. */
  addRelay(): void {
    // Every relay has a clock of its own.
    const startedAt = this.#now;
    this.#relays.push(this.#startRelay(() => this.#now - startedAt));
  }

  #lineOn(clock: Clock, quality: LineQuality): SimulatedLine {
    const line = createLine({
      network: this,
      client: clock,
      relay: () => this.#relays.at(-1),
      random: this.#random,
    });
    line.set(quality);
    this.#lines.push(line);
    return line;
  }
}
