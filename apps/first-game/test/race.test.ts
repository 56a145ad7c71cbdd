import { Controls } from '@drift/input';
import { Session } from '@drift/sim';
import { firstGame } from 'first-game';
import { expect, test } from 'vitest';
import { describeResult } from '../src/hud/result.js';

const seated = (scores) => scores.map((score) => (score === null ? null : Controls.NONE));

/** A race in which each seat has these orbs, or with `null` is empty. */
function raceAt(scores) {
  const session = new Session({ ...firstGame, players: scores.length });
  session.advance(seated(scores));
  Object.assign(session.world.scores, scores.map(Number));
  return session;
}

test('a newcomer starts from nothing, and an empty seat cannot win', () => {
  const session = raceAt([1, 5, 0]);
  session.advance(seated([1, null, 0]));
  expect(session.world.winner).toBe(0);
  session.advance(seated([1, 0, 0]));
  expect(session.world.scores).toEqual([1, 0, 0]);
  expect(raceAt([null, 0]).world.winner).toBe(1);
});

test.each([
  [[3, 3, 2], 'won', 2, "It's a tie", 'Player 1 and Player 2 gathered 3 orbs each.'],
  [[3, 3, 2], 'won', 1, "It's a tie", 'You and Player 1 gathered 3 orbs each.'],
  [[5, null, 3], 'won', 0, 'You win!', 'You gathered 5 orbs.'],
  [[0, 1], 'lost', 0, 'Player 2 wins', "Time's up. Player 2 gathered 1 orb."],
  [[0, 0], 'lost', 0, "Time's up", '0 of 8 orbs gathered.'],
])('%j, %s, reads to seat %i as "%s"', (scores, phase, seat, title, text) => {
  expect(describeResult(Object.assign(raceAt(scores).world, { phase }), seat)).toMatchObject({ title, text });
});
