import { Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { beforeAll, expect, test } from 'vitest';
import { bot } from '../src/bot.js';
import { loadDungeon } from '../src/rules/game.js';

// The second is another copy of the game and its models, as after a reload.
const [game, reloaded] = await Promise.all([loadDungeon(), loadDungeon()]);
const FOLLOWED_TICKS = 180;

const hasFreshBones = ({ skeletons, time }) => skeletons.some((it) => it.ragdoll && time < it.hurtAt + 0.2);

const MOMENTS = {
  'in mid-swing, as bones fly': (world) => hasFreshBones(world) && world.doors[0].isBroken,
  'with a pot in the air': ({ props }) => props.some(({ isFlying }) => isFlying),
  'on the bridge': ({ knights, bridges }) => bridges[0].includes(knights[0].walker.ground),
  'ramming in the cart': (world) => hasFreshBones(world) && world.cart?.vehicle.speed > 5,
};

const stepBots = (session) =>
  session.advance(Array.from({ length: session.players }, (_, seat) => bot(session.world, seat)));

/** Has bots play until they win, for five minutes at most. At each moment it saves, and notes the next hashes. */
function campaign(session, moments = {}) {
  const run = { events: [], riders: 0, saves: {} };
  while (session.world.phase !== 'won') {
    const { world, tick } = session;
    if (tick > 300 * 60) throw new Error(`Stuck at ${world.knights.map((knight) => knight.place)}`);
    for (const [name, isNow] of Object.entries(moments))
      if (isNow(world)) run.saves[name] ??= { bytes: saveGame(session, game), hashes: [] };
    run.events.push(...stepBots(session).map(({ event }) => event.type));
    run.riders = Math.max(run.riders, world.cart?.riders.length ?? 0);
    for (const { hashes } of Object.values(run.saves))
      if (hashes.length < FOLLOWED_TICKS) hashes.push(session.hash());
  }
  return run;
}

const runs = {};
beforeAll(() => {
  runs[1] = campaign(new Session(game));
  const party = new Session({ ...game, players: 4 });
  // Whether a bot throws anything is up to chance.
  party.world.props.findLast(({ kind }) => kind === 'pot').launch(party.world, [12, 1, 41]);
  runs[4] = campaign(party, MOMENTS);
});

test.each([1, 4])('%i bots clear both levels, through both doors and by the cart', (players) => {
  const { events, riders } = runs[players];
  const milestones = events.filter((type) =>
    ['splinter', 'unsealed', 'cleared', 'lost', 'won'].includes(type),
  );
  expect(milestones).toEqual(['splinter', 'unsealed', 'cleared', 'splinter', 'unsealed', 'won']);
  expect(riders).toBeGreaterThanOrEqual(Math.min(players, 2));
});

test.each(Object.keys(MOMENTS))('a save %s goes on with the same hashes', (moment) => {
  const { bytes, hashes } = runs[4].saves[moment];
  const loaded = loadGame(bytes, reloaded);
  expect(hashes.map(() => stepBots(loaded) && loaded.hash())).toEqual(hashes);
  expect(new Set(hashes).size).toBe(FOLLOWED_TICKS);
});
