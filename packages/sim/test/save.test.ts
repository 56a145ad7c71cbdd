import { runInNewContext } from 'node:vm';
import { Controls } from '@drift/input';
import { constant, mulberry32, restart, Session, STATE } from '@drift/sim';
import { describeSave, loadGame, packData, saveGame, unpackData } from '@drift/sim/save';
import { runInEngine } from '@tools/engines';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { dungeon, playOn } from './fixtures/dungeon.js';
import { savedRuns } from './fixtures/saved-runs.js';

const gameOf = (build, registry = {}) => ({
  name: 'test',
  version: '1',
  registry,
  world: (setup) => ({ update() {}, ...build(setup) }),
});

/** Changes a new world, and returns the world that a save of it loads as. */
function reloaded(game, change = () => {}) {
  const session = new Session(game);
  change(session.world);
  const loaded = loadGame(saveGame(session, game), game);
  expect(loaded.hash()).toBe(session.hash());
  return loaded.world;
}

const madeLater = (state, registry) =>
  reloaded(
    gameOf(() => ({}), registry),
    (world) => Object.assign(world, { state }),
  ).state;

test('saved at any tick and loaded by minified code in another process, a game goes on bit for bit', async () => {
  const { runs, expected } = savedRuns(40);
  expect(await runInEngine('Node', new URL('./fixtures/go-on.ts', import.meta.url), runs)).toEqual(expected);
});

describe('what is made in mid-game', () => {
  test('any plain data comes back, with its keys in order', () => {
    const anything = fc.anything({
      key: fc.oneof(fc.string(), fc.constantFrom('__proto__', 'constructor', 'toString', '7', 'length')),
      stringUnit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)),
      withBigInt: true,
      withDate: true,
      withMap: true,
      withSet: true,
      withNullPrototype: true,
      withSparseArray: true,
      withTypedArray: true,
    });
    const survives = (state) => {
      expect(fc.stringify(madeLater(state))).toBe(fc.stringify(state));
    };
    fc.assert(fc.property(anything, survives), { seed: 14, numRuns: 300 });
  });

  test('numbers and text keep every bit', () => {
    const numbers = [
      -0,
      Number.NaN,
      -Infinity,
      5e-324,
      0.1,
      2 ** 25,
      -(2 ** 25),
      2 ** 31,
      2 ** 53,
      -(1n << 70n),
    ];
    const texts = [
      '\ufeffa mark that starts some long text',
      'half \ud83d of a pair',
      '跳ぶ😀'.repeat(99),
      '',
    ];
    expect(madeLater([...numbers, ...texts])).toEqual([...numbers, ...texts]);
  });

  test('views that shared a buffer still do, and a buffer keeps the bytes outside them', () => {
    const buffer = Uint8Array.from({ length: 32 }, (_, index) => index).buffer;
    const state = madeLater({ words: new Uint32Array(buffer, 8, 2), view: new DataView(buffer, 4), buffer });
    expect(state.words.buffer).toBe(state.buffer);
    expect(state.view.buffer).toBe(state.buffer);
    expect(new Uint8Array(state.buffer)).toEqual(new Uint8Array(buffer));
  });

  test("a new view of a builder's array still shows that array", () => {
    const world = reloaded(
      gameOf(() => ({ all: new Float32Array(8) })),
      (world) => Object.assign(world, { part: world.all.subarray(2, 4).fill(5) }),
    );
    world.part[0] = 9;
    expect([...world.all.subarray(1, 5)]).toEqual([0, 9, 5, 0]);
  });

  test('subclasses are made without running their code', () => {
    const built = vi.fn();
    class Queue extends Array {
      head = built();
    }
    class Grid extends Uint8Array {
      width = 2;
    }
    class Failure extends Error {
      code = 4;
    }
    const state = madeLater([Queue.of(1, 2), new Grid(4), new Failure('no'), /a/gy], {
      Queue,
      Grid,
      Failure,
    });
    expect(state.map((item) => item.constructor)).toEqual([Queue, Grid, Failure, RegExp]);
    expect([state[1].width, state[2].message, state[2].code]).toEqual([2, 'no', 4]);
    expect(built).toHaveBeenCalledTimes(1);
  });

  test('objects from another realm, a long chain and a huge sparse array', () => {
    expect(madeLater(runInNewContext('({ list: [new Map([[1, 2]])] })')).list[0].get(1)).toBe(2);
    let chain = null;
    for (let link = 0; link < 50_000; link++) chain = { next: chain };
    madeLater(chain);
    expect(madeLater(Object.assign([], { 4000000000: 'far' }))[4e9]).toBe('far');
  });

  class Orb {}
  class Fuse {
    #burnt = 0;
    burn() {
      return this.#burnt++;
    }
  }
  test.each([
    [new Orb(), "is an instance of Orb, which is not in the registry. Add Orb to the game's registry"],
    [function patrol() {}, 'is the function patrol, which is not in the registry'],
    [{ mode: Symbol('idle') }, 'holds Symbol(idle), which is not in the registry'],
    [new Fuse(), 'was made in mid-game and has #private members'],
    [
      Object.defineProperty({}, 'hp', { value: 3 }),
      'was made in mid-game and has the non-enumerable field hp',
    ],
    [
      Object.defineProperty({}, 'hp', { get() {}, enumerable: true }),
      'was made in mid-game and has its own getter hp',
    ],
    [Object.create({ speed: 1 }), 'is made from a prototype, which is not in the registry'],
    [new WeakMap(), 'is a WeakMap'],
    [{ [STATE]: { save() {}, restore() {}, hash() {} } }, 'saves itself and was made in mid-game'],
  ])('what cannot be saved is refused by its path: %#', (thing, problem) => {
    expect(() => madeLater([0, thing], { Fuse })).toThrow(`saveGame: state[1] ${problem}`);
  });
});

