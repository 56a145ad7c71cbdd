import { explore } from '@drift/playtest';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { meadowWith } from './fixtures/meadow.js';

// The clock is a pretend one, which only the world's steps move.
beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: 0 }));
afterEach(() => vi.useRealTimers());
const slowMeadow = (stepMs, changes) => meadowWith(() => vi.setSystemTime(Date.now() + stepMs), changes);

test('a goal that a short search misses is undecided, and the result says how little was searched', async () => {
  const result = await explore(slowMeadow(20, { sometimes: { late: ({ hops }) => hops > 1000 } }), {
    seconds: 8,
  });
  expect(result).toMatchObject({ ok: false, failures: [], undecided: ['late'] });
  expect(result.warnings).toEqual([
    expect.stringMatching(
      `only ${result.steps} steps: ${Number((result.steps / 60).toFixed(1))} s of game time, with no play`,
    ),
  ]);
});

test('a goal that half an hour of play misses is a failure', async () => {
  const game = slowMeadow(2, { tickRate: 2, sometimes: { never: () => false } });
  expect(await explore(game, { seconds: 8 })).toMatchObject({ undecided: [], failures: [{ name: 'never' }] });
});

test.each([
  ['nothing', {}, 0],
  ['a goal', { sometimes: { hops: ({ hops }) => hops > 0 } }, 1],
  ['a failure', { always: { stays: ({ x, y }) => Math.abs(x) + Math.abs(y) < 0.2 } }, 1],
])('slow steps that find %s end on time, and with whole recordings', async (_, changes, found) => {
  const { failures, reached } = await explore(slowMeadow(250, { sometimes: {}, ...changes }), { seconds: 8 });
  // Two seconds are the least that a late failure gets for shrinking.
  expect(Date.now()).toBeLessThanOrEqual(10_000);
  const findings = [...failures, ...reached];
  expect(findings).toHaveLength(found);
  for (const { recording } of findings) expect(recording.checkpoints.at(-1)[0]).toBe(recording.ticks);
});

test('a signal stops slow steps at once', async () => {
  const stop = new AbortController();
  const game = meadowWith((_, { tick }) => tick === 3 && stop.abort(), { sometimes: {} });
  expect((await explore(game, { signal: stop.signal })).steps).toBe(4);
});
