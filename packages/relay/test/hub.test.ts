import { PROTOCOL_VERSION, randomId } from '@drift/relay/hub';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game, setup, startHub } from './scripted-hub.js';

describe('the door', () => {
  test('players get their own seats and tokens, and the setup of the room', () => {
    const { clients } = startHub().openRoom(2);
    expect(clients.map(({ welcome }) => welcome.seat)).toEqual([0, 1, 2]);
    expect(new Set(clients.map(({ welcome }) => welcome.token)).size).toBe(3);
    expect(clients[2].welcome).toMatchObject({ setup, token: expect.stringMatching(/^[0-9a-f]{32}$/) });
  });

  test.each([
    [{ game: { ...game, name: 'golf' } }, 'different-game', 'name "tag", and yours has "golf"'],
    [{ game: { ...game, version: '2' } }, 'different-game', 'version "1", and yours has "2"'],
    [{ game: { ...game, tickRate: 60 } }, 'different-game', 'tickRate 50, and yours has 60'],
    [{ protocol: 99, game: 'anything' }, 'protocol-version', 'this client speaks 99'],
    [{ create: setup }, 'room-exists', 'already open'],
    [{ protocol: 1, from: 0 }, 'protocol-version', 'speaks 1. The game needs an update.'],
    [{ match: randomId() }, 'no-such-room', 'may have ended'],
    [{ create: { ...setup, players: 9 } }, 'malformed', 'create.players'],
    [{ create: { ...setup, seed: 0.5 } }, 'malformed', 'create.seed'],
  ])('%j is refused', (hello, reason, message) => {
    const { openRoom, join } = startHub();
    const stranger = join(openRoom(0).room, hello);
    expect(stranger.got).toEqual([{ type: 'closed', reason, message: expect.stringContaining(message) }]);
    expect(stranger.closed).toBe(reason);
  });

  test('an unknown room, a full room and a full gallery are refused', () => {
    const { openRoom, join } = startHub({ spectators: 1 });
    const { room } = openRoom(2);
    expect(join(randomId()).closed).toBe('no-such-room');
    expect(join(room).closed).toBe('room-full');
    expect(join(room, { token: randomId() }).closed).toBe('room-full');
    expect(join(room, { spectator: true }).welcome).toMatchObject({ seat: null, token: null });
    expect(join(room, { spectator: true }).closed).toBe('room-full');
  });
});

describe('confirming', () => {
  test('everyone gets the same changes, and never ahead of the clock', () => {
    const { openRoom, wait } = startHub();
    const [a, b] = openRoom().clients;
    for (let tick = 0; tick < 100; tick++) {
      a.input(tick, tick < 5 ? 'left' : 'right');
      b.input(tick, '');
    }
    wait(200);
    expect(a.until()).toBe(10);
    expect(a.all('ticks')).toEqual(b.all('ticks'));
    expect(b.changes(0)).toEqual([
      [0, 'left'],
      [5, 'right'],
    ]);
  });

  test('a client speaks for its own seat only, and a spectator for none', () => {
    const { openRoom, join, wait } = startHub();
    const {
      room,
      clients: [a, b],
    } = openRoom();
    const spectator = join(room, { spectator: true });
    b.send({ type: 'input', seat: 0, tick: 0, input: 'forged', edge: true });
    b.send({ type: 'note', seat: 0, note: 'hi' });
    spectator.input(0, 'forged');
    wait(40);
    expect([a.changes(0), a.changes(1)]).toEqual([[], [[0, 'forged']]]);
    expect(a.all('note')).toEqual([{ type: 'note', seat: 1, note: 'hi' }]);
    expect(spectator.closed).toBe('malformed');
  });

  test('a silent player is waited for once, then repeated, then released', () => {
    const { openRoom, play } = startHub();
    const [a, b] = openRoom().clients;
    play([a, b], 10);
    play([a], 9);
    expect(a.until()).toBe(10);
    play([a], 3);
    expect(a.until()).toBe(22);
    play([a], 50);
    expect(a.until()).toBe(72);
    expect(a.changes(1)).toEqual([
      [0, 'held'],
      [59, ''],
    ]);
  });

  test('taps that come after their ticks were filled in are each played', () => {
    const { openRoom, play } = startHub();
    const [a, b] = openRoom().clients;
    play([a, b], 10, () => '');
    play([a], 20);
    const late = ['jump', 'jump+0.1', '', 'fire', ''];
    late.forEach((input, index) => {
      b.input(10 + index, input, index !== 1);
    });
    play([a], 10);
    expect(a.changes(1)).toEqual([
      [0, ''],
      [30, 'jump+0.1'],
      [31, ''],
      [32, 'fire'],
      [33, ''],
    ]);
  });

  test('taps from many seconds ago are dropped', () => {
    const { openRoom, play } = startHub();
    const [a, b] = openRoom().clients;
    play([a, b], 10, () => '');
    play([a], 200);
    ['jump', '', 'walk'].forEach((input, index) => {
      b.input(10 + index, input, true);
    });
    play([a], 10);
    expect(a.changes(1)).toEqual([
      [0, ''],
      [210, 'walk'],
    ]);
  });

  test('with nobody playing the match pauses, and goes on from the same tick', () => {
    const { openRoom, play, wait } = startHub();
    const [a] = openRoom(0).clients;
    play([a], 10);
    wait(20_000);
    expect([a.until(), a.all('clock').at(-1).origin]).toEqual([10, null]);
    play([a], 10);
    expect(a.until()).toBe(20);
  });

  test('a seat that changes hands at once is empty for a tick', () => {
    const { openRoom, play, join } = startHub();
    const {
      room,
      clients: [a, b],
    } = openRoom();
    play([a, b], 10);
    b.send({ type: 'leave' });
    play([a, Object.assign(join(room), { tick: 10 })], 5);
    expect(a.changes(1)).toEqual([
      [0, 'held'],
      [10, null],
      [11, 'held'],
    ]);
  });

  test('a joiner is sent a long log as fast as it reads, then the live ticks', () => {
    const { openRoom, play, join } = startHub();
    const {
      room,
      clients: [a],
    } = openRoom(0);
    const input = (tick) => `é${tick}`.padEnd(500);
    play([a], 400, input);
    const late = join(room);
    late.link.bufferedAmount = 500_000;
    play([a], 10, input);
    expect(late.until()).toBe(0);
    late.link.bufferedAmount = 0;
    play([a], 10, input);
    expect(late.changes(0)).toEqual(a.changes(0));
    expect(late.until()).toBe(420);
  });
});

