import type { Step } from '@drift/sim';
import type { Mark } from './stage.js';

export const actions = {
  keys: ['attack', 'grab', 'roll'],
  axes: { moveX: [-1, 1], moveY: [-1, 1] },
} as const;

export type Tick = Step<Mark, typeof actions>;
