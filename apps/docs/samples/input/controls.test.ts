import { Controls } from '@drift/input';
import { drive, type Step } from '@drift/sim';
import { expect, test } from 'vitest';

class Cannon {
  angle = 0;
  charge = 0;
  shots: number[] = [];

  update({ dt, input }: Step): void {
    this.angle += input.axis('turn') * dt;
    if (input.pressed('fire')) this.charge = 0;
    if (input.down('fire')) this.charge += dt;
    if (input.released('fire')) this.shots.push(this.charge);
  }
}

test('letting go fires one shot', () => {
  const cannon = drive({
    world: () => new Cannon(),
    seconds: 2,
    controls: (elapsed) => new Controls({ keys: elapsed < 0.5 ? ['fire'] : [], axes: { turn: 1 } }),
  });
  expect(cannon.shots).toEqual([expect.closeTo(0.5)]);
});
