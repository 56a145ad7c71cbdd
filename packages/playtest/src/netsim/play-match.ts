import type { Match } from '@drift/net';
import { Playback, recordedInputs } from '@drift/replay';
import { Session } from '@drift/sim';
import { exceptionFault, hangFault } from '../fault.js';
import { InputWatch } from '../input-watch.js';
import type { Subject } from '../playtest.js';
import { finishes } from '../watchdog.js';
import { BotMatch } from './bot-match.js';
import type { Settings } from './netsim-options.js';
import type { NetsimDesync, NetsimPeer, NetsimResult } from './netsim-result.js';

/** Peers can agree with each other and all be wrong, if they rolled back alike. */
function* replay(subject: Subject, match: Match): Generator<void, NetsimDesync | null> {
  const playback = new Playback(subject, match.recording());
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
    message: `Out of sync with a plain replay by tick ${toTick}, in ${fields.join(', ')}.`,
  };
}

/** Controls that cross the network are made anew, so the watch needs a run of its own. */
function* watchInputs(subject: Subject, match: Match, watch: InputWatch): Generator<unknown> {
  const session = new Session(subject);
  for (const seats of recordedInputs(match.recording())) {
    if (watch.hasSeenAll) return;
    yield session.advance(watch.over(seats));
  }
}

function* playAndReplay(subject: Subject, played: BotMatch, watch: InputWatch): Generator<unknown> {
  yield* played.play();
  if (played.hasFailed) return;
  for (const [index, match] of played.matches.entries())
    played.peers[index].desync = yield* replay(subject, match);
  yield* watchInputs(subject, played.matches[0], watch);
}

/** What went wrong, the worst first. */
function findTrouble(
  { matches, peers, confirmed, ticks, healMs }: BotMatch,
  { corrupt }: Settings,
): string | undefined {
  const end = matches.find((match) => match.end)?.end;
  const [first] = peers
    .filter((peer) => peer.desync)
    .sort((a, b) => (a.desync?.tick ?? 0) - (b.desync?.tick ?? 0));
  if (first) return `Seat ${first.seat}: ${first.desync?.message}`;
  if (end?.reason === 'crashed')
    return [end.message, exceptionFault(end.cause).stack].filter(Boolean).join('\n');
  if (end) return `The network was too bad to play on: ${end.message}`;
  if (corrupt !== null && healMs === null) return 'The corrupted world was not healed.';
  return confirmed < ticks ? `The network was too bad to play on: it stuck at tick ${confirmed}.` : undefined;
}

export function playMatch(subject: Subject, settings: Settings): NetsimResult {
  const played = new BotMatch(subject, settings);
  const watch = new InputWatch(subject);
  let trouble: string | undefined;
  try {
    trouble = finishes(playAndReplay(subject, played, watch), settings.hangSeconds)
      ? findTrouble(played, settings)
      : hangFault(settings.hangSeconds).message;
  } catch (thrown) {
    // Only the plain replay lets a world's exception through.
    if (played.peers.length === 0) throw thrown;
    trouble = `In a plain replay of the inputs: ${exceptionFault(thrown).message}`;
  }
  if (!trouble) watch.refuseNearMisses('netsim');
  const { players, confirmed, healMs } = played;
  const peers = played.peers.length > 0 ? played.peers : players.map((player) => player.summarise());
  const total = (count: (peer: NetsimPeer) => number) => peers.reduce((sum, peer) => sum + count(peer), 0);
  const witnesses = trouble ? players.filter(({ match }) => match.tick > 0) : [];
  const verdict = healMs === null ? 'No desync' : `The corrupted world was healed in ${healMs} ms`;
  return {
    ok: !trouble,
    message: trouble ?? `${verdict}: ${peers.length} peers and a plain replay agree on ${confirmed} ticks.`,
    warnings: trouble ? [] : watch.warnings(),
    settings,
    ticks: confirmed,
    rollbacks: total((peer) => peer.rollbacks),
    waits: total((peer) => peer.waits),
    desyncs: total((peer) => Number(peer.desync !== null)),
    peers,
    evidence: witnesses.map(({ match, found }) => ({
      seat: match.seat,
      recording: found?.recording ?? match.recording(),
      state: found?.desync.state ?? null,
    })),
  };
}
