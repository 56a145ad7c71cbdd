import { Controls } from '@drift/input';
import { encodeMessage } from '@drift/relay/hub';
import { parseRecording, stringifyRecording, verifyRecording } from '@drift/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMessage } from '../../relay/src/parse-message.js';
import { holding, openTable, tally } from './table.js';

const wander = (tick) => (tick % 10 < 4 ? holding('right') : Controls.NONE);
const nasty = fc.oneof(
  fc.jsonValue(),
  fc.constantFrom(-1, 0, 0.5, 7, 8, 1e7, 1e15, 1e308, -1e308, null, '', [], [[]], { toString: 1 }),
);

/** Replaces one value, at any depth, of some JSON. */
function spoil(text, pick, value) {
  const root = { message: JSON.parse(text) };
  const places = [];
  const visit = (holder) => {
    for (const [key, child] of Object.entries(holder)) {
      places.push([holder, key]);
      if (child && typeof child === 'object') visit(child);
    }
  };
  visit(root);
  const [holder, key] = places[pick % places.length];
  holder[key] = value;
  return JSON.stringify(root.message);
}

/** Wraps a transport so that what it sends passes through `change`. */
const sending = (change) => (transport) => (room, handlers) => {
  const connection = transport(room, handlers);
  return { ...connection, send: (text) => connection.send(encodeMessage(change(parseMessage(text)))) };
};

test('a peer whose inputs are not Controls holds nothing, on every peer alike', () => {
  const controlsLike = fc.record(
    { keys: nasty, axes: nasty, pointer: nasty, pointerDown: nasty },
    { requiredKeys: [] },
  );
  const texts = [
    '{"keys":["right"],"axes":{"x":1e999}}',
    '{"keys":"right"}',
    '{"axes":{"__proto__":1,"":-0},"keys":["","__proto__","\\ud800"]}',
    '['.repeat(1000),
    'null',
    JSON.stringify({ keys: ['k'.repeat(1000)] }),
    JSON.stringify({ keys: Array.from({ length: 170 }, (_, index) => `${index}`) }),
    '{"pointer":{"x":1e308,"y":-5e-324},"axes":{"x":-1e308}}',
    ...fc.sample(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), controlsLike.map(JSON.stringify)), {
      seed: 8,
      numRuns: 400,
    }),
  ].filter((text) => text.length <= 1024);
  const table = openTable();
  const honest = [table.join({ controls: wander }), table.join({ latency: 50, controls: wander })];
  table.join({
    wrap: sending((message) => {
      if (message.type === 'note') return { type: 'ping', sentAt: 0, stepMs: 0 };
      return message.type === 'input' ? { ...message, input: texts[message.tick % texts.length] } : message;
    }),
  });
  table.run(9);
  expect(honest.map(({ match }) => [match.status, match.world.x[2], match.world.seats.length])).toEqual([
    ['playing', 0, 3],
    ['playing', 0, 3],
  ]);
  expect(verifyRecording(tally(), parseRecording(stringifyRecording(table.expectAgreement(honest)))).ok).toBe(
    true,
  );
});

test("malformed notes from a peer never end anyone's match", () => {
  const fields = JSON.stringify({
    type: 'fields',
    tick: 20,
    hash: 'abc',
    fields: [['__proto__', 'abc']],
    complete: true,
  });
  fc.assert(
    fc.property(fc.boolean(), fc.nat(), nasty, (asFields, pick, value) => {
      const table = openTable();
      const { match } = table.join({ controls: wander });
      const wrap = sending((message) =>
        message.type === 'note'
          ? { ...message, note: spoil(asFields ? fields : message.note, pick, value) }
          : message,
      );
      table.join({ wrap });
      table.run(1);
      expect(match.status).toBe('playing');
      expect(verifyRecording(tally(), match.recording()).ok).toBe(true);
    }),
    { seed: 8, numRuns: 80 },
  );
});

test('malformed messages from a relay never throw: the match goes on, or ends with a reason', () => {
  const outcomes = new Set();
  const damage = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.tuple(fc.nat(), nasty).map(
        ([pick, value]) =>
          (text) =>
            spoil(text, pick, value),
      ),
    },
    fc.nat(40).map((length) => (text) => text.slice(0, length)),
    fc.string({ unit: 'binary' }).map((garbage) => () => garbage),
  );
  const kinds = fc.constantFrom('welcome', 'ticks', 'pong', 'clock', 'note');
  fc.assert(
    fc.property(kinds, fc.nat(2), damage, (kind, skip, change) => {
      const table = openTable();
      let countdown = kind === 'welcome' || kind === 'clock' ? 0 : skip;
      const wrap = (transport) => (room, handlers) =>
        transport(room, {
          ...handlers,
          onMessage: (text) =>
            handlers.onMessage(JSON.parse(text).type === kind && countdown-- === 0 ? change(text) : text),
        });
      const { match } = table.connect({ wrap, latency: 20, controls: wander });
      table.connect({ latency: 20, controls: wander });
      table.run(1);
      outcomes.add(match.end?.reason ?? match.status);
      expect(match.end?.reason).not.toBe('crashed');
    }),
    { seed: 8, numRuns: 200 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['playing', 'bad-relay']));
});
