import { Controls } from '@drift/input';
import { restart, Session } from '@drift/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bazaar, VERBS } from './fixtures/bazaar.js';

const { NONE } = Controls;
const JUMP = new Controls({ keys: ['jump'] });

class Counter {
  presses = 0;
  constructor(readonly setup) {}
  update({ input }) {
    if (input.pressed('jump')) this.presses++;
    if (input.down('restart')) restart({ score: this.presses });
    if (input.down('crash')) throw new Error('crash');
  }
}
const counting = (options = {}) => new Session({ world: (setup) => new Counter(setup), ...options });
const hold = (...keys) => new Controls({ keys });

test('restoring in any order and running on equals the unbroken run, for any script', () => {
  const script = fc.array(fc.subarray(VERBS), { minLength: 1, maxLength: 40, size: 'max' });
  const jumps = fc.array(fc.tuple(fc.nat(), fc.subarray(VERBS)), { minLength: 1, maxLength: 5 });
  const property = fc.property(script, jumps, fc.integer(), (keys, seeks, seed) => {
    const inputs = keys.map((held) => hold(...held));
    const unbroken = new Session({ world: (setup) => new Bazaar(setup), seed });
    const expected = inputs.map((held) => [unbroken.advance(held), unbroken.hash()]);

    const session = new Session({ world: (setup) => new Bazaar(setup), seed });
    const saved = inputs.map((held) => {
      const snapshot = session.snapshot();
      session.advance(held);
      return snapshot;
    });
    for (const [seek, detour] of seeks) {
      session.advance(hold(...detour));
      const from = seek % inputs.length;
      session.restore(saved[from]);
      expect(inputs.slice(from).map((held) => [session.advance(held), session.hash()])).toEqual(
        expected.slice(from),
      );
    }
  });
  fc.assert(property, { seed: 2026, numRuns: 60 });
});

test('a snapshot covers the tick, restarts, carry and held controls, backwards and forwards', () => {
  const session = counting();
  session.advance(JUMP);
  const first = session.world;
  const before = session.snapshot();
  session.advance(hold('restart'));
  const second = session.world;
  const after = session.snapshot();
  session.carry.score = 99;

  session.restore(before);
  expect(session).toMatchObject({ tick: 1, restarts: 0, carry: undefined, roundStart: 0 });
  expect(session.world).toBe(first);
  session.advance(JUMP);
  expect(first.presses).toBe(1);

  session.restore(after);
  expect(session).toMatchObject({ tick: 2, restarts: 1, carry: { score: 1 }, roundStart: 2 });
  expect(session.world).toBe(second);
});

test('the hash covers what is held, but not which Controls object holds it, nor events', () => {
  const hashAfter = (controls, update = () => {}) => {
    const session = new Session({ world: () => ({ update }), players: 2 });
    session.advance(controls);
    return session.hash();
  };
  expect(hashAfter([JUMP, JUMP])).toBe(hashAfter([hold('jump'), hold('jump')]));
  expect(hashAfter([JUMP, JUMP])).toBe(hashAfter([JUMP, JUMP], (step) => step.emit('noise')));
  expect(hashAfter([JUMP, NONE])).not.toBe(hashAfter([JUMP, null]));
});

test('a session can begin at the round where another stands', () => {
  const old = counting();
  old.advance(hold('jump', 'restart'));
  const fresh = counting({ from: old });
  for (const session of [old, fresh]) session.advance(JUMP);
  expect(fresh.hash()).toBe(old.hash());
  expect(fresh.world.presses).toBe(0);
});

test('an observer sees steps, restarts, the step that threw, snapshots and restores, until it stops', () => {
  const session = counting();
  const log = [];
  const stop = session.observe({
    beforeStep: (tick) => log.push(`before ${tick}`),
    afterStep: (tick, _, __, restarted) => log.push(`after ${tick} ${session.tick} ${restarted}`),
    stepThrew: (tick, [held], error) => log.push(`threw ${tick} ${held.keys} ${error.message}`),
    snapshotted: ({ tick }) => log.push(`saved ${tick}`),
    restored: (tick) => log.push(`restored ${tick}`),
  });
  const saved = session.snapshot();
  session.advance(hold('restart'));
  expect(() => session.advance(hold('crash'))).toThrow('crash');
  expect([session.tick, session.controls[0].keys]).toEqual([1, ['restart']]);
  session.restore(saved);
  stop();
  session.advance(NONE);
  expect(log).toEqual([
    'saved 0',
    'before 0',
    'after 0 1 true',
    'before 1',
    'threw 1 crash crash',
    'restored 0',
  ]);
});

test("a failed step's events are dropped", () => {
  const update = (step) => {
    step.emit('once');
    if (step.input.down('crash')) throw new Error('crash');
  };
  const session = new Session({ world: () => ({ update }) });
  expect(() => session.advance(hold('crash'))).toThrow();
  expect(session.advance(NONE)).toEqual([{ tick: 0, index: 0, event: 'once' }]);
});

test('bad arguments change nothing', () => {
  const session = counting();
  const hash = session.hash();
  expect(() => session.advance(undefined)).toThrow(/Session.advance: controls .* got undefined/);
  expect(() => session.restore(counting().snapshot())).toThrow(/one that this session took/);
  expect(() => session.restore(undefined)).toThrow(/snapshot .* got undefined/);
  expect(session.hash()).toBe(hash);
});

test.each(['advance', 'snapshot', 'restore'])('%s is refused from inside update', (method) => {
  const session = new Session({ world: () => ({ update: () => session[method](NONE) }) });
  expect(() => session.advance(NONE)).toThrow(`Session.${method}: cannot be called from inside update`);
});
