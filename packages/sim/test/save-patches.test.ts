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
