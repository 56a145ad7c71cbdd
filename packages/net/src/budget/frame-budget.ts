import type { Clock } from '../clock.js';
import { Recent } from '../recent.js';
import type { WorkPlan } from './work-plan.js';

/** The frame that a match fits its work into. A faster display gets its extra frames where there is time. */
const FRAME_MS = 1000 / 60;
/** Of what the page leaves of a frame. The rest absorbs steps that take longer than their mean. */
const USED_SHARE = 0.85;
const LEAST_ROOM_MS = 1;
/** The display's beat is measured anew this often, if no frame has been light enough to show it. */
const BEAT_LIFE_MS = 2000;
const LONGEST_BURST_MS = 100;
/** Each frame that a burst costs is followed by this long without another, unless the world is far behind. */
const REST_PER_LOST_FRAME_MS = 500;
const LONGEST_REST_MS = 8000;
const LAG_NOISE = 2;
const FAR_BEHIND_MS = 150;
const LONGEST_FRAME_MS = 250;
/** Work that begins this long after the last has ended belongs to another frame. */
const SAME_FRAME_MS = 4;

/** How much of each frame a match may use: what the page's drawing and other work leave of it. */
export class FrameBudget {
  #frameAt = Number.NEGATIVE_INFINITY;
  readonly #tickMs: number;
  /** The time that the page took for a frame, beside the match's. */
  readonly #pageTimes = new Recent(9);
  /** The gaps after frames that were done in time, which only the display decides. */
  readonly #beats = new Recent(9);
  #beatAt = 0;
  #roomMs = USED_SHARE * FRAME_MS;
  #usedMs = 0;
  #workEndedAt = Number.NEGATIVE_INFINITY;
  /** Steps that this frame takes however long they last. */
  #owedSteps = 0;
  #lastPageMs = 0;
  #nextBurstAt = 0;
  /** It has been far behind, so bursts follow each other for as long as they gain. */
  #isRecovering = false;
  /** Frames with one more step grow rarer while they leave the lag as it was. */
  readonly #trial = { lag: Number.POSITIVE_INFINITY, restMs: 0 };
  #cancelMeasuring: (() => void) | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly plan: WorkPlan,
    tickRate: number,
  ) {
    this.#tickMs = 1000 / tickRate;
  }

  /** The time since the match last worked in a frame. */
  get idleMs(): number {
    return this.clock.now() - this.#workEndedAt;
  }

  /** For a loop that takes steps without saying where its frames begin. */
  get isBetweenFrames(): boolean {
    return this.idleMs > SAME_FRAME_MS;
  }

  /** `lag`: the ticks that the world could have taken in earlier frames, and had no time for. */
  beginFrame(lag: number): void {
    const now = this.clock.now();
    this.#measureLastFrame(now);
    this.#frameAt = this.#workEndedAt = now;
    this.#usedMs = 0;

    const { plan } = this;
    const pageMs = this.#pageTimes.quantile(0.5) ?? 0;
    // A game that misses frames when played alone keeps the rate that it has then.
    const frames = plan.load < 1 ? Math.max(Math.ceil(pageMs / (FRAME_MS * (1 - plan.load))), 1) : 1;
    const period = Math.min(frames * FRAME_MS, LONGEST_FRAME_MS);
    this.#roomMs = Math.max(USED_SHARE * (period - pageMs), LEAST_ROOM_MS);
    plan.fit(this.#roomMs, this.#stepsIn(period));
    const beat = Math.max(this.#beats.quantile(0.5) ?? 0, period);
    this.#owedSteps = plan.load < 1 ? this.#stepsIn(beat) : 1;
    if (lag > 0) this.#planBurst(lag, beat, pageMs, now);
    else this.#isRecovering = false;
  }

  /** Counts the time since the frame began, or since this was last called, as the match's. */
  noteWork(): void {
    const now = this.clock.now();
    this.#usedMs += now - this.#workEndedAt;
    this.#workEndedAt = now;
  }

  /** Whether `workMs` more, and the frame's steps after it, would fit. */
  hasRoomFor(workMs: number): boolean {
    this.noteWork();
    return this.#usedMs + workMs + this.#owedSteps * this.plan.step.ms <= this.#roomMs;
  }

  /** Whether there is time for one more new step. */
  takeStep(): boolean {
    if (this.#owedSteps === 0) return this.hasRoomFor(this.plan.step.ms);
    this.#owedSteps--;
    return true;
  }

  cancel(): void {
    this.#cancelMeasuring?.();
  }

  #stepsIn(periodMs: number): number {
    return Math.max(Math.ceil(periodMs / this.#tickMs - 0.2), 1);
  }

  /**
   * A world with time for only its own steps can make up lost ticks in a long frame alone. That frame
   * must take more steps than it loses, or every later one would be long too.
   */
  #planBurst(lag: number, beat: number, pageMs: number, now: number): void {
    const stepMs = this.plan.step.ms;
    this.#isRecovering ||= lag * this.#tickMs > FAR_BEHIND_MS;
    const hasSpareStep = (this.#owedSteps + 1) * stepMs <= this.#roomMs;
    if (hasSpareStep || (now < this.#nextBurstAt && !this.#isRecovering)) return;
    const framesFor = (steps: number) => Math.ceil((steps * stepMs + pageMs) / beat);
    const most = Math.min(lag + this.#owedSteps, Math.floor(Math.max(LONGEST_BURST_MS, 2 * beat) / stepMs));
    const gains = most - (framesFor(most) * beat) / this.#tickMs > 0.9;
    this.#isRecovering &&= gains;
    if (gains) {
      this.#owedSteps = most;
      this.#nextBurstAt = now + (framesFor(most) - 1) * REST_PER_LOST_FRAME_MS;
    } else if (now >= this.#nextBurstAt && this.plan.load < 1) {
      // One more step gains too, if the browser begins a late frame without waiting for the beat.
      const trial = this.#trial;
      const isNews = lag < trial.lag || lag > trial.lag + LAG_NOISE;
      trial.restMs = isNews ? REST_PER_LOST_FRAME_MS : Math.min(4 * trial.restMs, LONGEST_REST_MS);
      if (isNews) trial.lag = lag;
      this.#owedSteps++;
      this.#nextBurstAt = now + trial.restMs;
    }
  }

  #measureLastFrame(now: number): void {
    // The timer has not had a turn, so the page was busy for the whole gap.
    if (this.#cancelMeasuring) this.#notePageTime();
    const gap = now - this.#frameAt;
    if (gap < 2 * LONGEST_FRAME_MS && this.#usedMs + this.#lastPageMs <= FRAME_MS) {
      this.#beats.add(gap);
      this.#beatAt = now;
    } else if (now - this.#beatAt > BEAT_LIFE_MS) {
      this.#beats.clear();
    }
    // A timer that is set in a frame runs once the frame has been drawn.
    this.#cancelMeasuring = this.clock.after(0, () => this.#notePageTime());
  }

  #notePageTime(): void {
    this.cancel();
    this.#cancelMeasuring = null;
    this.#lastPageMs = Math.max(this.clock.now() - this.#frameAt - this.#usedMs, 0);
    this.#pageTimes.add(this.#lastPageMs);
  }
}
