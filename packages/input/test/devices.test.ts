// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: axes are rounded to thousandths
import { ActionMap, InputSource, LookAngles } from '@drift/input';
import { describe, expect, test } from 'vitest';
import { BINDINGS, fakePage } from './fake-page.js';

const move = ({ actions }) => {
  const controls = actions.sample();
  return [controls.axis('moveX'), controls.axis('moveY')];
};

describe('keyboard', () => {
  test('auto-repeat is one press, and never scrolls the page', () => {
    const page = fakePage();
    page.down('Space');
    expect(page.down('Space', { repeat: true }).defaultPrevented).toBe(true);
    expect(page.steps(3)).toBe('P==');
  });

  test.each(['blur', 'pagehide', 'contextmenu', 'visibilitychange'])(
    '%s releases once, and a late key-up adds nothing',
    (type) => {
      const page = fakePage();
      page.down('Space');
      page.step();
      page.fire(type === 'visibilitychange' ? page.window.document : page.window, type);
      expect(page.steps(2)).toBe('R.');
      page.up('Space');
      expect(page.steps(2)).toBe('..');
    },
  );

  test('letting go of Meta releases the keys whose key-ups macOS swallowed', () => {
    const page = fakePage();
    page.down('KeyA');
    page.down('MetaLeft', { metaKey: true });
    expect(move(page)).toEqual([-1, 0]);
    page.up('MetaLeft');
    expect(move(page)).toEqual([0, 0]);
  });

  test('keys go by position, whatever the layout or Shift', () => {
    const page = fakePage();
    page.down('KeyW', { key: 'z' });
    expect(move(page)).toEqual([0, -1]);
    page.up('KeyW', { key: 'Z', shiftKey: true });
    expect(move(page)).toEqual([0, 0]);
  });

  test.each(['ctrlKey', 'metaKey', 'altKey'])(
    "with %s, a bound key is the browser's shortcut",
    (modifier) => {
      const page = fakePage();
      expect(page.down('KeyR', { [modifier]: true }).defaultPrevented).toBe(false);
      expect(page.down('KeyW', { [modifier]: true }).defaultPrevented).toBe(false);
      expect(page.actions.sample().toJSON()).toEqual({});
    },
  );

  test('a game that binds Ctrl can still walk with it down, and blocks no shortcut', () => {
    const page = fakePage({ bindings: { ...BINDINGS, crouch: { keys: ['ControlLeft'] } } });
    page.down('ControlLeft', { ctrlKey: true });
    expect(page.down('KeyD', { ctrlKey: true }).defaultPrevented).toBe(false);
    expect(page.actions.sample().toJSON()).toEqual({ keys: ['crouch'], axes: { moveX: 1 } });
  });

  test('two sources on one page both hear a key that both bind, unless the page takes it first', () => {
    const page = fakePage();
    const other = new ActionMap(new InputSource(page.canvas), BINDINGS);
    // Node gives an event's path to its first listener only.
    page.down('Space', { composedPath: () => [page.window] });
    expect([page.steps(1), other.sample().keys]).toEqual(['P', ['jump']]);

    const taken = Object.assign(new Event('keydown', { cancelable: true }), { code: 'KeyR' });
    taken.preventDefault();
    page.window.dispatchEvent(taken);
    expect([page.steps(1, 'reload'), other.sample().keys]).toEqual(['.', ['jump']]);
  });

  test('unbound keys are left to the page, and never reach the controls', () => {
    const page = fakePage();
    expect(page.down('Tab').defaultPrevented).toBe(false);
    expect(page.actions.sample().toJSON()).toEqual({});
  });

  test('a diagonal is no faster, and opposite keys cancel', () => {
    const page = fakePage();
    page.down('KeyW');
    page.down('KeyD');
    expect(move(page)).toEqual([0.707, -0.707]);
    page.down('KeyS');
    expect(move(page)).toEqual([1, 0]);
  });
});

