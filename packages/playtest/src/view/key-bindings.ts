import type { Binding } from '@drift/input';
import type { InputSpace } from '../playtest.js';

const AXIS_KEYS = [
  { negative: ['KeyA', 'ArrowLeft'], positive: ['KeyD', 'ArrowRight'] },
  { negative: ['KeyW', 'ArrowUp'], positive: ['KeyS', 'ArrowDown'] },
  { negative: ['KeyJ'], positive: ['KeyL'] },
  { negative: ['KeyI'], positive: ['KeyK'] },
];
const ACTION_KEYS = ['Space', ...Array.from({ length: 9 }, (_, index) => `Digit${index + 1}`)];

/** Keys for taking over. A playtest names its inputs but not their keys, so they are dealt out in order. */
export function keyBindings({ keys = [], axes = {} }: InputSpace = {}): Record<string, Binding> {
  return Object.fromEntries([
    ...Object.keys(axes)
      .slice(0, AXIS_KEYS.length)
      .map((name, index) => [name, AXIS_KEYS[index]]),
    ...keys.slice(0, ACTION_KEYS.length).map((name, index) => [name, { keys: [ACTION_KEYS[index]] }]),
  ]);
}
