import { startLoop } from '@drift/loop';
import { createRoomId, Match, SimulatedNetwork } from '@drift/net';
import { Hub } from '@drift/relay/hub';
import { Playback } from '@drift/replay';
import { mulberry32 } from '@drift/sim';
import { Bot } from '../bot.js';
import { exceptionFault, hangFault } from '../fault.js';
import type { Subject } from '../playtest.js';
import { finishes } from '../watchdog.js';
import type { NetsimDesync, NetsimOptions, NetsimPeer, NetsimResult } from './netsim.js';

type Settings = Required<NetsimOptions>;

const FRAME_MS = 1000 / 60;
/** After the last tick, time for the last hashes to cross and be answered. */
const DRAIN_MS = 2000;
/** A network that confirms nothing for this long is given up on. */
const STUCK_MS = 60_000;

/** One match between bots. Its generators yield often, for the watchdog. */
class BotMatch {
  readonly matches: Match[] = [];
  /** By seat, as they stood when the last tick was confirmed. */
  peers: NetsimPeer[] = [];
  readonly ticks: number;
  readonly #network: SimulatedNetwork;

  constructor(
    private readonly subject: Subject,
    private readonly settings: Settings,
  ) {
    this.ticks = Math.max(Math.round(settings.seconds * subject.tickRate), 1);
    this.#network = new SimulatedNetwork({ seed: settings.seed, relay: (now) => new Hub({ now }) });
  }

  get confirmed(): number {
    return Math.min(this.ticks, ...this.matches.map((match) => match.confirmedTick));
  }

  *play(): Generator<void> {
    const { subject, settings, matches } = this;
    const network = this.#network;
    const room = createRoomId();
    const seeds = mulberry32(settings.seed);
    // One at a time, so that seats follow the order of the bots.
    while (matches.length < settings.players && !this.#hasEnded()) {
      const match = new Match({
        game: subject,
        room,
        create: matches.length === 0 && { players: settings.players, seed: subject.seed },
        transport: network.line(settings).transport,
        clock: network,
        inputDelay: settings.inputDelay,
        onEnd() {},
      });
      matches.push(match);
      yield* this.#runUntil(() => match.status === 'playing' || match.end !== null);
    }
    for (const match of matches)
      this.#startBot(match, new Bot(subject.inputs, seeds.int(0, 0xffffffff), subject.tickRate));

    const isOver = () =>
      this.confirmed === this.ticks || this.#hasEnded() || matches.some((match) => match.desync);
    yield* this.#runUntil(isOver);
    this.peers = matches.map(summarise);
    const drained = network.now() + DRAIN_MS + 4 * (settings.latency + settings.jitter);
    yield* this.#runUntil(() => network.now() >= drained);

    for (const [index, match] of matches.entries()) {
      const { desync } = match;
      if (desync)
        this.peers[index].desync = { tick: desync.tick, fields: desync.fields, message: desync.message };
    }
    if (this.#hasEnded() || this.peers.some((peer) => peer.desync)) return;
    for (const [index, match] of matches.entries()) this.peers[index].desync = yield* this.#replay(match);
  }

  #hasEnded(): boolean {
    return this.matches.some((match) => match.end);
  }

  #startBot(match: Match, bot: Bot): void {
    const loop = match.loop(() => bot.next());
    startLoop({
      ...loop,
      simulate: () => match.tick < this.ticks && loop.simulate(),
      render() {},
      frameSource: this.#network.display(),
      maxFrameTime: Math.max(0.25, loop.fixedDt),
    });
    // Real displays are not in phase.
    this.#network.run(FRAME_MS / this.matches.length);
  }

  *#runUntil(isDone: () => boolean): Generator<void> {
    const network = this.#network;
    let progress = { confirmed: this.confirmed, at: network.now() };
    while (!isDone() && network.now() - progress.at < STUCK_MS) {
      network.run(FRAME_MS / 4);
      if (this.confirmed > progress.confirmed) progress = { confirmed: this.confirmed, at: network.now() };
      yield;
    }
  }

  /** Peers can agree with each other and all be wrong, if they rolled back alike. */
  *#replay(match: Match): Generator<void, NetsimDesync | null> {
    const playback = new Playback(this.subject, match.recording());
    while (!playback.done && !playback.mismatch) {
      playback.advance();
      yield;
    }
    if (!playback.mismatch) return null;
    const { toTick, fields } = playback.mismatch;
    const tick = Math.max(toTick - 1, 0);
    return {
      tick,
      fields,
      message: `Out of sync with a plain replay by tick ${tick}, in ${fields.join(', ')}.`,
    };
  }
}

function summarise({ seat, ping, stats }: Match): NetsimPeer {
  return {
    seat,
    ping: Math.round(ping),
    rollbacks: stats.rollbacks,
    meanRollback: Math.round((10 * stats.rolledBackTicks) / (stats.rollbacks || 1)) / 10,
    deepestRollback: stats.deepestRollback,
    waits: stats.waits,
    waitedMs: Math.round(stats.waitedMs),
    desync: null,
  };
}

/** What went wrong, the worst first. */
function findTrouble({ matches, peers, confirmed, ticks }: BotMatch): string | undefined {
  const [first] = peers
    .filter((peer) => peer.desync)
    .sort((a, b) => (a.desync?.tick ?? 0) - (b.desync?.tick ?? 0));
  if (first) return `Seat ${first.seat}: ${first.desync?.message}`;
  const end = matches.find((match) => match.end)?.end;
  if (end?.reason === 'crashed')
    return [end.message, exceptionFault(end.cause).stack].filter(Boolean).join('\n');
  if (end) return `The network was too bad to play on: ${end.message}`;
  return confirmed < ticks ? `The network was too bad to play on: it stuck at tick ${confirmed}.` : undefined;
}

export function playMatch(subject: Subject, settings: Settings): NetsimResult {
  const played = new BotMatch(subject, settings);
  let trouble: string | undefined;
  try {
    trouble = finishes(played.play(), settings.hangSeconds)
      ? findTrouble(played)
      : hangFault(settings.hangSeconds).message;
  } catch (thrown) {
    // Only the plain replay lets a world's exception through.
    if (played.peers.length === 0) throw thrown;
    trouble = `In a plain replay of the inputs: ${exceptionFault(thrown).message}`;
  }
  const { matches, confirmed } = played;
  const peers = played.peers.length > 0 ? played.peers : matches.map(summarise);
  const total = (count: (peer: NetsimPeer) => number) => peers.reduce((sum, peer) => sum + count(peer), 0);
  const witnesses = trouble ? matches.filter((match) => match.tick > 0) : [];
  return {
    ok: !trouble,
    message: trouble ?? `No desync: ${peers.length} peers and a plain replay agree on ${confirmed} ticks.`,
    settings,
    ticks: confirmed,
    rollbacks: total((peer) => peer.rollbacks),
    waits: total((peer) => peer.waits),
    desyncs: total((peer) => Number(peer.desync !== null)),
    peers,
    evidence: witnesses.map((match) => ({
      seat: match.seat,
      recording: match.recording(),
      state: match.desync?.state ?? null,
    })),
  };
}
