import { Controls } from '@drift/input';
import { vec3 } from '@drift/math/vectors';
import { drive } from '@drift/sim';
import { expect, test } from 'vitest';
import { game, type Topple } from '../src/rules.js';

test('the towers stand until someone hits them', () => {
  const world = drive({ ...game, seconds: 5 });
  expect(world.crates.filter(({ y }) => y > 1.9)).toHaveLength(3);
});

/** Rolls at the first crate that is left. */
function chase(_: number, { crates: [crate], players: [player] }: Topple): Controls {
  if (!crate || !player) return Controls.NONE;
  const [moveX, , moveY] = vec3.normalize([crate.x - player.ball.x, 0, crate.z - player.ball.z]);
  return new Controls({ axes: { moveX, moveY } });
}

test('chasing the crates clears the first level', () => {
  expect(drive({ ...game, seconds: 90, controls: chase }).level).toBeGreaterThan(1);
});
