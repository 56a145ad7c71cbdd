export { failingTick } from './format/failing-tick.js';
export { MAX_RECORDING_BYTES, MAX_RECORDING_PLAYERS, MAX_RECORDING_TICKS } from './format/limits.js';
export { parseRecording, readRecording } from './format/parse-recording.js';
export type {
  Checkpoint,
  GameIdentity,
  InputChange,
  Jump,
  RecordedFailure,
  Recording,
  RecordingSetup,
  Seats,
} from './format/recording.js';
export { RecordingError, type RecordingErrorReason } from './format/recording-error.js';
export { stringifyRecording } from './format/stringify-recording.js';
export type { Mismatch, VersionChange } from './play/checkpoint-verifier.js';
export { driveRecording, type RecordedDrive } from './play/drive-recording.js';
export { Playback } from './play/playback.js';
export { recordedInputs } from './play/recorded-inputs.js';
export { startSession } from './play/start-session.js';
export { uncheckedPlay } from './play/unchecked-play.js';
export { type Verification, type VerifyOptions, verifyRecording } from './play/verify-recording.js';
export { record } from './record/record.js';
export { Recorder, type RecorderOptions } from './record/recorder.js';
export { type RecordingEnd, RecordingWriter, type WriterSetup } from './record/recording-writer.js';
export { saveRecording } from './record/save-recording.js';
export { DivergenceError } from './timeline/divergence-error.js';
export { Timeline, type TimelineOptions } from './timeline/timeline.js';
