import { Controls } from '@drift/input';
import { DivergenceError, Recorder, record, Timeline, verifyRecording } from '@drift/replay';
import { Session } from '@drift/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hold, repeat, right, script, walkers, walkersAt } from './walkers.js';

function played(inputs, game = walkers, options = {}) {
  const timeline = new Timeline(new Session(game), { game, ...options });
  for (const controls of inputs) timeline.advance(controls);
  return timeline;
}

function straightHash(inputs, game = walkers) {
  const session = new Session(game);
  for (const controls of inputs) session.advance(controls);
  return session.hash();
}

function stepsTaken(timeline, act) {
  let steps = 0;
  const stop = timeline.session.observe({ afterStep: () => steps++ });
  act();
  stop();
  return steps;
}

test('any sequence of seeks and branches gives the hashes of a straight run of the same inputs', () => {
  const action = fc.oneof(
    fc.record({ seek: fc.double({ min: 0, max: 1, noNaN: true }) }),
    fc.record({ by: fc.integer({ min: -20, max: 20 }) }),
    fc.record({ play: fc.integer({ min: 1, max: 150 }), seed: fc.nat(1000) }),
    fc.constant({ forward: true }),
    fc.constant({ crash: true }),
  );
  const budget = fc.constantFrom(1, 20_000, undefined);
  fc.assert(
    fc.property(fc.array(action, { maxLength: 25, size: 'max' }), budget, (actions, memoryBudget) => {
      const timeline = played([], walkers, { memoryBudget });
      const recorder = new Recorder(timeline.session, walkers);
      let inputs = [];
      let last = 0;
      for (const { seek, by, play, seed, forward, crash } of actions) {
        if (seek !== undefined) timeline.seek(Math.round(seek * last));
        if (by !== undefined) timeline.seek(Math.max(0, Math.min(last, timeline.tick + by)));
        if (forward && timeline.tick < last) timeline.forward();
        if (play || crash) inputs = [...inputs.slice(0, timeline.tick), ...(play ? script(play, seed) : [])];
        if (play) for (const controls of script(play, seed)) timeline.advance(controls);
        if (crash) {
          expect(() => timeline.advance(hold('crash'))).toThrow('fell');
          inputs.push(hold('crash'));
        }
        if (play || crash) last = timeline.tick;
        expect(timeline.end).toBe(inputs.length);
        expect(timeline.session.hash()).toBe(straightHash(inputs.slice(0, timeline.tick)));
      }
      expect(timeline.recording()).toEqual(record(walkers, inputs));
      expect(verifyRecording(walkers, recorder.recording()).ok).toBe(true);
    }),
    { seed: 3, numRuns: 120 },
  );
});

test('seeking crosses restarts in both directions', () => {
  const timeline = played([...repeat(right, 40), hold('again'), ...repeat(right, 9)]);
  timeline.seek(40);
  expect([timeline.session.restarts, Math.round(timeline.session.world.x)]).toEqual([0, 2]);
  timeline.seek(41);
  expect([timeline.session.restarts, timeline.session.world.x]).toEqual([1, 0]);
});

test('a seek gives no events, and stepping forward gives them again', () => {
  const timeline = played([right, hold('jump'), right]);
  timeline.seek(0);
  expect(timeline.seek(3)).toBeUndefined();
  expect(timeline.advance(right)).toEqual([]);
  timeline.seek(1);
  expect(timeline.forward()).toEqual([{ tick: 1, index: 0, event: 'jump' }]);
  expect(timeline.end).toBe(4);
});

test('memory stays within the budget, and snapshots thin with distance', () => {
  const heavy = {
    ...walkers,
    world: (setup) => Object.assign(walkers.world(setup), { map: new Uint8Array(8000) }),
  };
  const timeline = played([], heavy, { memoryBudget: 1_000_000 });
  let most = 0;
  for (const controls of repeat(right, 12_000)) {
    timeline.advance(controls);
    most = Math.max(most, timeline.byteLength);
  }
  expect(most).toBeLessThanOrEqual(1_000_000);
  expect(most).toBeGreaterThan(900_000);
  const cost = (tick) => stepsTaken(timeline, () => timeline.seek(tick));
  const near = cost(11_999);
  const far = Math.max(...[9000, 7050, 5100, 3150, 1200].map(cost));
  expect(near).toBeLessThan(32);
  expect(far).toBeGreaterThan(near);
  expect(far).toBeLessThan(400);
  expect(cost(1199)).toBeLessThanOrEqual(80);
  expect(timeline.byteLength).toBeLessThanOrEqual(1_000_000);
});

test('a tick that re-simulates differently is reported, and points to drift check', () => {
  const world = () => {
    let calls = 0;
    return {
      count: 0,
      update() {
        this.count = ++calls;
      },
    };
  };
  const timeline = played(repeat(right, 40), { ...walkers, world });
  expect(() => timeline.seek(20)).toThrow(DivergenceError);
  expect(() => timeline.seek(21)).toThrow(/Tick 21, run again from tick 16, differs.*`drift check`/);
  expect(timeline.tick).toBe(21);
  timeline.advance(right);
  expect(timeline.end).toBe(22);
});

