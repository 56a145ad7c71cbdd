import { Controls } from '@drift/input';
// #region record
import { Recorder, saveRecording } from '@drift/replay/recorder';
import { Session } from '@drift/sim';
import { hop } from '../start/hop.js';

const session = new Session(hop);
const recorder = new Recorder(session, hop);

addEventListener('keydown', (event) => {
  if (event.code === 'F2') saveRecording(recorder.recording());
});
// #endregion record

session.advance(Controls.NONE);
