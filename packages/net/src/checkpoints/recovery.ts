import type { RelayMessage } from '@drift/relay/hub';
import type { World } from '@drift/sim';
import type { PeerContext } from '../peer-context.js';
import type { DesyncWatch } from '../rollback/desync-watch.js';
import type { Simulation } from '../rollback/simulation.js';
import { Fetcher, type Purpose } from './fetcher.js';
import { Healing } from './healing.js';
import { Provider } from './provider.js';
import { type StartingPoint, startFrom } from './starting-point.js';

const SKIP_GAP_MS = 2000;
/** After a skip has failed, as it does in a game that cannot be saved. */
const FAILED_SKIP_GAP_MS = 30_000;

/** Keeps a peer's world the same as the others', by giving and taking checkpoints. */
export class Recovery<W extends World> {
  readonly provider: Provider<W>;
  /** Whether this peer's world differs, and is no longer healed. */
  isApart = false;
  /** Whether that is so of this peer, or of one that it differed from. */
  hasGivenUp = false;
  readonly #fetcher: Fetcher<W>;
  readonly #healing = new Healing();
  /** What the last checkpoint was loaded for. */
  #loadedFor: Purpose | null = null;
  /** The last verdict against this peer, until it has acted on it. */
  #outvoted: { tick: number; by: number } | null = null;
  #nextSkipAt = 0;
  /** After this tick it gave out a state that was in dispute. */
  #spreadAfter: number | null = null;

  constructor(private readonly peer: PeerContext<W>) {
    const { options, settings, send } = peer;
    this.provider = new Provider(options.game, send);
    this.#fetcher = new Fetcher(options.game, settings.clock, send);
  }

  get isHealing(): boolean {
    return this.#healing.isActive;
  }

  get isCutOff(): boolean {
    return this.#fetcher.isCutOff;
  }

  /** Whether the relay's ticks do not go on from the world that is here. */
  get isStranded(): boolean {
    return this.#fetcher.purpose === 'enter';
  }

  reconnect(continues: boolean): void {
    this.provider.cancel();
    this.#fetcher.reconnect(continues);
  }

  /** Returns a starting point once a good one has come. */
  receive(message: RelayMessage, simulation: Simulation<W> | undefined): StartingPoint<W> | null {
    const setup = this.peer.membership.welcome?.setup;
    const fetcher = this.#fetcher;
    if ((message.type === 'checkpoint' || message.type === 'part') && setup) {
      const start = fetcher.receive(message, setup);
      if (!start) return null;
      this.#loadedFor = fetcher.purpose;
      this.#nextSkipAt = this.#now + SKIP_GAP_MS;
      fetcher.purpose = null;
      this.provider.cancel();
      return start;
    }
    if (message.type === 'no-checkpoint') this.#doWithout();
    else if (!simulation || this.isCutOff) return null;
    else if (message.type === 'poll') this.provider.poll(simulation, message.tick);
    else if (message.type === 'upload') this.provider.request(message);
    else if (message.type === 'more') this.provider.grant(message.parts);
    else if (message.type === 'verdict') this.#hear(message, simulation);
    return null;
  }

