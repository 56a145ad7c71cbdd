import type { Client } from '../client.js';
import type { InputLog } from '../input-log.js';
import type { RelayLimits } from '../limits.js';
import type { ClientMessage } from '../protocol.js';
import { type Checkpoint, FRESH_WORLD } from './checkpoint.js';
import { Collector, type Demand } from './collector.js';
import type { Feeds } from './feeds.js';
import type { Seating } from './seating.js';

/** A joiner who would step for longer than this is better off waiting for a new checkpoint. */
const CHEAP_CATCH_UP_MS = 200;
/** What a tick costs a joiner, however light the world. */
const LEAST_STEP_MS = 0.1;
/** A slow world is saved more often, so that a lone player who reloads steps for about this long. */
const LONGEST_CATCH_UP_MS = 600;
const SHORTEST_INTERVAL_MS = 2000;
/** Large checkpoints are taken less often, to stay within this much of a player's uplink. */
const UPLOAD_BYTES_PER_MS = 16;
const POLL_GAP_MS = 250;
/** How long a client waits for a checkpoint while nobody is sending one. */
const PATIENCE_MS = 10_000;

type Fetch = Omit<Extract<ClientMessage, { type: 'fetch' }>, 'type'>;

/** A client that needs a state to go on from. */
interface Request extends Omit<Fetch, 'refuses'> {
  askedAt: number;
  /** Collections that were begun for it. */
  attempts: number;
}

/** Decides when a room takes a checkpoint, which it keeps, and which a client is sent. */
export class CheckpointKeeper {
  /** The newest that needs no doubt: another player vouched for it, or there was none. */
  #trusted: Checkpoint | null;
  #collector: Collector | null = null;
  /** The last collection's result, if it is newer than the trusted one. */
  #unvouched: Checkpoint | null = null;
  readonly #requests = new Map<Client, Request>();
  readonly #refused = new WeakMap<Client, Set<string>>();
  readonly #lastSent = new WeakMap<Client, string>();
  #isDisputed = false;
  #hasShed = false;

  constructor(
    private readonly log: InputLog,
    private readonly seating: Seating,
    private readonly feeds: Feeds,
    private readonly tickRate: number,
    private readonly limits: RelayLimits,
    isFresh: boolean,
  ) {
    this.#trusted = isFresh && log.start === 0 ? FRESH_WORLD : null;
  }

