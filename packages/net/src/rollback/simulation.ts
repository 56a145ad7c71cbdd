import { MAX_MATCH_SECONDS } from '@drift/relay/hub';
import { type RecordedFailure, type Recording, RecordingWriter } from '@drift/replay';
import {
  describeState,
  type EventOf,
  type Game,
  hashFields,
  type Session,
  stateRevisions,
  type World,
} from '@drift/sim';
import type { Desync } from '../desync.js';
import { MatchError } from '../match-error.js';
import type { MatchStats } from '../match-stats.js';
import type { Smoother } from '../smoothing.js';
import type { Note } from '../wire/parse-messages.js';
import { ConfirmedInputs } from './confirmed-inputs.js';
import { DesyncWatch } from './desync-watch.js';
import { EventLedger, type MatchEvent, type Verdict } from './event-ledger.js';
import { type FieldHashes, Rollback, SNAPSHOT_INTERVAL, WorldCrash } from './rollback.js';

/** Long enough for hashes to cross a bad line twice. */
const HISTORY_SECONDS = 5;
const EVENT_SLACK_SECONDS = 0.15;

export interface SimulationHooks<W extends World> {
  stats: MatchStats;
  smoothers: readonly Smoother<W>[];
  sendNote(note: Note): void;
  onEvent(verdict: Verdict, event: MatchEvent<EventOf<W>>): void;
  onDesync(desync: Desync): void;
}

/** One peer's copy of a match: its world under rollback, with the events, hashes and recording that follow it. */
export class Simulation<W extends World> {
  readonly confirmed: ConfirmedInputs;
  readonly rollback: Rollback<W>;
  readonly watch: DesyncWatch;
  readonly #ledger: EventLedger<EventOf<W>>;
  readonly #writer: RecordingWriter;
  /** The hashes of the last final tick, unless they are in the recording already. */
  #closingHashes: FieldHashes | undefined;
  #failure: RecordedFailure | undefined;

  constructor(
    game: Game<W>,
    readonly session: Session<W>,
    hashInterval: number,
    private readonly hooks: SimulationHooks<W>,
  ) {
    const { tickRate, players, seed, world } = session;
    const historyTicks = Math.ceil(HISTORY_SECONDS * tickRate) + 2 * SNAPSHOT_INTERVAL;
    this.confirmed = new ConfirmedInputs(players, (MAX_MATCH_SECONDS + 60) * tickRate);
    this.#ledger = new EventLedger(Math.round(EVENT_SLACK_SECONDS * tickRate), hooks.onEvent);

    const { name, version } = game;
    const writer = new RecordingWriter({
      game: { name, version },
      seed,
      tickRate,
      players,
      revisions: stateRevisions(world),
    });
    writer.checkpoint(0, hashFields(world));
    this.#writer = writer;

    this.watch = new DesyncWatch({
      tickRate,
      hashInterval,
      historyTicks,
      send: hooks.sendNote,
      describe: (ticks) => this.rollback.inspect(ticks, describeState),
      onDesync: hooks.onDesync,
    });
    this.rollback = new Rollback(this.session, this.confirmed, {
      historyTicks,
      wantsHashes: (ticks, isRecent) =>
        (isRecent && ticks % hashInterval === 0) || ticks % writer.checkpointInterval === 0,
      onRewind: (tick) => this.#ledger.rewind(tick),
      onEvents: (events) => this.#ledger.add(events),
      onUnrepeatable: (tick, first, second) => this.watch.noteUnrepeatable(tick, first, second),
      onFinal: (tick, inputs, hashes) => {
        if (writer.full) return;
        writer.add(inputs);
        this.#closingHashes = hashes;
        if (writer.ticks % writer.checkpointInterval === 0) this.#checkpoint();
        this.watch.addFinal(tick, hashes);
      },
    });
  }

  /** Mends what was predicted wrongly, then runs on to `tick`. `isSilent` keeps new events from playing. */
  runTo(tick: number, isSilent = false): void {
    const { rollback } = this;
    try {
      const firstWrong = rollback.review();
      if (firstWrong !== null) this.#correct(firstWrong);
      while (rollback.head < tick) rollback.extend();
    } catch (error) {
      if (error instanceof WorldCrash) this.#recordCrash(error);
      throw error;
    }
    rollback.settle();
    this.#ledger.resolve(rollback.final, isSilent);
    if (this.#writer.full) throw new MatchError('match-too-long', "The match's recording is full.");
  }

  /** Leaves the world at the last final tick, and cancels the events that were played beyond it. */
  finish(isWorldSound: boolean): void {
    if (isWorldSound) this.rollback.retract();
    else this.#ledger.rewind(this.rollback.final);
    this.#ledger.resolve(this.rollback.final, true);
    this.#ledger.close();
  }

  recording(): Recording {
    this.#checkpoint();
    return this.#writer.recording(this.#failure);
  }

  #checkpoint(): void {
    if (this.#closingHashes) this.#writer.checkpoint(this.#writer.ticks, this.#closingHashes);
    this.#closingHashes = undefined;
  }

  #correct(tick: number): void {
    const { session } = this;
    const { stats, smoothers } = this.hooks;
    const depth = session.tick - tick;
    stats.rollbacks++;
    stats.rolledBackTicks += depth;
    stats.deepestRollback = Math.max(stats.deepestRollback, depth);
    for (const smoother of smoothers) smoother.beforeCorrection(session.world);
    this.rollback.rerun(tick);
    for (const smoother of smoothers) smoother.afterCorrection(session.world);
  }

  #recordCrash({ tick, inputs, message }: WorldCrash): void {
    this.rollback.settle();
    this.#checkpoint();
    if (this.#writer.full) return;
    this.#writer.add(inputs);
    this.#failure = { tick, kind: 'exception', message };
  }
}
