import { Controls } from '@drift/input';
import { expect, test } from 'vitest';
import { holding, openTable, TICK, tally } from './table.js';

const depth = ({ match }) => match.tick - match.confirmedTick;
const restless = (tick) => (tick % 2 ? holding('right') : Controls.NONE);

/** Taps on every tenth sample, `count` times, starting when `start()` is called. */
function tapper(count) {
  let samples = Number.POSITIVE_INFINITY;
  const controls = () => (samples < count * 10 && samples++ % 10 === 0 ? holding('tap') : Controls.NONE);
  return Object.assign(controls, { start: () => (samples = 0) });
}

test.each([0, 3, 7, 11, 14])(
  'at 4 ticks each way, a start 3 ticks ahead is evened out by tick 300 (frames %i ms apart)',
  (phase) => {
    const table = openTable();
    const a = table.connect({ latency: 4 * TICK, controls: restless });
    table.network.run(phase);
    const b = table.join({ latency: 4 * TICK, controls: restless });
    table.runUntil(() => b.match.tick >= 30);
    while (b.match.tick < a.match.tick + 3) b.match.advance();

    const scales = [];
    b.onFrame = () => scales.push(b.match.timeScale);
    table.runUntil(() => a.match.tick >= 300);
    expect(Math.min(...scales)).toBe(0.95);
    const meanDepths = [a, b].map(({ match }) => ({ match, ...match.stats }));
    table.run(1);
    const [ours, theirs] = meanDepths.map(
      ({ match, rollbacks, rolledBackTicks }) =>
        (match.stats.rolledBackTicks - rolledBackTicks) / (match.stats.rollbacks - rollbacks),
    );
    expect(Math.abs(ours - theirs)).toBeLessThanOrEqual(1);
    expect([a, b].map(({ match }) => match.stats.waits)).toEqual([0, 0]);
  },
);

test.each([30, 60, 144])('on a steady line at %i frames a second, the clock settles and stays', (fps) => {
  const table = openTable();
  const a = table.join({ latency: 40, fps });
  table.join({ latency: 40 });
  table.run(5);
  const scales = [];
  a.onFrame = () => scales.push(a.match.timeScale);
  const from = a.match.tick;
  table.run(10);
  expect(Math.abs(a.match.tick - from - 600)).toBeLessThanOrEqual(2);
  expect(Math.max(...scales.map((scale) => Math.abs(scale - 1)))).toBeLessThan(0.03);
  expect(a.match.ping).toBeCloseTo(80);
});

test("a far player's inputs land on the ticks they were made for, and a near player's rollbacks stay shallow", () => {
  const table = openTable();
  const near = table.join({ latency: 10 });
  const far = table.join({
    latency: 250,
    controls: (tick) => (tick === 400 ? holding('tap') : Controls.NONE),
  });
  table.run(10);
  expect(depth(near)).toBeLessThanOrEqual(4);
  expect(depth(far)).toBeGreaterThanOrEqual(30);
  expect(table.expectAgreement().inputs.filter(([, , channel]) => channel === 'key:tap')).toEqual([
    [400, 1, 'key:tap', [1, 0]],
  ]);
});

test('at the prediction limit it waits, without sampling, and then goes on', () => {
  const table = openTable();
  let samples = 0;
  const controls = () => {
    samples++;
    return Controls.NONE;
  };
  const a = table.join({ latency: 30, maxPrediction: 12, controls });
  table.join();
  table.run(2);
  a.line.stall(3000);
  table.run(1);
  const sampled = samples;
  table.run(1);
  expect([a.match.status, depth(a), samples, a.match.advance()]).toEqual(['waiting', 12, sampled, false]);
  table.run(3);
  expect(a.match.status).toBe('playing');
  expect(a.match.stats.waitedMs).toBeGreaterThan(2500);
  table.expectAgreement();
});

test('by default a player at 250 ms with 10% loss waits under a tenth of the time', () => {
  const seeds = [0, 1, 2, 3, 4, 5];
  let waitedMs = 0;
  for (const seed of seeds) {
    const table = openTable({ seed, create: { hashInterval: 60 } });
    table.join();
    const { match } = table.join({ latency: 250, jitter: 30, loss: 0.1 });
    table.run(15);
    waitedMs += match.stats.waitedMs;
  }
  expect(waitedMs / seeds.length).toBeLessThan(1500);
});

