import { Controls } from '@drift/input';
import {
  MAX_RECORDING_BYTES,
  parseRecording,
  Recorder,
  RecordingWriter,
  stringifyRecording,
} from '@drift/replay';
import { mulberry32, Session } from '@drift/sim';
import { expect, test } from 'vitest';
import { walkers } from './walkers.js';

test('a day of a stick that moves on every tick opens again', () => {
  const random = mulberry32(1);
  const amount = () => random.int(-1024, 1024) / 1024;
  const sticks = Array.from(
    { length: 1009 },
    () => new Controls({ axes: { moveX: amount(), moveY: amount() } }),
  );
  const ticks = 24 * 3600 * 60;
  const writer = new RecordingWriter({ game: walkers, revisions: {}, seed: 0, tickRate: 60, players: 1 });
  for (let tick = 0; tick < ticks; tick++) writer.add(sticks[tick % sticks.length]);

  const text = stringifyRecording(writer.recording());
  expect(text.length).toBeLessThan(MAX_RECORDING_BYTES / 3);
  const opened = parseRecording(text);
  expect(opened.ticks).toBe(ticks);
  expect(opened.inputs.at(-1)[3].at(-1)).toBe(sticks[(ticks - 1) % sticks.length].axis('moveY'));
});

test('at the size limit the game goes on, and what was recorded opens', () => {
  // Long names reach the limit in few steps.
  const pressed = new Controls({ keys: ['x'.repeat(50_000)] });
  const session = new Session(walkers);
  const recorder = new Recorder(session, walkers);
  while (session.tick < 50_000) session.advance(session.tick % 8 < 4 ? pressed : Controls.NONE);
  expect(recorder.active).toBe(false);

  const text = stringifyRecording(recorder.recording());
  expect(text.length).toBeGreaterThan(0.95 * MAX_RECORDING_BYTES);
  expect(parseRecording(text).ticks).toBeGreaterThan(38_000);
});
