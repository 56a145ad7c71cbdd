import { Recorder, type Recording, recordedInputs, startSession } from '@drift/replay';
import type { Game, World } from '@drift/sim';
import type { Task } from './task.js';

/**
 * All the inputs of `played` on `game` alone. A file can only be verified against one version of the
 * game, and play that was edited in a later round has two.
 */
export function* recordAgain<W extends World>(game: Game<W>, played: Recording): Task<Recording> {
  const { ticks, failure } = played;
  const end = failure?.kind === 'hang' ? failure.tick : ticks;
  const session = startSession(game, played);
  const recorder = new Recorder(session, game);
  try {
    for (const seats of recordedInputs({ ...played, ticks: end })) {
      session.advance(seats);
      yield session.tick / end;
    }
  } catch {
    // The recorder has kept the step that threw, as the file's failure.
  }
  return recorder.recording();
}
