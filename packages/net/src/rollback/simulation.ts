import type { Controls } from '@drift/input';
import type { LogPage } from '@drift/relay/hub';
import type { Recording } from '@drift/replay';
import {
  describeState,
  type EventOf,
  type Game,
  hashFields,
  type Session,
  type Snapshot,
  type StateNode,
  type World,
} from '@drift/sim';
import { MAX_STRIDE, type WorkPlan } from '../budget/work-plan.js';
import type { Origin, StartingPoint } from '../checkpoints/starting-point.js';
import type { MatchStats } from '../match-stats.js';
import type { Smoother } from '../smoothing.js';
import { ConfirmedInputs } from './confirmed-inputs.js';
import { DesyncWatch, type WatchOptions } from './desync-watch.js';
import { EventLedger, type MatchEvent, type Verdict } from './event-ledger.js';
import { MatchRecorder } from './match-recorder.js';
import { type Correction, type Frame, Rollback, WorldCrash } from './rollback.js';

/** Long enough for hashes to cross a bad line twice. */
const HISTORY_SECONDS = 5;
/** Ticks further than this behind the relay are only stepped through: the others have compared theirs. */
const RECENT_SECONDS = 1.5;
const EVENT_SLACK_SECONDS = 0.15;

export interface SimulationHooks<W extends World>
  extends Pick<WatchOptions, 'send' | 'onMismatch' | 'onDesync' | 'onHeal'> {
  plan: WorkPlan;
  stats: MatchStats;
  smoothers: readonly Smoother<W>[];
  onEvent(verdict: Verdict, event: MatchEvent<EventOf<W>>): void;
}

/** One peer's copy of a match: its world under rollback, with the events, hashes and recording that follow it. */
export class Simulation<W extends World> {
  confirmed!: ConfirmedInputs;
  rollback!: Rollback<W>;
  readonly watch: DesyncWatch;
  /** Whether a step has thrown on confirmed inputs, and left the world half changed. */
  isBroken = false;
  readonly #ledger: EventLedger<EventOf<W>>;
  readonly #historyTicks: number;
  readonly #local = new Map<number, Controls>();
  /** Snapshots of final ticks, to explain a desync. */
  readonly #evidence = new Map<number, Snapshot>();
  #recorder: MatchRecorder;
  /** With the confirmed inputs from its tick on, it gives this peer's world. */
  #origin!: { tick: number; origin: Origin };

  constructor(
    private readonly game: Game<W>,
    start: StartingPoint<W>,
    private readonly hashInterval: number,
    private readonly hooks: SimulationHooks<W>,
  ) {
    const { tickRate } = start.session;
    this.#historyTicks = Math.max(Math.ceil(HISTORY_SECONDS * tickRate), 2 * MAX_STRIDE);
    this.#ledger = new EventLedger(Math.round(EVENT_SLACK_SECONDS * tickRate), hooks.onEvent);
    this.#recorder = new MatchRecorder(game, start);
    this.watch = new DesyncWatch({
      ...hooks,
      tickRate,
      hashInterval,
      historyTicks: this.#historyTicks,
      onDoubt: (tick) => this.#recorder.dropHashesAfter(tick),
      describe: (ticks) => this.#describe(ticks),
    });
    this.#begin(start);
  }

  get session(): Session<W> {
    return this.rollback.session;
  }

  /** Notes what the local player will hold in a tick that has not been run. */
  plan(tick: number, controls: Controls): void {
    if (tick >= this.confirmed.until) this.#local.set(tick, controls);
  }

