import { createHash } from 'node:crypto';
import { InputLog, parsePage, randomId } from '@drift/relay/hub';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { setup, startHub } from './scripted-hub.js';

/** Hard to compress, and the same in every run, since it decides where the log's pages end. */
const noise = (tick, index) => createHash('md5').update(`${tick} ${index}`).digest('hex');
const last = (client, type) => client.all(type).at(-1);
const vote = (client, hash) => client.send({ type: 'vote', tick: last(client, 'poll').tick, hash });
function upload(client, data) {
  const { tick, form } = last(client, 'upload');
  client.send({ type: 'part', tick, form, data, isLast: true });
}

/** A room that has played for 80 s, with a poll just opened. */
function polledRoom(guests, limits = {}) {
  const relay = startHub({ checkpointMs: 80_000, ...limits });
  const { room, clients } = relay.openRoom(guests);
  relay.play(clients, 4002, noise);
  return { ...relay, room, clients };
}

describe('checkpoints', () => {
  test('the log before one is dropped only once another player has vouched for it', () => {
    const { hub, clients, play } = polledRoom(1);
    const [a, b] = clients;
    vote(a, 'same');
    play(clients, 260, noise);
    upload(a, 'AAAA');
    play(clients, 2, noise);
    const unvouched = hub.health().logBytes;
    play(clients, 50, noise);
    expect(hub.health().logBytes).toBeGreaterThan(0.95 * unvouched);
    vote(b, 'same');
    play(clients, 2, noise);
    expect(hub.health().logBytes).toBeLessThan(0.8 * unvouched);
  });

  test('a joiner gets the checkpoint, with the agreed hash, and only the ticks after it', () => {
    const { room, clients, play, join } = polledRoom(0);
    vote(clients[0], 'alone');
    play(clients, 1);
    upload(clients[0], 'c2F2ZQ==');
    play(clients, 5, (tick) => `${tick}`);
    const late = join(room);
    play(clients, 1);
    expect(late.all('checkpoint')).toMatchObject([{ tick: 4000, hash: 'alone', form: 'save', parts: 1 }]);
    expect(late.all('part')).toEqual([{ type: 'part', data: 'c2F2ZQ==' }]);
    expect(late.changes(0)).toEqual(clients[0].changes(0).filter(([tick]) => tick >= 4000));
  });

  test.each([
    ['the minority', ['bad', 'good', 'good'], [0], false],
    ['in a tie, the newer player', ['old', 'new'], [1], true],
    ['with no two alike, all but the oldest', ['a', 'b', 'c'], [1, 2], true],
  ])('a poll outvotes %s', (_, hashes, outvoted, isAlone) => {
    const { clients, play } = polledRoom(hashes.length - 1);
    for (const seat of [...hashes.keys()].reverse()) vote(clients[seat], hashes[seat]);
    play(clients, 1);
    expect(clients[0].all('verdict')).toEqual([{ type: 'verdict', tick: 4000, outvoted, isAlone }]);
    for (const seat of outvoted) expect(clients[seat].all('upload')).toEqual([]);
  });

  test('a player who declines or stalls is passed over', () => {
    const { clients, play } = polledRoom(2);
    for (const client of clients) vote(client, 'same');
    play(clients, 1);
    clients[0].send({ type: 'decline', tick: 4000 });
    play(clients, 1);
    expect(clients.map((client) => client.all('upload').length)).toEqual([1, 1, 0]);
    play(clients, 160);
    expect(clients.map((client) => client.all('upload').length)).toEqual([1, 1, 1]);
  });

  test('one past checkpointBytes, or one that was not asked for, closes its sender alone', () => {
    const { clients, play } = polledRoom(2, { checkpointBytes: 1000 });
    for (const client of clients) vote(client, 'same');
    play(clients, 1);
    expect(last(clients[0], 'upload').mostLength).toBe(1000);
    clients[2].send({ type: 'part', tick: 4000, form: 'save', data: 'AAAA', isLast: true });
    upload(clients[0], 'A'.repeat(1004));
    expect(clients.map(({ closed }) => closed)).toEqual(['too-large', undefined, 'too-large']);
  });

  test.each(['logBytes', 'totalLogBytes'])('past %s a room forgets its old log, and plays on', (limit) => {
    const { hub, openRoom, play, join, wait } = startHub({ [limit]: 120_000 });
    const { room, clients } = openRoom(0);
    let most = 0;
    for (let second = 0; second < 200; second++) {
      play(clients, 50, noise);
      most = Math.max(most, hub.health().logBytes);
    }
    expect([clients[0].closed, clients[0].until()]).toEqual([undefined, 10_000]);
    expect(most).toBeLessThanOrEqual(120_000);
    const late = join(room);
    wait(16_000);
    expect(late.all('no-checkpoint')).toHaveLength(1);
  });
});