  get byteLength(): number {
    const kept = (this.#trusted?.byteLength ?? 0) + (this.#unvouched?.byteLength ?? 0);
    return kept + (this.#collector?.byteLength ?? 0);
  }

  /** The log is needed from this tick on. */
  get firstNeeded(): number {
    return (this.#trusted ?? this.#unvouched ?? this.#collector?.poll ?? { tick: this.log.until }).tick;
  }

  /** The collection that messages about `tick` belong to. */
  collectorAt(tick: number): Collector | null {
    return this.#collector?.poll.tick === tick ? this.#collector : null;
  }

  dispute(): void {
    this.#isDisputed = true;
  }

  request(client: Client, { since, refuses, takesInputs }: Fetch, now: number): void {
    const source = this.#lastSent.get(client);
    if (refuses && source) this.#refused.set(client, new Set([...this.#refusedBy(client), source]));
    this.#requests.set(client, {
      since: Math.min(since, this.log.until),
      takesInputs,
      askedAt: now,
      attempts: 0,
    });
  }

  forget(client: Client): void {
    this.#requests.delete(client);
  }

  /** From now on a joiner needs a player to send a checkpoint. */
  shed(): void {
    this.#trusted = this.#unvouched = null;
    this.#collector?.abort();
    this.#hasShed = true;
  }

  update(now: number): void {
    const collector = this.#collector;
    if (collector && !collector.isDone) collector.update(this.#demand(), now);
    if (collector) this.#keep(collector);
    for (const [client, request] of this.#requests) this.#answer(client, request, now);
    if (this.#isCollectionDue(now)) this.#collect(now);
  }

  #refusedBy(client: Client): ReadonlySet<string> {
    return this.#refused.get(client) ?? new Set();
  }

  /** The newest checkpoint that would do for this client. */
  #bestFor(client: Client, { since, takesInputs }: Request): Checkpoint | undefined {
    const refused = this.#refusedBy(client);
    return [this.#unvouched, this.#trusted].find(
      (kept): kept is Checkpoint =>
        kept !== null &&
        kept.tick >= since &&
        !refused.has(kept.source) &&
        (takesInputs || kept.form === 'save'),
    );
  }

  #demand(): Demand {
    const requests = [...this.#requests];
    const isClosedToAll = !this.#trusted && !this.#unvouched && !this.#hasShed;
    return {
      isUrgent: requests.length > 0,
      takesInputs:
        isClosedToAll ||
        requests.some(([client, request]) => request.takesInputs && !this.#bestFor(client, request)),
      refused: new Set(requests.flatMap(([client]) => [...this.#refusedBy(client)])),
    };
  }

  #keep({ result, poll }: Collector): void {
    if (!result) {
      if (this.#unvouched?.tick === poll.tick && poll.isSettled && this.#unvouched.hash !== poll.winner)
        this.#unvouched = null;
      return;
    }
    if (result === this.#trusted) return;
    const agreeing = poll.votersFor(result.hash);
    const isAlone = this.seating.seats.every(
      (seat) => !seat || seat.listed.isApart || agreeing.includes(seat),
    );
    const isVouched = agreeing.length > 1 || isAlone;
    if (isVouched) this.#trusted = result;
    this.#unvouched = isVouched ? null : result;
  }

  /** What a step costs on the fastest player's machine. */
  #stepMs(): number {
    let least = Number.POSITIVE_INFINITY;
    for (const seat of this.seating.seats)
      if (seat?.client?.stepMs) least = Math.min(least, seat.client.stepMs);
    return Number.isFinite(least) ? Math.max(least, LEAST_STEP_MS) : LEAST_STEP_MS;
  }

  /** The players who have every confirmed tick, and a world that counts. */
  #voters(): Seating['taken'] {
    return this.seating.taken.filter(
      ({ client, listed }) =>
        client?.sentUntil === this.log.until && !listed.isApart && !this.#requests.has(client),
    );
  }

  #answer(client: Client, request: Request, now: number): void {
    const best = this.#bestFor(client, request);
    const collector = this.#collector;
    const isCollecting = collector !== null && !collector.isDone;
    const waited = now - request.askedAt;
    if (best) {
      const catchUpMs = (this.log.until - best.tick) * this.#stepMs();
      const isHopeless = isCollecting
        ? waited > catchUpMs + CHEAP_CATCH_UP_MS
        : request.attempts > 0 || collector?.wasDeclined || this.#voters().length === 0;
      if (catchUpMs > CHEAP_CATCH_UP_MS && !isHopeless) return;
      this.#lastSent.set(client, best.source);
      this.feeds.restart(client, best);
    } else {
      if (isCollecting || (waited < PATIENCE_MS && request.attempts < 3)) return;
      client.send({ type: 'no-checkpoint' });
    }
    this.#requests.delete(client);
  }

  #isCollectionDue(now: number): boolean {
    const collector = this.#collector;
    if (collector && (!collector.isDone || now - collector.poll.openedAt < POLL_GAP_MS)) return false;
    if (this.#requests.size > 0) return true;
    if (!collector && !this.#trusted) return true;
    const sinceLastMs = (1000 * (this.log.until - (collector?.poll.tick ?? 0))) / this.tickRate;
    if (!this.#isDisputed && sinceLastMs < this.#intervalMs()) return false;
    return !collector?.isAwaitingVotes(now);
  }

  #intervalMs(): number {
    const forSteps = Math.max(
      (1000 * LONGEST_CATCH_UP_MS) / this.#stepMs() / this.tickRate,
      SHORTEST_INTERVAL_MS,
    );
    const forUplink = (this.#collector?.result?.byteLength ?? 0) / UPLOAD_BYTES_PER_MS;
    return Math.max(Math.min(this.limits.checkpointMs, forSteps), forUplink);
  }

  #collect(now: number): void {
    const voters = this.#voters();
    if (voters.length === 0) return;
    this.#isDisputed = false;
    for (const request of this.#requests.values()) request.attempts++;
    this.#collector = new Collector(this.log.until, voters, this.limits, now);
  }
}
