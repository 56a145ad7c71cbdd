import { constant, Session, STATE } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { expect, test, vi } from 'vitest';
import { withoutCaches } from './fixtures/save-file.js';

class Goblin {
  hp = 3;
}
class Orc {}
const first = {
  name: 'keep',
  version: '1',
  registry: { Goblin },
  world: () => ({
    gold: 0,
    mana: 5,
    level: constant([1, 2]),
    boss: new Goblin(),
    foes: [],
    cheer: () => {},
    update() {},
  }),
};
const second = {
  name: 'keep',
  version: '2',
  registry: { Orc, Goblin: Orc },
  world: () => ({ gold: 50, stamina: 9, level: constant([3]), boss: new Orc(), foes: [], update() {} }),
  migrate(world) {
    world.stamina += world.mana;
    delete world.mana;
    delete world.cheer;
  },
};
const session = new Session(first);
session.world.foes.push(new Goblin());
session.world.boss.hp = 1;
const bytes = saveGame(session, first);

test('a field added, a field removed, a class renamed and a level changed', () => {
  const { update, ...world } = loadGame(bytes, second).world;
  expect(world).toEqual({ gold: 0, stamina: 14, level: [3], boss: { hp: 1 }, foes: [{ hp: 3 }] });
  expect([world.boss.constructor, world.foes[0].constructor]).toEqual([Orc, Orc]);
});

test('migrate hears the old version, and only if it is another', () => {
  const migrate = vi.fn();
  loadGame(bytes, { ...first, migrate });
  const { world } = loadGame(bytes, { ...first, version: '1.1', migrate });
  expect(migrate.mock.calls).toEqual([[world, '1']]);
});

test('without migrate, the error names both versions', () => {
  expect(() => loadGame(bytes, { ...second, migrate: undefined })).toThrow(
    'This save is from version "1" of the game, and version "2" cannot open it.',
  );
});

test('what the game no longer has is named by its path, unless migrate replaces it', () => {
  const game = { ...second, registry: { Orc } };
  expect(() => loadGame(bytes, game)).toThrow('lacks the class "Goblin", needed at foes[0]');
  expect(() => loadGame(bytes, { ...second, migrate() {} })).toThrow('lacks what a new world had at cheer');
  const migrate = (world) => {
    second.migrate(world);
    world.foes = world.foes.map((foe) => Object.assign(new Orc(), foe));
  };
  expect(loadGame(bytes, { ...game, migrate }).world.foes[0]).toBeInstanceOf(Orc);
});

test('a migrate that throws gives an error for the player, with the cause', () => {
  const cause = new Error('no mana');
  const migrate = () => {
    throw cause;
  };
  expect(() => loadGame(bytes, { ...second, migrate })).toThrow(
    expect.objectContaining({ reason: 'incompatible', cause }),
  );
});

test('a table that all worlds share takes the values of the patch', () => {
  const withTable = (version, ...values) => {
    const [table, curve] = [{ values }, Float32Array.from(values)];
    return { ...first, version, migrate() {}, world: () => ({ table, curve, update() {} }) };
  };
  const old = withTable('1', 1, 2);
  const { table, curve } = loadGame(saveGame(new Session(old), old), withTable('2', 3, 4)).world;
  expect([table.values, [...curve]]).toEqual([
    [3, 4],
    [3, 4],
  ]);
});

const shapeCodec = {
  name: 'shape',
  origin: ({ size }) => Array(40).fill(size),
  create: ([size]) => shape(size),
};
const shape = (size) => ({
  size,
  [STATE]: { codec: shapeCodec, hash: (self, hasher) => hasher.number(self.size) },
});
const solverGame = (version, cacheRevision, ...sizes) => {
  const codec = {
    name: 'solver',
    cacheRevision,
    write: ({ shapes }) => shapes,
    writeCache: () => 'warm',
    read: (solver, shapes, cache) => Object.assign(solver, { shapes, cache }),
  };
  const parts = ({ shapes }) => shapes.map((part, index) => [`shape ${index}`, part]);
  const protocol = { covers: ['shapes', 'cache'], codec, parts, save() {}, restore() {}, hash() {} };
  const world = () => ({ solver: { shapes: sizes.map(shape), [STATE]: protocol }, update() {} });
  return { name: 'solver', version, registry: {}, world, migrate() {} };
};
const solved = saveGame(new Session(solverGame('1', 1, 10, 20)), solverGame('1', 1));

