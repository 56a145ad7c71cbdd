import { Controls } from '@drift/input';
import { expect, test } from 'vitest';
import { holding, openTable, savedTally, stick, tally } from './table.js';

const BOTH = [
  ['can be saved', savedTally],
  ['cannot be saved', tally],
];

function startThree(game = savedTally()) {
  const table = openTable({ game });
  for (const latency of [10, 60, 140]) table.join({ latency, jitter: 10, controls: stick });
  table.run(2);
  return table;
}

/** How long it takes until each of `peers` has confirmed a second more than any has now. */
function timeToGoOn({ network, runUntil }, peers) {
  const [from, tick] = [network.now(), Math.max(...peers.map(({ match }) => match.confirmedTick))];
  runUntil(() => peers.every(({ match }) => match.status === 'playing' && match.confirmedTick > tick + 60));
  return network.now() - from;
}

test.each(BOTH)(
  'a game that %s outlives its relay, in the same seats, and can still be joined',
  (_, game) => {
    const table = startThree(game());
    const spectator = table.join({ spectator: true, latency: 30 });
    const players = table.peers.slice(0, 3);
    for (const downMs of [8000, 0]) {
      table.network.restartRelay(downMs);
      table.network.run(downMs);
      expect(timeToGoOn(table, [...players, spectator])).toBeLessThan(4000);
    }
    expect(players.map(({ match }) => match.seat)).toEqual([0, 1, 2]);
    expect(players[0].match.world.seats).toHaveLength(3);
    expect(players[0].heard.comings).toEqual(['1 joined', '2 joined']);
    expect(table.join({ latency: 30 }).match.seat).toBe(3);
    table.run(1);
    table.expectAgreement();
  },
);

test('taps made just before and during a short outage all count', () => {
  const table = openTable();
  let samples = Number.NEGATIVE_INFINITY;
  const controls = () =>
    samples >= 0 && samples < 200 && samples++ % 10 === 0 ? holding('tap') : Controls.NONE;
  const host = table.join({ latency: 10 });
  table.join({ latency: 100, controls });
  table.run(2);
  samples = 0;
  table.run(0.5);
  table.network.restartRelay(500);
  table.run(8);
  expect(host.match.world.presses[1]).toBe(20);
});

test('a deploy is waited for longer than a broken line, and the status says which it is', () => {
  const table = startThree();
  table.hub.close();
  table.run(1);
  expect(table.peers.map(({ match }) => match.status)).toEqual(['reopening', 'reopening', 'reopening']);
  table.network.restartRelay(40_000);
  table.run(40);
  expect(timeToGoOn(table, table.peers)).toBeLessThan(4000);
  table.expectAgreement();
});

test('a seat is kept for a player who is late to come back, even by reloading, and the others do not wait for long', () => {
  const table = openTable({ game: savedTally(), create: { players: 2 } });
  const [host, guest] = [table.join({ controls: stick }), table.join({ controls: stick })];
  table.run(2);
  table.network.restartRelay(1000);
  guest.line.drop(1e9);
  table.run(1);
  expect(timeToGoOn(table, [host])).toBeLessThan(5000);
  expect(table.join().match.end.reason).toBe('room-full');
  const reloaded = table.join({ token: guest.match.token });
  table.run(1);
  expect([reloaded.match.seat, host.match.world.seats.length]).toEqual([1, 2]);
  table.expectAgreement([host, reloaded]);
});

test.each(BOTH)(
  'in a game that %s, a player who had heard more than those who opened it again takes their state',
  (_, game) => {
    const table = startThree(game());
    const [ahead, ...others] = table.peers;
    for (const { line } of others) line.stall(1000);
    table.run(0.9);
    table.network.restartRelay(200);
    ahead.line.drop(9000);
    table.run(14);
    expect(table.peers.map(({ match }) => [match.status, match.desync])).toEqual(
      table.peers.map(() => ['playing', null]),
    );
    table.expectSameWorld();
  },
);

test.each(BOTH)('when new connections go to another relay, a game that %s moves there', (_, game) => {
  const table = startThree(game());
  const old = table.hub;
  table.network.addRelay();
  table.run(5);
  expect([old.health().rooms, table.hub.health().rooms]).toEqual([0, 1]);
  expect(table.join().match.seat).toBe(3);
  table.run(1);
  table.expectAgreement();
});

test.each([
  ['reconnects', (table) => table.peers[1].line.drop(0)],
  [
    'reloads',
    (table) =>
      table.peers[1].line.drop(1e9) ?? table.connect({ token: table.peers.splice(1, 1)[0].match.token }),
  ],
])('a player who %s just as the room is moved does not split it', (_, upset) => {
  const table = startThree();
  table.network.addRelay();
  upset(table);
  table.run(5);
  expect(table.peers.map(({ match }) => [match.status, match.seat]).sort()).toEqual(
    [0, 1, 2].map((seat) => ['playing', seat]),
  );
  expect(table.hub.health().rooms).toBe(1);
  table.expectAgreement();
});

test('a lobby outlives its relay, with who is ready', () => {
  const table = openTable({ create: { lobby: 2 } });
  const [host, guest] = [table.join(), table.join()];
  host.match.setReady(true);
  table.run(0.1);
  table.network.restartRelay(500);
  table.run(2);
  expect([guest.match.status, guest.match.seats[0].isReady]).toEqual(['lobby', true]);
  guest.match.setReady(true);
  table.run(2);
  table.expectAgreement();
});