test.each([
  ['a line that stalls', { latency: 50 }, ({ line }) => line.stall(700)],
  ['a line that drops', { latency: 50 }, ({ line }) => line.drop(300)],
  ['a lossy line', { latency: 250, jitter: 60, loss: 0.1 }],
  ['a line slower than the prediction limit', { latency: 700, maxPrediction: 60 }],
  ['a machine that draws 5 frames a second', { fps: 5 }],
  ['a machine that draws 2 frames a second', { fps: 2 }],
  ['a machine that takes 1.25 s for a frame', { fps: 0.8 }],
])('every tap counts from %s, and the other player never waits', (_, trouble, upset = () => {}) => {
  const table = openTable();
  const other = table.join({ latency: 20 });
  const controls = tapper(20);
  const player = table.join({ ...trouble, controls });
  table.run(4);
  controls.start();
  table.run(0.5);
  upset(player);
  table.run(22);
  expect(other.match.world.presses[1]).toBe(20);
  expect(other.match.stats.waits).toBe(0);
  table.expectAgreement();
});

test('a tab hidden for a minute holds nobody up, lets go of its keys, and catches up', () => {
  const table = openTable();
  const other = table.join({ latency: 30 });
  const hidden = table.join({ latency: 30, controls: () => holding('right') });
  table.run(2);
  const {
    tick,
    world: {
      x: [, x],
    },
  } = other.match;
  hidden.display.hide(60_000);
  table.run(60);
  expect(other.match.stats.waits).toBe(0);
  expect(Math.abs(other.match.tick - tick - 3600)).toBeLessThanOrEqual(1);
  expect(other.match.world.x[1] - x).toBeLessThan(65 * 0.125);

  table.run(2);
  expect(hidden.heard.status.slice(-2)).toEqual(['catching-up', 'playing']);
  expect(Math.abs(hidden.match.tick - other.match.tick)).toBeLessThanOrEqual(1);
  expect(other.match.world.x[1] - x).toBeGreaterThan(160 * 0.125);
  table.expectAgreement();
});

test('a host who is alone and hidden misses nothing, and a friend can join meanwhile', () => {
  const table = openTable();
  const host = table.join({ latency: 30 });
  table.run(2);
  const { tick } = host.match;
  host.display.hide(120_000);
  table.run(110);
  const friend = table.join({ latency: 30 });
  expect(friend.loop.startTick).toBe(tick);
  table.run(12);
  expect(Math.abs(host.match.tick - friend.match.tick)).toBeLessThanOrEqual(1);
  expect(friend.match.stats.waits).toBe(0);
  table.expectAgreement();
});

test('a change of latency is followed', () => {
  const table = openTable();
  table.join();
  const player = table.join({ latency: 20 });
  for (const latency of [200, 20]) {
    player.line.set({ latency });
    table.run(12);
    expect(Math.abs(depth(player) - (2 * latency) / TICK - 1.5)).toBeLessThan(2);
  }
});

test('a frozen page, whose messages then trickle in between frames, plays no burst of old events', () => {
  const table = openTable({ game: tally((_, step) => step.tick % 10 === 0 && step.emit(step.tick)) });
  const other = table.join();
  const backlog = [];
  let isFrozen = false;
  const wrap = (transport) => (room, handlers) =>
    transport(room, {
      ...handlers,
      onMessage: (text) =>
        isFrozen || backlog.length > 0
          ? backlog.push(() => handlers.onMessage(text))
          : handlers.onMessage(text),
    });
  const frozen = table.join({ wrap });
  table.run(1);
  isFrozen = true;
  frozen.display.hide(5000);
  table.run(5);
  isFrozen = false;
  const [played, thawedAt] = [frozen.heard.event.length, other.match.tick];
  frozen.onFrame = () => {
    for (const deliver of backlog.splice(0, 30)) deliver();
  };
  table.run(2);
  expect(frozen.heard.event[played].tick).toBeGreaterThan(thawedAt - 60);
  expect(Math.abs(frozen.match.tick - other.match.tick)).toBeLessThanOrEqual(1);
  table.expectAgreement();
});