test.each([
  ['nothing has changed', solved, solverGame('1', 1, 10, 20), 'warm'],
  ['its revision differs', solved, solverGame('1', 2, 10, 20), undefined],
  ["the game's version differs", solved, solverGame('2', 1, 10, 20), undefined],
  ['a shape has changed', solved, solverGame('1', 1, 10, 21), undefined],
  ['its section is gone', withoutCaches(solved), solverGame('1', 1, 10, 20), undefined],
])('a cache is kept only while it is valid: %s', (_, save, game, cache) => {
  expect(loadGame(save, game).world.solver.cache).toBe(cache);
});

test.each([
  ['changed', [10, 21], [10, 21]],
  ['moved', [5, 10, 20], [10, 20]],
  ['changed and moved', [21, 10], [10, 21]],
])('a part that a patch has %s is found', (_, sizes, expected) => {
  const { solver } = loadGame(solved, solverGame('2', 1, ...sizes)).world;
  expect(solver.shapes.map(({ size }) => size)).toEqual(expected);
});

/** Saves `before` once `play` has changed it, and opens that in `after`. */
function patch(before, play, after, registry = {}, laterRegistry = registry) {
  const gameOf = (version, build, registry) => ({
    name: 'lists',
    version,
    registry,
    world: () => ({ ...build(), update() {} }),
    migrate() {},
  });
  const game = gameOf('1', before, registry);
  const played = new Session(game);
  play(played.world);
  return loadGame(saveGame(played, game), gameOf('2', after, laterRegistry)).world;
}

const towers =
  (...places) =>
  () => ({ towers: places.map((x) => ({ x, shots: 0, aim: () => x })) });
function fire({ towers }) {
  for (const tower of towers.reverse()) tower.shots = tower.x;
}

test.each([
  ['adds one in front', [9, 1, 2, 3]],
  ['adds one between', [1, 9, 2, 3]],
  ['changes their order', [3, 1, 2]],
])("a list's elements keep their own arrow functions when a patch %s", (_, places) => {
  const world = patch(towers(1, 2, 3), fire, towers(...places));
  expect(world.towers.map(({ x, shots, aim }) => [x, shots, aim()])).toEqual([3, 2, 1].map((x) => [x, x, x]));
});

test("an element that a patch removes does not take another's arrow function", () => {
  expect(() => patch(towers(1, 2, 3), fire, towers(2, 3))).toThrow(/lacks .* at towers\[0\]\.aim/);
});

test('an element keeps its unregistered class when a patch adds one in front', () => {
  class Troll {
    size = 3;
  }
  const world = patch(
    () => ({ foes: [new Goblin()] }),
    ({ foes }) => foes[0].hp--,
    () => ({ foes: [new Troll(), new Goblin()] }),
  );
  expect(world.foes).toStrictEqual([Object.assign(new Goblin(), { hp: 2 })]);
});

test.each([
  ['a list of constants', (items) => items.map((item) => constant(item))],
  ['a constant list', constant],
])('a reference into %s follows its item through a patch', (_, mark) => {
  const armoury =
    (...items) =>
    () => ({ items: mark(items.map(([name, damage]) => ({ name, damage }))), held: [] });
  const before = armoury(['club', 1], ['axe', 2]);
  const take = (world) => world.held.push(...world.items);
  const heldIn = (after) => patch(before, take, after).held.map(({ name, damage }) => name + damage);
  expect(heldIn(armoury(['bow', 5], ['club', 1], ['axe', 2]))).toEqual(['club1', 'axe2']);
  expect(heldIn(armoury(['bow', 5], ['club', 1], ['axe', 3]))).toEqual(['club1', 'axe3']);
  expect(heldIn(armoury(['club', 4], ['axe', 3], ['bow', 5]))).toEqual(['club4', 'axe3']);
});

test('a reference into a registered list follows its item through a patch', () => {
  const WEAPONS = [{ name: 'club' }, { name: 'axe' }];
  const later = { WEAPONS: [{ name: 'bow' }, { name: 'club' }, { name: 'axe' }] };
  const empty = () => ({ held: [] });
  const { held } = patch(empty, ({ held }) => held.push(WEAPONS[1]), empty, { WEAPONS }, later);
  expect(held[0]).toBe(later.WEAPONS[2]);
});

test('an async migrate is refused, as play would begin before its changes', () => {
  expect(() => loadGame(bytes, { ...first, version: '2', async migrate() {} })).toThrow(
    /must be synchronous/,
  );
});

test("a session is not saved as another game's", () => {
  expect(() => saveGame(session, { ...first, name: 'other' })).toThrow(
    /game.name must be the session's own, "keep"/,
  );
});
