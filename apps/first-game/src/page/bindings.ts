import type { ActionMap, Binding } from '@drift/input';

// #region bindings
export const BINDINGS = {
  move: {
    up: ['KeyW', 'ArrowUp'],
    down: ['KeyS', 'ArrowDown'],
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
    stick: 'left',
    dpad: true,
  },
  jump: { keys: ['Space', 'Enter'], buttons: ['south'] },
  pause: { keys: ['KeyP', 'Escape'], buttons: ['start'] },
  mute: { keys: ['KeyM'], buttons: ['select'] },
} satisfies Record<string, Binding>;
// #endregion bindings

export type Actions = ActionMap<keyof typeof BINDINGS>;

/** For on-screen buttons that stand in for a key. */
export function tap(actions: Actions, name: 'jump' | 'pause' | 'mute'): void {
  actions.setButton(name, true);
  actions.setButton(name, false);
}
