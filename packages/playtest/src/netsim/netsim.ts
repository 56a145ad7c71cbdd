import type { Recording } from '@drift/replay';
import type { StateNode, World } from '@drift/sim';
import { refuseNearMisses } from '@tools/options';
import { loadPlaytest } from '../loading/load-playtest.js';
import { badArgument, checkNumbers, MisuseError } from '../misuse-error.js';
import { type PlaytestSource, subjectOf } from '../playtest.js';

/** Options for {@link netsim}. */
export interface NetsimOptions {
  /** From 2 to 8. Default: the game's `players`, and at least 2. */
  players?: number;
  /** Milliseconds from each player to the relay, one way; at most 1,000. Default 50. */
  latency?: number;
  /** Each message takes up to this many milliseconds more; at most 1,000. Default 10. */
  jitter?: number;
  /** The fraction of packets lost, from 0 to 0.5. As in TCP, each is sent again a round trip later. Default 0. */
  loss?: number;
  /** The length of the match, in simulated seconds. Default 30. */
  seconds?: number;
  /** Decides the bots and the network. Default 0. */
  seed?: number;
  /** The fewest ticks before local input applies. Default 0. */
  inputDelay?: number;
  /** The simulated milliseconds that a step takes on every machine; at most 1,000. Default 0. */
  stepMs?: number;
  /** Also charges each machine the time that its work really takes here. No two runs are then alike. */
  realTime?: boolean;
  /** The simulated milliseconds that a step takes on the last player's machine; at most 1,000. */
  slowPeer?: number | null;
  /** The second at which the last player joins, in place of the start. */
  lateJoiner?: number | null;
  /** The second at which the last player's world is corrupted, so that it must be healed. */
  corrupt?: number | null;
  /** The second at which the relay dies. A new one starts a second later. */
  restartRelay?: number | null;
  /** How long one step may take before it counts as never returning. Default 5. */
  hangSeconds?: number;
}

/** A peer's world came apart from another's. */
export interface NetsimDesync {
  /** The first step after which they differed. */
  tick: number;
  /** The top-level fields of the world that differed. */
  fields: readonly string[];
  /** All this in a sentence. */
  message: string;
}

/** How the match went for one player. */
export interface NetsimPeer {
  /** The player's seat. */
  seat: number | null;
  /** The round trip to the relay at the end, in milliseconds. */
  ping: number;
  /** Frames drawn a second, of 60. */
  framesPerSecond: number;
  /** Ticks before the player's input applied, on average. */
  inputDelay: number;
  /** Whether the player was told that their machine is slower than real time. */
  wasTooSlow: boolean;
  /** Milliseconds from connecting to playing. */
  joinMs: number;
  /** Times that the player's world was replaced by the others'. */
  heals: number;
  /** Times that the world was restored and run again. */
  rollbacks: number;
  /** Ticks that a rollback took back, on average. */
  meanRollback: number;
  /** The most ticks that one took back. */
  deepestRollback: number;
  /** Times that play stood still, waiting for the relay. */
  waits: number;
  /** Time spent so, in milliseconds. */
  waitedMs: number;
  /** The first difference from another peer or, failing that, from a plain replay of the inputs. One made by `corrupt` is left out. */
  desync: NetsimDesync | null;
}

/** What one player would hand in after a desync or a crash. */
export interface NetsimEvidence {
  /** The player's seat. */
  seat: number | null;
  /** The confirmed inputs, with this peer's hashes. */
  recording: Recording;
  /** After a desync, this peer's world just after its tick. */
  state: StateNode | null;
}

/** The result of {@link netsim}. */
export interface NetsimResult {
  /** Whether the match was played to its end with no desync. */
  ok: boolean;
  /** The outcome in words. */
  message: string;
  /** The options that were used. */
  settings: Required<NetsimOptions>;
  /** Ticks that every peer confirmed. */
  ticks: number;
  /** Rollbacks of all peers together. */
  rollbacks: number;
  /** Waits of all peers together. */
  waits: number;
  /** Peers that found a desync. */
  desyncs: number;
  /** One for each player, by seat. */
  peers: NetsimPeer[];
  /** One for each player if the match failed; otherwise empty. */
  evidence: NetsimEvidence[];
}

const OPTIONS = [
  'players',
  'latency',
  'jitter',
  'loss',
  'seconds',
  'seed',
  'inputDelay',
  'hangSeconds',
  'stepMs',
  'realTime',
  'slowPeer',
  'lateJoiner',
  'corrupt',
  'restartRelay',
] satisfies (keyof NetsimOptions)[];

/**
 * Plays a game between bots over a seeded bad network, in simulated time, with the real client and relay
 * logic. It needs `@drift/net` and `@drift/relay` installed.
 *
 * @example
 * const result = await netsim('./game.playtest.ts', { players: 3, latency: 120, loss: 0.05 });
 * expect(result.ok, result.message).toBe(true);
 */
export async function netsim<W extends World>(
  source: PlaytestSource<W>,
  options: NetsimOptions = {},
): Promise<NetsimResult> {
  refuseNearMisses('netsim', options, OPTIONS);
  const {
    latency = 50,
    jitter = 10,
    loss = 0,
    seconds = 30,
    seed = 0,
    inputDelay = 0,
    hangSeconds = 5,
    stepMs = 0,
    realTime = false,
    slowPeer = null,
    lateJoiner = null,
    corrupt = null,
    restartRelay = null,
  } = options;
  checkNumbers('netsim', {
    players: [options.players, 'whole'],
    seconds: [seconds, 'positive'],
    seed: [seed, 'whole'],
    inputDelay: [inputDelay, 'whole'],
    hangSeconds: [hangSeconds, 'positive'],
  });
  checkRange('latency', latency, 0, 1000);
  checkRange('jitter', jitter, 0, 1000);
  checkRange('loss', loss, 0, 0.5);
  checkRange('seconds', seconds, 0, 43_200);
  checkRange('stepMs', stepMs, 0, 1000);
  checkRange('slowPeer', slowPeer ?? 0, 0, 1000);
  const faults = { lateJoiner, corrupt, restartRelay };
  for (const [name, second] of Object.entries(faults)) checkRange(name, second ?? 0, 0, seconds);
  if (typeof realTime !== 'boolean') throw badArgument('netsim', 'realTime', 'true or false', realTime);

  const subject = subjectOf(await loadPlaytest(source, options), seed);
  const { players = Math.max(subject.players, 2) } = options;
  checkRange('players', players, 2, 8);
  checkRange('tickRate', subject.tickRate, 1, 240);
  checkRange('inputDelay', inputDelay, 0, Math.ceil(subject.tickRate));

  const { playMatch } = await import('./play-match.js').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new MisuseError('netsim needs @drift/net and @drift/relay, installed beside @drift/playtest');
  });
  return playMatch(
    { ...subject, players },
    {
      players,
      latency,
      jitter,
      loss,
      seconds,
      seed,
      inputDelay,
      hangSeconds,
      stepMs,
      realTime,
      slowPeer,
      ...faults,
    },
  );
}

function checkRange(name: string, value: number, least: number, most: number): void {
  if (typeof value === 'number' && value >= least && value <= most) return;
  throw badArgument('netsim', name, `a number from ${least} to ${most}`, value);
}
