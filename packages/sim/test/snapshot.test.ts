import { runInNewContext } from 'node:vm';
import { constant, diffState, findNaN, mulberry32, Session, STATE } from '@drift/sim';
import { describe, expect, test } from 'vitest';

const sessionOf = (state) => new Session({ world: () => ({ state, update() {} }) });

/** Changes the state after a snapshot, and checks that the hash sees both the change and its undoing. */
function undo(state, change) {
  const session = sessionOf(state);
  const hash = session.hash();
  const before = session.snapshot();
  change(state);
  const changed = session.hash();
  const after = session.snapshot();
  expect(changed).not.toBe(hash);
  for (const [snapshot, expected] of [
    [before, hash],
    [after, changed],
    [before, hash],
  ]) {
    session.restore(snapshot);
    expect(session.hash()).toBe(expected);
  }
  return state;
}

const explode = () => {
  throw new Error('an accessor was called');
};

describe('objects', () => {
  test('what was removed returns in its place, and what was added goes', () => {
    const kept = { deep: 1 };
    const state = undo({ a: 1, b: kept, c: 3 }, (object) => {
      delete object.a;
      delete object.b;
      kept.deep = 2;
      Object.assign(object, { d: 4, a: 1 });
    });
    expect(JSON.stringify(state)).toBe('{"a":1,"b":{"deep":1},"c":3}');
    expect(state.b).toBe(kept);
  });

  test('symbol keys are state, even one added later', () => {
    const [first, later] = [Symbol('first'), Symbol('later')];
    expect(undo({ [first]: 1 }, (object) => object[first]++)[first]).toBe(1);
    for (const state of [{ a: 1 }, [1]]) {
      undo(state, (object) => Object.assign(object, { [later]: 1 }));
      expect(later in state).toBe(false);
    }
  });

  test('a key named __proto__ is a key like any other', () => {
    const state = undo(JSON.parse('{"__proto__":{"x":1}}'), (object) =>
      Reflect.deleteProperty(object, '__proto__'),
    );
    expect(Object.keys(state)).toEqual(['__proto__']);
    expect(Object.getPrototypeOf(state)).toBe(Object.prototype);
  });

  test('inherited properties are not state, and an own one that hides one is', () => {
    const defaults = { speed: 1 };
    const state = undo(Object.assign(Object.create(defaults), { speed: 1 }), (object) => delete object.speed);
    expect(Object.keys(state)).toEqual(['speed']);
    expect(undo(Object.create(null), (object) => Object.assign(object, { a: 1 })).a).toBeUndefined();
  });

  test.each([
    ['an object', () => ({ count: 0 })],
    ['an array', () => [0]],
    ['a Map', () => new Map()],
  ])('no accessor of %s is called, whenever it was added', (_, make) => {
    const accessor = { get: explode, set: explode, enumerable: true, configurable: true };
    const grow = (object) => Object.assign(object, { more: 1 });
    undo(Object.defineProperty(make(), 'early', accessor), grow);
    undo(make(), (object) => grow(Object.defineProperty(object, 'late', accessor)));
  });

  test('a lazy getter that replaced itself comes back', () => {
    const state = {
      get area() {
        Object.defineProperty(this, 'area', { value: 6 });
        return 6;
      },
    };
    undo(state, (object) => object.area);
    expect(Object.getOwnPropertyDescriptor(state, 'area').get).toBeDefined();
  });

  test('frozen objects are walked and never written', () => {
    const state = Object.freeze({ list: Object.freeze([{ n: Number.NaN }]), map: Object.freeze(new Map()) });
    undo(state, ({ list, map }) => {
      list[0].n = 1;
      map.set(1, 2);
    });
    expect([state.list[0].n, state.map.size]).toEqual([Number.NaN, 0]);
  });

  test('an object that was changed and then frozen is named, and the rest is restored', () => {
    const state = { stuck: { n: 1 }, free: { n: 1 } };
    const session = sessionOf(state);
    const saved = session.snapshot();
    state.stuck.n = state.free.n = 2;
    Object.freeze(state.stuck);
    expect(() => session.restore(saved)).toThrow(/^restore: state.stuck cannot be put back/);
    expect(state.free.n).toBe(1);
  });

  test('a prototype that was changed comes back', () => {
    class Egg {}
    class Hen {}
    const session = sessionOf(new Egg());
    const egg = session.snapshot();
    Object.setPrototypeOf(session.world.state, Hen.prototype);
    const hen = session.snapshot();
    session.restore(egg);
    expect(session.world.state).toBeInstanceOf(Egg);
    session.restore(hen);
    expect(session.world.state).toBeInstanceOf(Hen);
  });

  test('a function is kept by identity', () => {
    const state = { mode: Math.floor };
    const session = sessionOf(state);
    const saved = session.snapshot();
    state.mode = Math.ceil;
    session.restore(saved);
    expect(state.mode).toBe(Math.floor);
  });

  test('a chain of 100,000 costs no stack', () => {
    const tail = { n: 0 };
    let head = tail;
    for (let link = 0; link < 100_000; link++) head = { next: head };
    undo(head, () => tail.n++);
    expect(tail.n).toBe(0);
  });
});

