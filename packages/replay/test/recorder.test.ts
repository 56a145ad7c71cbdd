import { Controls } from '@drift/input';
import {
  parseRecording,
  Recorder,
  RecordingWriter,
  record,
  recordedInputs,
  stringifyRecording,
  verifyRecording,
} from '@drift/replay';
import { HASH_REVISION, Session, STATE } from '@drift/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySteps, hold, repeat, right, script, walkers } from './walkers.js';

const throughFile = (recording) => parseRecording(stringifyRecording(recording));
const setup = { game: walkers, revisions: {}, seed: 0, tickRate: 60, players: 1 };

function recorded(game = walkers) {
  const session = new Session(game);
  const play = (inputs) => {
    for (const controls of inputs) session.advance(controls);
  };
  return { session, recorder: new Recorder(session, game), play };
}

test('any inputs come back from the file exactly, and verify', () => {
  fc.assert(
    fc.property(anySteps, (steps) => {
      const recording = throughFile(record({ ...walkers, players: 2, seed: 5 }, steps));
      expect(JSON.stringify([...recordedInputs(recording)])).toBe(JSON.stringify(steps));
      expect(verifyRecording(walkers, recording).ok).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the file has the setup, one change a line, and only the hashes that changed', () => {
  const inputs = [...repeat(Controls.NONE, 5), ...repeat(hold('jump'), 10), ...repeat(right, 15)];
  const text = stringifyRecording(record({ ...walkers, seed: 7, tickRate: 20 }, inputs));
  expect(text.replace(/"[0-9a-f]{8}"/g, '#')).toBe(`{
"format": "drift-recording",
"formatVersion": 2,
"game": {"name":"walkers","version":"1"},
"revisions": {"hash":${HASH_REVISION}},
"seed": 7,
"tickRate": 20,
"players": 1,
"ticks": 30,
"inputs": [
[5,0,"key:jump",1],
[15,0,"axis:moveX",1],
[15,0,"key:jump",0]
],
"checkpoints": [
[0,{"aim":#,"best":#,"jumps":#,"random":#,"visitors":#,"x":#}],
[20,{"jumps":#,"random":#,"visitors":#,"x":#}],
[30,{"x":#}]
]
}
`);
});

test.each([0.5, 7.5, 60, 144])('there is a checkpoint at least every second at %d Hz', (tickRate) => {
  const ticks = record({ ...walkers, tickRate }, script(300)).checkpoints.map(([tick]) => tick);
  expect([ticks[0], ticks.at(-1)]).toEqual([0, 300]);
  expect(Math.max(...ticks.slice(1).map((tick, i) => tick - ticks[i]))).toBeLessThanOrEqual(
    Math.max(1, tickRate),
  );
});

test('the step that threw is kept, and nothing after it', () => {
  const { session, recorder, play } = recorded();
  play(repeat(right, 70));
  expect(() => session.advance(hold('crash'))).toThrow('fell at');
  play(repeat(right, 5));
  const recording = throughFile(recorder.recording());
  expect(recording).toMatchObject({ ticks: 71, failure: { tick: 70, kind: 'exception' } });
  expect(recording.failure.message).toMatch(/^Error: fell at 3\.\d+$/);
  expect(verifyRecording(walkers, recording)).toMatchObject({ ok: true, thrown: { tick: 70 } });
});

test.each([undefined, 'text', Object.create(null), new Error('x'.repeat(1e6))])(
  'whatever is thrown, the file opens (%#)',
  (thrown) => {
    const update = () => {
      throw thrown;
    };
    const { failure } = throughFile(record({ ...walkers, world: () => ({ update }) }, [right]));
    expect(failure.tick).toBe(0);
    expect(failure.message.length).toBeLessThanOrEqual(10_000);
  },
);

test('bad controls are not a step', () => {
  const { session, recorder, play } = recorded();
  play([right]);
  expect(() => session.advance(undefined)).toThrow('controls');
  play([right]);
  expect(recorder.recording()).toEqual(record(walkers, [right, right]));
  expect(() => record(walkers, [right, 'jump'])).toThrow('controls');
});

test('after a restore the recording is the play that led to the present', () => {
  const [first, second] = [script(200, 1), script(100, 2)];
  const { session, recorder, play } = recorded();
  play(first.slice(0, 59));
  const early = session.snapshot();
  play(first.slice(59));
  const late = session.snapshot();

  session.restore(early);
  expect(recorder.recording()).toEqual(record(walkers, first.slice(0, 59)));
  play(first.slice(59, 80));
  session.restore(late);
  expect(recorder.recording()).toEqual(record(walkers, first));

  session.restore(early);
  expect(() => session.advance(hold('crash'))).toThrow();
  session.restore(early);
  play(second);
  expect(recorder.recording()).toEqual(record(walkers, [...first.slice(0, 59), ...second]));
});

test('a restore to any snapshot, of any branch, is followed', () => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.constantFrom(1, 7, 59, 60, 515), fc.nat()), { minLength: 4 });
  fc.assert(
    fc.property(moves, (branches) => {
      const session = new Session(walkers);
      const moments = [{ snapshot: session.snapshot(), inputs: [] }];
      const recorder = new Recorder(session, walkers);
      for (const [pick, steps, seed] of branches) {
        const from = moments[pick % moments.length];
        session.restore(from.snapshot);
        const inputs = [...from.inputs, ...script(steps, seed)];
        for (const controls of script(steps, seed)) session.advance(controls);
        moments.push({ snapshot: session.snapshot(), inputs });
      }
      for (const { snapshot, inputs } of moments) {
        session.restore(snapshot);
        expect(recorder.active).toBe(true);
        expect(recorder.recording()).toEqual(record(walkers, inputs));
      }
    }),
    { seed: 14, numRuns: 25 },
  );
});