describe('opening a room again', () => {
  /** The hellos with which the players of a lost relay come back. */
  function lostRoom() {
    const { openRoom, play } = startHub();
    const { room, clients } = openRoom();
    play(clients, 20);
    return { ...startHub(), room, hellos: clients.map((client, seat) => helloOf(client, 20 - 3 * seat)) };
  }
  function helloOf(client, until) {
    const { match, era, secret, token } = client.welcome;
    const { roster, passwords } = last(client, 'roster');
    return { match, token, charter: { secret, passwords, setup, roster }, known: { era, until } };
  }
  /** A room that one of three has left, and the hello with which that one claims a later state. */
  function leftRoom(madeUp = []) {
    const relay = startHub();
    const { room, clients } = relay.openRoom(2);
    const [former, ...stayers] = clients;
    relay.play(clients, 10);
    former.send({ type: 'leave' });
    relay.play(stayers, 10);
    const claim = helloOf(former, 900);
    claim.known.era = { ...claim.known.era, count: 9 };
    claim.charter.passwords.unshift(...madeUp);
    return { relay, room, stayers, claim };
  }
  const recall = (client) =>
    client.send({
      type: 'recalled',
      changes: [[18, 1, 'late']],
      end: { from: 0, held: ['held', 'late', null] },
    });

  test('play goes on from the most that any player heard, and the others are told what they missed', () => {
    const { room, hellos, join, wait } = lostRoom();
    const [b, a] = [join(room, hellos[1]), join(room, hellos[0])];
    wait(4);
    recall(a);
    wait(8);
    expect([a, b].map((client) => last(client, 'welcome'))).toMatchObject([
      { seat: 0, confirmed: 20, continues: true },
      { seat: 1, confirmed: 20, continues: true },
    ]);
    expect(b.all('ticks')).toEqual([{ type: 'ticks', until: 20, changes: [[18, 1, 'late']] }]);
  });

  test('no stranger gets the seat of a player who is not back yet, by any hello', () => {
    const { room, hellos, join, wait } = lostRoom();
    const { match, charter, known } = hellos[1];
    const squatter = join(room, { create: setup });
    const forger = join(room, { ...hellos[1], charter: { ...charter, secret: randomId() } });
    const a = join(room, hellos[0]);
    const thieves = [{ token: charter.roster.seats[1].key }, { charter, known, token: randomId() }].map(
      (hello) => join(room, { match, ...hello }),
    );
    wait(3600);
    recall(a);
    wait(8);
    expect(forger.closed).toBe('no-such-room');
    expect(thieves.map((thief) => thief.closed ?? last(thief, 'welcome').seat)).toEqual([2, 'room-full']);
    expect(squatter.welcome.match).not.toBe(match);
    expect(join(room, hellos[1]).welcome).toMatchObject({ match, seat: 1, continues: true });
  });

  test('a former player cannot make a room that is open go on from another state', () => {
    const { relay, room, stayers, claim } = leftRoom();
    const former = relay.join(room, claim);
    expect(stayers.map(({ closed }) => closed)).toEqual([undefined, undefined]);
    expect(former.welcome).toMatchObject({ era: stayers[0].welcome.era, continues: false });
  });

  test.each([
    ['the passwords that they had', []],
    ['a password that they made up', [randomId()]],
  ])('a former player with %s has no say in where play goes on, even by coming first', (_, madeUp) => {
    const { room, stayers, claim } = leftRoom(madeUp);
    const { join, wait } = startHub();
    const first = join(room, claim);
    wait(3600);
    first.send({ type: 'recalled', changes: [], end: { from: 900, held: [] } });
    wait(8);
    const [a, b] = stayers.map((client) => join(room, helloOf(client, 20)));
    const again = join(room, claim);
    wait(4);
    expect(again.all('recall')).toEqual([]);
    recall(a);
    wait(8);
    expect([a, b].map((client) => last(client, 'welcome'))).toMatchObject([
      { seat: 1, confirmed: 20, continues: true },
      { seat: 2, confirmed: 20, continues: true },
    ]);
  });

  test('a player who missed the newest password is let in to their seat, whoever comes first', () => {
    const { openRoom, play } = startHub();
    const { room, clients } = openRoom(2);
    const [ahead, behind, former] = clients;
    play(clients, 10);
    const stale = helloOf(behind, 9);
    former.send({ type: 'leave' });
    play([ahead, behind], 10);
    const { join, wait } = startHub();
    const early = join(room, stale);
    const a = join(room, helloOf(ahead, 20));
    expect(early.closed).toBe('moved');
    const b = join(room, stale);
    wait(4);
    recall(a);
    wait(8);
    expect(last(b, 'welcome')).toMatchObject({ seat: 1, era: last(a, 'welcome').era, continues: true });
  });

  test('a spectator is told no password', () => {
    const { openRoom, join, wait } = startHub();
    const { room, clients } = openRoom();
    const spectator = join(room, { spectator: true });
    clients[1].send({ type: 'leave' });
    wait(4);
    expect([spectator.welcome.passwords, last(spectator, 'roster').passwords]).toEqual([[], []]);
  });

  test('a player who heard ticks that the new relay has decided otherwise must load a checkpoint', () => {
    const { room, hellos, join, wait } = lostRoom();
    const b = join(room, hellos[1]);
    wait(3600);
    b.send({ type: 'recalled', changes: [], end: { from: 0, held: ['held', 'held', null] } });
    wait(8);
    expect(join(room, hellos[0]).welcome).toMatchObject({ seat: 0, confirmed: 17, continues: false });
  });
});

