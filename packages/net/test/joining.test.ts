import { Controls } from '@drift/input';
import { createRoomId, joinMatch, Match, webSocketTransport } from '@drift/net';
import { expect, test } from 'vitest';
import { holding, openTable, tally } from './table.js';

const wander = (tick) => (tick % 50 < 20 ? holding('right') : Controls.NONE);

test("a late joiner catches up in slices, silently, and starts its loop at the match's tick", () => {
  const table = openTable({ game: tally((_, step) => step.tick % 100 === 0 && step.emit('chime')) });
  const host = table.join({ latency: 20, controls: wander });
  table.run(200);
  const late = table.join({ latency: 20 });
  expect(late.heard.status).toEqual(['catching-up', 'playing']);
  expect(late.heard.progress.length).toBeGreaterThan(2);
  expect(late.heard.progress).toEqual(late.heard.progress.toSorted((a, b) => a - b));
  expect(late.heard.progress.at(-1)).toBe(1);
  expect(late.heard.event).toEqual([]);
  expect(Math.abs(late.loop.startTick - host.match.confirmedTick)).toBeLessThanOrEqual(2);
  table.run(2);
  table.expectAgreement();
});

test('eight players and a spectator learn of joins and leaves at the same ticks', () => {
  const table = openTable({ create: { players: 8 } });
  const players = Array.from({ length: 8 }, (_, seat) =>
    table.join({ latency: 15 * seat, jitter: 10, controls: wander }),
  );
  const spectator = table.join({ spectator: true, latency: 60, jitter: 10 });
  expect(table.join().match.end).toMatchObject({ reason: 'room-full', message: 'All 8 seats are taken.' });
  table.run(1);
  players[2].match.leave();
  table.run(1);
  const newcomer = table.join();
  table.run(3);

  const { seats } = players[0].match.world;
  expect(seats.slice(8).map((line) => line.replace(/ at \d+/, ''))).toEqual(['2 left', '2 joined']);
  for (const { match } of [...players.slice(3), spectator, newcomer])
    expect(match.world.seats).toEqual(seats);
  expect(spectator.match).toMatchObject({ seat: null, status: 'playing', stats: { rollbacks: 0 } });
  table.expectAgreement([...players, spectator, newcomer]);
});

test.each([
  ['breaks', ({ line }) => line.drop(5000)],
  ['goes silent', ({ line }) => line.stall(8000)],
])('when the line %s, the player comes back to the same seat and the world sees no leave', (_, upset) => {
  const table = openTable();
  const host = table.join({ controls: wander });
  const guest = table.join({ latency: 40, controls: wander });
  table.run(1);
  upset(guest);
  table.run(12);
  expect(guest.heard.status).toContain('reconnecting');
  expect(guest.match).toMatchObject({ status: 'playing', seat: 1, stats: { reconnects: 1 } });
  expect(host.match.world.seats).toHaveLength(2);
  table.expectAgreement();
});

test('a player whose seat was given away gets another', () => {
  const table = openTable({ limits: { seatHoldMs: 1000 } });
  const host = table.join();
  const guest = table.join({ controls: () => holding('right') });
  guest.line.drop(4000);
  table.run(2);
  table.join();
  table.run(6);
  expect(guest.match.seat).toBe(2);
  expect(host.match.world.x[2]).toBeGreaterThan(0);
  table.expectAgreement();
});

test('a reloaded page takes its seat back by its token', () => {
  const table = openTable();
  const host = table.join();
  const before = table.join();
  table.run(2);
  const after = table.join({ token: before.match.token, controls: () => holding('right') });
  table.run(2);
  expect([before.match.end.reason, after.match.seat]).toEqual(['replaced', 1]);
  expect(host.match.world.x[1]).toBeGreaterThan(100 * 0.125);
  table.expectAgreement();
});

test('a line that stays down ends the match, and a hidden tab still gets all that was confirmed', () => {
  const table = openTable();
  const host = table.join({ controls: wander });
  const guest = table.join();
  guest.display.hide(1e6);
  table.run(10);
  const { confirmedTick } = host.match;
  guest.line.drop(1e6);
  table.run(25);
  expect(guest.heard.status.slice(-2)).toEqual(['reconnecting', 'ended']);
  expect(guest.heard.end).toMatchObject([{ reason: 'connection-lost' }]);
  expect(guest.match.recording().ticks).toBeGreaterThanOrEqual(confirmedTick);
  table.expectAgreement();
});

