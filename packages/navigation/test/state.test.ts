import { Controls } from '@drift/input';
import { NavMesh } from '@drift/navigation';
import { Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { expect, test, vi } from 'vitest';
import hashes, { bakePatrol, Patrol } from './patrol.js';

const baked = bakePatrol();
const navMesh = new NavMesh(baked);
const game = { name: 'patrol', version: '1', registry: { Patrol }, world: () => new Patrol(navMesh) };

function play(session, ticks) {
  for (let tick = 0; tick < ticks; tick++) session.advance(Controls.NONE);
  return session.hash();
}

test('steering goes the same way after a rewind, whatever another world does with the mesh', () => {
  const [session, other] = [new Session(game), new Session(game)];
  for (let round = 0; round < 10; round++) {
    const snapshot = session.snapshot();
    const first = play(session, 45);
    play(other, 17);
    session.restore(snapshot);
    expect(play(session, 45)).toBe(first);
  }
});

test('a save goes on bit for bit on a mesh that is built afresh, and does not hold the mesh', () => {
  const session = new Session(game);
  play(session, 250);
  const bytes = saveGame(session, game);
  const loaded = loadGame(bytes, { ...game, world: () => new Patrol(new NavMesh(baked)) });
  expect(play(loaded, 250)).toBe(play(session, 250));
  expect(Buffer.from(bytes).includes('drift-navmesh')).toBe(false);
});

test('a mesh that was made in mid-game is stored', () => {
  const session = new Session(game);
  session.world.navMesh = new NavMesh({ ...baked, stepHeight: 0.3 });
  play(session, 50);
  expect(play(loadGame(saveGame(session, game), game), 50)).toBe(play(session, 50));
});

test('nothing inexact and no clock is called, and the results are pinned', () => {
  const inexact = 'sin cos tan asin acos atan atan2 exp log log2 pow hypot cbrt random'.split(' ');
  const spies = [...inexact.map((name) => vi.spyOn(Math, name)), vi.spyOn(performance, 'now')];
  const results = hashes();
  const called = spies.filter((spy) => spy.mock.calls.length > 0).map((spy) => spy.getMockName());
  vi.restoreAllMocks();
  expect(called).toEqual([]);
  expect(results).toMatchSnapshot();
});
