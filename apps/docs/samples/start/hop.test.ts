// #region first
import { Controls } from '@drift/input';
import { drive } from '@drift/sim';
import { expect, test } from 'vitest';
import { hop } from './hop.js';

test('a held jump jumps once', () => {
  const game = drive({ ...hop, seconds: 3, controls: () => new Controls({ keys: ['jump'] }) });
  expect(game.jumps).toBe(1);
});
// #endregion first

// #region bot
test('the ledge takes a jump', () => {
  const walked = drive({ ...hop, seconds: 2, controls: () => new Controls({ axes: { moveX: 1 } }) });
  expect(walked.player.x).toBeLessThan(4);

  const jumped = drive({
    ...hop,
    seconds: 2,
    controls: (_elapsed, { player }) =>
      new Controls({ axes: { moveX: 1 }, keys: player.x > 2.5 ? ['jump'] : [] }),
  });
  expect(jumped.player.x).toBeGreaterThan(6);
});
// #endregion bot