describe('losing the connection', () => {
  test('a token takes its seat back, from a dead connection or a live one', () => {
    const { openRoom, play, join } = startHub();
    const {
      room,
      clients: [a, b],
    } = openRoom();
    play([a, b], 10);
    b.end.closed();
    expect(join(room).welcome.seat).toBe(2);
    const again = join(room, { token: b.welcome.token, known: { era: b.welcome.era, until: 10 } });
    expect(again.welcome).toMatchObject({ seat: 1, nextInput: 10, continues: true });
    expect(join(room, { token: b.welcome.token }).welcome.seat).toBe(1);
    expect(again.closed).toBe('replaced');
  });

  test('a seat is given up after its time', () => {
    const { openRoom, play } = startHub({ seatHoldMs: 500 });
    const [a, b] = openRoom().clients;
    play([a, b], 10);
    b.end.closed();
    play([a], 40);
    expect(a.changes(1)).toEqual([
      [0, 'held'],
      [35, null],
    ]);
  });

  test('an empty room waits for its host, unless a new room needs its place', () => {
    const { hub, openRoom, join, wait } = startHub({ rooms: 1, seatHoldMs: 100, emptyMs: 1000 });
    const {
      room,
      clients: [host],
    } = openRoom(0);
    host.end.closed();
    expect(openRoom(0).clients[0].closed).toBe('relay-full');
    wait(900);
    const back = join(room, { token: host.welcome.token });
    expect(back.welcome.seat).toBe(0);
    back.end.closed();
    wait(200);
    const [next] = openRoom(0).clients;
    expect(next.welcome.seat).toBe(0);
    next.end.closed();
    wait(1100);
    expect(hub.health()).toEqual({ rooms: 0, connections: 0, logBytes: 0 });
  });
});

