import { Controls } from '@drift/input';
import { mulberry32, restart } from '@drift/sim';
import fc from 'fast-check';

/** Every kind of input steers this world, and it restarts, emits and throws on request. */
class Walkers {
  x = 0;
  jumps = 0;
  aim = 0;
  visitors = [];

  constructor(setup, speed) {
    this.random = mulberry32(setup.seed + setup.restarts);
    this.best = setup.carry ?? 0;
    Object.defineProperty(this, 'speed', { value: speed });
  }

  update({ inputs, dt, emit }) {
    inputs.forEach((input, seat) => {
      if (input.joined || input.left) this.visitors.push(seat);
      this.x += input.axis('moveX') * this.speed * dt;
      if (input.pointer?.down) this.aim += input.pointer.x - input.pointer.y;
      if (input.pressed('jump')) {
        this.jumps += this.random.int(1, 6);
        emit('jump');
      }
      if (input.pressed('crash')) throw new Error(`fell at ${this.x}`);
      if (input.pressed('again')) restart(this.jumps);
    });
  }
}

export const walkersAt = (speed, version = '1') => ({
  name: 'walkers',
  version,
  world: (setup) => new Walkers(setup, speed),
});
export const walkers = walkersAt(3);

export const hold = (...keys) => new Controls({ keys });
export const right = new Controls({ axes: { moveX: 1 } });
export const repeat = (controls, steps) => Array.from({ length: steps }, () => controls);

/** Seeded play with everything in it but a crash. */
export function script(steps, seed = 1) {
  const random = mulberry32(seed);
  let controls = Controls.NONE;
  return Array.from({ length: steps }, () => {
    if (random() < 0.2) {
      const keys = random() < 0.03 ? ['again'] : random() < 0.4 ? ['jump'] : [];
      controls = new Controls({ keys, axes: { moveX: random.int(-4, 4) / 4 } });
    }
    return controls;
  });
}

const name = fc.oneof(
  fc.constantFrom('jump', 'again', 'moveX', '__proto__', 'constructor', '', 'key:a', 'empty', '跳ぶ"\n'),
  fc.string({ maxLength: 3 }),
);
const amount = fc.oneof(fc.constantFrom(-1, -0, 0, 0.5, 1), fc.double({ min: -1e9, max: 1e9, noNaN: true }));

const anyControls = fc
  .record({
    keys: fc.array(name, { maxLength: 3 }),
    axes: fc.array(fc.tuple(name, amount), { maxLength: 3 }).map(Object.fromEntries),
    pointer: fc.option(fc.record({ x: amount, y: amount }), { freq: 2 }),
    pointerDown: fc.boolean(),
  })
  .map((data) => new Controls(data));

/** Steps for two seats, with holds both shorter and longer than the recorder's blocks. */
export const anySteps = fc
  .array(
    fc.tuple(
      fc.tuple(fc.option(anyControls), fc.option(anyControls)),
      fc.constantFrom(1, 1, 1, 2, 3, 4, 63, 70, 500),
    ),
    { maxLength: 20 },
  )
  .map((holds) => holds.flatMap(([seats, steps]) => repeat(seats, steps)));
