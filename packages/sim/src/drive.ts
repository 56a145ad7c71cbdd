import { Controls } from '@drift/input';
import { checkControls, OPTION_NAMES, type SessionOptions, settleOptions } from './session-options.js';
import { badArgument } from './show-value.js';
import { buildWorld, SteppingSession } from './stepping-session.js';
import type { EventOf, SeatControls, StepEvent, World } from './world.js';

/** What to run, for how long, and who plays. A `Game` spreads into it. */
export interface DriveOptions<W extends World = World> extends Omit<SessionOptions<W>, 'from'> {
  /** Game time to run: `Math.round(seconds * tickRate)` steps. */
  readonly seconds: number;
  /** What is held in step k, asked once with `k / tickRate`. By default every seat is filled and idle. */
  controls?(elapsed: number, world: W): SeatControls;
  /** Called after step k with `(k + 1) / tickRate`. After a restart it sees the new world. */
  onStep?(elapsed: number, world: W, events: readonly StepEvent<EventOf<W>>[]): void;
}

/**
 * Runs a world with no screen, as fast as it goes, and returns the world that is live at the end.
 *
 * @example
 * const last = drive({ ...game, seconds: 3, controls: () => new Controls({ keys: ['jump'] }) });
 */
export function drive<W extends World>(options: DriveOptions<W>): W {
  const settled = settleOptions('drive', options, [...OPTION_NAMES, 'seconds', 'controls', 'onStep']);
  const { tickRate, players } = settled;
  const idle = Array<Controls>(players).fill(Controls.NONE);
  const { seconds, controls = () => idle, onStep } = options;
  if (!(Number.isFinite(seconds) && seconds >= 0)) {
    throw badArgument('drive', 'seconds', 'a finite number, 0 or more', seconds);
  }
  if (typeof controls !== 'function') throw badArgument('drive', 'controls', 'a function', controls);
  if (onStep !== undefined && typeof onStep !== 'function') {
    throw badArgument('drive', 'onStep', 'a function', onStep);
  }

  const session = new SteppingSession(settled, (setup) => ({ world: buildWorld(settled.world, setup) }));
  const steps = Math.round(seconds * tickRate);
  for (let step = 0; step < steps; step++) {
    // Divided each time: a running sum of 1 / tickRate drifts, and moves a timed press by a step.
    const held = controls(step / tickRate, session.world);
    checkControls('drive', 'the result of controls()', held, players);
    const events = session.advance(held);
    onStep?.((step + 1) / tickRate, session.world, events);
  }
  return session.world;
}
