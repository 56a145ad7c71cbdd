import { type Session, stateRevisions } from '@drift/sim';
import { withRoundCarry } from '@drift/sim/save';
import { badArgument } from '../bad-argument.js';
import type { GameIdentity, RecordingSetup } from '../format/recording.js';
import { type RecordedCarry, recordedCarry } from './recorded-carry.js';

export function sessionSetup(caller: string, session: Session, game: GameIdentity): RecordingSetup {
  if (typeof session?.observe !== 'function')
    throw badArgument(`${caller}: session must be a Session`, session);
  const { seed, tickRate, players } = session;
  return {
    game,
    revisions: stateRevisions(session.world),
    seed,
    tickRate,
    players,
    joinedOnce: session.joinedOnce,
  };
}

/** Whether the session's state follows from its settings and its first carry alone. */
export function isNewGame({ tick, restarts, isLoaded }: Session): boolean {
  return tick === 0 && restarts === 0 && !isLoaded;
}

export function firstCarry(session: Session): RecordedCarry {
  return withRoundCarry(session, (carry) => recordedCarry(carry, session.registry));
}

/** A session that carries a recording on must have been started as the recorded one was. */
export function checkSameSetup(caller: string, session: Session, recording: RecordingSetup): void {
  for (const field of ['seed', 'tickRate', 'players'] as const) {
    if (session[field] === recording[field]) continue;
    throw badArgument(
      `${caller}: session.${field} must be the recording's, ${recording[field]}`,
      session[field],
    );
  }
}
