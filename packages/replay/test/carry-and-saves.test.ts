import { readFileSync } from 'node:fs';
import {
  driveRecording,
  parseRecording,
  Recorder,
  record,
  recordedInputs,
  startSession,
  stringifyRecording,
  Timeline,
  verifyRecording,
} from '@drift/replay';
import { drive, Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hold, repeat, right, script, walkers, walkersAt } from './walkers.js';

const game = { ...walkers, registry: {} };
const reopened = (recording) => parseRecording(stringifyRecording(recording));

function play(session, inputs) {
  for (const controls of inputs) session.advance(controls);
  return session;
}
const saveAfter = (inputs) => saveGame(play(new Session(game), inputs), game);

function expectToReplay(recording, session, rules = game) {
  const replayed = verifyRecording(rules, reopened(recording));
  expect(replayed).toMatchObject({ ok: true, mismatch: null });
  expect(replayed.session.hash()).toBe(session.hash());
}

class Hero {
  level = 2;
}
test.each([
  ['a number', () => 7, 'carry'],
  ['plain data', () => ({ gold: 5, bag: ['key'] }), 'carry'],
  [
    'what JSON would lose',
    () => ({ gold: -0, bag: new Map([[1, new Hero()]]), none: undefined }),
    'packedCarry',
  ],
])('the first carry is kept, though the world changes it: %s', (_, makeCarry, field) => {
  const spender = {
    ...walkers,
    registry: { Hero },
    world: (setup) => Object.assign(walkers.world(setup), { spent: Object(setup.carry).gold-- }),
  };
  const session = new Session({ ...spender, carry: makeCarry() });
  const recorder = new Recorder(session, spender);
  const timeline = new Timeline(session, { game: spender });
  play(session, repeat(right, 70));
  const recording = recorder.recording();
  expect(recording).toHaveProperty(field);
  for (const each of [recording, timeline.recording()]) expectToReplay(each, session, spender);
  for (let run = 0; run < 2; run++) {
    expect(drive({ ...spender, ...driveRecording(recording, spender) }).spent).toBe(session.world.spent);
  }
});

test('a game with no registry keeps its carry too', () => {
  const recording = reopened(record({ ...walkers, carry: 9 }, repeat(right, 5)));
  expect(verifyRecording(walkers, recording)).toMatchObject({ ok: true, session: { carry: 9 } });
});

test('play after a load replays from its save', () => {
  const session = loadGame(saveAfter(script(700)), game);
  const [recorder, timeline] = [new Recorder(session, game), new Timeline(session, { game })];
  play(session, script(600, 2));
  expect(recorder.recording()).toMatchObject({ start: 700, ticks: 1300 });
  expect(timeline.recording()).toEqual(recorder.recording());
  expect([...recordedInputs(recorder.recording())]).toEqual(script(600, 2).map((held) => [held]));
  expectToReplay(recorder.recording(), session);
  expect(() => driveRecording(recorder.recording())).toThrow('Use Playback');
  expect(verifyRecording({ ...walkersAt(4, '2'), registry: {} }, recorder.recording()).message).toContain(
    'The game version was 1 and is now 2.',
  );
});

test('after any loads into a running session, earlier or later, recorder and timeline replay to the present', () => {
  const ticks = fc.constantFrom(0, 1, 16, 60, 61, 200, 600);
  fc.assert(
    fc.property(fc.array(fc.tuple(ticks, ticks, fc.nat()), { minLength: 1, maxLength: 5 }), (loads) => {
      const session = new Session(game);
      const [timeline, recorder] = [new Timeline(session, { game }), new Recorder(session, game)];
      for (const [before, tick, seed] of loads) {
        play(session, script(before, seed));
        loadGame(saveAfter(script(tick, seed + 1)), game, { into: session });
      }
      play(session, script(70));
      const hash = session.hash();
      for (const each of [recorder.recording(), timeline.recording()]) expectToReplay(each, session);

      const recording = reopened(recorder.recording());
      const opened = new Timeline(startSession(game, recording), { game, recording });
      for (const each of [timeline, opened]) {
        for (const share of [1, 0, 0.7, 0.3, 0.5, 1])
          each.seek(Math.round(each.start + share * (each.end - each.start)));
        expect([each.session.hash(), each.mismatch]).toEqual([hash, null]);
      }
      expectToReplay(recorder.recording(), session);
    }),
    { seed: 14, numRuns: 60 },
  );
});

