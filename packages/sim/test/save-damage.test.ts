import { Controls } from '@drift/input';
import { hashState, mulberry32, Session } from '@drift/sim';
import { loadGame, MAX_SAVE_BYTES, packData, SaveError, saveGame } from '@drift/sim/save';
import { expect, test } from 'vitest';
import { dungeon, playOn } from './fixtures/dungeon.js';
import { mutated, resealed, respelled } from './fixtures/save-file.js';

const running = new Session(dungeon);
playOn(running, 5, 40);
const bytes = saveGame(running, dungeon);

function refusal(file, game = dungeon, options = {}) {
  try {
    loadGame(file, game, options);
  } catch (error) {
    expect(error).toBeInstanceOf(SaveError);
    return error.reason;
  }
}

test('each kind of bad file says which it is, and the running game is untouched', () => {
  const hash = running.hash();
  const huge = new Uint8Array(MAX_SAVE_BYTES + 1);
  huge.set(bytes);
  const files = {
    empty: new Uint8Array(0),
    truncated: bytes.subarray(0, -1),
    foreign: Buffer.from('{"format":"drift-recording"}'),
    newer: resealed(bytes.with(8, 2)),
    damaged: bytes.with(200, bytes[200] ^ 1),
    'too-large': huge,
    'other-game': saveGame(new Session({ ...dungeon, name: 'pong' }), { ...dungeon, name: 'pong' }),
    'other-version': saveGame(running, { ...dungeon, version: '0' }),
    incompatible: respelled(bytes, 'Fighter', 'Fighted'),
  };
  for (const [reason, file] of Object.entries(files))
    expect(refusal(file, dungeon, { into: running })).toBe(reason);
  expect(refusal(packData({ level: 1 }))).toBe('foreign');
  expect(running.hash()).toBe(hash);
});

test('a file that is cut anywhere is cut short', () => {
  for (let length = 1; length < bytes.length; length += 7)
    expect(refusal(bytes.subarray(0, length))).toBe('truncated');
});

const blank = { name: 'blank', version: '1', registry: {}, world: () => ({ update() {} }) };
const saveOf = (fields) => {
  const session = new Session(blank);
  Object.assign(session.world, fields);
  return saveGame(session, blank);
};

test('a small file that asks for much memory is refused', () => {
  const file = saveOf({ zeros: new Uint8Array(20e6) });
  expect(file.length).toBeLessThan(10_000);
  expect(refusal(file, blank, { memoryLimit: 10e6 })).toBe('too-large');
  expect(loadGame(file, blank).world.zeros.length).toBe(20e6);
});

test("a file's keys and class names reach no prototype", () => {
  const file = respelled(
    saveOf({ xxprotoxx: { evil: 1 }, bag: { xxprotoxx: { evil: 1 } } }),
    'xxprotoxx',
    '__proto__',
  );
  const { world } = loadGame(file, blank);
  expect([world.evil, world.bag.evil, {}.evil]).toEqual([undefined, undefined, undefined]);
  expect(Object.keys(world.bag)).toEqual(['__proto__']);
  expect(refusal(respelled(bytes, 'Fighter', 'valueOf'))).toBe('incompatible');
});

test('fuzzed behind its checksum, a save is refused or gives a session that steps, rewinds and saves', () => {
  // Rules that trust nothing, so that any exception is the engine's.
  const game = {
    ...dungeon,
    world: (setup) => Object.defineProperty(dungeon.world(setup), 'update', { value() {} }),
  };
  const shared = () => [Object, Array, Map, Function].map((type) => Reflect.ownKeys(type.prototype).length);
  const before = [shared(), hashState(dungeon.registry), running.hash()];
  const random = mulberry32(Number(process.env.FUZZ_SEED ?? 1));
  let opened = 0;
  for (let run = Number(process.env.FUZZ_RUNS ?? 1500); run > 0; run--) {
    let session;
    try {
      session = loadGame(mutated(bytes, random), game, { memoryLimit: 20e6 });
    } catch (error) {
      if (error instanceof SaveError) continue;
      throw error;
    }
    opened++;
    const [snapshot, hash] = [session.snapshot(), session.hash()];
    session.advance(Controls.NONE);
    session.restore(snapshot);
    expect(loadGame(saveGame(session, game), game).hash()).toBe(hash);
  }
  expect(opened).toBeGreaterThan(100);
  expect([shared(), hashState(dungeon.registry), running.hash()]).toEqual(before);
});
