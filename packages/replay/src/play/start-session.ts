import { type Game, Session, type World } from '@drift/sim';
import { describeSave, loadGame, packData, SaveError, unpackData } from '@drift/sim/save';
import { toByteArray } from 'base64-js';
import { checkRecording } from '../bad-argument.js';
import { isJoinedOnce, type Recording } from '../format/recording.js';
import { RecordingError } from '../format/recording-error.js';
import { checkGame } from './check-game.js';

/**
 * A new session where a recording begins: with its seed, tick rate, seats and carry, or loaded from its save.
 *
 * @throws {@link RecordingError} if the recording is of another game, or its save does not open.
 */
export function startSession<W extends World>(game: Game<W>, recording: Recording): Session<W> {
  return sessionAtStart('startSession', game, recording);
}

export function sessionAtStart<W extends World>(
  caller: string,
  game: Game<W>,
  recording: Recording,
): Session<W> {
  checkRecording(caller, recording);
  checkGame(caller, game, recording);
  const { seed, tickRate, players, save, start = 0 } = recording;
  if (!save) {
    const { world, actions, registry } = game;
    return new Session({
      world,
      actions,
      registry,
      seed,
      tickRate,
      players,
      joinedOnce: isJoinedOnce(recording),
      carry: carryOf(recording, game),
    });
  }
  const session = loadRecordedSave(game, save, start);
  if (session.seed === seed && session.tickRate === tickRate && session.players === players) return session;
  throw new RecordingError('invalid', 'This recording is damaged: its save has other settings than it has.');
}

/** A new copy each time, since a world may change its carry. */
export function carryOf({ carry, packedCarry }: Recording, game?: Pick<Game, 'registry'>): unknown {
  if (packedCarry !== undefined) return opening(() => unpackData(toByteArray(packedCarry), game?.registry));
  return carry === undefined ? undefined : opening(() => unpackData(packData(carry)));
}

export function loadRecordedSave<W extends World>(
  game: Game<W>,
  save: string,
  tick: number,
  into?: Session<W>,
): Session<W> {
  return opening(() => {
    const bytes = toByteArray(save);
    if (describeSave(bytes).tick !== tick) throw new SaveError('damaged', `It is not of tick ${tick}.`);
    // Any version may try a recording's inputs, and a mismatch then says that the version has changed.
    const migrate = game.migrate?.bind(game) ?? ((): void => {});
    // A game with no registry can still begin at the start of a round, as it does after an edit.
    return loadGame(bytes, { ...game, registry: game.registry ?? {}, migrate }, { into });
  });
}

function opening<Result>(open: () => Result): Result {
  try {
    return open();
  } catch (cause) {
    if (!(cause instanceof SaveError)) throw cause;
    throw Object.assign(
      new RecordingError('invalid', `A save in this recording does not open. ${cause.message}`),
      { cause },
    );
  }
}
