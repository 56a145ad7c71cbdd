import { Controls } from '@drift/input';
import { drive, Session } from '@drift/sim';
import { ARENA, firstGame, ORB_COUNT, OrbRun } from 'first-game';
import { bot } from 'first-game/bot';
import { describe, expect, test } from 'vitest';
import { FERRY, SEESAW } from '../src/rules/arena.js';

const JUMP = new Controls({ keys: ['jump'] });
const move = (moveX, moveY, ...keys) => new Controls({ keys, axes: { moveX, moveY } });

function run(session, ticks, controls = Controls.NONE) {
  return Array.from({ length: ticks }, () => session.advance(controls).map(({ event }) => event)).flat();
}

function startingAt(...position) {
  const session = new Session(firstGame);
  session.world.player.teleport(...position);
  return session;
}

test('a held jump jumps once', () => {
  const game = drive({ ...firstGame, seconds: 3, controls: () => new Controls({ keys: ['jump'] }) });
  expect(game.jumps).toBe(1);
});

test('the player starts at [0, 1.2, 7], among 8 orbs', () => {
  const { player, orbs } = drive({ ...firstGame, seconds: 0 });
  expect([player.x, player.y, player.z, orbs.length]).toEqual([0, 1.2, 7, 8]);
});

test('walking ahead gathers the first orb, once', () => {
  const session = new Session(firstGame);
  const events = [...run(session, 50, move(0, -1)), ...run(session, 50, move(0, 1))];
  expect(events.filter(({ type }) => type === 'orb')).toEqual([
    { type: 'orb', seat: 0, at: [0, 0.9, 2.5], gathered: 1 },
  ]);
  expect(session.world.orbs.filter((orb) => orb.taken)).toHaveLength(1);
});

test('a round is always laid out the same, and the next one differently', () => {
  const orbsOf = (round) => new OrbRun({ carry: { round } }).orbs.map(({ x, y, z }) => [x, y, z]);
  expect(orbsOf(7)).toEqual(orbsOf(7));
  expect(orbsOf(7)).not.toEqual(orbsOf(8));
  expect(() => orbsOf(0)).toThrow('round must be a whole number from 1, got 0');
});

test('the clock counts down to a loss, and a jump then retries the round', () => {
  const session = new Session(firstGame);
  const events = run(session, 90 * 60 - 1);
  expect(events.map(({ type }) => type)).toEqual(Array(10).fill('countdown'));
  expect(run(session, 1)).toEqual([{ type: 'lost' }]);

  run(session, 30, move(0, -1, 'jump'));
  expect(session.world).toMatchObject({ phase: 'lost', gathered: 0, jumps: 0 });
  run(session, 40);
  run(session, 1, JUMP);
  expect(session.world).toMatchObject({ phase: 'playing', round: 1, timeLeft: 90 });
  expect(session.restarts).toBe(1);
});

test.each([
  [-1, 0, -10, 3.4, -10],
  [0, -1, 0, 3.4, -10],
  [1, 0, 10, 3.4, -10],
  [0, 1, 10, 1.8, 10],
])('the wall towards (%d, %d) cannot be jumped from the ledge beside it', (x, z, ...start) => {
  const session = startingAt(...start);
  for (let hop = 0; hop < 4; hop++) run(session, 30, move(x, z, 'jump')) && run(session, 10, move(x, z));
  const { player } = session.world;
  expect(player.x * x + player.z * z).toBeCloseTo(ARENA - player.radius, 1);
});

test('the player shoves crates', () => {
  const session = new Session(firstGame);
  const [crate] = session.world.crates;
  const before = crate.z;
  session.world.player.teleport(crate.x, 0.92, crate.z + 1.5);
  run(session, 40, move(0, -1));
  expect(crate.z).toBeLessThan(before - 1);
});

test('the ferry carries a rider to the tower', () => {
  const session = startingAt(FERRY.fromX, 3.32, FERRY.z);
  run(session, 60 * FERRY.seconds);
  expect(session.world.player.x).toBeCloseTo(FERRY.toX, 1);
  expect(session.world.player.ground).toBe(session.world.ferry);
});

test.each([-1, 1])('the seesaw tips under a player on side %d', (side) => {
  const session = startingAt(SEESAW.pivot[0] + 2 * side, 1.7, SEESAW.pivot[2]);
  run(session, 120);
  expect(2 * Math.asin(session.world.seesaw.getRotation()[2])).toBeCloseTo(-side * SEESAW.tilt, 1);
});

describe('in company', () => {
  const present = ({ world }) => world.runners.map(Boolean);

  test('characters come and go with their seats, even all of them', () => {
    const session = new Session({ ...firstGame, players: 4 });
    run(session, 1, [null, null, null, null]);
    const bodies = session.world.physics.bodyCount;
    expect(run(session, 1, [null, Controls.NONE, null, Controls.NONE])).toMatchObject([
      { type: 'join', seat: 1 },
      { type: 'join', seat: 3 },
    ]);
    expect(present(session)).toEqual([false, true, false, true]);
    run(session, 1, [null, null, null, null]);
    expect(session.world.physics.bodyCount).toBe(bodies);
  });

  test('wild axes from a peer are only full speed', () => {
    const xAfter = (axis) => drive({ ...firstGame, seconds: 1, controls: () => move(axis, axis) }).player.x;
    expect(xAfter(1e308)).toBe(xAfter(1));
  });

  test('four bots race for the orbs, and those present carry into the next round', () => {
    const session = new Session({ ...firstGame, players: 4 });
    while (session.world.phase === 'playing')
      session.advance([0, 1, 2, 3].map((seat) => bot(session.world, seat)));
    const { scores, phase } = session.world;
    expect(phase).toBe('won');
    expect(scores.reduce((sum, score) => sum + score)).toBe(ORB_COUNT);
    expect(Math.max(...scores)).toBeLessThan(ORB_COUNT);

    run(session, 60, [null, Controls.NONE, Controls.NONE, null]);
    run(session, 1, [null, Controls.NONE, JUMP, null]);
    expect(session.world).toMatchObject({ round: 2, scores: [0, 0, 0, 0] });
    expect(present(session)).toEqual([false, true, true, false]);
  });

  test('most orbs wins, and a tie has no winner', () => {
    const winnerOf = (...scores) =>
      Object.assign(new OrbRun({ players: 3, carry: { seats: [true, true, true] } }), { scores }).winner;
    expect([winnerOf(2, 5, 1), winnerOf(3, 2, 3)]).toEqual([1, null]);
  });
});
