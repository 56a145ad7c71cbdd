import { createRoomId, type Match, SimulatedNetwork } from '@drift/net';
import { Hub } from '@drift/relay/hub';
import { mulberry32, type Random } from '@drift/sim';
import { Bot } from '../bot.js';
import type { Subject } from '../playtest.js';
import { BotPlayer } from './bot-player.js';
import type { Settings } from './netsim-options.js';
import type { NetsimPeer } from './netsim-result.js';

const FRAME_MS = 1000 / 60;
/** After the last tick, time for the last hashes to cross and be answered. */
const DRAIN_MS = 2000;
/** A network that confirms nothing for this long is given up on. */
const STUCK_MS = 60_000;
const RELAY_DOWN_MS = 1000;
/** How long play goes on past its end for a corrupted world to be healed. */
const HEALING_SECONDS = 30;

/** One match between bots. Its generators yield often, for the watchdog. */
export class BotMatch {
  readonly players: BotPlayer[] = [];
  /** By seat, as they stood when the last tick was confirmed. */
  peers: NetsimPeer[] = [];
  /** The tick at which the bots stop. It moves on while a late fault is being mended. */
  ticks: number;
  /** How long the corrupted world took to be healed, once it has been. */
  healMs: number | null = null;
  readonly #network: SimulatedNetwork;
  readonly #room = createRoomId();
  readonly #seeds: Random;

  constructor(
    private readonly subject: Subject,
    private readonly settings: Settings,
  ) {
    this.ticks = Math.max(Math.round(settings.seconds * subject.tickRate), 1);
    this.#network = new SimulatedNetwork({ seed: settings.seed, relay: (now) => new Hub({ now }) });
    this.#seeds = mulberry32(settings.seed);
  }

  get matches(): Match[] {
    return this.players.map(({ match }) => match);
  }

  get confirmed(): number {
    return Math.min(this.ticks, ...this.matches.map((match) => match.confirmedTick));
  }

  get hasFailed(): boolean {
    return this.players.some(({ match, found }) => match.end || found);
  }

  *play(): Generator<void> {
    const { settings, players } = this;
    const network = this.#network;
    const early = settings.players - Number(settings.lateJoiner !== null);
    // One at a time, so that seats follow the order of the bots.
    while (players.length < early && !this.hasFailed) yield* this.#join();
    for (const player of players) this.#start(player);

    const startedAt = network.now();
    const { lateJoiner, corrupt, restartRelay } = settings;
    if (restartRelay !== null) network.after(1000 * restartRelay, () => network.restartRelay(RELAY_DOWN_MS));
    const until = (second: number) => this.#runUntil(() => network.now() >= startedAt + 1000 * second);
    if (lateJoiner !== null) {
      yield* until(lateJoiner);
      yield* this.#joinLate();
    }
    if (corrupt !== null) {
      yield* until(corrupt);
      yield* this.#corruptAndHeal();
    }
    yield* this.#runUntil(() => this.confirmed === this.ticks);

    this.peers = players.map((player) => player.summarise());
    const drained = network.now() + DRAIN_MS + 4 * (settings.latency + settings.jitter);
    while (network.now() < drained) yield network.run(FRAME_MS / 4);
    for (const [index, player] of players.entries()) this.peers[index].desync = player.summarise().desync;
  }

  *#join(): Generator<void, BotPlayer> {
    const { subject, settings, players } = this;
    const isLast = players.length === settings.players - 1;
    const machine = this.#network.machine({
      stepMs: (isLast ? settings.slowPeer : null) ?? settings.stepMs,
      realTime: settings.realTime ? () => performance.now() : undefined,
    });
    const { latency, jitter, loss, inputDelay } = settings;
    const player = new BotPlayer(machine, settings.corrupt !== null, {
      game: subject,
      room: this.#room,
      create: players.length === 0 && { players: settings.players, seed: subject.seed },
      transport: machine.line({ latency, jitter, loss }).transport,
      inputDelay,
    });
    players.push(player);
    yield* this.#runUntil(() => player.hasJoined);
    return player;
  }

  /** A newcomer who finds the relay down, or the room not yet open again, tries once more as a player would. */
  *#joinLate(): Generator<void> {
    const { players, subject } = this;
    const network = this.#network;
    const plannedTicks = this.ticks;
    this.ticks = Number.POSITIVE_INFINITY;
    for (let tries = 1; !this.hasFailed; tries++) {
      const player = yield* this.#join();
      const reason = player.match.end?.reason;
      if (tries === 10 || (reason !== 'unreachable' && reason !== 'no-such-room')) {
        this.#start(player);
        break;
      }
      players.pop();
      const retryAt = network.now() + 1000;
      yield* this.#runUntil(() => network.now() >= retryAt);
    }
    this.ticks = Math.max(plannedTicks, this.#latestTick + Math.ceil(subject.tickRate));
  }

  *#corruptAndHeal(): Generator<void> {
    const { players, subject } = this;
    const victim = players[players.length - 1];
    const plannedTicks = this.ticks;
    const corruptedAt = this.#network.now();
    const lastTick = this.#latestTick + HEALING_SECONDS * subject.tickRate;
    this.ticks = Number.POSITIVE_INFINITY;
    victim.corrupt();
    const isHealed = () => !victim.isCorrupt && players.every((player) => !player.isOutOfSync);
    yield* this.#runUntil(() => isHealed() || this.#latestTick >= lastTick);
    if (isHealed()) this.healMs = Math.round(this.#network.now() - corruptedAt);
    this.ticks = Math.max(plannedTicks, this.#latestTick + 1);
  }

  get #latestTick(): number {
    return Math.max(...this.matches.map((match) => match.tick));
  }

  #start(player: BotPlayer): void {
    const { inputs, actions, tickRate } = this.subject;
    const bot = new Bot(inputs ?? actions, this.#seeds.int(0, 0xffffffff), tickRate);
    player.start(bot, () => player.match.tick < this.ticks);
    // Real displays are not in phase.
    this.#network.run(FRAME_MS / this.settings.players);
  }

  *#runUntil(isDone: () => boolean): Generator<void> {
    const network = this.#network;
    let progress = { confirmed: this.confirmed, at: network.now() };
    while (!isDone() && !this.hasFailed && network.now() - progress.at < STUCK_MS) {
      network.run(FRAME_MS / 4);
      if (this.confirmed > progress.confirmed) progress = { confirmed: this.confirmed, at: network.now() };
      yield;
    }
  }
}
