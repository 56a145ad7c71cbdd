import { Controls } from '@drift/input';
import { Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { expect, test } from 'vitest';
import { crypt } from './crypt.js';

test('a loaded save goes on as the game would have', () => {
  const session = new Session(crypt);
  session.advance(new Controls({ keys: ['attack'] }));

  const bytes = saveGame(session, crypt); // a Uint8Array
  const continued = loadGame(bytes, crypt); // a new Session
  expect(continued.hash()).toBe(session.hash());
});