test('a recording does not change as play goes on, and stop ends it', () => {
  const { recorder, play } = recorded();
  play(script(100));
  const early = recorder.recording();
  play(script(100, 2));
  recorder.stop();
  play(script(100, 3));
  expect(early).toEqual(record(walkers, script(100)));
  expect(recorder.recording().ticks).toBe(200);
});

test('a recorder carries on from an earlier recording', () => {
  const inputs = script(300);
  const earlier = record(walkers, inputs.slice(0, 130));
  const { session } = verifyRecording(walkers, earlier);
  const recorder = new Recorder(session, walkers, earlier);
  for (const controls of inputs.slice(130)) session.advance(controls);
  expect(recorder.recording().inputs).toEqual(record(walkers, inputs).inputs);
  expect(verifyRecording(walkers, recorder.recording())).toMatchObject({ ok: true, ticks: 300 });
});

test('fields that come and go are followed, whatever their names', () => {
  const gameWith = (lastTick) => ({
    ...walkers,
    world: () => ({
      update({ tick }) {
        for (const name of ['__proto__', 'constructor']) {
          const field = { value: 1, enumerable: true, configurable: true };
          if (tick === 70) Object.defineProperty(this, name, field);
          if (tick === lastTick) delete this[name];
        }
      },
    }),
  });
  const recording = throughFile(record(gameWith(130), repeat(right, 200)));
  expect(verifyRecording(gameWith(130), recording).ok).toBe(true);
  expect(verifyRecording(gameWith(190), recording).mismatch).toMatchObject({
    toTick: 180,
    fields: ['__proto__', 'constructor'],
  });
});

test('the revisions of a packed object are kept, even if it is built late', () => {
  const packed = { [STATE]: { hash() {}, describe: () => ({}), revisions: { physics: 4 } } };
  const world = () => ({
    physics: null,
    update() {
      this.physics = packed;
    },
  });
  expect(record({ ...walkers, world }, [right]).revisions).toEqual({ hash: HASH_REVISION, physics: 4 });
});

test('a writer makes a recording without running anything', () => {
  const writer = new RecordingWriter({ ...setup, players: 2 });
  writer.add(right);
  writer.add([null, hold('jump')]);
  const failure = { tick: 1, kind: 'hang', message: 'never returned' };
  const recording = throughFile(writer.recording(failure));
  expect(recording.failure).toEqual(failure);
  expect([...recordedInputs(recording)]).toEqual([
    [right, null],
    [null, hold('jump')],
  ]);
});

test('a writer knows the size of its file', () => {
  const writer = new RecordingWriter(setup);
  for (const controls of script(5120)) writer.add(controls);
  expect(stringifyRecording(writer.recording()).length - writer.bytes).toBeLessThan(300);
});

test('bad arguments are named', () => {
  const { session, play } = recorded();
  expect(() => new Recorder(session, { name: 'a', version: 1 })).toThrow(
    'game.version must be a string, got 1',
  );
  expect(() => new Recorder(walkers, walkers)).toThrow('session must be a Session');
  play([right]);
  expect(() => new Recorder(session, walkers)).toThrow('session.tick must be 0, got 1');
  const writer = new RecordingWriter(setup);
  expect(() => writer.add([right, right])).toThrow('controls must be Controls or a list of 1');
  expect(() => writer.add([{ keys: [] }])).toThrow('controls[0] must be Controls or null');
  expect(() => writer.checkpoint(3, {})).toThrow('tick must be a whole number from 0 to 0, got 3');
  expect(writer.ticks).toBe(0);
  expect(() => stringifyRecording('{}')).toThrow('recording must come from');
});

test('an axis is repeated up to its next change while that is shorter than a new row', () => {
  const steps = [1, 1, 1, 1, 1, 1, 0.625, ...repeat(0.625, 5), -1, -1, 0];
  const inputs = steps.map((moveX) => new Controls({ axes: { moveX } }));
  expect(record(walkers, inputs).inputs).toEqual([
    [0, 0, 'axis:moveX', [1, 1, 1, 1, 1, 1, 0.625]],
    [12, 0, 'axis:moveX', [-1, -1, 0]],
  ]);
});
