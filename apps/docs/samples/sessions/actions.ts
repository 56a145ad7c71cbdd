import type { Step } from '@drift/sim';

// #region actions
export const actions = {
  keys: ['jump'],
  axes: { moveX: [-1, 1], yaw: [-Math.PI, Math.PI] },
  lasting: ['yaw'],
} as const;

export class Walker {
  x = 0;

  update({ input, dt }: Step<never, typeof actions>): void {
    this.x += 5 * input.axis('moveX') * dt;
  }
}

export const walk = { name: 'walk', version: '1', world: () => new Walker(), actions };
// #endregion actions

export function misread({ input }: Step<never, typeof actions>): void {
  // @ts-expect-error No such key is declared.
  input.down('jmup');
  // @ts-expect-error A key is no axis.
  input.axis('jump');
}
