import { Controls } from '@drift/input';
import { vec3 } from '@drift/math/vectors';
import { Session } from '@drift/sim';
import { expect, test } from 'vitest';
import { loadDungeon } from '../src/rules/game.js';
import { Prop } from '../src/rules/prop.js';
import { Skeleton } from '../src/rules/skeleton.js';

const game = await loadDungeon();
const hold = (keys = [], moveX = 0, moveY = 0) => new Controls({ keys, axes: { moveX, moveY } });
const [IDLE, NORTH, ATTACK, GRAB] = [hold(), hold([], 0, -1), hold(['attack']), hold(['grab'])];

/** A level with the knight at x, z, and only the given skeletons. */
function stage([x, z], skeletons = [], { depth = 0, players = 1 } = {}) {
  const session = new Session({ ...game, players, carry: { depth, seconds: 0 } });
  const { world } = session;
  const [knight] = world.knights;
  knight.walker.teleport(x, 0.81, z);
  world.skeletons = skeletons.map(([x, z], id) => new Skeleton(id, 'skeleton', [x, 0, z]));
  const events = [];
  function run(seconds, ...controls) {
    for (let tick = 0; tick < Math.round(60 * seconds); tick++) {
      events.push(...session.advance(controls).map(({ event }) => event));
    }
  }
  const count = (type) => events.filter((event) => event.type === type).length;
  return { session, world, knight, foe: world.skeletons[0], events, run, count };
}

test('three cuts fell a skeleton, whose bones come to rest and are cleared away', () => {
  const { world, foe, run, count } = stage([8, 42], [[8, 40.5]]);
  run(1.1, ATTACK);
  expect([count('hit'), foe.health]).toEqual([3, 0]);
  run(3, IDLE);
  expect(Math.max(...foe.ragdoll.bodies.map(({ y }) => y))).toBeLessThan(0.6);
  run(1.5, IDLE);
  expect([world.skeletons, foe.ragdoll.alive]).toEqual([[], false]);
});

test('a skeleton behind a wall walks round it and strikes', () => {
  const { world, knight, foe, run } = stage([7, 27], [[13, 27]]);
  expect(world.isOpenBetween(knight.place, foe.place)).toBe(false);
  run(5, IDLE);
  expect(foe.place[0]).toBeLessThan(9);
  expect(knight.health).toBeLessThan(100);
});

test('a door holds back a knight and a skeleton until the third blow', () => {
  const { world, knight, foe, run, count } = stage([7, 41], [[7, 34]]);
  run(3, NORTH);
  expect([knight.place[2] > 38, foe.place[2] < 38, foe.agent.status]).toEqual([true, true, 'blocked']);
  run(0.8, hold(['attack'], 0, -1));
  expect([count('knock'), world.doors[0].isBroken, foe.health]).toEqual([2, false, 34]);
  run(0.3, ATTACK);
  expect(world.doors[0].isBroken).toBe(true);
  run(2, hold([], 0.4, -1)); // Round the skeleton.
  expect(knight.place[2]).toBeLessThan(38);
});

test('a roll carries a knight 3.7 m, unharmed', () => {
  const { world, knight, run } = stage([6, 44]);
  run(0.2, hold(['roll'], 1, 0));
  knight.hurt(world, 10, [0, 0, 0]);
  run(0.5, IDLE);
  expect(knight.place[0] - 6).toBeCloseTo(3.7, 0);
  expect(knight.health).toBe(100);
});

test.each([
  ['pot', 34 - 25, 'shatter'],
  ['barrel', 0, 'knock'],
  ['keg', 0, 'blast'],
])('a thrown %s hits a skeleton that is 7 m away', (kind, health, event) => {
  const { world, knight, foe, run, count } = stage([5, 40], [[13, 40]]);
  world.props.push(new Prop(world.physics, kind, [5, 0, 41]));
  run(0.1, GRAB);
  run(0.1, IDLE);
  expect(knight.held.kind).toBe(kind);
  run(0.9, ATTACK);
  expect([knight.held, foe.health, count(event) > 0]).toEqual([null, health, true]);
});

test('a skeleton has half as much health again for each further knight', () => {
  const { foe, run } = stage([8, 42], [[8, 36]], { players: 3 });
  run(0.1, IDLE, IDLE, IDLE);
  expect([foe.isAwake, foe.health]).toEqual([true, 68]);
});

test('distant skeletons sleep until only two are left', () => {
  const { world, foe, run } = stage(
    [8, 44],
    [
      [10, 4],
      [14, 4],
      [18, 4],
    ],
  );
  run(0.1, IDLE);
  expect(world.foes.map(({ isAwake }) => isAwake)).toEqual([false, false, false]);
  foe.hurt(world, 100, [0, 0, 0]);
  run(0.1, IDLE);
  expect(world.foes.map(({ isAwake }) => isAwake)).toEqual([true, true]);
});

test('the bridge dips under a knight and bears him across', () => {
  const { world, knight, run } = stage([14, 18]);
  run(1, IDLE);
  const slat = world.bridges[0][7];
  const rest = slat.y;
  knight.walker.teleport(14, 0.7, slat.z);
  run(2, IDLE);
  expect(slat.y).toBeLessThan(rest - 0.01);
  run(1.3, NORTH);
  expect([knight.place[2] < 11, knight.health]).toEqual([true, 100]);
});

test('a fall into the chasm costs health, and puts a knight back on its edge', () => {
  const { knight, run } = stage([18, 18]);
  run(0.5, NORTH);
  run(1.5, IDLE);
  expect(knight.health).toBe(85);
  expect(vec3.distance(knight.place, [18, 0.8, 18])).toBeLessThan(0.5);
});

test('the cart mows down skeletons without overturning, and lets its driver out', () => {
  const { world, knight, run } = stage(
    [8, 39.6],
    [
      [22, 38],
      [25, 38.4],
      [28, 37.6],
    ],
    { depth: 1 },
  );
  run(0.1, GRAB);
  run(3, hold([], 1, 0));
  expect([world.foes.length, knight.isRiding, knight.place[0] > 30]).toEqual([0, true, true]);
  run(0.1, GRAB);
  run(1, IDLE);
  expect([knight.isRiding, knight.walker.grounded]).toEqual([false, true]);
});

test.each([-1, 1])('a rider gets out on the side that the stick points to: %i', (side) => {
  const { world, knight, run } = stage([8, 39.6], [], { depth: 1 });
  run(0.1, GRAB);
  run(0.1, IDLE);
  run(1 / 60, hold(['grab'], 0, side));
  expect(knight.place[2] - world.cart.place[2]).toBeCloseTo(1.5 * side, 0);
});

test('a fallen knight gets up while a friend stands, and the level restarts when none does', () => {
  const { session, world, knight, run, count } = stage([8, 44], [[14, 4]], { players: 2 });
  run(0.1, IDLE, IDLE);
  knight.hurt(world, 100, [0, 0, 0]);
  run(5.2, IDLE, IDLE);
  expect([knight.ragdoll, knight.health]).toEqual([null, 50]);
  knight.hurt(world, 100, [0, 0, 0]);
  run(3.2, IDLE, null);
  expect([count('lost'), session.world === world, session.world.knights[0].health]).toEqual([1, false, 100]);
});
