import { Session } from '@drift/sim';
import { firstGame } from 'first-game';
import { bot } from 'first-game/bot';
import { expect, test } from 'vitest';

test('the bot wins 200 more rounds, with the clock at its shortest and under any seed', () => {
  const lost = [];
  for (let round = 21; round <= 220; round++) {
    const world = (setup) => firstGame.world({ ...setup, carry: { round } });
    const session = new Session({ world, seed: round % 2 ? 0 : 7919 * round });
    while (session.world.phase === 'playing') session.advance(bot(session.world));
    if (session.world.phase !== 'won') lost.push(round);
  }
  expect(lost).toEqual([]);
});
