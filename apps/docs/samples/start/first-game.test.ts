// #region bot
import { drive } from '@drift/sim';
import { firstGame } from 'first-game';
import { bot } from 'first-game/bot';
import { expect, test } from 'vitest';

test('the bot gets past the first round', () => {
  const world = drive({ ...firstGame, seconds: 30, controls: (_elapsed, world) => bot(world) });
  expect(world.round).toBeGreaterThan(1);
});
// #endregion bot