describe('what the builder made', () => {
  test('each object is found again after it has moved, with what its closures and #private fields hold', () => {
    class Guard {
      #post;
      seen = 0;
      constructor(post) {
        this.#post = post;
        this.look = () => (this.seen += this.#post);
      }
    }
    const game = gameOf(() => ({ guards: [1, 10, 100].map((post) => new Guard(post)) }));
    const { guards } = reloaded(game, (world) => world.guards.reverse().pop().look());
    expect(guards.map((guard) => guard.look())).toEqual([100, 10]);
    expect(guards[0].seen).toBe(100);
  });

  test('a field that play deleted stays deleted, and the others keep their order', () => {
    const { flags } = reloaded(
      gameOf(() => ({ flags: { a: 1, b: 2, c: 3 } })),
      ({ flags }) => delete flags.a && delete flags.b && Object.assign(flags, { a: 4 }),
    );
    expect(Object.entries(flags)).toEqual([
      ['c', 3],
      ['a', 4],
    ]);
  });

  test('constants, and what is inside them, are referred to and not stored', () => {
    const level = constant({ rooms: [{ heights: Float32Array.from({ length: 50_000 }, Math.random) }] });
    const game = gameOf(() => ({ level }));
    const session = new Session(game);
    session.world.room = level.rooms[0];
    const bytes = saveGame(session, game);
    expect(bytes.length).toBeLessThan(400);
    expect(loadGame(bytes, game).world.room).toBe(level.rooms[0]);
  });

  test('a class that play changed is kept', () => {
    class Egg {}
    class Hen {}
    const game = gameOf(() => ({ bird: new Egg() }), { Hen });
    expect(reloaded(game, ({ bird }) => Object.setPrototypeOf(bird, Hen.prototype)).bird).toBeInstanceOf(Hen);
  });

  test('an object that saves itself needs no codec, and keeps hold of the same objects', () => {
    class Squad {
      #members = [];
      add = (member) => this.#members.push(member);
      first = () => this.#members[0];
      [STATE] = {
        save: () => [...this.#members],
        restore: (_, saved) => this.#members.splice(0, Infinity, ...saved),
        hash: (_, hasher) => hasher.number(this.#members.length),
      };
    }
    const world = reloaded(
      gameOf(() => ({ squad: new Squad() })),
      (world) => world.squad.add(Object.assign(world, { hero: { hp: 3 } }).hero),
    );
    expect(world.squad.first()).toBe(world.hero);
  });

  test('a save never changes data that all worlds share, though the program has since been tuned', () => {
    const tuned = (speed) => {
      const config = { speed };
      return { config, game: gameOf(() => ({ config })) };
    };
    const [before, after] = [tuned(1), tuned(2)];
    expect(loadGame(saveGame(new Session(before.game), before.game), after.game).world.config).toBe(
      after.config,
    );
    expect(after.config.speed).toBe(2);

    const session = new Session(before.game);
    session.world.config.speed = 7;
    expect(() => loadGame(saveGame(session, before.game), after.game)).toThrow('would change config');
    expect(after.config.speed).toBe(2);
  });

  test('a world is rebuilt from its carry as it then was, though builder and play have changed it', () => {
    const game = gameOf(({ carry }) => ({
      door: (
        (level) => () =>
          level
      )(carry.level++),
      update: ({ tick }) => (tick === 1 ? restart(carry) : carry.log.push(tick)),
    }));
    const session = new Session({ ...game, carry: { level: 5, log: [] } });
    for (let step = 0; step < 4; step++) session.advance(Controls.NONE);
    const loaded = loadGame(saveGame(session, game), game);
    expect([loaded.world.door(), loaded.carry]).toEqual([6, { level: 7, log: [0, 2, 3] }]);
    expect([session.carry, loaded.roundStart]).toEqual([loaded.carry, 2]);
  });
});

test('saving a past snapshot gives the bytes of that moment, and nobody notices', () => {
  const session = new Session(dungeon);
  playOn(session, 3, 10);
  const [at, then] = [session.snapshot(), saveGame(session, dungeon)];
  playOn(session, 3, 600);
  expect(session.restarts).toBeGreaterThan(at.restarts);
  const hash = session.hash();
  const observer = { snapshotted: vi.fn(), restored: vi.fn(), loaded: vi.fn() };
  session.observe(observer);
  expect(saveGame(session, dungeon, { at })).toEqual(then);
  expect(session.hash()).toBe(hash);
  expect(Object.values(observer).flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test('a running session takes on a save, tells its observers, and can still go back', () => {
  const [ahead, behind] = [new Session(dungeon), new Session(dungeon)];
  playOn(ahead, 1, 50);
  playOn(behind, 2, 20);
  const [before, hash, loaded] = [behind.snapshot(), behind.hash(), vi.fn()];
  behind.observe({ loaded });
  const bytes = saveGame(ahead, dungeon);
  expect(loadGame(bytes, dungeon, { into: behind })).toBe(behind);
  expect(loaded.mock.calls).toEqual([[50, bytes]]);
  expect(playOn(behind, 1, 90)).toEqual(playOn(ahead, 1, 90));
  behind.restore(before);
  expect(behind.hash()).toBe(hash);
  expect(() => loadGame(bytes, dungeon, { into: new Session({ ...dungeon, seed: 9 }) })).toThrow(
    'its seed is 0, not 9',
  );
});

test('a save describes itself, from an ArrayBuffer too', () => {
  const session = new Session({ ...dungeon, seed: 8, tickRate: 30, players: 2 });
  playOn(session, 1, 3);
  expect(describeSave(saveGame(session, dungeon).buffer)).toMatchObject({
    game: { name: 'dungeon', version: '1' },
    seed: 8,
    tickRate: 30,
    players: 2,
    tick: 3,
  });
});

test('a session with no registry says so', () => {
  expect(() => saveGame(new Session({ world: dungeon.world }), dungeon)).toThrow(
    'the session has no registry',
  );
});

test('a checkpoint is packed with its maps, generators and classes', () => {
  class Hero {}
  const random = mulberry32(4);
  const bytes = packData({ bag: new Map([['key', new Hero()]]), random }, { Hero });
  const carry = unpackData(bytes, { Hero });
  expect([carry.bag.get('key').constructor, carry.random()]).toEqual([Hero, random()]);
  expect(() => unpackData(bytes)).toThrow('lacks the class "Hero"');
});
