import { refuseNearMisses } from '@tools/options';
import type { Clock } from '../clock.js';
import { createDisplay, type SimulatedDisplay } from './simulated-display.js';
import { checkRange, type LineQuality, type SimulatedLine } from './simulated-line.js';

/** Options for `SimulatedNetwork.machine`. */
export interface SimulatedMachineOptions {
  /** The simulated milliseconds that each step of the world takes. Default 0. */
  stepMs?: number;
  /** Real time, such as `() => performance.now()`. With it all work takes as long as it really does, and no two runs are alike. */
  realTime?(): number;
}

/** A computer with one thread: while it is busy, its frames, timers and messages wait. */
export interface SimulatedMachine extends Clock {
  /** The simulated milliseconds that each step of the world takes. It may be changed. */
  stepMs: number;
  /** Keeps it busy for `durationMs`, as drawing does. */
  spend(durationMs: number): void;
  /** A new line from it to the relay. */
  line(quality?: LineQuality): SimulatedLine;
  /** A new display of its own. */
  display(framesPerSecond?: number): SimulatedDisplay;
}

export function createMachine(
  network: Clock,
  options: SimulatedMachineOptions,
  createLine: (clock: Clock, quality: LineQuality) => SimulatedLine,
): SimulatedMachine {
  refuseNearMisses('SimulatedNetwork.machine', options, ['stepMs', 'realTime']);
  const { stepMs = 0, realTime } = options;
  checkRange('stepMs', stepMs, 60_000);
  const tasks: { callback: (() => void) | null }[] = [];
  let cancelWaking = () => {};
  let busyUntil = 0;
  /** The real time up to which the running task has been charged. */
  let chargedUntil: number | undefined;

  function now(): number {
    busyUntil = Math.max(busyUntil, network.now());
    if (realTime && chargedUntil !== undefined) {
      const time = realTime();
      busyUntil += time - chargedUntil;
      chargedUntil = time;
    }
    return busyUntil;
  }

  /** Runs the tasks that are due in the order that they fell due, each once the one before has ended. */
  function runTasks(): void {
    // Adding a remainder as small as a rounding error would not move the time on.
    while (tasks.length > 0 && busyUntil - network.now() < 1e-6) {
      chargedUntil = realTime?.();
      try {
        tasks.shift()?.callback?.();
      } finally {
        now();
        chargedUntil = undefined;
      }
    }
    if (tasks.length === 0) return;
    cancelWaking();
    cancelWaking = network.after(busyUntil - network.now(), runTasks);
  }

  const machine: SimulatedMachine = {
    stepMs,
    now,
    after(delayMs, callback) {
      const task: (typeof tasks)[number] = { callback };
      const cancel = network.after(now() - network.now() + delayMs, () => {
        tasks.push(task);
        runTasks();
      });
      return () => {
        task.callback = null;
        cancel();
      };
    },
    stepped: () => machine.spend(machine.stepMs),
    spend(durationMs) {
      checkRange('durationMs', durationMs, 3_600_000);
      busyUntil = now() + durationMs;
    },
    line: (quality = {}) => createLine(machine, quality),
    display: (framesPerSecond = 60) => createDisplay(machine, framesPerSecond),
  };
  return machine;
}
