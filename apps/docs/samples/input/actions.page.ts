import { ActionMap, InputSource, LookAngles } from '@drift/input';
import { TouchControls } from '@drift/input/touch';
import { startLoop } from '@drift/loop';
import { Session } from '@drift/sim';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const session = new Session({ world: () => ({ update() {} }) });

// #region map
const source = new InputSource(canvas);
const actions = new ActionMap(source, {
  move: { up: ['KeyW'], down: ['KeyS'], left: ['KeyA'], right: ['KeyD'], stick: 'left', dpad: true },
  throttle: { positive: ['KeyE'], negative: ['KeyQ'], triggers: true },
  jump: { keys: ['Space'], buttons: ['south'] },
  pause: { keys: ['KeyP', 'Escape'], buttons: ['start'] },
});
// #endregion map

// #region touch
new TouchControls(actions, document.body, { stick: 'move', buttons: [{ action: 'jump', label: 'Jump' }] });
// #endregion touch

// #region look
const look = new LookAngles(source);

function lookAround(frameDt: number): void {
  look.update(frameDt);
  actions.setAxis('yaw', look.yaw);
}
// #endregion look

// #region loop
let paused = false;
startLoop({
  simulate: () => session.advance(actions.sample()),
  shouldSimulate: () => !paused,
  render(_alpha, frameDt) {
    if (actions.consumePress('pause')) paused = !paused;
    lookAround(frameDt);
  },
});
// #endregion loop

// #region rebind
const saved = localStorage.getItem('bindings');
if (saved) actions.loadBindings(saved);

export async function askForJump(): Promise<void> {
  const pressed = await source.nextPress(); // Such as { keys: ['KeyZ'] }, or null for Escape.
  if (!pressed) return;
  actions.rebind('jump', { ...actions.binding('jump'), ...pressed });
  localStorage.setItem('bindings', actions.saveBindings());
}
// #endregion rebind