test('a crash report can be the last seconds alone', () => {
  const session = new Session(game);
  const recorder = new Recorder(session, game, { keepSeconds: 10 });
  expect(() => play(session, [...script(5000), hold('crash')])).toThrow('fell');
  const recording = reopened(recorder.recording());
  expect([recording.start, recording.ticks]).toEqual([4200, 5001]);
  expect(verifyRecording(game, recording)).toMatchObject({ ok: true, thrown: { tick: 5000 } });
  expect(() => new Recorder(new Session(walkers), walkers, { keepSeconds: 10 })).toThrow('needs a registry');
});

test.each([
  ['all', 200, 0],
  ['all but the first', 200, 1],
  ['all but the first, of under a second', 30, 1],
  ['the later ones', 200, 2],
])('a recording is not verified with its checkpoints cut out: %s', (_, ticks, kept) => {
  const recording = record(walkers, repeat(right, ticks));
  const cut = { ...recording, checkpoints: recording.checkpoints.slice(0, kept) };
  expect(verifyRecording(walkers, cut)).toMatchObject({
    ok: false,
    message: expect.stringMatching(/^Not verified/),
  });
});

test.each([
  [{ save: undefined }, /starts at tick 90, but has no save/],
  [{ save: 'no!' }, /at save\. Expected base64/],
  [{ save: 'AAAA' }, /A save in this recording does not open\. This file is not a Drift save/],
  [{ start: 89 }, /not of tick 89/],
  [{ seed: 5 }, /other settings/],
  [{ jumps: [[95, 94, 'AAAA']] }, /at jumps\[0\]/],
  [{ inputs: [[3, 0, 'key:jump', 1]] }, /at inputs\[0\]/],
  [{ inputs: [[91, 0, 'axis:x', [1], 0]] }, /at inputs\[0\]\[4\]/],
])('a damaged start is refused: %j', (change, message) => {
  const session = loadGame(saveAfter(script(90)), game);
  const recorder = new Recorder(session, game);
  play(session, script(20));
  const open = () =>
    verifyRecording(game, parseRecording(JSON.stringify({ ...recorder.recording(), ...change })));
  expect(open).toThrow(
    expect.objectContaining({ reason: 'invalid', message: expect.stringMatching(message) }),
  );
});

test('a file of format 2 opens whole', () => {
  const recording = parseRecording(
    readFileSync(new URL('./fixtures/format-2.drift.json', import.meta.url), 'utf8'),
  );
  expect(recording).toMatchObject({
    formatVersion: 2,
    start: 30,
    ticks: 130,
    jumps: [[60, 100, expect.any(String)]],
  });
  expect([...recordedInputs(recording)].slice(0, 3).map(([held]) => held.axis('moveX'))).toEqual([
    1 / 1024,
    2 / 1024,
    3 / 1024,
  ]);
  expect(verifyRecording(game, recording).ok).toBe(true);
});

test('a file of format 1 replays as it was played, when nobody joined a new round again', () => {
  const text = readFileSync(new URL('./fixtures/format-1.drift.json', import.meta.url), 'utf8');
  const recording = parseRecording(text);
  expect(stringifyRecording(recording)).toBe(text);
  expect(verifyRecording(walkers, recording)).toMatchObject({ ok: true, session: { restarts: 1 } });

  const { seed, tickRate, players } = recording;
  const timeline = new Timeline(new Session({ ...game, seed, tickRate, players }), { recording });
  timeline.seek(140);
  const { session } = timeline;
  expect(timeline.mismatch).toBeNull();
  expectToReplay(timeline.recording(140), session);
  expect(drive({ ...game, ...driveRecording(recording), seconds: 140 / tickRate }).visitors).toEqual(
    session.world.visitors,
  );

  const loaded = loadGame(saveGame(session, game), game);
  for (const each of [session, loaded]) for (const held of [hold('again'), right]) each.advance([held, held]);
  expect(loaded.hash()).toBe(session.hash());
});

test('a slip in the name of an option is refused', () => {
  const recording = record(game, []);
  expect(() => new Timeline(new Session(game), { memorybudget: 1 })).toThrow('Did you mean "memoryBudget"?');
  expect(() => new Recorder(new Session(game), game, { keepSecond: 1 })).toThrow(
    'Did you mean "keepSeconds"?',
  );
  expect(() => verifyRecording(game, recording, { onstep() {} })).toThrow('Did you mean "onStep"?');
  expect(() => record({ ...game, tickrate: 30 }, [])).toThrow('Did you mean "tickRate"?');
});