test('a log gives back every change, whatever its text, from any tick', () => {
  const change = fc.tuple(fc.nat(2), fc.option(fc.string({ unit: 'binary', maxLength: 500, size: 'max' })));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 200, size: 'max' }), fc.nat(300), (rows, cut) => {
      const log = new InputLog(0);
      const changes = rows.map(([gap, input]) => {
        const entry = [log.until + gap, gap, input];
        log.append(entry[0] + 1, [entry]);
        return entry;
      });
      expect(log.since(cut)).toEqual(changes.filter(([tick]) => tick >= cut));
      const before = log.pagesUntil(cut).flatMap(({ bytes }) => parsePage(bytes));
      expect(before).toEqual(changes.filter(([tick]) => tick < cut));
    }),
    { seed: 8, numRuns: 25 },
  );
});

test('a damaged page gives null or sound changes, and never throws', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 0, 1, 1, 2, 9, 128, 255), { maxLength: 12 }), (bytes) => {
      const changes = parsePage(deflateSync(Uint8Array.from(bytes)));
      outcomes.add(changes?.length > 0);
      for (const [tick, seat] of changes ?? []) expect(Number.isSafeInteger(tick) && seat < 8).toBe(true);
    }),
    { seed: 8, numRuns: 300 },
  );
  expect(outcomes.size).toBe(2);
});
