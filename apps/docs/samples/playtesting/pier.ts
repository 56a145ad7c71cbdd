import type { Playtest } from '@drift/playtest';
import type { Game, Step } from '@drift/sim';

class Pier {
  x = 0;
  z = 0;

  update({ input, dt }: Step): void {
    this.x = Math.min(Math.max(this.x + 4 * input.axis('moveX') * dt, 0), 30);
    this.z += 4 * input.axis('moveY') * dt;
    const hasRailing = this.x < 24 || this.x > 25;
    if (hasRailing) this.z = Math.min(Math.max(this.z, -2), 2);
  }
}

const pier: Game<Pier> = { name: 'pier', version: '1', world: () => new Pier() };

// #region module
export default {
  ...pier,
  inputs: { keys: [], axes: { moveX: [-1, 1], moveY: [-1, 1] } },
  always: { 'stays dry': ({ z }) => Math.abs(z) < 3 },
  sometimes: { 'reaches the end': ({ x }) => x === 30 },
  cell: ({ x, z }) => `${Math.floor(x)},${Math.floor(z)}`,
} satisfies Playtest<Pier>;
// #endregion module
