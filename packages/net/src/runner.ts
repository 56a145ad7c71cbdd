import type { World } from '@drift/sim';
import { Slowness } from './budget/slowness.js';
import { CatchUp, runSlice } from './catch-up.js';
import type { Recovery } from './checkpoints/recovery.js';
import { Driver } from './driver.js';
import type { PeerContext } from './peer-context.js';
import type { Simulation } from './rollback/simulation.js';

/** A longer backlog is made up in slices, with play held. A shorter is made up within the frames. */
const SLICED_SECONDS = 4;
/** With no frame for this long the tab is taken to be hidden, and messages drive what the relay waits for. */
const HIDDEN_MS = 200;
/** A backlog that would take longer than this to run is skipped by a checkpoint. */
const LONGEST_CATCH_UP_MS = 1500;
/** A machine that can never catch up skips when it is this far behind. */
const MOST_LAG_SECONDS = 1.5;

/** Decides how a peer's world is run: by the frames of a loop, or in slices while it catches up or is hidden. */
export class Runner<W extends World> {
  readonly driver: Driver<W>;
  readonly slowness = new Slowness();
  readonly #catchUp: CatchUp;
  #horizon = 0;
  #waitingSince: number | null = null;
  #isEnding = false;

  constructor(
    readonly simulation: Simulation<W>,
    private readonly peer: PeerContext<W>,
    private readonly recovery: Recovery<W>,
    afterSlice: () => void,
  ) {
    const { plan, sync, settings, send, work } = peer;
    this.driver = new Driver(simulation, plan, sync, settings, send);
    this.#catchUp = new CatchUp(settings.clock, () =>
      work(() => {
        this.#runSlice();
        afterSlice();
      }),
    );
  }

  get isCatchingUp(): boolean {
    return this.#catchUp.isActive;
  }

  get progress(): number {
    return this.#catchUp.progress;
  }

  get isWaiting(): boolean {
    return this.#waitingSince !== null;
  }

  get canAdvance(): boolean {
    return !this.#isHeld && !this.peer.membership.isInLobby && this.driver.canAdvance;
  }

  /** Whether the match is ending, and every tick that can be run has been. */
  get isWoundUp(): boolean {
    return this.#isEnding && (this.#backlog <= 0 || this.#catchUpMs() > LONGEST_CATCH_UP_MS);
  }

  /** The simulation has a new state, from which the relay has confirmed up to `horizon`. */
  restart(horizon: number): void {
    this.#horizon = horizon;
    this.driver.restart(horizon);
    this.#beginCatchingUp();
  }

  /** Sends again the inputs from `tick` on. */
  resend(tick: number): void {
    this.driver.outbox.since(tick).forEach(this.peer.send);
  }

  frame(): void {
    if (this.#isHeld) return;
    const { simulation, recovery, peer } = this;
    const { isTooSlow } = this.slowness;
    if (!isTooSlow && this.#backlog > SLICED_SECONDS * peer.settings.tickRate) {
      this.#beginCatchingUp();
      return;
    }
    const { isInLobby, others } = peer.membership;
    const setsThePace = isTooSlow && !peer.settings.spectator && others.every((other) => other.isTooSlow);
    const chore = recovery.provider.hasWork ? () => recovery.provider.work(simulation) : null;
    this.driver.frame({ isInLobby, isTooSlow, setsThePace }, chore);
    this.#review();
    this.#noteWaiting(!isInLobby && this.driver.isWaiting);
  }

  /** There is news from the relay, which may call for work that no frame will do. */
  wake(): void {
    if (this.isCatchingUp) this.#catchUp.requestSlice();
    // At once, since a hidden tab gets a timer only once a second.
    else if (this.#hasHiddenWork) this.#runSlice();
  }

  /** Runs what was confirmed before the line closed. */
  windUp(): void {
    this.#isEnding = true;
    this.#beginCatchingUp();
  }

  stop(): void {
    this.#catchUp.cancel();
    this.driver.budget.cancel();
    this.simulation.finish();
  }

  get #isHeld(): boolean {
    return this.isCatchingUp || this.recovery.isStranded;
  }

  get #hasHiddenWork(): boolean {
    const { provider, isHealing } = this.recovery;
    const isWanted = provider.awaitedTick !== null || provider.hasWork || isHealing;
    return isWanted && this.driver.budget.idleMs > HIDDEN_MS;
  }

  get #backlog(): number {
    return this.simulation.confirmed.until - this.simulation.rollback.head;
  }

  /** How long the backlog will take, as more ticks come in meanwhile. */
  #catchUpMs(): number {
    const { step, load } = this.peer.plan;
    const gain = this.#isEnding ? 1 : 1 - load;
    return gain > 0 ? (this.#backlog * step.ms) / gain : Number.POSITIVE_INFINITY;
  }

  #beginCatchingUp(): void {
    this.#noteWaiting(false);
    this.#catchUp.begin(this.simulation.rollback.head);
  }

  #runSlice(): void {
    const { simulation, recovery } = this;
    runSlice(simulation, this.peer.settings.clock);
    simulation.playEvents(this.isCatchingUp || this.driver.isStale());
    if (this.#backlog > 0 && (this.isCatchingUp || this.#hasHiddenWork)) this.#catchUp.requestSlice();
    if (this.#isEnding) return;
    if (recovery.provider.hasWork) recovery.provider.work(simulation);
    this.#review();
    if (this.isCatchingUp) this.#followProgress();
  }

  #followProgress(): void {
    const { options, notices, sync } = this.peer;
    const { rollback, confirmed } = this.simulation;
    const catchUp = this.#catchUp;
    const before = catchUp.progress;
    const horizon = this.slowness.isTooSlow ? rollback.head : Math.max(this.#horizon, confirmed.until);
    catchUp.noteProgress(rollback.head, horizon);
    const { progress } = catchUp;
    if (progress !== before) notices.add(() => options.onProgress?.(progress));
    // Without a pong it cannot yet tell which tick to play.
    if (rollback.head < horizon || sync.roundTrip === null) return;
    catchUp.isActive = false;
    this.driver.resume();
    this.recovery.noteCaughtUp();
  }

  /** After the world has run: compares it with the others', and judges whether it keeps up. */
  #review(): void {
    const { simulation, recovery, slowness } = this;
    const { settings, plan, membership, notices, options } = this.peer;
    if (membership.isAlone) simulation.watch.noteAlone();
    simulation.watch.exchange(!settings.spectator && !recovery.isApart);
    recovery.update(simulation);

    const wasTooSlow = slowness.isTooSlow;
    slowness.observe(plan.load, settings.clock.now());
    const { isTooSlow } = slowness;
    if (isTooSlow !== wasTooSlow) {
      membership.set('isTooSlow', isTooSlow);
      notices.add(() => options.onTooSlow?.(isTooSlow));
    }
    const isFarBehind =
      this.#backlog > MOST_LAG_SECONDS * settings.tickRate && this.#catchUpMs() > LONGEST_CATCH_UP_MS;
    if (isFarBehind && membership.others.length > 0) recovery.skipTo(simulation.confirmed.until);
  }

  #noteWaiting(isWaiting: boolean): void {
    const { stats, settings } = this.peer;
    const now = settings.clock.now();
    if (this.#waitingSince !== null) stats.waitedMs += now - this.#waitingSince;
    else if (isWaiting) stats.waits++;
    this.#waitingSince = isWaiting ? now : null;
  }
}