describe('arrays', () => {
  test.each([3, 100])('holes, named properties and length return, at length %i', (length) => {
    const dense = () => Array.from({ length }, () => undefined);
    const changes = [
      (array) => delete array[1],
      (array) => array.length++,
      (array) => array.pop(),
      (array) => array.push(-0),
      (array) => Object.assign(array, { note: 1 }),
      (array) => delete Object.assign(array, { note: 1 })[1],
    ];
    for (const change of changes) {
      const array = undo(dense(), change);
      expect([array.length, Object.keys(array)]).toEqual([length, Object.keys(dense())]);
    }
    expect(Object.keys(undo(new Array(length), (array) => array.fill(undefined)))).toEqual([]);
  });

  test('a huge sparse array costs only its elements', () => {
    const array = [];
    array[4e9] = 'far';
    expect(undo(array, (sparse) => Object.assign(sparse, { length: 0 }))[4e9]).toBe('far');
  });
});

describe('built-in types', () => {
  test('a Map and a Set return in their order', () => {
    const key = {};
    const state = { map: new Map([key, 'b'].map((item) => [item, 1])), set: new Set([key, 'b']) };
    undo(state, ({ map, set }) => {
      map.delete(key);
      map.set(key, 1);
      set.delete(key);
      set.add(key);
    });
    expect([...state.map.keys()][0]).toBe(key);
    expect([...state.set][0]).toBe(key);
  });

  test('subclasses keep their fields, and their overrides are not run', () => {
    class Bag extends Map {
      sets = 0;
      set(key, value) {
        this.sets++;
        return super.set(key, value);
      }
      get [Symbol.toStringTag]() {
        return explode();
      }
    }
    class Queue extends Array {
      head = 0;
    }
    class Grid extends Uint8Array {
      width = 2;
    }
    const state = { bag: new Bag().set('a', 1), queue: new Queue(), grid: new Grid(4) };
    undo(state, ({ bag, queue, grid }) => {
      bag.set('a', 2);
      queue.push(++queue.head);
      grid[0] = grid.width++;
    });
    const { bag, queue, grid } = state;
    expect([bag.sets, bag.get('a'), queue.head, queue.length, grid.width, grid[0]]).toEqual([
      1, 1, 0, 0, 2, 0,
    ]);
  });

  test('views that share a buffer still share it, and bytes outside them are left alone', () => {
    const buffer = new ArrayBuffer(32);
    const state = { view: new DataView(buffer, 8, 8), big: new BigInt64Array(buffer, 8, 2) };
    undo(state, ({ view }) => {
      view.setUint8(0, 5);
      new Uint8Array(buffer)[0] = 9;
    });
    expect([state.big[0], new Uint8Array(buffer)[0]]).toEqual([0n, 9]);
    expect(state.big.buffer).toBe(buffer);
  });

  test('a resizable buffer returns to its size', () => {
    const buffer = new ArrayBuffer(4, { maxByteLength: 16 });
    expect([...undo(new Uint8Array(buffer).fill(7), () => buffer.resize(1))]).toEqual([7, 7, 7, 7]);
    expect(undo(buffer, () => buffer.resize(16)).byteLength).toBe(4);
  });

  test('dates, patterns, errors and big integers', () => {
    expect(undo(new Date(5), (date) => date.setTime(6)).getTime()).toBe(5);
    expect(undo(/a/g, (pattern) => pattern.exec('aa')).lastIndex).toBe(0);
    expect(undo(new Error('x'), (error) => Object.assign(error, { code: 1 })).code).toBeUndefined();
    expect(undo({ n: 1n << 70n }, (object) => object.n++).n).toBe(1n << 70n);
  });

  test('objects from another realm', () => {
    expect(undo(runInNewContext('new Map()'), (map) => map.set(1, 1)).size).toBe(0);
    expect(undo(runInNewContext('new Date(5)'), (date) => date.setTime(6)).getTime()).toBe(5);
  });

  test.each([
    ['WeakMap', new WeakMap()],
    ['WeakSet', new (class extends WeakSet {})()],
    ['WeakRef', new WeakRef({})],
    ['Promise', Promise.resolve()],
    ['Generator', (function* () {})()],
    ['Array Iterator', [].values()],
    ['URL', new URL('https://example.com')],
    ['AbortController', new AbortController()],
    ['Intl.Collator', new Intl.Collator()],
  ])('a %s is refused by its path', (name, opaque) => {
    const session = sessionOf({ enemies: [{}, new Map([['a b', { cache: opaque }]])] });
    const problem = `state.enemies[1].get("a b").cache is a ${name}`;
    expect(() => session.snapshot()).toThrow(`snapshot: ${problem}`);
    expect(() => session.hash()).toThrow(`hash: ${problem}`);
  });
});

