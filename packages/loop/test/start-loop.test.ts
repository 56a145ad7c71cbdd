import { lerp, startLoop } from '@drift/loop';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const FRAME = 1000 / 60;

/** A loop on hand-fed frames, moving a body at 6 m/s. `frame` returns what that frame did. */
function rig(options = {}) {
  const requests = new Map();
  let nextId = 1;
  let last;
  const body = { before: 0, x: 0 };
  const ticks = [];
  const stop = startLoop({
    simulate(dt, tick) {
      body.before = body.x;
      body.x += 6 * dt;
      ticks.push(tick);
      last.steps++;
      last.dt = dt;
    },
    render(alpha, frameDt, wallDt) {
      Object.assign(last, { alpha, frameDt, wallDt, drawn: lerp(body.before, body.x, alpha) });
    },
    frameSource: {
      requestAnimationFrame(callback) {
        requests.set(nextId, callback);
        return nextId++;
      },
      cancelAnimationFrame: (id) => requests.delete(id),
    },
    ...options,
  });
  function frame(stamp) {
    last = { steps: 0 };
    const callbacks = [...requests.values()];
    requests.clear();
    for (const callback of callbacks) callback(stamp);
    return last;
  }
  const run = (count, stampOf) => Array.from({ length: count + 1 }, (_, index) => frame(stampOf(index)));
  return { frame, run, stop, ticks, requests };
}

describe('stepping', () => {
  test('the first frame sets the clock and draws', () => {
    expect(rig().frame(12345)).toMatchObject({ steps: 0, alpha: 0, frameDt: 0, wallDt: 0 });
  });

  test('steps are fixedDt long and count from startTick', () => {
    const loop = rig({ fixedDt: 0.01, startTick: 40 });
    loop.frame(0);
    expect(loop.frame(35)).toMatchObject({ steps: 3, dt: 0.01, alpha: expect.closeTo(0.5, 9) });
    expect(loop.ticks).toEqual([40, 41, 42]);
  });

  test.each([
    [60, 60, 1],
    [30, 60, 2],
    [120, 120, 1],
    [144, 144, 1],
    [60, 240, 4],
  ])('a %i Hz display with 1 ms stamps steps evenly at %i Hz', (display, rate, each) => {
    for (const start of [0, 0.2, 0.45, 0.7, 98765.4]) {
      const frames = rig({ fixedDt: 1 / rate }).run(600, (index) =>
        Math.round(start + (index * 1000) / display),
      );
      expect(new Set(frames.slice(20).map(({ steps }) => steps))).toEqual(new Set([each]));
    }
  });

  test.each([144, 75, 59.94, 60.05, 55, 240])('at %f Hz a body is drawn equally far on each frame', (hz) => {
    const loop = rig();
    const frames = loop.run(1440, (index) => (index * 1000) / hz);
    expect(Math.abs(loop.ticks.length - (1440 * 60) / hz)).toBeLessThanOrEqual(1);
    expect(Math.max(...frames.map(({ steps }) => steps))).toBe(Math.ceil(60 / hz));
    for (let index = 6; index < frames.length; index++) {
      expect(frames[index].drawn - frames[index - 1].drawn).toBeCloseTo(6 / hz, 6);
    }
  });

  test.each([59.94, 60, 60.05, 144])('two hours at %f Hz gain and lose no time', (hz) => {
    const loop = rig();
    const count = Math.round(7200 * hz);
    for (let index = 0; index <= count; index++) loop.frame(Math.round((index * 1000) / hz));
    expect(Math.abs(loop.ticks.length - (count * 60) / hz)).toBeLessThan(1.2);
  });

  test('for any gaps, no step runs early, alpha is in [0, 1) and the body never goes back', () => {
    const gap = fc.oneof(
      fc.integer({ min: 0, max: 250 }),
      fc.constantFrom(0, 16, 17),
      fc.constantFrom(16, 17),
    );
    fc.assert(
      fc.property(fc.array(gap, { maxLength: 200, size: 'max' }), (gaps) => {
        const loop = rig();
        let now = 0;
        let previous = loop.frame(0);
        for (const milliseconds of gaps) {
          now += milliseconds;
          const frame = loop.frame(now);
          const owed = now / FRAME - loop.ticks.length;
          if (owed < -1e-5 || owed > 1.15 || frame.alpha < 0 || frame.alpha >= 1) return false;
          if (frame.drawn < previous.drawn - 1e-9 || (milliseconds === 0 && frame.steps > 0)) return false;
          previous = frame;
        }
      }),
      { seed: 1 },
    );
  });

  test('a stall is clamped for steps and frameDt, but not for wallDt', () => {
    const loop = rig();
    loop.frame(0);
    expect(loop.frame(5000)).toMatchObject({ steps: 15, frameDt: 0.25, wallDt: 5 });
    expect(loop.frame(5000 + FRAME).steps).toBe(1);
  });

  test('a stamp that runs backwards is a gap of 0, and its time is not counted twice', () => {
    const loop = rig();
    loop.frame(1000);
    expect(loop.frame(990)).toMatchObject({ steps: 0, frameDt: 0, wallDt: 0 });
    expect(loop.frame(1000 + FRAME)).toMatchObject({ steps: 1, frameDt: expect.closeTo(1 / 60, 9) });
  });

  test('play goes on after the clock is reset', () => {
    const loop = rig();
    loop.frame(1e6);
    expect(loop.frame(0).steps).toBe(0);
    expect(loop.frame(FRAME).steps).toBe(1);
  });
});