describe('gamepads', () => {
  test.each([
    [0.1, 0.1, 0, 0],
    [0.6, 0, 0.5, 0],
    [1, 1, 0.707, 0.707],
    [-0.6, 0, -0.5, 0],
    [0.3, -0.4, 0.225, -0.3],
    [0.7, 0.01, 0.625, 0.009],
    [Number.NaN, 0.6, 0, 0.5],
  ])('the radial dead zone turns (%d, %d) into (%d, %d)', (x, y, ...expected) => {
    const page = fakePage();
    page.plugIn(0).axes = [x, y, 0, 0];
    expect(move(page)).toEqual(expected);
  });

  test('the direction pad and the triggers are axes', () => {
    const page = fakePage();
    const { buttons } = page.plugIn(0);
    buttons[12].pressed = true;
    buttons[7].value = 0.75;
    buttons[6].value = 0.25;
    expect(page.actions.sample().toJSON()).toEqual({ axes: { moveY: -1, throttle: 0.5 } });
  });

  test('unplugging the first pad releases once, and the second keeps its player', () => {
    const page = fakePage({ gamepad: 0 });
    const second = new ActionMap(page.source, BINDINGS, { gamepad: 1 });
    page.plugIn(0).buttons[0].pressed = true;
    page.plugIn(1).axes[0] = 1;
    expect(page.steps(2)).toBe('P=');
    page.pads[0] = null;
    page.pads[1].buttons[0].pressed = true;
    expect(page.steps(2)).toBe('R.');
    expect(move(page)).toEqual([0, 0]);
    expect(second.sample().toJSON()).toEqual({ keys: ['jump'], axes: { moveX: 1 } });

    page.plugIn(2).buttons[0].pressed = true;
    expect(page.steps(1)).toBe('P');
  });

  test('a pad with few buttons, or a page that forbids pads, breaks nothing', () => {
    const page = fakePage();
    page.pads.push({ index: 0, connected: true, axes: [], buttons: [{ pressed: true, value: 1 }] });
    expect(page.actions.sample().toJSON()).toEqual({ keys: ['jump'] });
    page.window.navigator.getGamepads = () => {
      throw new DOMException('disallowed by permissions policy', 'SecurityError');
    };
    expect(page.actions.sample().toJSON()).toEqual({});
  });

  test('the right stick looks around at a steady rate, within the pitch limits', () => {
    const page = fakePage();
    const look = new LookAngles(page.source, { stickSpeed: 2, maxPitch: 0.5 });
    page.plugIn(0).axes = [0, 0, 1, 0];
    look.update(0.25);
    page.pads[0].axes = [0, 0, 0, -1];
    look.update(1);
    expect([look.yaw, look.pitch]).toEqual([-0.5, 0.5]);
  });
});

describe('pointer', () => {
  const finger = (pointerId) => ({ pointerType: 'touch', pointerId });

  test('is left out unless the map asks for it', () => {
    const page = fakePage();
    page.pointer('down', 0.5, 0.5, { buttons: 1 });
    expect(page.step().pointer).toBeNull();
  });

  test('hovers, is clamped while dragged outside, and vanishes on leaving', () => {
    const page = fakePage({ pointer: true });
    page.pointer('move', 0.25, 1 / 3);
    expect(page.step().pointer).toMatchObject({ x: 0.25, y: 0.3333, down: false });
    page.pointer('down', 0.25, 0.5, { buttons: 1 });
    page.step();
    page.pointer('leave', 1, 0.5);
    page.pointer('move', 2, -1, { buttons: 1 });
    expect(page.step().pointer).toMatchObject({ x: 1, y: 0, down: true });
    page.pointer('up', 0.5, 0.5);
    page.pointer('leave', 1, 0.5);
    expect(page.step().pointer.released).toBe(true);
    expect(page.step().pointer).toBeNull();
  });

  test('two quick taps are each pressed and released where they were made', () => {
    const page = fakePage({ pointer: true });
    for (const x of [0.25, 0.75]) {
      page.pointer('down', x, 0.5, finger(1));
      page.pointer('up', x, 0.5, finger(1));
    }
    expect([0, 1, 2, 3, 4].map(() => page.step().pointer)).toMatchObject([
      { x: 0.25, pressed: true },
      { x: 0.25, released: true },
      { x: 0.75, pressed: true },
      { x: 0.75, released: true },
      null,
    ]);
  });

  test('a drag looks around, by where it is and not by how often it is read', () => {
    const page = fakePage();
    const look = new LookAngles(page.source, { sensitivity: 0.001 });
    page.pointer('down', 0.5, 0.5, finger(1));
    page.pointer('move', 0.75, 0.25, finger(1));
    look.update(0);
    look.update(0);
    expect([look.yaw, look.pitch]).toEqual([-0.2, 0.1]);
  });

  test('a second finger is listed, and does not take the pointer over', () => {
    const page = fakePage({ pointer: true });
    page.pointer('down', 0.25, 0.5, finger(1));
    page.pointer('down', 0.75, 0.5, finger(2));
    page.pointer('move', 1, 1, finger(2));
    expect(page.step().pointer).toMatchObject({ x: 0.25, pressed: true });
    page.pointer('cancel', 0, 0, finger(1));
    expect(page.step().pointer).toMatchObject({ x: 0.25, released: true });
    expect(page.source.touches).toEqual([{ id: 2, x: 1, y: 1 }]);
  });
});

