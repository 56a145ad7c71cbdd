import { badArgument } from '../bad-argument.js';
import type { GameIdentity, Recording } from '../format/recording.js';
import { RecordingError } from '../format/recording-error.js';

/** Another version may play a recording's inputs, but another game may not. */
export function checkGame(caller: string, game: GameIdentity, recording: Recording): void {
  if (typeof game?.name !== 'string') throw badArgument(`${caller}: game.name must be a string`, game?.name);
  if (game.name === recording.game.name) return;
  throw new RecordingError(
    'other-game',
    `This is a recording of another game: ${JSON.stringify(recording.game.name)}, not ${JSON.stringify(game.name)}.`,
  );
}
