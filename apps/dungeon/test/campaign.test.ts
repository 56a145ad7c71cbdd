import { Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { expect, test } from 'vitest';
import { bot } from '../src/bot.js';
import { loadDungeon } from '../src/rules/game.js';

const game = await loadDungeon();
const MINE = { depth: 1, seconds: 0 };

/** Has a bot play every seat until `isDone`, for five minutes at most. Returns the types of the events. */
function playUntil(session, players, isDone) {
  const events = [];
  for (let tick = 0; !isDone(session.world); tick++) {
    if (tick > 300 * 60) throw new Error(`Stuck at ${session.world.knights.map((knight) => knight.place)}`);
    const controls = Array.from({ length: players }, (_, seat) => bot(session.world, seat));
    events.push(...session.advance(controls).map(({ event }) => event.type));
  }
  return events;
}

test.each([1, 4])('%i bots clear both levels, through both doors and by the cart', (players) => {
  const session = new Session({ ...game, players });
  let riders = 0;
  const events = playUntil(session, players, ({ phase, cart }) => {
    riders = Math.max(riders, cart?.riders.length ?? 0);
    return phase === 'won';
  });
  const milestones = events.filter((type) =>
    ['splinter', 'unsealed', 'cleared', 'lost', 'won'].includes(type),
  );
  expect(milestones).toEqual(['splinter', 'unsealed', 'cleared', 'splinter', 'unsealed', 'won']);
  expect(riders).toBeGreaterThanOrEqual(Math.min(players, 2));
});

const hasFreshBones = ({ skeletons, time }) => skeletons.some((it) => it.ragdoll && time < it.hurtAt + 0.2);

test.each([
  ['in mid-swing, as bones fly', undefined, (world) => hasFreshBones(world) && world.doors[0].isBroken],
  ['with a pot in the air', undefined, ({ props }) => props.some(({ isFlying }) => isFlying)],
  ['on the bridge', undefined, ({ knights, bridges }) => bridges[0].includes(knights[0].walker.ground)],
  ['ramming in the cart', MINE, (world) => hasFreshBones(world) && world.cart.vehicle.speed > 5],
])('a save %s goes on with the same hashes', async (_, carry, isTheMoment) => {
  const session = new Session({ ...game, carry, players: 2 });
  playUntil(session, 2, isTheMoment);
  // Another copy of the game and its models, as after a reload.
  const loaded = loadGame(saveGame(session, game), await loadDungeon());
  const hashes = (session) =>
    Array.from({ length: 180 }, () => {
      session.advance([bot(session.world, 0), bot(session.world, 1)]);
      return session.hash();
    });
  const expected = hashes(session);
  expect(hashes(loaded)).toEqual(expected);
  expect(new Set(expected).size).toBe(180);
});