test('a different version is refused at the door, with the reason', async () => {
  const table = openTable();
  table.join();
  const { network, room } = table;
  const joining = joinMatch({
    game: { ...tally(), version: '2' },
    room,
    clock: network,
    transport: network.line().transport,
  });
  table.run(1);
  await expect(joining).rejects.toMatchObject({
    reason: 'different-game',
    message: 'The room\'s game has version "1", and yours has "2".',
  });
});

test('a different revision of the engine is refused before the world learns of it', () => {
  const withPhysics = (physics) => {
    const engine = {
      [Symbol.for('drift.state')]: { hash() {}, describe: () => null, revisions: { physics } },
    };
    return { ...tally(), world: (setup) => ({ ...tally().world(setup), engine }) };
  };
  const table = openTable({ game: withPhysics(3), create: { players: 2 } });
  const host = table.join();
  const stranger = table.join({ game: withPhysics(4) });
  expect(stranger.heard.status).toEqual(['ended']);
  expect(stranger.match.end.reason).toBe('different-game');
  expect(stranger.match.end.message).toMatch(/room's .*physics 3.*yours .*physics 4/);
  table.run(0.2);
  expect(host.match.world.seats).toHaveLength(1);
  expect(table.join().match.seat).toBe(1);
});

test('a link to a room that is gone is refused', () => {
  const { match } = openTable({ create: false }).join();
  expect(match.end.reason).toBe('no-such-room');
  expect(() => match.world).toThrow('Match.world: the relay has not let this client in');
});

test('a world that cannot be saved says where', () => {
  const game = { ...tally(), world: () => ({ cache: new WeakMap(), update() {} }) };
  expect(openTable({ game }).join().match.end).toMatchObject({
    reason: 'crashed',
    message: expect.stringContaining('cache'),
  });
});

test.each([
  [{ room: 'lobby' }, 'room must be an id from createRoomId(), got "lobby"'],
  [{ transport: 'ws://localhost' }, 'transport must be a function'],
  [{ game: { ...tally(), version: 2 } }, 'game.version must be a string of at most 200 characters, got 2'],
  [{ create: { players: 9 } }, 'create.players must be a whole number from 1 to 8, got 9'],
  [{ inputDelay: -1 }, 'inputDelay must be a whole number from 0 to 60, got -1'],
  [{ maxPrediction: 0 }, 'maxPrediction must be a whole number from 1 to 240, got 0'],
  [{ inputdelay: 2 }, 'Did you mean "inputDelay"?'],
  [{ create: { lobby: 3 } }, 'create.lobby must be a whole number from 0 to 2, got 3'],
  [{ onEvent: 'play' }, 'onEvent must be a function, got "play"'],
])('%o is an error before anything connects', (options, message) => {
  const transport = () => expect.unreachable();
  expect(() => new Match({ game: tally(), room: createRoomId(), transport, ...options })).toThrow(message);
});

test('bad controls and bad URLs are errors that change nothing', () => {
  const table = openTable();
  const { match } = table.join();
  const { tick } = match;
  expect(() => match.advance(null)).toThrow('controls must be Controls, got null');
  expect(() => match.advance(holding('x'.repeat(2000)))).toThrow(
    'must fit in 1024 characters of JSON, got 2013',
  );
  expect([match.tick, match.end]).toEqual([tick, null]);
  expect(() => webSocketTransport('relay.example', class {})).toThrow('got "relay.example"');
});

test('a player who leaves before the welcome has come frees the seat at once', () => {
  const table = openTable({ create: { players: 2 } });
  table.join();
  const undecided = table.connect({ latency: 100 });
  table.run(0.35);
  expect(undecided.match.status).toBe('connecting');
  undecided.match.leave();
  table.run(0.2);
  expect(table.join().match.seat).toBe(1);
});

test.each([
  ['host', 0],
  ['guest', 1],
])('a %s whose line breaks before the welcome has come gets that same seat', (_, seat) => {
  const table = openTable({ create: { players: 2 } });
  if (seat === 1) table.join();
  const unlucky = table.connect({ latency: 100 });
  table.run(0.35);
  unlucky.line.drop(500);
  table.run(3);
  expect(unlucky.match).toMatchObject({ status: 'playing', seat });
});
