import { Controls } from '@drift/input';
import { driveRecording, Playback, record, verifyRecording } from '@drift/replay';
import { drive, hashState, STATE } from '@drift/sim';
import { expect, test } from 'vitest';
import { hold, repeat, right, script, walkers, walkersAt } from './walkers.js';

const lateWalk = record(walkers, [...repeat(Controls.NONE, 130), ...repeat(right, 170)]);

test('a mismatch gives the first bad range and its fields, and the inputs play on', () => {
  const { ok, mismatch, session, checkpoints } = verifyRecording(walkersAt(6), lateWalk);
  expect([ok, checkpoints]).toEqual([false, 3]);
  expect(mismatch).toMatchObject({ fromTick: 120, toTick: 180, fields: ['x'], changes: [] });
  expect(mismatch.message).toMatch(/between ticks 120 and 180, in x\..*drift check/);
  expect(session.world.x).toBeCloseTo(17);
});

test('a mismatch says which version or revision changed', () => {
  const { mismatch } = verifyRecording(walkersAt(6, '2'), { ...lateWalk, revisions: { hash: -1 } });
  expect(mismatch.changes.map(({ what }) => what)).toEqual(['game version', 'hash revision']);
  expect(mismatch.message).toContain('The game version was 1 and is now 2.');
});

test('a new version that plays the same verifies', () => {
  expect(verifyRecording(walkersAt(3, '2'), lateWalk)).toMatchObject({
    ok: true,
    ticks: 300,
    checkpoints: 6,
  });
});

test('a difference in the last part of a second is seen', () => {
  const recording = record(walkers, [...repeat(Controls.NONE, 65), right]);
  expect(verifyRecording(walkersAt(6), recording).mismatch).toMatchObject({ fromTick: 60, toTick: 66 });
});

test('a packed object is its own entry, however many fields reach it', () => {
  const gameWith = (physics) => {
    const protocol = {
      save: (self) => self.height,
      restore: (self, height) => Object.assign(self, { height }),
      hash: (self, hasher) => hasher.number(self.height),
      describe: ({ height }) => ({ height }),
      revisions: { physics },
    };
    const world = () => {
      const packed = { height: 0, [STATE]: protocol };
      return {
        crates: [packed],
        physics: packed,
        player: { packed },
        update: () => {
          packed.height += physics;
        },
      };
    };
    return { ...walkers, world };
  };
  expect(verifyRecording(gameWith(2), record(gameWith(1), repeat(right, 60))).mismatch).toMatchObject({
    fields: ['physics'],
    changes: [{ what: 'physics revision', recorded: '1', current: '2' }],
  });
});

test('a crash that is new, or gone, is not a faithful replay', () => {
  const crash = record(walkers, [right, hold('crash')]);
  expect(verifyRecording(walkers, { ...crash, failure: undefined })).toMatchObject({
    ok: false,
    message: expect.stringContaining('Step 1 threw, which it did not when recorded: Error: fell'),
  });
  expect(verifyRecording(walkers, { ...crash, inputs: [] })).toMatchObject({
    ok: false,
    message: expect.stringContaining('Step 1 no longer throws Error: fell'),
  });
});

test('playback hands out events step by step, and ends', () => {
  const playback = new Playback(walkers, record(walkers, [right, hold('jump')]));
  expect(playback.advance()).toEqual([]);
  expect(playback.advance()).toEqual([{ tick: 1, index: 0, event: 'jump' }]);
  expect(playback.done).toBe(true);
  expect(() => playback.advance()).toThrow('playback ended at tick 2');
});

test("another game's recording is refused", () => {
  expect(() => verifyRecording({ ...walkers, name: 'racers' }, lateWalk)).toThrow(
    'a recording of another game: "walkers", not "racers"',
  );
});

test.each([60, 144, 7.5])(
  'a recording serves as the controls of drive, again and again, at %d Hz',
  (tickRate) => {
    const recording = record({ ...walkers, seed: 9, tickRate }, script(247));
    const options = { ...walkers, ...driveRecording(recording) };
    const expected = hashState(verifyRecording(walkers, recording).session.world);
    expect([hashState(drive(options)), hashState(drive(options))]).toEqual([expected, expected]);
  },
);

test('driving past the end lets go of everything', () => {
  expect(drive({ ...walkers, ...driveRecording(lateWalk), seconds: 20 }).x).toBeCloseTo(8.5);
});
