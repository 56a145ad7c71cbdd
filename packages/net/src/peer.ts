import type { Controls } from '@drift/input';
import type { ClientMessage, HelloMessage, RelayMessage, WelcomeMessage } from '@drift/relay/hub';
import type { World } from '@drift/sim';
import { toByteArray } from 'base64-js';
import { WorkPlan } from './budget/work-plan.js';
import { openRoom, packOrigin } from './checkpoints/opening.js';
import { Recovery } from './checkpoints/recovery.js';
import type { Origin, StartingPoint } from './checkpoints/starting-point.js';
import { asMatchError, logCrash } from './crash.js';
import { MatchError } from './match-error.js';
import type { MatchOptions, MatchStatus } from './match-options.js';
import { Membership, type RosterNews } from './membership.js';
import { Notices } from './notices.js';
import type { PeerContext } from './peer-context.js';
import { Simulation } from './rollback/simulation.js';
import { Runner } from './runner.js';
import type { Settings } from './settings.js';
import type { Smoother } from './smoothing.js';
import { ClockSync } from './wire/clock-sync.js';
import { parseNote } from './wire/note.js';
import { recallMessages } from './wire/recall.js';
import { RelayLine } from './wire/relay-line.js';

const EVENT_HOOKS = { play: 'onEvent', confirm: 'onConfirm', cancel: 'onCancel' } as const;

/** What is behind a `Match`: it hands the relay's messages to the parts that act on them, and tells the hooks. */
export class Peer<W extends World> implements PeerContext<W> {
  readonly stats = {
    rollbacks: 0,
    rolledBackTicks: 0,
    deepestRollback: 0,
    waits: 0,
    waitedMs: 0,
    reconnects: 0,
    heals: 0,
  };
  readonly notices = new Notices();
  readonly smoothers: Smoother<W>[] = [];
  readonly membership: Membership<W>;
  readonly plan: WorkPlan;
  readonly sync: ClockSync;
  readonly recovery: Recovery<W>;
  /** `null` until there is a world. */
  runner: Runner<W> | null = null;
  status: MatchStatus = 'connecting';
  end: MatchError | null = null;
  readonly #line: RelayLine;
  readonly #origin: Origin;
  #opening: ReturnType<typeof openRoom<W>> | undefined;
  /** The ticks that the relay had confirmed when it last said so. */
  #horizon = 0;
  /** The restarts of the world that the view was last reset for; -1 to reset it in any case. */
  #shownRestarts = -1;