  /** Goes on from another state. */
  replace(start: StartingPoint<W>): void {
    const { session, origin } = start;
    const { tick } = session;
    const { seat, final } = this.rollback;
    this.#ledger.rewind(final);
    if (!origin.save || start.pages.length > 0) {
      this.#recorder = new MatchRecorder(this.game, start);
    } else {
      this.#recorder.dropHashesAfter(this.watch.soundUntil);
      this.#recorder.fillTo(tick, this.confirmed);
      this.#recorder.jump(tick, origin.save);
    }
    for (const planned of this.#local.keys()) if (planned < tick) this.#local.delete(planned);
    this.#begin(start);
    this.rollback.seat = seat;
  }

  /** Takes `save`, of this peer's own world at the final tick `tick`, as the source of all that follows. */
  anchor(tick: number, save: Uint8Array, soundUntil: number): void {
    this.#recorder.dropHashesAfter(soundUntil);
    this.#recorder.anchor(tick, save);
    this.#origin = { tick, origin: { save } };
    this.confirmed.log.dropBefore(tick);
  }

  /** What another peer needs to reach `tick` by running the inputs, if it is all still here. */
  historyUntil(tick: number): { origin: Origin; pages: LogPage[] } | null {
    const { log } = this.confirmed;
    const { origin, tick: from } = this.#origin;
    return log.start <= from && from <= tick ? { origin, pages: log.pagesUntil(tick) } : null;
  }

  /** Mends what was predicted wrongly. */
  correct(): void {
    this.#guard(() => {
      const correction = this.rollback.review();
      if (correction) this.#rerun(correction);
    });
  }

  /** Runs one new tick. */
  extend(): void {
    this.#guard(() => this.rollback.extend());
  }

  /** Plays the events of the ticks that have been run, unless `isSilent`, and judges those that are final. */
  playEvents(isSilent: boolean): void {
    this.#ledger.resolve(this.rollback.final, isSilent);
  }

  /** Leaves the world at the last final tick, and cancels the events that were played beyond it. */
  finish(): void {
    if (this.isBroken) this.#ledger.rewind(this.rollback.final);
    else this.rollback.retract();
    this.playEvents(true);
    this.#ledger.close();
  }

  recording(): Recording {
    const hash = () => hashFields(this.session.world);
    return this.#recorder.recording(() => (this.isBroken ? undefined : this.rollback.inspectFinal(hash)));
  }

  /** Reports that a poll found this world in the minority, unless the players' own hashes have shown it. */
  reportOutvoted(seat: number, polled: Snapshot): void {
    if (this.watch.isUnhealed) return;
    this.#evidence.set(polled.tick, polled);
    this.watch.report(seat, polled.tick - 1, [], polled.tick);
  }

  #begin({ session, origin, pages }: StartingPoint<W>): void {
    const { plan } = this.hooks;
    this.confirmed = new ConfirmedInputs(session, this.game.actions?.lasting ?? []);
    this.rollback = new Rollback(session, this.confirmed, {
      plan,
      local: this.#local,
      wantsHashes: (ticks) => this.#wantsHashes(ticks),
      wantsSnapshot: (ticks) => ticks % plan.evidenceSpacing === 0 && this.#isRecent(ticks),
      onRewind: (tick) => this.#ledger.rewind(tick),
      onEvents: (events) => this.#ledger.add(events),
      onUnrepeatable: (tick, first, second) => this.watch.noteUnrepeatable(tick, first, second),
      onFinal: (tick, frame) => this.#keep(tick, frame),
    });
    this.#origin = { tick: session.tick, origin };
    this.#evidence.clear();
    this.watch.restart(session.tick, session.restarts);
    for (const { until, bytes } of pages) this.confirmed.addPage(until, bytes);
  }

  #isRecent(ticks: number): boolean {
    return ticks >= this.confirmed.until - RECENT_SECONDS * this.session.tickRate;
  }

  #wantsHashes(ticks: number): boolean {
    const { stride } = this.hooks.plan;
    if (ticks % (this.hashInterval * stride) === 0 && this.#isRecent(ticks)) return true;
    // A recording wants a checkpoint a second, if the world is not too slow to hash for that.
    const { interval } = this.#recorder;
    return ticks % (4 * stride <= interval ? interval : MAX_STRIDE) === 0;
  }

  #keep(tick: number, { inputs, round = 0, hashes, snapshot }: Frame): void {
    const ticks = tick + 1;
    this.#recorder.add(inputs, hashes);
    this.watch.addFinal(tick, round, hashes);
    if (snapshot && ticks % this.hooks.plan.evidenceSpacing === 0) this.#evidence.set(ticks, snapshot);
    this.#evidence.delete(ticks - this.#historyTicks);
  }

  #describe(ticks: number): StateNode | null {
    const past = this.#evidence.get(ticks);
    return past
      ? this.rollback.inspect(past, () => describeState(this.session.world, this.game.registry))
      : null;
  }

  #guard(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.isBroken = true;
      if (error instanceof WorldCrash) {
        this.rollback.settle();
        this.#recorder.addCrash(error.inputs, error.message);
      }
      throw error;
    }
    this.rollback.settle();
  }

  #rerun({ from, isMispredicted }: Correction): void {
    if (!isMispredicted) {
      this.rollback.rerun(from);
      return;
    }
    const { session } = this;
    const { stats, smoothers } = this.hooks;
    const depth = session.tick - from;
    stats.rollbacks++;
    stats.rolledBackTicks += depth;
    stats.deepestRollback = Math.max(stats.deepestRollback, depth);
    for (const smoother of smoothers) smoother.beforeCorrection(session.world);
    this.rollback.rerun(from);
    for (const smoother of smoothers) smoother.afterCorrection(session.world);
  }
}
