import { readFileSync } from 'node:fs';
import { Controls } from '@drift/input';
import {
  MAX_RECORDING_BYTES,
  MAX_RECORDING_TICKS,
  parseRecording,
  RecordingError,
  readRecording,
  record,
  recordedInputs,
  stringifyRecording,
  verifyRecording,
} from '@drift/replay';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { script, walkers } from './walkers.js';

const recording = record(walkers, script(130));
const text = stringifyRecording(recording);
const edited = (changes) => JSON.stringify({ ...recording, ...changes });

function refusal(file) {
  try {
    parseRecording(file);
  } catch (error) {
    expect(error).toBeInstanceOf(RecordingError);
    return `${error.reason}: ${error.message}`;
  }
  return 'opened';
}

describe('the format 1 fixture, which must never be edited', () => {
  const fixture = parseRecording(
    readFileSync(new URL('fixtures/format-1.drift.json', import.meta.url), 'utf8'),
  );

  test('opens, and means what it always meant', () => {
    const steps = [...recordedInputs(fixture)];
    expect(fixture).toMatchObject({ seed: 2026, tickRate: 60, players: 2, ticks: 151 });
    expect(steps[0]).toEqual([Controls.NONE, null]);
    expect(steps[10]).toEqual([new Controls({ keys: ['jump'] }), null]);
    expect(steps[11]).toEqual([Controls.NONE, null]);
    expect(steps[22][0]).toEqual(new Controls({ axes: { moveX: 0.375 } }));
    expect(steps[69][0]).toEqual(new Controls({ axes: { moveX: 1 } }));
    expect(steps[90][1]).toEqual(new Controls({ pointer: { x: 0.25, y: 0.75 }, pointerDown: true }));
    expect(steps[140][1]).toBe(null);
    expect(fixture.failure).toMatchObject({ tick: 150, kind: 'exception' });
  });

  test('verifies', () => {
    expect(verifyRecording(walkers, fixture)).toMatchObject({ ok: true, checkpoints: 3 });
  });
});

test.each([
  ['a byte order mark', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['one line', JSON.stringify(recording)],
  ['tabs and blank lines', `\n\n${JSON.stringify(recording, null, '\t')}\n\n`],
  ['reordered fields', JSON.stringify(Object.fromEntries(Object.entries(recording).reverse()))],
  ['numbers spelled another way', text.replace('"tickRate": 60', '"tickRate": 6.0e1')],
  ['a note added', edited({ note: 'fell through the floor' })],
])('%s changes nothing', async (_, file) => {
  expect(parseRecording(file)).toEqual(recording);
  expect(await readRecording(new Blob([file]))).toEqual(recording);
});

test('a file cut anywhere is called truncated', () => {
  const whole = stringifyRecording({ ...recording, game: { name: 'a "}} \\', version: '}' } }).trim();
  for (let length = 1; length < whole.length; length++) {
    expect(refusal(whole.slice(0, length))).toMatch(/^truncated: This recording is truncated/);
  }
});

test.each([
  ['', /^empty/],
  ['\ufeff \r\n', /^empty/],
  ['{"name": "a package"}', /^foreign: .*it is JSON, but/],
  ['null', /^foreign/],
  ['[1]', /^foreign/],
  ['<!doctype html>', /^foreign: .*not JSON/],
  ['\x89PNG\r\n', /^foreign/],
  [edited({ formatVersion: 3, inputs: 'anything' }), /^newer: .*format 3/],
  [edited({ ticks: MAX_RECORDING_TICKS + 1 }), /^too-long: .*25000001 ticks/],
  [text.replace('"seed": 0,', '"seed": 0'), /^invalid: This recording is damaged/],
  [text.replace('"seed"', '"seed'), /^invalid/],
  [text + text, /^invalid/],
  [edited({ tickRate: 0 }), /damaged at tickRate\. .*received 0/],
  [edited({ seed: 0.5 }), /damaged at seed\. .*0\.5/],
  [edited({ players: 1e9 }), /damaged at players/],
  [edited({ game: { name: 'a' } }), /damaged at game\.version/],
  [edited({ inputs: {} }), /damaged at inputs\. Expected a list/],
  [edited({ inputs: [[0, 1, 'key:a', 1]] }), /inputs\[0\]\[1\]/],
  [edited({ inputs: [[0, 0, 'jump', 1]] }), /inputs\[0\]\[2\].*"jump"/],
  [edited({ inputs: [[0, 0, 'key:a', 0.5]] }), /inputs\[0\]\[3\].*0\.5/],
  [edited({ inputs: [[0, 0, 'axis:a', []]] }), /inputs\[0\]\[3\]/],
  [edited({ inputs: [[0, 0, 'axis:a', 7]] }).replace('7]', '1e999]'), /Infinity/],
  [edited({ inputs: [[129, 0, 'axis:a', [1, 2]]] }), /sets step 130, but there are only 130 ticks/],
  [
    edited({ inputs: [5, 4].map((tick) => [tick, 0, 'key:a', 1]) }),
    /inputs\[1\]\. Tick 4 comes after tick 5/,
  ],
  [edited({ checkpoints: [[131, {}]] }), /checkpoints\[0\]\[0\]/],
  [edited({ checkpoints: [[0, { constructor: 5 }]] }), /checkpoints\[0\]\[1\]\.constructor/],
  [edited({ failure: { tick: 500, kind: 'x', message: '' } }), /failure\.tick/],
])('a bad file gets a message that says which way (%#)', (file, message) => {
  expect(refusal(file)).toMatch(message);
});

test('a file past the size limit is refused unread', async () => {
  const file = { size: MAX_RECORDING_BYTES + 1, text: () => expect.unreachable() };
  await expect(readRecording(file)).rejects.toThrow('too large: 501 MB, and the limit is 500 MB');
});

test('of two rows that overlap, the later wins', () => {
  const inputs = [
    [0, 0, 'axis:a', [1, 2, 3]],
    [1, 0, 'axis:a', [7, 8]],
  ];
  const steps = [...recordedInputs(parseRecording(edited({ inputs, ticks: 4, checkpoints: [] })))];
  expect(steps.map(([controls]) => controls.axis('a'))).toEqual([1, 7, 8, 8]);
});

test('a damaged file is either refused or playable', () => {
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(3),
    fc.constantFrom(...'0123456789-.e,[]{}":', 'null', ''),
  );
  fc.assert(
    fc.property(damage, ([at, length, insert]) => {
      const file = text.slice(0, at) + insert + text.slice(at + length);
      if (refusal(file) !== 'opened') return;
      const opened = parseRecording(file);
      expect(verifyRecording({ ...walkers, name: opened.game.name }, opened).thrown).toBe(null);
    }),
    { seed: 2, numRuns: 500 },
  );
});