  constructor(
    readonly options: MatchOptions<W>,
    readonly settings: Settings,
    private readonly onReady: (end: MatchError | null) => void,
  ) {
    const { tickRate, clock, create } = settings;
    const { game, transport, room } = options;
    this.#origin = create ? packOrigin(game, create) : {};
    this.membership = new Membership(options, settings, this.notices, this.send);
    this.plan = new WorkPlan(clock, tickRate);
    this.sync = new ClockSync(1000 / tickRate);
    this.recovery = new Recovery(this);
    this.#line = new RelayLine({
      transport,
      room,
      settings,
      isReturning: Boolean(options.token),
      hello: () => inGame(() => this.#hello()),
      onMessage: (message) => inGame(() => this.#receive(message)),
      onChange: () => this.work(() => this.#followLine()),
      stepMs: () => this.plan.step.ms,
    });
  }

  readonly send = (message: ClientMessage): void => this.#line.send(message);

  readonly work = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      this.#finish(asMatchError(error));
    }
    this.#noticeChanges();
    this.notices.tell();
  };

  get canAdvance(): boolean {
    return !this.end && this.runner?.canAdvance === true;
  }

  update(): void {
    if (!this.end) this.work(() => this.runner?.frame());
  }

  advance(controls: Controls): void {
    // Outside `work`, since controls that cannot be sent are the caller's mistake and end nothing.
    this.runner?.driver.advance(controls);
    this.work(() => this.runner?.driver.follow());
  }

  reconnect(): void {
    this.#line.reconnect();
  }

  goOnFrom(start: StartingPoint<W>, horizon: number): void {
    this.#horizon = horizon;
    this.#load(start);
  }

  leave(): void {
    if (!this.end) this.work(() => this.#finish(new MatchError('left', 'You left the match.')));
  }

  #hello(): HelloMessage {
    const { create } = this.settings;
    if (create && !this.membership.welcome)
      this.#opening ??= openRoom(this.options.game, create, this.#origin);
    const simulation = this.recovery.isStranded ? undefined : this.runner?.simulation;
    this.sync.forgetRelay();
    return this.membership.hello(simulation?.confirmed.until ?? null, this.#opening?.setup);
  }

  #receive(message: RelayMessage): void {
    const simulation = this.runner?.simulation;
    const confirmed = this.recovery.isCutOff ? undefined : simulation?.confirmed;
    switch (message.type) {
      case 'ticks':
        confirmed?.add(message.until, message.changes);
        break;
      case 'page':
        if (message.data.length % 4 !== 0) throw new MatchError('bad-relay', 'The log is damaged.');
        confirmed?.addPage(message.until, toByteArray(message.data));
        break;
      case 'welcome':
        this.#enter(message);
        break;
      case 'clock':
        this.sync.origin = message.origin;
        break;
      case 'pong':
        this.sync.addPong(message.sentAt, message.receivedAt, this.settings.clock.now());
        break;
      case 'roster':
        this.#seat(message);
        break;
      case 'recall':
        if (simulation) recallMessages(simulation.confirmed, message.from, message.bytes).forEach(this.send);
        break;
      case 'note': {
        const note = parseNote(message.note);
        const isApart = message.seat !== null && this.membership.seats[message.seat]?.isApart;
        if (note && !isApart && !this.recovery.isApart) simulation?.watch.receive(message.seat, note);
        break;
      }
      default: {
        if (message.type === 'checkpoint') this.#horizon = message.confirmed;
        const loaded = this.recovery.receive(message, simulation);
        if (loaded) this.#load(loaded);
      }
    }
  }

  #enter(welcome: WelcomeMessage): void {
    const isBack = this.membership.welcome !== null;
    this.membership.accept(welcome);
    if (isBack) this.stats.reconnects++;
    this.sync.origin = welcome.origin;
    this.#horizon = welcome.confirmed;
    this.recovery.reconnect(welcome.continues);
    if (this.#opening && welcome.continues) this.#load(this.#opening.start);
    this.#opening = undefined;
    this.#seat(welcome);
    if (!this.runner) return;
    this.runner.simulation.rollback.seat = welcome.seat;
    if (welcome.continues) this.runner.resend(welcome.nextInput);
  }

  #seat(news: RosterNews): void {
    const gone = this.membership.update(news);
    const watch = this.runner?.simulation.watch;
    if (!watch) return;
    for (const seat of gone) watch.forget(seat);
    this.recovery.noteApartSeats(watch);
  }

  #load(start: StartingPoint<W>): void {
    if (this.runner) this.recovery.replaceWorld(this.runner.simulation, start);
    else if (!this.settings.spectator) this.recovery.provider.rehearse(start.session);
    this.runner ??= new Runner(this.#createSimulation(start), this, this.recovery, () => this.#afterSlice());
    this.runner.simulation.rollback.seat = this.membership.seat;
    this.runner.restart(this.#horizon);
    this.#shownRestarts = -1;
  }

  #createSimulation(start: StartingPoint<W>): Simulation<W> {
    const { options, notices, plan, stats, smoothers } = this;
    const simulation: Simulation<W> = new Simulation(
      options.game,
      start,
      this.membership.welcome?.setup.hashInterval ?? 1,
      {
        plan,
        stats,
        smoothers,
        send: (note) => this.send({ type: 'note', note: JSON.stringify(note) }),
        onEvent: (verdict, event) => notices.add(() => options[EVENT_HOOKS[verdict]]?.(event)),
        onMismatch: () => this.recovery.dispute(simulation),
        onDesync: (desync) => notices.add(() => options.onDesync?.(desync)),
        onHeal: () => notices.add(() => options.onHeal?.()),
      },
    );
    return simulation;
  }

  /** Acts on the state of the line: goes on with work that needs no frames, or ends. */
  #followLine(): void {
    const { end } = this.#line;
    if (this.end) return;
    if (!end) this.runner?.wake();
    // What was confirmed before the end still belongs in the recording.
    else if (this.runner && !this.runner.simulation.isBroken) this.runner.windUp();
    else this.#finish(end);
  }

  #afterSlice(): void {
    const { end } = this.#line;
    if (end && this.runner?.isWoundUp) this.#finish(end);
  }

  #finish(end: MatchError): void {
    if (this.end) return;
    this.end = end;
    this.#line.close(end);
    this.recovery.cancel();
    this.runner?.stop();
    this.onReady(end);
  }

  #noticeChanges(): void {
    const { onReset, onStatus, onEnd = logCrash } = this.options;
    const { runner, end } = this;
    if (runner?.isCatchingUp) this.#shownRestarts = -1;
    else if (runner && runner.simulation.session.restarts !== this.#shownRestarts) {
      this.#shownRestarts = runner.simulation.session.restarts;
      for (const smoother of this.smoothers) smoother.reset();
      if (onReset) this.notices.add(onReset);
      this.onReady(null);
    }
    const status = this.#findStatus();
    if (status === this.status) return;
    this.status = status;
    this.notices.add(() => onStatus?.(status));
    if (end) this.notices.add(() => onEnd(end));
  }

  #findStatus(): MatchStatus {
    const { runner } = this;
    if (this.end) return 'ended';
    if (!runner) return 'connecting';
    // The last slices after the line has closed are part of ending, not a new state.
    if (this.#line.end) return this.status;
    if (!this.#line.isUp) return this.#line.isReopening ? 'reopening' : 'reconnecting';
    if (this.recovery.isHealing) return 'healing';
    if (runner.isCatchingUp || this.recovery.isStranded) return 'catching-up';
    if (this.membership.isInLobby) return 'lobby';
    return runner.isWaiting ? 'waiting' : 'playing';
  }
}

/** For what the line calls: it ends on a `MatchError`, and anything else that is thrown came from the game. */
function inGame<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw asMatchError(error);
  }
}
