import { ActionMap, InputEdges, InputSource } from '@drift/input';
import { onTestFinished, vi } from 'vitest';

export const BINDINGS = {
  move: { up: ['KeyW'], down: ['KeyS'], left: ['KeyA'], right: ['KeyD'], stick: 'left', dpad: true },
  throttle: { positive: ['KeyE'], negative: ['KeyQ'], triggers: true },
  jump: { keys: ['Space', 'KeyJ'], buttons: ['south'], mouse: ['right'] },
  reload: { keys: ['KeyR'] },
  pause: { keys: ['KeyP'], buttons: ['start'] },
};

/** Just enough of a page to script devices and the clock. The Chromium tests check it against the real thing. */
export function fakePage({ bindings = BINDINGS, ...options } = {}) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());

  const pads = [];
  const document = new EventTarget();
  const window = Object.assign(new EventTarget(), { document, navigator: { getGamepads: () => pads } });
  const canvas = Object.assign(new EventTarget(), {
    ownerDocument: { defaultView: window },
    style: {},
    getRootNode: () => document,
    getBoundingClientRect: () => ({ left: 100, top: 50, width: 400, height: 200 }),
  });
  const source = new InputSource(canvas);
  const actions = new ActionMap(source, bindings, options);

  const fire = (target, type, fields = {}) => {
    const event = Object.assign(new Event(type, { cancelable: true }), fields);
    target.dispatchEvent(event);
    return event;
  };
  let previous = null;
  return {
    source,
    actions,
    window,
    canvas,
    pads,
    fire,
    wait: (ms) => (now += ms),
    down: (code, fields) => fire(window, 'keydown', { code, ...fields }),
    up: (code, fields) => fire(window, 'keyup', { code, ...fields }),
    tap(code) {
      this.down(code);
      this.up(code);
    },
    pointer(type, x, y, fields) {
      const at = { clientX: 100 + 400 * x, clientY: 50 + 200 * y, composedPath: () => [canvas] };
      const target = type === 'down' || type === 'leave' ? canvas : window;
      fire(target, `pointer${type}`, { pointerType: 'mouse', buttons: 0, ...at, ...fields });
    },
    plugIn(index) {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      pads[index] = { index, connected: true, axes: [0, 0, 0, 0], buttons };
      return pads[index];
    },
    step() {
      const current = actions.sample();
      const input = new InputEdges().compare(previous, current);
      previous = current;
      return input;
    },
    /** A letter a step: Pressed, held (=), Released, or up (.). */
    steps(count, action = 'jump') {
      return Array.from({ length: count }, () => {
        const input = this.step();
        if (input.down(action)) return input.pressed(action) ? 'P' : '=';
        return input.released(action) ? 'R' : '.';
      }).join('');
    },
  };
}
