import { UPDATE_INTERVAL_MS } from '@drift/relay/hub';
import { mulberry32 } from '@drift/sim';
import type { Clock } from '../clock.js';
import { createLine, type LineQuality, type SimulatedLine, type SimulatedRelay } from './simulated-line.js';

/** Options for a {@link SimulatedNetwork}. */
export interface SimulatedNetworkOptions {
  /** Makes the relay on the network's clock: `(now) => new Hub({ now })`. */
  relay(now: () => number): SimulatedRelay;
  /** Decides all jitter and loss. Default 0. */
  seed?: number;
}

/** A display in simulated time: pass it to `startLoop` as its `frameSource`. */
export interface SimulatedDisplay {
  /** Calls `callback` at the next frame. */
  requestAnimationFrame(callback: (stamp: number) => void): number;
  /** Withdraws a request. */
  cancelAnimationFrame(id: number): void;
  /** Gives no frames for `durationMs`, as in a hidden tab. */
  hide(durationMs: number): void;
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
  readonly #relay: SimulatedRelay;
  readonly #random: () => number;
  /** The soonest last; among equals, the first set last. */
  readonly #timers: { at: number; callback: (() => void) | null }[] = [];
  #now = 0;

  constructor({ relay, seed = 0 }: SimulatedNetworkOptions) {
    this.#random = mulberry32(seed);
    this.#relay = relay(() => this.#now);
    const update = () => {
      this.after(UPDATE_INTERVAL_MS, update);
      this.#relay.update();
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
    const line = createLine(this, this.#relay, this.#random);
    line.set(quality);
    return line;
  }

  /** A new display, with `framesPerSecond` frames counted from now. */
  display(framesPerSecond = 60): SimulatedDisplay {
    if (!Number.isFinite(framesPerSecond) || framesPerSecond <= 0) {
      throw new RangeError(
        `SimulatedNetwork.display: framesPerSecond must be positive, got ${framesPerSecond}`,
      );
    }
    const period = 1000 / framesPerSecond;
    const start = this.#now;
    const requests = new Map<number, () => void>();
    let hiddenUntil = 0;
    let nextId = 0;
    return {
      requestAnimationFrame: (callback) => {
        const id = nextId++;
        const waitForFrame = (): void => {
          const frame = Math.floor((Math.max(this.#now, hiddenUntil) - start) / period + 1e-6) + 1;
          const cancel = this.after(start + frame * period - this.#now, () => {
            if (this.#now < hiddenUntil) return waitForFrame();
            requests.delete(id);
            callback(this.#now);
          });
          requests.set(id, cancel);
        };
        waitForFrame();
        return id;
      },
      cancelAnimationFrame(id) {
        requests.get(id)?.();
        requests.delete(id);
      },
      hide: (durationMs) => {
        hiddenUntil = this.#now + durationMs;
      },
    };
  }
}
