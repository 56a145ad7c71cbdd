import { type Game, type SeatControls, Session } from '@drift/sim';
import type { Recording } from '../format/recording.js';
import { Recorder } from './recorder.js';

/**
 * Plays `inputs`, one a step, on a fresh session and returns the recording. A step that throws ends
 * it, and becomes its `failure`.
 *
 * @example
 * record({ ...game, seed: 7 }, [new Controls({ keys: ['jump'] }), Controls.NONE]);
 */
export function record(
  game: Game & { seed?: number; carry?: unknown },
  inputs: Iterable<SeatControls>,
): Recording {
  const session = new Session(game);
  const recorder = new Recorder(session, game);
  for (const controls of inputs) {
    if (!recorder.active) throw new RangeError(`record: the recording is full at tick ${session.tick}`);
    try {
      session.advance(controls);
    } catch (error) {
      const recording = recorder.recording();
      if (recording.failure) return recording;
      throw error; // A bad argument, not a fault of the world.
    }
  }
  return recorder.recording();
}
