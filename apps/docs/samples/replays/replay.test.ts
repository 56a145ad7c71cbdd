import { Controls } from '@drift/input';
import { driveRecording, parseRecording, record, stringifyRecording, verifyRecording } from '@drift/replay';
import { drive } from '@drift/sim';
import { expect, test } from 'vitest';
import { hop } from '../start/hop.js';

// #region make
const jump = new Controls({ keys: ['jump'] });
const inputs = Array.from({ length: 120 }, (_, tick) => (tick === 30 ? jump : Controls.NONE));
const text = stringifyRecording(record(hop, inputs));
// #endregion make

// #region verify
test('the replay is exact', () => {
  const { ok, message } = verifyRecording(hop, parseRecording(text));
  expect(ok, message).toBe(true);
});
// #endregion verify

// #region drive
test('these inputs jump once, whatever else has changed', () => {
  const game = drive({ ...hop, ...driveRecording(parseRecording(text)) });
  expect(game.jumps).toBe(1);
});
// #endregion drive
