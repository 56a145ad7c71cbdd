import { Recorder, type Recording } from '@drift/replay';
import { Session, type World } from '@drift/sim';
import type { History } from './history.js';
import type { Task } from './task.js';

/**
 * All the inputs on the latest rules alone. A file can only be verified against one version of the
 * game, and a history that was edited in a later round has two.
 */
export function* recordAgain<W extends World>(history: History<W>): Task<Recording> {
  const { seed, tickRate, players } = history.session;
  const game = history.rules.latest;
  const session = new Session({ world: game.world, seed, tickRate, players });
  const recorder = new Recorder(session, game);
  try {
    while (session.tick < history.end) {
      session.advance(history.timeline.controlsAt(session.tick));
      yield session.tick / history.end;
    }
  } catch {
    // The recorder has kept the step that threw, as the file's failure.
  }
  return recorder.recording();
}
