import { Controls } from '@drift/input';
import { meshShape, PhysicsWorld } from '@drift/physics';
import { Timeline, verifyRecording } from '@drift/replay';
import { constant, restart, Session, TrackedArray } from '@drift/sim';
import { expect, test } from 'vitest';
import { walkers } from './walkers.js';

const MEGABYTE = 1_000_000;
const ROUND_TICKS = 20;

function terrain(triangles) {
  const physics = new PhysicsWorld();
  const positions = Float64Array.from({ length: 9 * triangles }, (_, at) => (at * at) % 101);
  physics.addBody({
    type: 'static',
    shape: meshShape(
      positions,
      Uint32Array.from({ length: 3 * triangles }, (_, at) => at),
    ),
  });
  return physics;
}

/** How many of 30 rounds' worlds a budget of 8 MB keeps alive. */
function worldsKept(makeLevel) {
  const update = ({ tick }) => (tick + 1) % ROUND_TICKS === 0 && restart();
  const session = new Session({ world: ({ restarts }) => ({ restarts, level: makeLevel(), update }) });
  const timeline = new Timeline(session, { memoryBudget: 8 * MEGABYTE });
  const played = new Set();
  while (session.restarts < 30) {
    played.add(session.world);
    timeline.advance(Controls.NONE);
    expect(timeline.byteLength).toBeLessThanOrEqual(8 * MEGABYTE);
  }
  const kept = new Set();
  session.observe({ restored: () => played.has(session.world) && kept.add(session.world) });
  for (let tick = timeline.end - 1; tick > 0; tick -= ROUND_TICKS) timeline.seek(tick);
  return kept.size;
}

test.each([
  ['a constant array', () => constant(new Uint8Array(MEGABYTE))],
  ['constant objects', () => constant({ rooms: [{ tiles: new Float64Array(MEGABYTE / 8) }] })],
  ['a mesh shape', () => terrain(12_000)],
  ['a tracked array', () => new TrackedArray(Uint8Array, MEGABYTE)],
  ['a plain array', () => new Uint8Array(MEGABYTE)],
])('a megabyte a round counts against the budget: %s', (_, makeLevel) => {
  expect(worldsKept(makeLevel)).toBeLessThanOrEqual(9);
});

test('a level that every round shares costs the budget nothing, however large', () => {
  const level = constant(new Uint8Array(20 * MEGABYTE));
  expect(worldsKept(() => level)).toBe(30);
});

test('however long the play, the oldest is forgotten before the budget is passed, and the rest still replays', () => {
  const game = { ...walkers, registry: {} };
  const timeline = new Timeline(new Session(game), { game, memoryBudget: MEGABYTE });
  let most = 0;
  for (let tick = 0; tick < 60_000; tick++) {
    timeline.advance(new Controls({ axes: { moveX: (tick % 97) / 97 } }));
    most = Math.max(most, timeline.byteLength);
  }
  expect(most).toBeLessThanOrEqual(MEGABYTE);
  expect(timeline.start).toBeGreaterThan(20_000);
  expect(timeline.end - timeline.start).toBeGreaterThan(15_000);

  const hash = timeline.session.hash();
  const { ok, session } = verifyRecording(game, timeline.recording());
  expect([ok, session.hash()]).toEqual([true, hash]);
  timeline.seek(timeline.start);
  timeline.seek(timeline.end);
  expect(timeline.session.hash()).toBe(hash);
});