  replaceWorld(simulation: Simulation<W>, start: StartingPoint<W>): void {
    simulation.replace(start);
    if (this.#loadedFor !== 'heal') return;
    this.#healing.noteHealed(start.pages.length > 0, this.#now);
    this.peer.stats.heals++;
  }

  noteCaughtUp(): void {
    if (this.#loadedFor !== null && this.#fetcher.purpose !== 'heal') this.#healing.stop();
    this.#loadedFor = null;
  }

  /** Another player's hashes differ. */
  dispute({ watch, rollback }: Simulation<W>): void {
    if (this.isApart) return;
    if (!this.peer.settings.spectator) this.peer.send({ type: 'dispute' });
    // A spectator has no vote.
    else if (!watch.agreesWithSomeone) this.#healing.begin(rollback.final, this.#now);
  }

  /** Asks for a checkpoint in place of running the ticks up to `until`. */
  skipTo(until: number): void {
    if (this.#fetcher.purpose || this.isHealing || this.#now < this.#nextSkipAt) return;
    this.#fetcher.fetch('skip', until);
  }

  /** Starts a heal that is due. */
  update(simulation: Simulation<W>): void {
    if (this.#fetcher.purpose) return;
    this.#anchorWhatSpread(simulation.watch);
    if (this.provider.hasSentInputsForState) this.#runInputsAgain(simulation);
    const tick = this.#healing.takeDue(simulation.watch.isUnhealed, this.#now);
    if (tick === null) return;
    const polled = this.#outvoted && this.provider.votedState(simulation, this.#outvoted.tick);
    if (this.#outvoted && polled) simulation.reportOutvoted(this.#outvoted.by, polled);
    this.#outvoted = null;
    if (this.#healing.isHopeless(this.#now))
      this.#giveUp('This game keeps going out of sync with the others.');
    else this.#fetcher.fetch('heal', tick);
  }

  noteApartSeats(watch: DesyncWatch): void {
    const { seats, seat: own } = this.peer.membership;
    seats.forEach((taken, seat) => {
      if (!taken?.isApart || seat === own) return;
      if (watch.isUnhealed)
        this.#sayGivenUp(`Player ${seat + 1}'s game is out of sync, and cannot be mended.`);
      watch.forget(seat);
    });
  }

  cancel(): void {
    this.provider.cancel();
    this.#fetcher.cancel();
  }

  get #now(): number {
    return this.peer.settings.clock.now();
  }

  #hear(
    { tick, outvoted, isAlone }: Extract<RelayMessage, { type: 'verdict' }>,
    simulation: Simulation<W>,
  ): void {
    const { seat, seats } = this.peer.membership;
    if (seat === null || !this.provider.votedState(simulation, tick)) return;
    if (outvoted.includes(seat)) {
      const by = seats.findIndex(
        (taken, other) => taken?.isConnected && !taken.isApart && !outvoted.includes(other),
      );
      this.#outvoted = { tick, by: Math.max(by, 0) };
      this.#healing.begin(tick, this.#now);
      return;
    }
    // Those who agree may only have loaded this world, so it too may be the one that went astray.
    const soundUntil = simulation.watch.agreedUntil(outvoted);
    if (isAlone || this.provider.hasSentSince(soundUntil)) this.provider.anchor(soundUntil);
  }

  /** Whoever joins or skips ahead by a disputed state ends the dispute without a vote, and that state wins. */
  #anchorWhatSpread(watch: DesyncWatch): void {
    const { isContested } = watch;
    if (isContested && this.provider.hasSentSince(watch.soundUntil)) this.#spreadAfter ??= watch.soundUntil;
    // An anchor drops hashes, which are evidence until the desync has been reported.
    if (this.#spreadAfter === null || (isContested && !watch.isUnhealed)) return;
    this.provider.anchor(this.#spreadAfter);
    this.#spreadAfter = null;
  }

  /** The loser of a tie can reach only the world that the inputs lead to, so the winner goes there too. */
  #runInputsAgain(simulation: Simulation<W>): void {
    this.provider.hasSentInputsForState = false;
    const { until } = simulation.confirmed;
    const history = this.#healing.isHopeless(this.#now) ? null : simulation.historyUntil(until);
    if (!history) return;
    const start = startFrom(this.peer.options.game, simulation.session, history.origin);
    this.#loadedFor = 'heal';
    this.#healing.isActive = true;
    this.peer.goOnFrom({ ...start, pages: history.pages }, until);
  }

  #doWithout(): void {
    const fetcher = this.#fetcher;
    if (fetcher.purpose === 'enter') throw fetcher.failure();
    // With the others gone, there is nobody to be out of sync with.
    if (this.peer.membership.others.length === 0) this.#healing.stop();
    else if (fetcher.purpose === 'heal')
      this.#giveUp('This game is out of sync with the others, and cannot be mended.');
    this.#nextSkipAt = this.#now + FAILED_SKIP_GAP_MS;
    fetcher.purpose = null;
    // A bad checkpoint has interrupted the ticks, and a new connection goes on from the last that is here.
    if (fetcher.isCutOff) this.peer.reconnect();
  }

  #giveUp(message: string): void {
    this.isApart = true;
    this.#healing.stop();
    this.peer.membership.set('isApart', true);
    this.#sayGivenUp(message);
  }

  #sayGivenUp(message: string): void {
    if (!this.hasGivenUp) this.peer.notices.add(() => this.peer.options.onGiveUp?.(message));
    this.hasGivenUp = true;
  }
}