test('setAxis holds an exact value until it is set again', () => {
  const { actions } = fakePage();
  actions.setAxis('__proto__', 12.34567);
  actions.sample();
  expect(actions.sample().axis('__proto__')).toBe(12.34567);
  actions.setAxis('__proto__', 0);
  expect(actions.sample().toJSON()).toEqual({});
});

test('disposing the source releases every device', () => {
  const page = fakePage();
  page.down('KeyW');
  page.plugIn(0).buttons[0].pressed = true;
  page.step();
  page.source.dispose();
  page.source.dispose();
  page.down('KeyR');
  expect(page.actions.sample().toJSON()).toEqual({});
});

test('a disposed map gives its keys back to the page', () => {
  const page = fakePage();
  page.actions.dispose();
  expect(page.down('Space').defaultPrevented).toBe(false);
  expect([page.steps(1), page.actions.consumePress('jump')]).toEqual(['.', false]);
});

test.each([
  [() => new InputSource(null), 'canvas must be an element of a page, got null'],
  [() => new ActionMap({}, {}), 'source must be an InputSource'],
  [({ source }) => new ActionMap(source, { jump: { keys: [' '] } }), 'jump.keys[0] must be a key code'],
  [({ source }) => new ActionMap(source, { run: { keys: ['Shift'] } }), 'got "Shift"'],
  [({ source }) => new ActionMap(source, { jump: { keys: 'Space' } }), 'jump.keys must be an array'],
  [({ source }) => new ActionMap(source, { jump: { buttons: ['a'] } }), 'must be one of south, east'],
  [({ source }) => new ActionMap(source, { jump: { keys: [], stick: 'left' } }), 'got "stick"'],
  [({ source }) => new ActionMap(source, { a: { up: [] }, aX: { positive: [] } }), 'same axis, got "aX"'],
  [({ source }) => new ActionMap(source, {}, { deadZone: 1 }), 'deadZone must be from 0 up to 1, got 1'],
  [
    ({ source }) => new ActionMap(source, {}, { gamepad: -1 }),
    'gamepad must be a whole number from 0, got -1',
  ],
  [({ source }) => new LookAngles(source, { yaw: Number.NaN }), 'yaw must be a finite number, got NaN'],
  [({ actions }) => actions.consumePress('move'), 'button actions, got "move"'],
  [({ actions }) => actions.setAxis('yaw', Infinity), 'yaw must be a finite number, got Infinity'],
  [({ actions }) => actions.setStick('move', 1, Number.NaN), 'y must be a finite number, got NaN'],
])('a bad argument is named, and changes nothing: %#', (call, message) => {
  const page = fakePage();
  expect(() => call(page)).toThrow(message);
  expect(page.actions.sample().toJSON()).toEqual({});
});

