import { checkRecording } from '../bad-argument.js';
import { RecordingReader } from '../format/input-reader.js';
import type { Recording, Seats } from '../format/recording.js';

/** What was held in each step of a recording, in order. It can be iterated more than once. */
export function recordedInputs(recording: Recording): Iterable<Seats> {
  checkRecording('recordedInputs', recording);
  return {
    *[Symbol.iterator]() {
      const reader = new RecordingReader(recording);
      for (; reader.tick < recording.ticks; reader.jump()) yield reader.next();
    },
  };
}
