import { startLoop } from '@drift/loop';
import { type Desync, Match, type MatchOptions, type SimulatedMachine } from '@drift/net';
import type { Recording } from '@drift/replay';
import type { Bot } from '../bot.js';
import type { NetsimPeer } from './netsim-result.js';

/** The field that a corrupted world gains. No rule reads it, so the game itself goes on as it would. */
const CORRUPTION = 'netsimCorruption';

/** One bot at its own machine, and what is measured of it. */
export class BotPlayer {
  readonly match: Match;
  /** The game's first desync, with the recording as it was before any healing. */
  found: { desync: Desync; recording: Recording } | null = null;
  /** Whether the others' worlds have been seen to differ from this one, and not yet to agree again. */
  isOutOfSync = false;
  readonly #connectedAt: number;
  #joinMs: number | null = null;
  #wasTooSlow = false;
  #corruptUntil: number | null = null;
  readonly #frames = { count: 0, seconds: 0, inputDelay: 0 };

  constructor(
    private readonly machine: SimulatedMachine,
    private readonly expectsCorruption: boolean,
    options: Omit<MatchOptions, 'clock'>,
  ) {
    this.#connectedAt = machine.now();
    this.match = new Match({
      ...options,
      clock: { now: machine.now, after: machine.after, stepped: () => this.#afterStep() },
      onStatus: (status) => {
        if (status === 'playing') this.#joinMs ??= machine.now() - this.#connectedAt;
      },
      onTooSlow: () => {
        this.#wasTooSlow = true;
      },
      onDesync: () => {
        this.isOutOfSync = true;
        this.#noteDesync();
      },
      onHeal: () => {
        this.isOutOfSync = false;
      },
      onEnd() {},
    });
  }

  get hasJoined(): boolean {
    return this.#joinMs !== null;
  }

  get isCorrupt(): boolean {
    return this.#corruptUntil !== null || CORRUPTION in this.match.world;
  }

  /** Lets `bot` play for as long as `isPlaying` says. */
  start(bot: Bot, isPlaying: () => boolean): void {
    const { match } = this;
    const loop = match.loop(() => bot.next());
    startLoop({
      ...loop,
      simulate: () => isPlaying() && loop.simulate(),
      render: (_alpha, _frameDt, wallDt) => {
        this.#noteDesync();
        if (wallDt === 0 || !isPlaying()) return;
        this.#frames.count++;
        this.#frames.seconds += wallDt;
        this.#frames.inputDelay += match.inputDelay;
      },
      frameSource: this.machine.display(),
      maxFrameTime: Math.max(0.25, loop.fixedDt),
    });
  }

  /** Marks the world in every step until a marked tick is final, so that no rollback can undo it. */
  corrupt(): void {
    this.#corruptUntil = this.match.tick + 1;
  }

  summarise(): NetsimPeer {
    const { seat, ping, stats } = this.match;
    const { count, seconds, inputDelay } = this.#frames;
    const mean = (total: number, over: number) => Math.round((10 * total) / (over || 1)) / 10;
    const desync = this.found?.desync;
    return {
      seat,
      ping: Math.round(ping),
      framesPerSecond: mean(count, seconds),
      inputDelay: mean(inputDelay, count),
      wasTooSlow: this.#wasTooSlow,
      joinMs: Math.round(this.#joinMs ?? 0),
      heals: stats.heals,
      rollbacks: stats.rollbacks,
      meanRollback: mean(stats.rolledBackTicks, stats.rollbacks),
      deepestRollback: stats.deepestRollback,
      waits: stats.waits,
      waitedMs: Math.round(stats.waitedMs),
      desync: desync ? { tick: desync.tick, fields: desync.fields, message: desync.message } : null,
    };
  }

  #afterStep(): void {
    this.machine.stepped?.();
    if (this.#corruptUntil === null) return;
    if (this.match.confirmedTick > this.#corruptUntil) this.#corruptUntil = null;
    else Reflect.set(this.match.world, CORRUPTION, true);
  }

  #noteDesync(): void {
    const { desync } = this.match;
    if (!desync || (this.found && this.found.desync.tick <= desync.tick)) return;
    const isMadeHere = desync.fields.every((field) => field === CORRUPTION) && this.expectsCorruption;
    if (!isMadeHere) this.found = { desync, recording: this.found?.recording ?? this.match.recording() };
  }
}
