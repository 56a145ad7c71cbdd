import type { World } from '@drift/sim';
import { loadPlaytest } from '../loading/load-playtest.js';
import { badArgument, checkNames, checkNumbers, MisuseError } from '../misuse-error.js';
import { type PlaytestSource, subjectOf } from '../playtest.js';
import type { NetsimOptions } from './netsim-options.js';
import type { NetsimResult } from './netsim-result.js';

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
  checkNames('netsim', options, OPTIONS);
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