describe('hooks', () => {
  test('a pause holds the picture, keeps drawing, and resumes from there', () => {
    let isPaused = false;
    const loop = rig({ shouldSimulate: () => !isPaused });
    loop.frame(0);
    const { drawn } = loop.frame(1.5 * FRAME);
    isPaused = true;
    for (const frame of loop.run(99, (index) => (2.5 + index) * FRAME)) {
      expect(frame).toMatchObject({ steps: 0, drawn, frameDt: expect.closeTo(1 / 60, 9) });
    }
    isPaused = false;
    expect(loop.frame(102.5 * FRAME).drawn).toBeCloseTo(drawn + 0.1, 9);
    expect(loop.ticks).toEqual([0, 1]);
  });

  test('skipped frames step, and add their gaps, each clamped, to the next drawn one', () => {
    let draws = true;
    const loop = rig({ shouldRender: () => draws });
    loop.frame(0);
    draws = false;
    expect(loop.frame(1000)).toEqual({ steps: 15, dt: 1 / 60 });
    loop.frame(2000);
    draws = true;
    expect(loop.frame(2100)).toMatchObject({
      frameDt: expect.closeTo(0.6, 9),
      wallDt: expect.closeTo(2.1, 9),
    });
    expect(loop.frame(2200).wallDt).toBeCloseTo(0.1, 9);
  });

  test('timeScale changes only the number of steps', () => {
    const loop = rig({ timeScale: () => 0.25 });
    loop.frame(0);
    expect(loop.frame(200)).toMatchObject({ steps: 3, dt: 1 / 60, frameDt: 0.2, wallDt: 0.2 });
  });

  test('each question is asked once a frame', () => {
    const asked = [];
    const names = ['shouldSimulate', 'timeScale', 'shouldRender'];
    rig(Object.fromEntries(names.map((name) => [name, () => asked.push(name) && 1]))).run(
      1,
      (index) => index * 100,
    );
    expect(asked).toEqual([...names, ...names]);
  });

  const HOOKS = ['shouldSimulate', 'timeScale', 'simulate', 'shouldRender', 'render'];
  describe.each(HOOKS)('in %s', (culprit) => {
    function loopThat(act) {
      const calls = [];
      let isArmed = false;
      const hook = (name) => () => {
        if (isArmed) calls.push(name);
        if (isArmed && name === culprit) act(loop);
        return 1;
      };
      const loop = rig(Object.fromEntries(HOOKS.map((name) => [name, hook(name)])));
      loop.frame(0);
      isArmed = true;
      return { ...loop, calls };
    }

    test('stop() ends every hook', () => {
      const loop = loopThat(({ stop }) => stop());
      loop.run(2, (index) => 100 + index * 100);
      expect(loop.calls.indexOf(culprit)).toBe(loop.calls.length - 1);
      expect(loop.requests.size).toBe(0);
    });

    test('a throw stops the loop and surfaces once', () => {
      const loop = loopThat(() => {
        throw new Error('broken');
      });
      expect(() => loop.frame(100)).toThrow('broken');
      loop.frame(200);
      expect(loop.calls.indexOf(culprit)).toBe(loop.calls.length - 1);
    });
  });

  test('stop() withdraws the pending frame, which does nothing if it comes anyway', () => {
    const loop = rig();
    const [pending] = loop.requests.values();
    loop.stop();
    loop.stop();
    pending(0);
    expect(loop.requests.size).toBe(0);
  });
});

test.each([
  [{ fixedDt: 0 }, 'fixedDt must be a positive number, got 0'],
  [{ fixedDt: '1' }, 'fixedDt must be a positive number, got "1"'],
  [{ maxFrameTime: Number.NaN }, 'maxFrameTime must be a positive number, got NaN'],
  [{ startTick: 1.5 }, 'startTick must be a whole number, 0 or more, got 1.5'],
  [{ render: undefined }, 'render must be a function, got undefined'],
  [{ timeScale: 2 }, 'timeScale must be a function, got 2'],
  [{ frameSource: undefined }, 'frameSource.requestAnimationFrame must be a function, got undefined'],
  [{ timeScale: () => -1 }, 'timeScale() must be a number, 0 or more, got -1'],
])('%o is refused by name and value', (options, message) => {
  expect(() => rig(options).frame(0)).toThrow(`startLoop: ${message}`);
});

test("a near miss of an option's name is refused", () => {
  expect(() => startLoop({ simulate() {}, render() {}, fixedDT: 1 / 30 })).toThrow('Did you mean "fixedDt"?');
});
