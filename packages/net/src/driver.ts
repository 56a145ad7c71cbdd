import type { Controls } from '@drift/input';
import type { ClientMessage } from '@drift/relay/hub';
import type { World } from '@drift/sim';
import { FrameBudget } from './budget/frame-budget.js';
import { InputDelay } from './budget/input-delay.js';
import type { WorkPlan } from './budget/work-plan.js';
import { Pacing } from './pacing.js';
import type { Simulation } from './rollback/simulation.js';
import type { Settings } from './settings.js';
import type { ClockSync } from './wire/clock-sync.js';
import { InputOutbox } from './wire/input-outbox.js';

/** The input runs no further than this ahead of a world that cannot follow it. */
const OVERRUN_SECONDS = 0.25;
const MOST_DELAY_SECONDS = 2;

/** How the driver is to run a frame. */
export interface Circumstances {
  /** It sends no input, and shows confirmed ticks. */
  isInLobby: boolean;
  isTooSlow: boolean;
  /** Nobody keeps up with real time, so the match slows down to this machine. */
  setsThePace: boolean;
}

/**
 * Takes a peer's steps, frame by frame. The player's input keeps to the relay's clock whatever the world
 * does, so that nobody waits for it. The world follows by as many ticks as its frames need.
 */
export class Driver<W extends World> {
  readonly outbox: InputOutbox;
  readonly budget: FrameBudget;
  readonly #pacing: Pacing;
  readonly #delay: InputDelay;
  readonly #overrunTicks: number;
  /** Where the world would be with no more delay than the game set. */
  #front = 0;
  #now: Circumstances = { isInLobby: false, isTooSlow: false, setsThePace: false };
  /** Whether this frame leaves its rollback to the next, for the time that a chore took. */
  #isPostponed = false;

  constructor(
    private readonly simulation: Simulation<W>,
    private readonly plan: WorkPlan,
    sync: ClockSync,
    private readonly settings: Settings,
    private readonly send: (message: ClientMessage) => void,
  ) {
    const { clock, tickRate, maxPrediction, inputDelay } = settings;
    const mostDelay = Math.ceil(MOST_DELAY_SECONDS * tickRate);
    this.outbox = new InputOutbox(2 * (maxPrediction + inputDelay) + mostDelay);
    this.budget = new FrameBudget(clock, plan, tickRate);
    this.#pacing = new Pacing(sync, settings);
    this.#delay = new InputDelay(mostDelay);
    this.#overrunTicks = Math.ceil(OVERRUN_SECONDS * tickRate);
  }

  get timeScale(): number {
    return this.#pacing.timeScale;
  }

  /** Ticks before the player's input applies. */
  get inputDelay(): number {
    return this.settings.inputDelay + Math.max(this.#front - this.simulation.rollback.head, 0);
  }

  /** Whether the input is as far ahead of the relay as it may go. */
  get isWaiting(): boolean {
    const { until } = this.simulation.confirmed;
    // The relay confirms nothing while no player has sent a later input.
    const isAwaited = !this.settings.spectator && this.outbox.lastTick < until;
    return this.#pacing.isEarly || (this.#front - until >= this.#window && !isAwaited);
  }

  get canAdvance(): boolean {
    const isHeldBack = this.#now.setsThePace && this.#lag() >= this.#overrunTicks;
    return !this.isWaiting && !isHeldBack;
  }

  /** The input goes on from the world's tick, if it is not further already. */
  resume(): void {
    this.#front = Math.max(this.#front, this.simulation.rollback.head);
  }

  /** The world has been replaced. The input keeps its tick, unless that is of a history that never came to be. */
  restart(confirmed: number): void {
    const mostLead = this.settings.maxPrediction + this.#delay.ticks + this.settings.tickRate;
    if (this.#front <= confirmed + mostLead) return;
    this.#front = this.simulation.rollback.head;
    this.outbox.clear();
  }

  /** `chore` is work that has to be done in some frame, and is done in this one. */
  frame(circumstances: Circumstances, chore: (() => void) | null): void {
    const { simulation, budget } = this;
    const { rollback, confirmed } = simulation;
    this.#now = circumstances;
    this.resume();
    budget.beginFrame(this.#lag());
    const skipTo = this.#pacing.frame(this.#front, confirmed.until, this.#window);
    if (circumstances.isInLobby) this.#front = Math.max(this.#front, confirmed.until);
    else if (!circumstances.setsThePace) this.#front = skipTo;

    chore?.();
    const depth = rollback.head - confirmed.read;
    this.#isPostponed =
      chore !== null && depth > 0 && !this.#isPostponed && !budget.hasRoomFor(this.plan.rerunMs(depth));
    this.#follow();
  }

  advance(controls: Controls): void {
    const { spectator, inputDelay, clock } = this.settings;
    if (!spectator) {
      const tick = this.#front + inputDelay;
      this.send(this.outbox.add(tick, controls));
      this.simulation.plan(tick, controls);
    }
    this.#front++;
    this.#delay.observe(this.#front - this.simulation.confirmed.until, this.plan.depth, clock.now());
  }

  /** Steps the world toward the input, as far as the frame has time for. */
  follow(): void {
    if (this.budget.isBetweenFrames) {
      this.budget.beginFrame(0);
      this.#isPostponed = false;
    }
    this.#follow();
  }

  /** Whether the world is so far behind that its events are not worth playing. */
  isStale(): boolean {
    const { rollback, confirmed } = this.simulation;
    return !this.#now.isTooSlow && this.#pacing.isStale(rollback.head + this.#delay.ticks, confirmed.until);
  }

  /** How far the input may run ahead of the confirmed ticks. */
  get #window(): number {
    return this.#delay.ticks + Math.min(this.settings.maxPrediction, this.plan.depth + this.#overrunTicks);
  }

  #follow(): void {
    const { simulation, budget } = this;
    const isStale = this.isStale();
    if (!this.#isPostponed) simulation.correct();
    while (this.#lag() > 0 && budget.takeStep()) simulation.extend();
    simulation.playEvents(isStale);
    budget.noteWork();
  }

  /** The ticks that the world may take, and has not. */
  #lag(): number {
    const { rollback, confirmed } = this.simulation;
    const mostPredicted = Math.min(this.plan.depth, this.settings.maxPrediction);
    return Math.min(this.#front - this.#delay.ticks, confirmed.until + mostPredicted) - rollback.head;
  }
}