test('a recording is played in by seeking, and its checkpoints are compared', () => {
  const recording = record(walkers, script(200));
  const timeline = new Timeline(new Session(walkers), { game: walkers, recording });
  expect([timeline.played, timeline.end]).toEqual([0, 200]);
  timeline.seek(200);
  timeline.seek(7);
  expect([timeline.mismatch, timeline.recording()]).toEqual([null, recording]);

  const changed = new Timeline(new Session(walkersAt(5)), { game: walkersAt(5), recording });
  changed.seek(200);
  expect(changed.mismatch).toMatchObject({ toTick: 60, fields: ['x'] });
  expect(verifyRecording(walkersAt(5), changed.recording()).ok).toBe(true);
});

test('a recorded crash stops a seek just before its step', () => {
  const inputs = [...repeat(right, 30), hold('jump', 'crash')];
  const timeline = new Timeline(new Session(walkers), { recording: record(walkers, inputs) });
  expect(() => timeline.seek(31)).toThrow('fell');
  expect(timeline.session.hash()).toBe(straightHash(inputs.slice(0, 30)));
  expect(timeline.failure).toMatchObject({ tick: 30, kind: 'exception' });
  timeline.advance(right);
  expect(timeline.failure).toBe(null);
});

test('invalidateAfter replays the same inputs under changed rules', () => {
  const inputs = [...repeat(right, 30), hold('again'), ...repeat(right, 60)];
  let rules = walkers;
  const timeline = played(inputs, { ...walkers, world: (setup) => rules.world(setup) });
  timeline.invalidateAfter(30);
  rules = walkersAt(9);
  expect([timeline.played, timeline.end]).toEqual([30, 91]);
  timeline.seek(91);
  expect(timeline.session.world.x).toBeCloseTo(9);
});

test('a timeline may start late, and follows a session that is advanced directly', () => {
  const inputs = script(100);
  const session = new Session(walkers);
  for (const controls of inputs.slice(0, 33)) session.advance(controls);
  const timeline = new Timeline(session, { game: walkers });
  for (const controls of inputs.slice(33)) session.advance(controls);
  timeline.seek(70);
  expect(session.hash()).toBe(straightHash(inputs.slice(0, 70)));
  expect(() => timeline.seek(32)).toThrow('tick must be a whole number from 33 to 100, got 32');
  expect(() => timeline.recording()).toThrow('a recording starts at tick 0');
});

test('a state from another branch is refused, and a seek mends it', () => {
  const timeline = played(repeat(right, 10));
  const stale = timeline.session.snapshot();
  timeline.seek(0);
  for (const controls of repeat(Controls.NONE, 20)) timeline.advance(controls);
  timeline.session.restore(stale);
  expect(() => timeline.advance(right)).toThrow('is not one of this branch');
  timeline.seek(10);
  expect([timeline.session.world.x, timeline.end]).toEqual([0, 20]);
});

test('bad arguments are named, and lose nothing', () => {
  const timeline = played(repeat(right, 10));
  timeline.seek(4);
  for (const tick of [-1, 11, 1.5, Number.NaN]) expect(() => timeline.seek(tick)).toThrow(`got ${tick}`);
  expect(() => timeline.advance(undefined)).toThrow('controls');
  expect([timeline.tick, timeline.end]).toEqual([4, 10]);
  expect(() => played([], walkers, { memoryBudget: 0 })).toThrow('memoryBudget must be a positive number');
  expect(() => played([], walkers, { recording: record({ ...walkers, seed: 3 }, []) })).toThrow(
    "session.seed must be the recording's, 3, got 0",
  );
});

test.each([511, 512, 513, 1024])(
  'a branch at tick %d, at the edge of the packed inputs, keeps its past',
  (tick) => {
    const timeline = played(script(1100));
    timeline.seek(tick);
    for (const controls of script(600, 2)) timeline.advance(controls);
    expect(timeline.recording()).toEqual(record(walkers, [...script(tick), ...script(600, 2)]));
  },
);

test('past worlds count against the budget, and no tick back crosses a wide gap at once', () => {
  const heavy = {
    ...walkers,
    world: (setup) => Object.assign(walkers.world(setup), { map: new Uint8Array(8000) }),
  };
  const rounds = repeat([...repeat(right, 199), hold('again')], 100).flat();
  const timeline = played(rounds, heavy, { memoryBudget: 3_000_000 });
  const worlds = new Set();
  const stop = timeline.session.observe({ restored: () => worlds.add(timeline.session.world) });
  for (let tick = 19_900; tick > 0; tick -= 200) timeline.seek(tick);
  stop();
  expect(timeline.byteLength).toBeLessThanOrEqual(3_000_000);
  expect(worlds.size).toBeLessThan(80);

  expect(stepsTaken(timeline, () => timeline.seek(15_000))).toBeGreaterThan(128);
  const costs = Array.from({ length: 1500 }, () =>
    stepsTaken(timeline, () => timeline.seek(timeline.tick - 1)),
  );
  expect(Math.max(...costs)).toBeLessThanOrEqual(80);
  expect(timeline.session.hash()).toBe(straightHash(rounds.slice(0, 13_500), heavy));
});

test('reading by turns in two places does not unpack the inputs each time', () => {
  const recording = record(walkers, repeat(right, 1100));
  const timeline = new Timeline(new Session(walkers), { recording });
  const [first, , again] = [5, 600, 5].map((tick) => timeline.controlsAt(tick));
  expect(again).toBe(first);
});
