import type { MatchError } from '@drift/net';

const LOST = 'The connection to the match was lost.';
const OUT_OF_DATE = 'This match is for another version of the game. Everyone should reload the page.';

/** The reasons whose own messages are for whoever made the game. */
const FOR_PLAYERS: Partial<Record<MatchError['reason'], string>> = {
  unreachable: 'Online play cannot be reached. Check your connection, or try again later.',
  'no-such-room': 'This match is over. Ask for a new invitation.',
  'room-full': 'Every seat in this match is taken.',
  'relay-full': 'The server is full. Try again in a while.',
  replaced: 'You have joined this match in another tab.',
  'different-game': OUT_OF_DATE,
  'protocol-version': OUT_OF_DATE,
  'bad-relay': LOST,
  malformed: LOST,
  'too-large': LOST,
  'too-fast': LOST,
  crashed: 'The game crashed. The replay holds every step up to here.',
};

/** A sentence for the player. What a developer needs goes to the console. */
export function describeEnd(end: MatchError, relay: string | undefined): string {
  if (end.reason === 'crashed') reportError(end);
  else if (end.reason !== 'unreachable')
    console.warn(`play: the match ended (${end.reason}). ${end.message}`);
  else if (relay)
    console.warn(`play: ${relay} did not answer, or was not started with --origin ${location.origin}.`);
  else console.warn("play: no relay answered at /relay. Add drift() to Vite's plugins, or set online.relay.");
  return FOR_PLAYERS[end.reason] ?? end.message;
}
