import { Controls, InputEdges } from '@drift/input';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fakePage } from './fake-page.js';

describe('steps', () => {
  test('a key that waits through frames of 0, 0 and 3 steps is pressed once and down three times', () => {
    const page = fakePage();
    page.down('Space');
    const frames = [0, 0, 3].map((steps) => {
      page.wait(5);
      const seen = page.steps(steps);
      page.actions.consumePress('pause');
      return seen;
    });
    expect(frames).toEqual(['', '', 'P==']);
  });

  test('a tap inside one step is a press and then a release, live and replayed', () => {
    const page = fakePage();
    page.wait(2);
    page.down('Space');
    page.wait(7);
    page.up('Space');
    const file = JSON.stringify([0, 1, 2].map(() => page.actions.sample()));
    const replayed = JSON.parse(file).map((data) => new Controls(data));
    const edges = replayed.map((controls, step) =>
      new InputEdges().compare(replayed[step - 1] ?? null, controls),
    );
    expect(edges.map((input) => input.pressed('jump'))).toEqual([true, false, false]);
    expect(edges.map((input) => input.released('jump'))).toEqual([false, true, false]);
  });

  test('a release and a new press inside one step are a step up and a step down', () => {
    const page = fakePage();
    page.down('Space');
    page.step();
    page.up('Space');
    page.down('Space');
    expect(page.steps(3)).toBe('RP=');
  });

  test('several taps inside one step all arrive', () => {
    const page = fakePage();
    for (let i = 0; i < 3; i++) page.tap('Space');
    expect(page.steps(7)).toBe('PRPRPR.');
  });

  test('a tap of a direction moves for one step', () => {
    const page = fakePage();
    page.tap('KeyD');
    page.tap('KeyQ');
    expect(page.actions.sample().toJSON()).toEqual({ axes: { moveX: 1, throttle: -1 } });
    expect(page.actions.sample().toJSON()).toEqual({});
  });

  test('two keys for one action give one press and one release', () => {
    const page = fakePage();
    const script = [
      () => page.down('Space'),
      () => page.down('KeyJ'),
      () => page.up('Space'),
      () => page.up('KeyJ'),
    ];
    const seen = script.map((act) => {
      act();
      return page.steps(2);
    });
    expect(seen.join('')).toBe('P=====R.');
  });

  test('a tap survives one very slow frame', () => {
    const page = fakePage();
    page.tap('Space');
    page.tap('KeyP');
    page.wait(900);
    expect(page.steps(2)).toBe('PR');
    expect(page.actions.consumePress('pause')).toBe(true);
  });

  test('unchanged controls are the same object', () => {
    const page = fakePage();
    page.down('KeyW');
    const first = page.actions.sample();
    page.actions.setAxis('yaw', 0);
    expect(page.actions.sample()).toBe(first);
  });

  test('for any stream of device events, edges alternate and each real press arrives once', () => {
    const holder = fc.constantFrom('Space', 'KeyJ', 'pad', 'mouse', 'screen');
    const event = fc.oneof(
      { weight: 6, arbitrary: fc.tuple(holder, fc.boolean()) },
      {
        weight: 3,
        arbitrary: fc.tuple(fc.constantFrom('step', 'step', 'frame', 'repeat', 'blur', 'unplug')),
      },
    );
    const property = fc.property(fc.array(event, { maxLength: 60, size: 'max' }), (events) => {
      const page = fakePage();
      const held = new Set();
      let presses = 0;
      let seen = '';
      const set = (what, down) => {
        if (down && held.size === 0) presses++;
        held[down ? 'add' : 'delete'](what);
        if (what === 'screen') page.actions.setButton('jump', down);
        else if (what === 'mouse') page.pointer(down ? 'down' : 'up', 0, 0, { buttons: down ? 2 : 0 });
        else if (what !== 'pad') page[down ? 'down' : 'up'](what);
        else {
          (page.pads[0] ?? page.plugIn(0)).buttons[0].pressed = down;
          page.actions.consumePress('pause');
        }
      };
      for (const [what, down] of events) {
        if (down !== undefined) set(what, down);
        else if (what === 'step') seen += page.steps(1);
        else if (what === 'repeat') page.down('Space', { repeat: true });
        else if (what === 'blur') {
          page.fire(page.window, 'blur');
          for (const lost of ['Space', 'KeyJ', 'mouse']) held.delete(lost);
        } else {
          if (what === 'unplug' && held.delete('pad')) page.pads[0] = null;
          page.actions.consumePress('pause');
        }
      }
      for (const what of [...held]) set(what, false);
      seen += page.steps(2 * presses + 2);
      expect(seen).toMatch(/^\.*(P=*R\.*)*$/);
      expect(seen.split('P').length - 1).toBe(presses);
    });
    fc.assert(property, { seed: 2026, numRuns: 300 });
  });
});

describe('menus', () => {
  const frame = (page) => {
    page.wait(16);
    return page.actions.consumePress('pause');
  };

  test('consumePress and sample each see a press once', () => {
    const page = fakePage();
    page.tap('KeyP');
    expect([frame(page), page.steps(3, 'pause'), frame(page)]).toEqual([true, 'PR.', false]);
    page.down('KeyP');
    expect([page.steps(2, 'pause'), frame(page), frame(page)]).toEqual(['P=', true, false]);
  });

  test('a pad unpauses though no step runs', () => {
    const page = fakePage();
    page.plugIn(0).buttons[9].pressed = true;
    expect([frame(page), frame(page)]).toEqual([true, false]);
  });

  test('a press that nobody consumes expires, whether or not steps run', () => {
    const page = fakePage();
    page.tap('KeyP');
    for (let i = 0; i < 20; i++) page.wait(16) && page.step();
    expect(frame(page)).toBe(false);
    page.tap('KeyP');
    page.wait(1000);
    expect(frame(page)).toBe(false);
  });

  test('taps made while paused do not fire on resuming', () => {
    const page = fakePage();
    frame(page);
    page.tap('Space');
    page.tap('KeyW');
    frame(page);
    page.tap('KeyP');
    expect(frame(page)).toBe(true);
    expect(page.actions.sample().toJSON()).toEqual({ keys: ['pause'] });
  });

  test('a tap in the same frame as a menu press is kept, however many menu actions are asked for', () => {
    const page = fakePage();
    page.actions.consumePress('reload');
    frame(page);
    page.tap('Space');
    page.tap('KeyP');
    page.actions.consumePress('reload');
    expect(frame(page)).toBe(true);
    expect(page.steps(2)).toBe('PR');
  });

  test('stale taps expire', () => {
    const page = fakePage();
    page.tap('Space');
    for (let i = 0; i < 35; i++) frame(page);
    expect(page.steps(2)).toBe('..');
  });

  test('flush drops taps, and keeps what is still held', () => {
    const page = fakePage();
    page.tap('Space');
    page.tap('KeyP');
    page.down('KeyR');
    page.actions.flush();
    expect(page.actions.sample().keys).toEqual(['reload']);
    expect(frame(page)).toBe(false);
  });

  test('a key released and pressed again while paused is one unbroken hold', () => {
    const page = fakePage();
    page.down('Space');
    page.step();
    page.up('Space');
    page.down('Space');
    page.actions.flush();
    expect(page.steps(2)).toBe('==');
  });
});