describe('taking over', () => {
  test('a packed object saves itself once, however many fields reach it', () => {
    let saves = 0;
    let hidden = 1;
    const packed = {
      unreadable: new WeakMap(),
      [STATE]: {
        save() {
          saves++;
          return hidden;
        },
        restore: (_, saved) => {
          hidden = saved;
        },
        byteLength: () => 5000,
        hash: (_, hasher) => hasher.number(hidden),
        describe: () => hidden,
      },
    };
    undo([packed, packed], () => hidden++);
    expect([hidden, saves]).toEqual([1, 2]);
    expect(sessionOf(packed).snapshot().byteLength).toBeGreaterThan(5000);
  });

  class Sparks {
    heights = new Float32Array(4);
    get [STATE]() {
      return { save() {}, restore() {}, hash() {}, describe: () => 'sparks' };
    }
  }
  class Fireworks extends Sparks {
    colours = new Uint8Array(2);
  }

  test.each([
    ['a generator', () => mulberry32(1)],
    ['a packed object', () => new Sparks()],
    ['an instance of its subclass', () => new Fireworks()],
  ])('the own fields of %s are ordinary state', (_, make) => {
    const scored = () => Object.assign(make(), { score: 0, loot: ['key'] });
    expect(undo(scored(), (packed) => packed.score++).score).toBe(0);
    expect(undo(scored(), (packed) => packed.loot.pop()).loot).toEqual(['key']);
    expect('late' in undo(make(), (packed) => Object.assign(packed, { late: 1 }))).toBe(false);
    const broken = { packed: Object.assign(scored(), { score: Number.NaN }) };
    expect(diffState({ packed: scored() }, broken).map(({ message }) => message)).toEqual([
      'packed.score: 0 → NaN',
    ]);
    expect(findNaN(broken)).toBe('packed.score');
  });

  test("a subclass's typed array is state too", () => {
    expect(undo(new Fireworks(), ({ colours }) => colours[0]++).colours[0]).toBe(0);
  });

  test('constant data is hashed by content and never copied, frozen or not', () => {
    const level = (height) => ({ heights: new Float32Array(100_000).fill(height) });
    const state = level(1);
    const session = sessionOf(state);
    expect(session.snapshot().byteLength).toBeGreaterThan(400_000);
    constant(state);
    expect(session.snapshot().byteLength).toBeLessThan(1000);
    expect(session.hash()).toBe(sessionOf(constant(Object.freeze(level(1)))).hash());
    expect(session.hash()).not.toBe(sessionOf(constant(level(2))).hash());
  });
});