describe('limits', () => {
  const repeat = (times, action) => Array.from({ length: times }, action);
  const fillLog = (client, { play }) => play([client], 30, () => repeat(31, randomId).join(''));

  test.each([
    ['messageBytes', 'too-large', {}, (client) => client.end.receive('x'.repeat(16_385))],
    [
      'messagesPerSecond',
      'too-fast',
      {},
      (client) => repeat(4001, () => client.send({ type: 'ping', sentAt: 0, stepMs: 0 })),
    ],
    ['bytesPerSecond', 'too-fast', {}, (client) => repeat(1400, () => client.input(0, 'x'.repeat(1000)))],
    [
      'notes',
      'too-fast',
      {},
      (client) => repeat(21, () => client.send({ type: 'note', note: 'x'.repeat(4000) })),
    ],
    ['the input length', 'malformed', {}, (client) => client.input(0, 'x'.repeat(1025))],
    ['the lead of an input', 'malformed', {}, (client) => client.input(1e9)],
    [
      'sendBufferBytes',
      'too-slow',
      {},
      (client) => {
        client.link.bufferedAmount = 2 ** 20 + 1;
        client.input(0);
      },
    ],
    ['logBytes', 'match-too-long', { logBytes: 20_000 }, fillLog],
    ['totalLogBytes', 'match-too-long', { totalLogBytes: 20_000 }, fillLog],
    ['silenceMs', 'timed-out', { silenceMs: 1000 }, () => {}],
    ['idleMs', 'room-idle', { idleMs: 1000 }, () => {}],
  ])('past %s a client is closed as %s, and the next room plays on', (_, reason, limits, offend) => {
    const relay = startHub(limits);
    const bystanders = relay.openRoom().clients;
    const [offender] = relay.openRoom(0).clients;
    offend(offender, relay);
    relay.play(bystanders, 60);
    expect(offender.got.at(-1)).toEqual({ type: 'closed', reason, message: expect.any(String) });
    expect(offender.closed).toBe(reason);
    expect(bystanders.map((client) => [client.closed, client.until()])).toEqual([
      [undefined, 60],
      [undefined, 60],
    ]);
  });

  test('connections are limited in number, and must say hello', () => {
    const { connect, wait } = startHub({ connections: 1, helloMs: 100 });
    const [first, second] = [connect(randomId()), connect(randomId())];
    wait(200);
    expect([first.closed, second.closed]).toEqual(['timed-out', 'relay-full']);
  });

  test('with 400 clients no room opens, but the open ones can be joined', () => {
    const { openRoom, join } = startHub();
    const rooms = repeat(200, () => openRoom());
    expect(rooms.flatMap(({ clients }) => clients).filter((client) => client.welcome)).toHaveLength(400);
    expect(openRoom(0).clients[0].closed).toBe('relay-full');
    expect(join(rooms[0].room).welcome.seat).toBe(2);
    for (const client of rooms[1].clients) client.end.closed();
    expect(openRoom(0).clients[0].welcome.seat).toBe(0);
  });

  test('a bad limit is named', () => {
    expect(() => startHub({ rooms: -1 })).toThrow(
      'limit rooms must be a whole number from 1 to 2147483647, got -1',
    );
    expect(() => startHub({ room: 1 })).toThrow('no limit named room');
  });
});

test('malformed messages never throw, or disturb the others in the room', () => {
  const valid = [
    { type: 'hello', protocol: PROTOCOL_VERSION, game, spectator: false, token: 'x' },
    { type: 'input', tick: 3, input: 'x', edge: true },
    { type: 'ping', sentAt: 1, stepMs: 1 },
    { type: 'flags', isReady: true, isTooSlow: false, isApart: false },
    { type: 'vote', tick: 0, hash: 'x' },
    { type: 'part', tick: 0, form: 'save', data: 'AAAA', isLast: true },
    { type: 'fetch', since: 0, refuses: true, takesInputs: true },
    { type: 'recalled', changes: [[0, 0, 'x']] },
    { type: 'probe', protocol: PROTOCOL_VERSION, era: 'x' },
    { type: 'note', note: 'x' },
  ];
  const spoiled = fc
    .tuple(
      fc.constantFrom(...valid),
      fc.nat(),
      fc.oneof(fc.jsonValue(), fc.double(), fc.constant({ toString: 1 })),
    )
    .map(([message, pick, value]) => {
      const keys = Object.keys(message);
      return JSON.stringify({ ...message, [keys[pick % keys.length]]: value });
    });
  const cut = fc.tuple(spoiled, fc.nat(60)).map(([text, length]) => text.slice(0, length));
  const text = fc.oneof(
    { arbitrary: spoiled, weight: 4 },
    fc.stringMatching(/^\d{1,20}[ !.e]?.{0,3}$/),
    cut,
    fc.json(),
    fc.string({ unit: 'binary' }),
    fc.constant('['.repeat(8000) + ']'.repeat(8000)),
  );

  const reasons = new Set();
  fc.assert(
    fc.property(fc.array(text, { maxLength: 6 }), fc.boolean(), (messages, saysHello) => {
      const { openRoom, join, connect, play } = startHub();
      const { room, clients } = openRoom();
      const stranger = saysHello ? join(room) : connect(room);
      for (const message of messages) stranger.end.receive(message);
      play(clients, 30);
      reasons.add(stranger.closed);
      expect(clients.map((client) => client.closed)).toEqual([undefined, undefined]);
      expect(clients[0].until()).toBeGreaterThanOrEqual(20);
    }),
    { seed: 8, numRuns: 400 },
  );
  expect(reasons).toContain('malformed');
});
