import { Session } from '@drift/sim';
import { firstGame, ORB_COUNT } from 'first-game';
import { bot } from 'first-game/bot';
import { expect, test } from 'vitest';
import { layOutRound } from '../src/rules/layout.js';

test('the bot wins rounds 1 to 20, and in them reaches every place that any round uses', () => {
  const session = new Session(firstGame);
  const reached = new Set();
  const results = [];
  while (results.length < 20) {
    for (const { event } of session.advance(bot(session.world))) {
      if (event.type === 'orb') reached.add(`${event.at}`);
      if (event.type === 'won' || event.type === 'lost') results.push(`${session.world.round} ${event.type}`);
    }
  }
  expect(results).toEqual(Array.from({ length: 20 }, (_, index) => `${index + 1} won`));
  expect(session.restarts).toBe(19);

  for (let round = 1; round <= 1000; round++) {
    const places = new Set(layOutRound(round, 0).orbs.map(String));
    expect(places.size).toBe(ORB_COUNT);
    expect([...places].filter((place) => !reached.has(place))).toEqual([]);
  }
});
