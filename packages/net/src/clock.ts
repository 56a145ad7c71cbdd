/** The time and timers that a match runs on. A `SimulatedNetwork` is one. */
export interface Clock {
  /** Milliseconds, never running backwards. */
  now(): number;
  /** Calls `callback` once, after `delayMs`. Returns a function that cancels it. */
  after(delayMs: number, callback: () => void): () => void;
  /** Called after each step of the world, so that a simulated machine can let its time pass. */
  stepped?(): void;
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};
