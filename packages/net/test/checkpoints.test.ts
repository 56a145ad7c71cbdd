import { Controls } from '@drift/input';
import { verifyRecording } from '@drift/replay';
import { restart, Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { describe, expect, test } from 'vitest';
import { holding, openTable, savedTally, stick, tally } from './table.js';

const wander = (tick) => (tick % 50 < 20 ? holding('right') : Controls.NONE);
const BOTH = [
  ['can be saved', savedTally],
  ['cannot be saved', tally],
];

/** Wraps a transport so that the saves that it sends are replaced. */
const forging = (forge) => (transport) => (room, handlers) => {
  const connection = transport(room, handlers);
  const send = (text) => {
    if (!text.includes('"form":"save"')) return connection.send(text);
    const message = JSON.parse(text);
    message.data = Buffer.from(forge(Buffer.from(message.data, 'base64'))).toString('base64');
    connection.send(JSON.stringify(message));
  };
  return { ...connection, send };
};

describe('joining', () => {
  test.each([
    [0, 100],
    [8, 9],
  ])(
    'with a step of %i ms, a joiner after %i s steps only from a checkpoint, and its recording replays',
    (stepMs, seconds) => {
      const table = openTable({ game: savedTally() });
      for (const _ of [0, 1]) table.join({ latency: 50, controls: wander, stepMs });
      table.run(seconds);
      const before = table.network.now();
      const late = table.join({ latency: 50, stepMs });
      expect(table.network.now() - before).toBeLessThan(1500);
      expect(late.match.tick - late.match.recording().start).toBeLessThanOrEqual(610);
      table.run(1);
      expect(verifyRecording(savedTally(), late.match.recording()).ok).toBe(true);
      table.expectAgreement();
    },
  );

  test("the relay's memory stops growing", () => {
    const table = openTable({ game: savedTally(), create: { players: 2, hashInterval: 60 } });
    table.join({ controls: stick, fps: 10 });
    table.run(80);
    const early = table.hub.health().logBytes;
    table.run(120);
    expect(table.hub.health().logBytes).toBeLessThan(early + 16_384);
  });

  const otherState = (bytes) => {
    const session = loadGame(bytes, savedTally());
    session.world.x[0] = 1000;
    return saveGame(session, savedTally());
  };
  test.each([
    ['damaged', (bytes) => bytes.reverse(), 1],
    ['of another state', otherState, 1],
    ['of another state, from every player', otherState, 2],
  ])('a checkpoint that is %s is refused, and the joiner still gets in', (_, forge, forgers) => {
    const table = openTable({ game: savedTally() });
    for (const seat of [0, 1])
      table.join({ latency: 20, controls: wander, wrap: seat < forgers ? forging(forge) : undefined });
    table.run(15);
    const late = table.join({ latency: 20 });
    expect(late.match.recording().start > 0).toBe(forgers < 2);
    table.run(1);
    table.expectAgreement();
  });

  test('a lone player who reloads goes on from the last checkpoint', () => {
    const table = openTable({ game: savedTally() });
    const before = table.join({ controls: () => holding('right') });
    table.run(35);
    before.line.drop(1e9);
    const after = table.join({ token: before.match.token });
    expect(after.match).toMatchObject({ seat: 0, status: 'playing' });
    expect(after.match.world.x[0]).toBeGreaterThan(34 * 60 * 0.125);
  });

  test('a hidden tab vouches for checkpoints and sends them', () => {
    const table = openTable({ game: savedTally() });
    const hidden = table.join();
    const other = table.join({ controls: wander });
    hidden.display.hide(1e9);
    table.run(25);
    other.match.leave();
    expect(table.join().match.recording().start).toBeGreaterThanOrEqual(1200);
  });

  test('a host whose tab is hidden, with a timer a second, still lets a friend in at once', () => {
    const game = savedTally();
    const table = openTable({
      game,
      create: { carry: Float64Array.from({ length: 40_000 }, (_, at) => at / 7) },
    });
    const { network } = table;
    let leastDelayMs = 0;
    const after = (delayMs, callback) => network.after(Math.max(delayMs, leastDelayMs), callback);
    const host = table.join({ latency: 30, clock: { now: () => network.now(), after } });
    host.display.hide(1e9);
    leastDelayMs = 1000;
    table.run(0.3);
    const before = table.network.now();
    expect(table.join({ latency: 30 }).match.end).toBeNull();
    expect(table.network.now() - before).toBeLessThan(1500);
  });

  test('a checkpoint that is too large for the relay is not sent, and joiners use the log', () => {
    const table = openTable({ game: savedTally(), limits: { checkpointBytes: 40 } });
    table.join({ controls: wander });
    table.run(40);
    expect(table.join().match.recording().start ?? 0).toBe(0);
    table.run(1);
    table.expectAgreement();
  });

  test('a large checkpoint goes in parts that a small limit on messages allows', () => {
    const base = savedTally();
    const noise = () => Float64Array.from({ length: 40_000 }, (_, index) => index / 7);
    const game = {
      ...base,
      world: (setup) => ({
        ...base.world(setup),
        noise: null,
        update() {
          this.noise ??= noise();
        },
      }),
    };
    const table = openTable({
      game,
      create: { hashInterval: 60 },
      limits: { messageBytes: 4000, checkpointMs: 500 },
    });
    const host = table.join({ stepMs: 2 });
    table.run(14);
    const late = table.join();
    expect([host.match.end, late.match.end, late.match.recording().start > 0]).toEqual([null, null, true]);
  });
});

describe('opening a room with a state', () => {
  test.each(BOTH)('in a game that %s, everyone gets the carry, though the host has gone', (_, base) => {
    const game = {
      ...base(),
      world: (setup) => ({ ...base().world(setup), gold: setup.carry.purse.get('gold') }),
    };
    const table = openTable({ game, create: { carry: { purse: new Map([['gold', 7]]) } } });
    const host = table.join({ latency: 30, controls: wander });
    table.run(1);
    host.line.drop(3000);
    const guest = table.join({ latency: 30 });
    expect(guest.match.world.gold).toBe(7);
    table.run(6);
    table.expectSameWorld();
  });

  test("friends go on from last night's save, and the world sees nobody leave", () => {
    const game = savedTally();
    const night = openTable({ game, create: { players: 2, seed: 5 } });
    const [{ match }] = [night.join({ latency: 40, controls: wander }), night.join({ latency: 40 })];
    night.run(3);
    const save = match.save();
    const saved = loadGame(save, game);
    expect(saved.tick).toBe(match.confirmedTick);

    const table = openTable({ game, create: { save, lobby: 2 } });
    const peers = [table.join({ latency: 10 }), table.join({ latency: 90 })];
    expect(peers.map(({ match }) => [match.tick, match.world.x])).toEqual(
      peers.map(() => [saved.tick, saved.world.x]),
    );
    for (const { match } of peers) match.setReady(true);
    table.run(3);
    expect(peers[1].match.world.seats).toEqual(saved.world.seats);
    expect(peers[1].match.confirmedTick).toBeGreaterThan(saved.tick + 120);
    table.expectSameWorld();
  });

  test('a save that does not fit is refused before anything connects', () => {
    const game = savedTally();
    const save = saveGame(new Session({ ...game, players: 2 }), game);
    expect(() => openTable({ game, create: { save, players: 3 } }).connect()).toThrow(
      "create.players must be the save's, 2, got 3",
    );
    expect(() => openTable({ game, create: { save: save.slice(0, 30) } }).connect()).toThrow(
      expect.objectContaining({ name: 'SaveError' }),
    );
    expect(() => openTable({ game, create: { cary: 1 } }).connect()).toThrow('Did you mean "carry"?');
  });
});

describe('the lobby', () => {
  test('holds the first tick until enough are seated and all are ready, then starts them together', () => {
    const table = openTable({ create: { players: 3, lobby: 2 } });
    const host = table.join({ latency: 10 });
    host.match.setReady(true);
    table.run(1);
    const guest = table.join({ latency: 120, inputDelay: 3 });
    table.run(1);
    expect([host, guest].map(({ match }) => [match.status, match.tick])).toEqual([
      ['lobby', 0],
      ['lobby', 0],
    ]);
    expect(guest.match.seats.map((seat) => seat?.isReady)).toEqual([true, false, undefined]);
    guest.match.setReady(true);
    table.run(2);
    expect(guest.match.world.seats).toEqual(['0 joined at 0', '1 joined at 0']);

    const late = table.join();
    table.run(1);
    expect([late.match.status, late.match.tick > 120, host.match.world.seats.length]).toEqual([
      'lobby',
      true,
      2,
    ]);
    late.match.setReady(true);
    guest.match.leave();
    table.run(2);
    expect([late.match.status, host.match.world.seats.length]).toEqual(['playing', 4]);
    expect(host.heard.comings).toEqual(['1 joined', '2 joined', '1 left']);
    expect(table.join({ token: late.match.token }).match.status).toBe('playing');
  });
});

describe('actions', () => {
  const actions = { keys: ['tap', 'right'], axes: { walk: [-1, 1], yaw: [-4, 4] }, lasting: ['yaw'] };
  const game = {
    ...tally((world, { inputs }) => {
      world.read = [inputs[1].axis('walk'), inputs[1].axis('yaw')];
    }),
    actions,
  };

  test('an axis of 1e30 from a peer is held to its range', () => {
    const table = openTable({ game });
    const host = table.join();
    table.join({
      controls: () => new Controls({ keys: ['cheat'], axes: { walk: 1e30, yaw: -1e30, other: 1 } }),
    });
    table.run(1);
    expect(host.match.world.read).toEqual([1, -4]);
    table.expectAgreement();
  });

  test('a player whose tab stalls stops walking and keeps their yaw, but may let go of it', () => {
    const table = openTable({ game });
    const host = table.join();
    let held = new Controls({ axes: { walk: 1, yaw: 2 } });
    const guest = table.join({ controls: () => held });
    table.run(1);
    guest.display.hide(3000);
    table.run(2.5);
    expect(host.match.world.read).toEqual([0, 2]);
    held = Controls.NONE;
    table.run(2);
    expect(host.match.world.read).toEqual([0, 0]);
    table.expectAgreement();
  });

  test('after a restart at tick 5, both players join the new round', () => {
    const table = openTable({ game: tally((_, { tick }) => tick === 5 && restart()), create: { lobby: 2 } });
    const peers = [table.join(), table.join()];
    for (const { match } of peers) match.setReady(true);
    table.run(1);
    expect(peers[0].match.world).toMatchObject({ restarts: 1, seats: ['0 joined at 6', '1 joined at 6'] });
  });
});
