// What a game needs to record. Bundlers split code by module, so importing from here keeps the
// schema library and the timeline out of the first download even when a later chunk uses them.
export type {
  Checkpoint,
  GameIdentity,
  InputChange,
  Jump,
  RecordedFailure,
  Recording,
  RecordingSetup,
} from './format/recording.js';
export { stringifyRecording } from './format/stringify-recording.js';
export { Recorder, type RecorderOptions } from './record/recorder.js';
export { saveRecording } from './record/save-recording.js';
