import { Controls } from '@drift/input';
import { drive, Restart, restart } from '@drift/sim';
import { describe, expect, test } from 'vitest';

const JUMP = new Controls({ keys: ['jump'] });
const idle = () => ({ update() {} });

/** The ticks at which `when(step)` held. */
function ticksWhen(when, options) {
  const ticks = [];
  drive({ ...options, world: () => ({ update: (step) => void (when(step) && ticks.push(step.tick)) }) });
  return ticks;
}

describe('time', () => {
  test.each([
    [0.1, 60, 6],
    [0.3, 10, 3],
    [2.5, 144, 360],
  ])('a press from %f s at %i Hz has its edge on step %i', (from, tickRate, step) => {
    const controls = (elapsed) => (elapsed >= from ? JUMP : Controls.NONE);
    expect(ticksWhen(({ input }) => input.pressed('jump'), { seconds: 3, tickRate, controls })).toEqual([
      step,
    ]);
  });

  test.each([
    [2.05, 60, 123],
    [0.29, 100, 29],
    [0.008, 60, 0],
  ])('%f s at %i Hz is %i steps of exactly 1 / tickRate', (seconds, tickRate, steps) => {
    expect(ticksWhen(({ dt }) => dt === 1 / tickRate, { seconds, tickRate })).toHaveLength(steps);
  });

  test('controls comes before each step and onStep after it', () => {
    const calls = [];
    drive({
      world: () => ({ update: ({ tick }) => void calls.push(`step ${tick}`) }),
      seconds: 1,
      tickRate: 2,
      controls: (elapsed) => {
        calls.push(`controls ${elapsed}`);
        return Controls.NONE;
      },
      onStep: (elapsed) => calls.push(`onStep ${elapsed}`),
    });
    expect(calls).toEqual(['controls 0', 'step 0', 'onStep 0.5', 'controls 0.5', 'step 1', 'onStep 1']);
  });

  test('with no steps it returns the fresh world, built from the defaults', () => {
    const last = drive({ world: (setup) => ({ setup, update() {} }), seconds: 0 });
    expect(last.setup).toEqual({ seed: 0, restarts: 0, players: 1, carry: undefined });
  });
});

describe('Restart', () => {
  test('a key held across it gives no new press, and the steps run on', () => {
    const worlds = [];
    const seen = [];
    let presses = 0;
    const last = drive({
      seconds: 10 / 60,
      seed: 7,
      controls: () => JUMP,
      onStep: (_, world) => seen.push(worlds.indexOf(world)),
      world(setup) {
        const world = {
          setup,
          ticks: [],
          update({ tick, input }) {
            this.ticks.push(tick);
            if (input.pressed('jump')) presses++;
            if (tick === 4) throw new Restart({ score: 3 });
          },
        };
        worlds.push(world);
        return world;
      },
    });
    expect(worlds).toHaveLength(2);
    expect(presses).toBe(1);
    expect(seen).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 1, 1]);
    expect(last.ticks).toEqual([5, 6, 7, 8, 9]);
    expect(last.setup).toEqual({ seed: 7, restarts: 1, players: 1, carry: { score: 3 } });
  });

  test('events emitted before it arrive', () => {
    const arrived = [];
    const update = (step) => {
      step.emit('won');
      step.emit('cheer');
      restart();
    };
    drive({
      world: () => ({ update }),
      seconds: 1,
      tickRate: 2,
      onStep: (_, __, events) => arrived.push(events),
    });
    expect(arrived[1]).toEqual([
      { tick: 1, index: 0, event: 'won' },
      { tick: 1, index: 1, event: 'cheer' },
    ]);
  });

  const thrown = new Restart();
  const raise = (value) => () => {
    throw value;
  };
  test.each([
    ['controls', thrown, { controls: raise(thrown) }],
    ['onStep', thrown, { onStep: raise(thrown) }],
    ['the builder', thrown, { world: raise(thrown) }],
    [
      'a later builder',
      thrown,
      { world: ({ restarts }) => (restarts ? raise(thrown)() : { update: restart }) },
    ],
    ['update, if it is no Restart', null, { world: () => ({ update: raise(null) }) }],
  ])('what is thrown from %s passes through unchanged', (_, value, options) => {
    let caught = 'nothing';
    try {
      drive({ world: idle, seconds: 1, ...options });
    } catch (error) {
      caught = error;
    }
    expect(caught).toBe(value);
  });
});

describe('seats', () => {
  test('joining and leaving are edges, and leaving releases what was held', () => {
    const controls = (elapsed) => [Controls.NONE, elapsed >= 2 && elapsed < 4 ? JUMP : null];
    const options = { seconds: 6, tickRate: 1, players: 2, controls };
    expect(ticksWhen(({ inputs }) => inputs[1].joined && inputs[1].pressed('jump'), options)).toEqual([2]);
    expect(ticksWhen(({ inputs }) => inputs[1].present, options)).toEqual([2, 3]);
    expect(ticksWhen(({ inputs }) => inputs[1].left && inputs[1].released('jump'), options)).toEqual([4]);
    expect(ticksWhen(({ input, inputs }) => input !== inputs[0], options)).toEqual([]);
  });

  test('with no controls every seat is filled; a lone Controls fills the first', () => {
    const options = { seconds: 1, tickRate: 1, players: 2 };
    const second = ({ inputs }) => inputs[1].present;
    expect(ticksWhen(second, options)).toEqual([0]);
    expect(ticksWhen(second, { ...options, controls: () => JUMP })).toEqual([]);
  });
});

test.each([
  [{ seconds: -1 }, /^drive: seconds must be .* got -1$/],
  [{ seconds: Number.NaN }, /seconds .* got NaN/],
  [{ seconds: Number.POSITIVE_INFINITY }, /seconds .* got Infinity/],
  [{ seconds: '3' }, /seconds .* got "3"/],
  [{ seconds: undefined }, /seconds .* got undefined/],
  [{ tickRate: 0 }, /^drive: tickRate must be a positive number, got 0$/],
  [{ seed: 0.5 }, /seed .* got 0.5/],
  [{ players: 0 }, /players .* got 0/],
  [{ players: 1e9 }, /players .* got 1000000000/],
  [{ world: {} }, /world must be a function .* got an object/],
  [{ world: () => undefined }, /world\(\) .* update method, got undefined/],
  [{ world: async () => idle() }, /world\(\) .* got a Promise/],
  [{ controls: JUMP }, /controls must be a function/],
  [{ onStep: 1 }, /onStep must be a function, got 1/],
  [{ controls: () => undefined }, /controls\(\) .* got undefined/],
  [{ controls: () => ({ keys: ['jump'] }) }, /controls\(\) must be a Controls.* got an object/],
  [{ controls: () => [JUMP, JUMP] }, /an array of 1 .* got an array of 2/],
  [{ controls: () => [JUMP, undefined], players: 2 }, /controls\(\)\[1\] .* got undefined/],
  [{ world: () => ({ update: async () => restart() }) }, /update must be synchronous.* got a Promise/],
])('a bad argument is named with its value: %o', (options, message) => {
  expect(() => drive({ world: idle, seconds: 1, ...options })).toThrow(message);
});
