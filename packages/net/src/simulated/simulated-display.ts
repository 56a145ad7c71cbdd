import type { Clock } from '../clock.js';

/** A display in simulated time: pass it to `startLoop` as its `frameSource`. */
export interface SimulatedDisplay {
  /** Calls `callback` at the next frame. */
  requestAnimationFrame(callback: (stamp: number) => void): number;
  /** Withdraws a request. */
  cancelAnimationFrame(id: number): void;
  /** Gives no frames for `durationMs`, as in a hidden tab. */
  hide(durationMs: number): void;
}

/** A frame that overruns makes the next wait for the display's next beat. */
export function createDisplay(clock: Clock, framesPerSecond: number): SimulatedDisplay {
  if (!Number.isFinite(framesPerSecond) || framesPerSecond <= 0) {
    throw new RangeError(
      `SimulatedNetwork.display: framesPerSecond must be positive, got ${framesPerSecond}`,
    );
  }
  const period = 1000 / framesPerSecond;
  const start = clock.now();
  const requests = new Map<number, () => void>();
  let hiddenUntil = 0;
  let nextId = 0;
  return {
    requestAnimationFrame: (callback) => {
      const id = nextId++;
      const waitForFrame = (): void => {
        const frame = Math.floor((Math.max(clock.now(), hiddenUntil) - start) / period + 1e-6) + 1;
        const cancel = clock.after(start + frame * period - clock.now(), () => {
          if (clock.now() < hiddenUntil) return waitForFrame();
          requests.delete(id);
          callback(start + Math.floor((clock.now() - start) / period + 1e-6) * period);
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
      hiddenUntil = clock.now() + durationMs;
    },
  };
}
