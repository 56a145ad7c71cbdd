import { refuseNearMisses } from '@tools/options';
import { StepClock } from './step-clock.js';

/** Where display frames come from. A test passes its own, and calls the callbacks by hand. */
export interface FrameSource {
  /** Calls `callback` once, later, with a stamp in milliseconds. Returns an id to cancel by. */
  requestAnimationFrame(callback: (stamp: number) => void): number;
  /** Withdraws a request. */
  cancelAnimationFrame(id: number): void;
}

/** The hooks and settings of {@link startLoop}. Times are in seconds. */
export interface LoopOptions {
  /** Takes one step. `dt` is always `fixedDt`, and `tick` counts from `startTick`. */
  simulate(dt: number, tick: number): void;
  /**
   * Draws, once a frame, after that frame's steps.
   *
   * @param alpha The way from the last step to the next, in [0, 1).
   * @param frameDt Time since the last drawn frame, each gap clamped to `maxFrameTime`. Ease with it.
   * @param wallDt The same time unclamped, which tells a stall from a slow frame.
   */
  render(alpha: number, frameDt: number, wallDt: number): void;
  /** While false, time is thrown away: `tick` and `alpha` hold, and drawing goes on. */
  shouldSimulate?(): boolean;
  /** While false, stepping goes on, and the skipped time is added to the next drawn frame. */
  shouldRender?(): boolean;
  /** Scales the time owed to steps, for slow motion and clock sync. `dt` and frame times stay. */
  timeScale?(): number;
  /** The length of a step. Default 1/60. */
  fixedDt?: number;
  /** The most time one frame catches up, so that a stall does not cause a longer one. Default 0.25. */
  maxFrameTime?: number;
  /** The first step's `tick`. Default 0. */
  startTick?: number;
  /** Default: the window. */
  frameSource?: FrameSource;
}

const HOOKS = ['simulate', 'render', 'shouldSimulate', 'shouldRender', 'timeScale'] as const;

function check(isRight: boolean, name: string, expected: string, value: unknown): void {
  if (isRight) return;
  const shown = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new TypeError(`startLoop: ${name} must be ${expected}, got ${shown}`);
}

/**
 * Runs fixed steps from display frames: each frame takes the steps it owes, maybe none, then draws.
 * Returns a function that stops the loop, after which no hook runs. A hook that throws stops it too.
 */
export function startLoop(options: LoopOptions): () => void {
  check(typeof options === 'object' && options !== null, 'options', 'an object', options);
  refuseNearMisses('startLoop', options, [...HOOKS, 'fixedDt', 'maxFrameTime', 'startTick', 'frameSource']);
  const { fixedDt = 1 / 60, maxFrameTime = 0.25, startTick = 0, frameSource = globalThis } = options;
  for (const name of HOOKS) {
    const isLeftOut = options[name] === undefined && name !== 'simulate' && name !== 'render';
    check(isLeftOut || typeof options[name] === 'function', name, 'a function', options[name]);
  }
  check(Number.isFinite(fixedDt) && fixedDt > 0, 'fixedDt', 'a positive number', fixedDt);
  check(
    typeof maxFrameTime === 'number' && maxFrameTime > 0,
    'maxFrameTime',
    'a positive number',
    maxFrameTime,
  );
  check(
    Number.isSafeInteger(startTick) && startTick >= 0,
    'startTick',
    'a whole number, 0 or more',
    startTick,
  );
  for (const name of ['requestAnimationFrame', 'cancelAnimationFrame'] as const) {
    check(
      typeof frameSource?.[name] === 'function',
      `frameSource.${name}`,
      'a function',
      frameSource?.[name],
    );
  }

  const clock = new StepClock(fixedDt);
  // Fields, because V8 allocates on each write of a fraction to a captured variable.
  const time = { lastStamp: Number.NaN, frameDt: 0, wallDt: 0 };
  let tick = startTick;
  let isRunning = true;

  function gapUntil(stamp: number): number {
    const gap = (stamp - time.lastStamp) / 1000;
    // A slightly early stamp must not make its time count twice; a far one is a clock that was reset.
    if (!(gap < 0 && gap >= -Math.min(maxFrameTime, 1))) time.lastStamp = stamp;
    return Math.max(gap || 0, 0); // The first frame has no last stamp.
  }

  // The next frame is asked for last, so a hook that throws ends the loop.
  function frame(stamp: number): void {
    if (!isRunning) return;
    const gap = gapUntil(stamp);
    const clampedGap = Math.min(gap, maxFrameTime);
    time.wallDt += gap;
    time.frameDt += clampedGap;

    const isSimulating = !options.shouldSimulate || options.shouldSimulate();
    const scale = isRunning && options.timeScale ? options.timeScale() : 1;
    check(Number.isFinite(scale) && scale >= 0, 'timeScale()', 'a number, 0 or more', scale);
    let steps = isSimulating ? clock.advance(clampedGap * scale) : 0;
    while (isRunning && steps-- > 0) options.simulate(fixedDt, tick++);

    if (isRunning && (!options.shouldRender || options.shouldRender()) && isRunning) {
      options.render(clock.alpha, time.frameDt, time.wallDt);
      time.frameDt = time.wallDt = 0;
    }
    if (isRunning) request = frameSource.requestAnimationFrame(frame);
  }

  let request = frameSource.requestAnimationFrame(frame);
  return () => {
    if (isRunning) frameSource.cancelAnimationFrame(request);
    isRunning = false;
  };
}