describe('a pad with no standard mapping', () => {
  function plugInUnmapped(axes) {
    const page = fakePage();
    const pad = Object.assign(page.plugIn(0), { mapping: '', axes });
    const look = new LookAngles(page.source);
    /** Lets frames pass, and returns how far the camera turned. */
    const turnOver = (seconds) => {
      const before = [look.yaw, look.pitch];
      for (let frame = 0; frame < seconds * 50; frame++) {
        page.wait(20);
        look.update(0.02);
      }
      return Math.abs(look.yaw - before[0]) + Math.abs(look.pitch - before[1]);
    };
    return { page, pad, turnOver };
  }

  test.each([[[0, 0, -1, 0, 0, -1]], [[0, 1, 1, 1]], [[0, -1, 0.6, -1]], [[]]])(
    'at rest on %j gives no input',
    (axes) => {
      const { page, turnOver } = plugInUnmapped(axes);
      expect(turnOver(1)).toBe(0);
      page.down('KeyW');
      expect(move(page)).toEqual([0, -1]);
    },
  );

  test('its sticks work, and walk for as long as they are held', () => {
    const { page, pad, turnOver } = plugInUnmapped([0, 0, -1, 0]);
    turnOver(0.1);
    pad.axes = [1, 0, -1, 0];
    turnOver(10);
    expect(move(page)).toEqual([1, 0]);
    pad.axes = [0, 0, -1, 0.6];
    expect(turnOver(0.1)).toBeCloseTo(0.15);
  });

  test('a trigger that is pulled and let go is still no stick', () => {
    const { pad, turnOver } = plugInUnmapped([0, 0, -1, 0]);
    for (const value of [-1, -0.5, 0, 0.5, 1, 0, -1]) {
      pad.axes[2] = value;
      expect(turnOver(0.1)).toBe(0);
    }
  });

  test.each([[[-1]], [[1, -1]], [[0.05, 0.6, 1, 0.2, -0.7, -1]], [[-0.9, 0, 1, 0, -1]], [[-0.05, -1, 1]]])(
    'a trigger or pedal that reads 0 until its first pull, %j, does not turn the camera once let go',
    (pull) => {
      const { pad, turnOver } = plugInUnmapped([0, 0, 0, 0]);
      turnOver(1);
      for (const value of pull) {
        pad.axes[2] = value;
        turnOver(0.02);
      }
      expect(turnOver(5)).toBe(0);
    },
  );

  test('a pedal that reads 0 until it is first pressed does not walk once let go', () => {
    const { page, pad, turnOver } = plugInUnmapped([0, 0, 0, 0]);
    for (const value of [0, -0.05, -1, 0.1, 1]) {
      pad.axes[1] = value;
      turnOver(0.1);
    }
    expect(move(page)).toEqual([0, 0]);
  });

  test.each([[[0.004]], [[0.5, 0]], [[-1, 0]]])(
    'a right stick that has rested, after %j, turns at full tilt',
    (moves) => {
      const { pad, turnOver } = plugInUnmapped([0, 0, 0, 0]);
      for (const value of moves) {
        pad.axes[2] = value;
        turnOver(0.3);
      }
      pad.axes[2] = -1;
      expect(turnOver(0.1)).toBeCloseTo(0.3);
    },
  );

  test('a trigger that was held half way, and taken for a stick, stops turning the camera', () => {
    const { pad, turnOver } = plugInUnmapped([0, 0, 0.05, 0]);
    turnOver(1);
    pad.axes[2] = -1;
    turnOver(3);
    expect(turnOver(5)).toBe(0);
  });

  test('a stick that was held as the pad appeared works once it has been let go', () => {
    const { page, pad, turnOver } = plugInUnmapped([-1, 0, 0, 0]);
    turnOver(0.1);
    pad.axes[0] = 0;
    turnOver(0.3);
    pad.axes[0] = -1;
    expect(move(page)).toEqual([-1, 0]);
  });
});
