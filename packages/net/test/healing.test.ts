import { diffDescriptions, restart } from '@drift/sim';
import { expect, test } from 'vitest';
import { corrupt, openTable, savedTally, stick, tally } from './table.js';

function startPlayers(count, game = savedTally()) {
  const table = openTable({ game, create: { players: count } });
  while (table.peers.length < count) table.join({ latency: 50, jitter: 10, controls: stick });
  table.run(1);
  return table;
}

test.each([
  ['the one of three, though it is the host', 3, [0], false],
  ['the two of five', 5, [0, 3], false],
  ['in a tie, the newer player', 2, [1], false],
  ['in a tie, the newer player, though it was right', 2, [0], true],
])('a desync is reported with its evidence, and within 2 s %s is healed', (_, count, victims, spreads) => {
  const table = startPlayers(count);
  const { peers } = table;
  for (const seat of victims) corrupt(peers[seat]);
  table.run(2);

  const healed = spreads ? [1] : victims;
  peers.forEach(({ match, heard }, seat) => {
    expect(heard.desync).toMatchObject([{ fields: ['stray'] }]);
    expect([heard.heal.length, match.status, 'stray' in match.world]).toEqual([1, 'playing', spreads]);
    expect([match.stats.heals, heard.status.includes('healing')]).toEqual(
      healed.includes(seat) ? [1, true] : [0, false],
    );
  });
  const [a, b] = peers.map(({ heard }) => heard.desync[0]);
  if (a.stateTick === b.stateTick)
    expect(diffDescriptions(a.state, b.state).map(({ path }) => path)).toEqual(['stray']);
  else expect(count).toBe(5);
  table.run(1);
  table.expectSameWorld();
});

test("a world that went astray wins if a joiner has just loaded it, and its owner's recording still replays", () => {
  const table = openTable({ game: savedTally() });
  const [host, frozen] = [table.join({ controls: stick }), table.join({ controls: stick })];
  table.run(2);
  frozen.line.stall(4000);
  table.run(1.5);
  corrupt(host);
  host.machine.stepMs = 2;
  table.run(1.2);
  table.join();
  table.run(5);
  expect([frozen.match.stats.heals, frozen.match.world.stray]).toEqual([1, 1]);
  table.expectSameWorld();
});

test('a desync that a restart ends before the vote leaves recordings that replay', () => {
  const table = startPlayers(
    3,
    savedTally((_, { tick }) => tick === 179 && restart()),
  );
  table.runUntil(() => table.peers[0].match.tick >= 176);
  corrupt(table.peers[0], (world) => world.restarts === 0 && Object.assign(world, { stray: 1 }));
  table.run(2);
  expect(table.peers.map(({ heard, match }) => [heard.heal.length, match.stats.heals])).toEqual([
    [1, 0],
    [1, 0],
    [1, 0],
  ]);
  table.expectSameWorld();
});

test('the player who has been there longest wins a tie, whatever their seat', () => {
  const table = startPlayers(2);
  table.peers[0].match.leave();
  table.run(0.2);
  const newcomer = table.join({ controls: stick });
  corrupt(newcomer);
  table.run(2);
  expect([newcomer.match.seat, newcomer.match.stats.heals, table.peers[1].match.stats.heals]).toEqual([
    0, 1, 0,
  ]);
});

test.each([
  ['the newer of two', 2, 1, [1, 1]],
  ['the senior of two, whose state cannot be sent', 2, 0, [1, 1]],
  ['one of three', 3, 0, [1, 0, 0]],
])('a game that cannot be saved heals %s by running its inputs again', (_, count, victim, heals) => {
  const table = startPlayers(count, tally());
  corrupt(table.peers[victim]);
  table.run(2);
  for (const { heard, match } of table.peers) {
    expect([heard.heal.length, heard.giveUp, 'stray' in match.world]).toEqual([1, [], false]);
  }
  expect(table.peers.map(({ match }) => match.stats.heals)).toEqual(heals);
  table.expectSameWorld();
});

test('a player who was astray and offline until a restart has a recording that replays', () => {
  const table = startPlayers(
    2,
    savedTally((_, { tick }) => tick === 200 && restart()),
  );
  const [, absent] = table.peers;
  absent.line.drop(9000);
  table.run(3);
  corrupt(absent, (world) => world.restarts === 0 && Object.assign(world, { stray: 1 }));
  table.run(9);
  expect(absent.heard.desync).toEqual([]);
  table.expectSameWorld();
});

test("a world that went astray spreads to a machine that skips ahead, and its owner's recording still replays", () => {
  const table = startPlayers(2);
  const [host, slow] = table.peers;
  slow.machine.stepMs = 40;
  table.run(0.3);
  corrupt(host);
  table.run(5);
  slow.machine.stepMs = 0;
  table.run(3);
  expect([host.heard.desync.length, slow.match.stats.heals, slow.match.world.stray]).toEqual([1, 0, 1]);
  table.expectSameWorld();
});

test('a spectator heals itself, and the players hear nothing of it', () => {
  const table = startPlayers(2);
  const spectator = table.join({ spectator: true });
  table.run(1);
  corrupt(spectator);
  table.run(3);
  expect(table.peers.map(({ heard }) => [heard.desync.length, heard.heal.length])).toEqual([
    [0, 0],
    [0, 0],
    [1, 1],
  ]);
  table.expectSameWorld();
});

test.each([
  ['can be saved', savedTally, 3],
  ['cannot be saved', tally, 1],
])('a game that %s and desyncs over and over says so, stops trying, and goes on', (_, game, heals) => {
  const table = openTable({ game: game() });
  const host = table.join({ latency: 30 });
  const flaky = table.join({
    latency: 30,
    game: game((world, { tick }) => tick % 100 === 0 && world.presses[3]++),
  });
  table.run(20);
  expect(flaky.heard.giveUp).toEqual(['This game keeps going out of sync with the others.']);
  expect(host.heard.giveUp).toEqual(["Player 2's game is out of sync, and cannot be mended."]);
  const reports = host.heard.desync.length;
  table.run(15);
  expect(flaky.match).toMatchObject({ status: 'playing', hasGivenUp: true, stats: { heals } });
  expect([host.heard.desync.length, host.match.seats[1].isApart]).toEqual([reports, true]);
});

test('a difference that only a poll can see is reported and healed too', () => {
  const game = savedTally();
  const table = openTable({ game, create: { carry: { gold: 1 } } });
  table.join();
  let carry;
  const world = (setup) => {
    carry = setup.carry;
    return game.world(setup);
  };
  const guest = table.join({ game: { ...game, world } });
  corrupt(guest, () => (carry.gold = 2));
  table.run(13);
  expect([guest.heard.desync.length, guest.match.stats.heals, carry.gold]).toEqual([1, 1, 1]);
});
