import { Controls } from '@drift/input';
import { hashState, mulberry32, Session, STATE } from '@drift/sim';
import { expect, test } from 'vitest';
import { RandomScene } from '../dynamics/random-scene.js';
import { addCrate, DT, run } from '../dynamics/stage.js';
import { copy, read, written } from './codec.js';

/** Every kind of thing, with a stack asleep and a body just removed. */
function busyScene(seed) {
  const session = new Session({ world: () => new RandomScene(seed) });
  const { physics } = session.world;
  const stack = [0, 1, 2].map((y) => addCrate(physics, [30, y, 0], { contactEvents: true }));
  physics.ignoreCollisions(stack[0], stack[2]);
  for (let tick = 0; tick < 100; tick++) session.advance(Controls.NONE);
  physics.removeBody(physics.bodies().find((body) => body.type === 'dynamic'));
  return session.world;
}

/** Each place in a tree that holds something, as [holder, key]. A typed array counts as several. */
function placesIn(holder, random) {
  if (ArrayBuffer.isView(holder)) {
    const count = Math.ceil(Math.sqrt(holder.length));
    return Array.from({ length: count }, () => [holder, random.int(0, holder.length - 1)]);
  }
  if (typeof holder !== 'object' || holder === null || STATE in holder) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key], random)]);
}

function damage(tree, random) {
  const [holder, key] = random.pick(placesIn(tree, random));
  const numbers = [
    0,
    1,
    -1,
    -2,
    31,
    32,
    1e6,
    2 ** 31 - 1,
    -(2 ** 31),
    0x7fc00000,
    0x5d000000,
    0.5,
    1e17,
    -1e17,
    1e300,
    NaN,
    Infinity,
  ];
  const near = [holder[key] + 1, holder[key] - 1, holder[key] ^ (1 << random.int(0, 31)), random.int(0, 70)];
  const others = [undefined, null, 'dynamic', {}, [], true, new Int32Array(32), new Float64Array(3)];
  if (ArrayBuffer.isView(holder[key]))
    holder[key] = random.pick([holder[key].slice(1), holder[key].reverse(), null]);
  else
    holder[key] = random.pick(random.pick(ArrayBuffer.isView(holder) ? [numbers, near] : [numbers, others]));
}

const TRIES = Number(process.env.DAMAGE_TRIES ?? 400);

test.each([1, 2])(
  'a damaged save is refused, or steps and harms no other world: scene %i',
  (seed) => {
    const random = mulberry32(seed * TRIES);
    const { physics, player, car } = busyScene(seed);
    const saved = { world: written(physics), player: written(player), car: written(car) };
    const [bystander, twin] = [busyScene(9).physics, busyScene(9).physics];
    run(twin, 30);
    const expected = hashState(twin);
    let refusals = 0;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      read(physics, saved.world);
      read(player, saved.player);
      read(car, saved.car);
      const before = hashState(physics);
      const { world, player: ownPlayer, car: ownCar } = copy(saved);
      const target = random.pick([world.cache, world.cache, world.data, world.data, ownPlayer, ownCar]);
      if (target === world.data && random() < 0.5) world.cache = undefined;
      for (let i = random.int(1, 2); i > 0; i--) damage(target, random);
      try {
        if (target === ownPlayer) read(player, ownPlayer);
        else if (target === ownCar) read(car, ownCar);
        else read(physics, world);
      } catch {
        expect(hashState(physics)).toBe(before);
        refusals++;
        continue;
      }
      for (let step = 0; step < 4; step++) {
        player.move(physics, DT, { moveX: 3 });
        if (car.body.alive) car.drive(DT, { throttle: 1 });
        physics.step(DT);
        if (step === 1) physics.setGravity(0, -5, 1);
      }
    }
    expect(refusals).toBeGreaterThan(0.2 * TRIES);
    expect(refusals).toBeLessThan(0.9 * TRIES);
    run(bystander, 30);
    expect(hashState(bystander)).toBe(expected);
  },
  60_000,
);

test('a world that is read back has the hash that it had, at any moment of any scene', () => {
  for (let seed = 0; seed < 4; seed++) {
    const session = new Session({ world: () => new RandomScene(seed) });
    const { physics } = session.world;
    for (let tick = 0; tick < 200; tick++) {
      session.advance(new Controls({ keys: tick % 5 ? [] : ['meddle'] }));
      if (tick % 3) continue;
      session.world.edit();
      const hash = session.hash();
      read(physics, written(physics));
      expect(session.hash(), `seed ${seed}, tick ${tick}`).toBe(hash);
    }
  }
});
