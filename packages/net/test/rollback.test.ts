import { Controls } from '@drift/input';
import { parseRecording, stringifyRecording, verifyRecording } from '@drift/replay';
import { diffDescriptions, restart } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { holding, openTable, TICK, tally } from './table.js';

const during =
  (from, to, ...keys) =>
  (tick) =>
    tick >= from && tick < to ? holding(...keys) : Controls.NONE;

/** Two peers that both play from about tick 0. */
function startPair(table, first, second, latency = 9 * TICK) {
  const a = table.connect({ latency, ...first });
  const b = table.connect({ latency, ...second });
  table.runUntil(() => a.loop && b.loop);
  return [a, b];
}

describe('prediction', () => {
  test.each([0, 3])('local input applies after a delay of %i ticks', (inputDelay) => {
    const table = openTable();
    const [a] = startPair(table, { inputDelay, controls: during(100, 999, 'right') }, {});
    table.runUntil(() => a.match.world.x[0] > 0);
    expect(a.match.tick).toBe(101 + inputDelay);
    expect(a.match.confirmedTick).toBeLessThan(100);
    table.run(1);
    table.expectAgreement();
  });

  test('what another player holds is repeated, so holding it costs one rollback', () => {
    const table = openTable();
    const [a] = startPair(table, {}, { controls: during(200, 9999, 'right') });
    table.runUntil(() => a.match.tick >= 190);
    const before = a.match.stats.rollbacks;
    table.run(3);
    expect(a.match.stats.rollbacks - before).toBe(1);
    expect(a.match.world.x[1]).toBe((a.match.tick - 200) * 0.125);
  });

  test('at 9 ticks of latency, a wrong prediction at tick 10 is no desync', () => {
    const table = openTable();
    const [a] = startPair(table, {}, { controls: during(10, 15, 'right') });
    table.runUntil(() => a.match.tick === 15);
    expect(a.match.world.x[1]).toBe(0);
    table.run(3);
    expect(a.match.world.x[1]).toBe(5 * 0.125);
    table.expectAgreement();
  });

  test('a match is an ordinary recording, at any moment', () => {
    const table = openTable();
    const [a] = startPair(table, { controls: during(30, 90, 'right') }, { controls: during(50, 51, 'tap') });
    for (const seconds of [0, 1.3, 0, 2]) {
      table.run(seconds);
      const recording = parseRecording(stringifyRecording(a.match.recording()));
      expect(verifyRecording(tally(), recording)).toMatchObject({ ok: true, ticks: a.match.confirmedTick });
    }
  });
});

describe('desyncs', () => {
  const corruptAt = (tick) =>
    tally((world, step) => {
      if (step.tick === tick) world.presses[2] = 99;
    });

  test('a field corrupted at tick 20 is named on both peers, with states to compare', () => {
    const table = openTable();
    const [a, b] = startPair(table, { controls: during(10, 40, 'right') }, { game: corruptAt(20) });
    table.run(4);
    expect(a.heard.desync).toMatchObject([{ tick: 20, fields: ['presses'], seat: 1, stateTick: 24 }]);
    expect(b.heard.desync).toMatchObject([{ tick: 20, fields: ['presses'], seat: 0, stateTick: 24 }]);
    expect(a.match.desync.message).toBe('Out of sync with seat 1 at tick 20, in presses.');
    const [ours, theirs] = [a, b].map(({ match }) => JSON.parse(JSON.stringify(match.desync)).state);
    expect(diffDescriptions(ours, theirs).map(({ message }) => message)).toEqual(['presses[2]: 0 → 99']);
    expect([a, b].map(({ match }) => verifyRecording(tally(), match.recording()).ok)).toEqual([true, false]);
    expect(a.match.status).toBe('playing');
  });

  test('a view that writes to the world is caught', () => {
    const table = openTable();
    const [a, b] = startPair(table, {}, {});
    table.runUntil(() => b.match.tick === 201);
    b.match.world.x[3] = 1;
    table.run(3);
    expect(a.match.desync).toMatchObject({ tick: 201, fields: ['x'] });
  });

  test('with a longer interval, the first tick compared is named', () => {
    const table = openTable({ create: { hashInterval: 30 } });
    const [a] = startPair(table, {}, { game: corruptAt(70) });
    table.run(4);
    expect(a.match.desync).toMatchObject({ tick: 89, fields: ['presses'] });
  });

  test('a spectator learns of its own desync, and the players are not bothered', () => {
    const table = openTable();
    const players = startPair(table, {}, {});
    const spectator = table.join({ spectator: true, game: corruptAt(200) });
    table.run(6);
    expect(spectator.match.desync).toMatchObject({ tick: 200, fields: ['presses'] });
    table.expectAgreement(players);
  });

  test('state in a closure is suspected', () => {
    const leaky = () => {
      let steps = 0;
      return tally((world) => {
        world.steps = steps++;
      });
    };
    const table = openTable();
    const [a] = startPair(table, { game: leaky() }, { game: leaky(), controls: during(7, 14, 'right') });
    table.run(4);
    expect(a.match.desync.message).toMatch(
      /in steps\. Here, running tick \d+ again changed steps: .*closure/,
    );
  });
});

describe('events', () => {
  const brief = (events) => events.map(({ tick, event }) => [tick, event.type]);
  const restless = (tick) => (tick % 6 < 3 ? holding('right') : Controls.NONE);

  test('one plays once, at once, however often its tick is run, though its measurements change', () => {
    let runs = 0;
    const game = tally((world, step) => {
      if (!step.inputs[0].pressed('tap')) return;
      runs++;
      step.emit({ type: 'shot', distance: world.x[1] + 0.01 });
    });
    const table = openTable({ game });
    const [a, b] = startPair(table, { controls: during(100, 101, 'tap') }, { controls: restless });
    table.runUntil(() => a.match.tick === 101);
    expect([brief(a.heard.event), a.heard.confirm]).toEqual([[[100, 'shot']], []]);
    table.run(2);
    expect(runs).toBeGreaterThan(5);
    for (const { heard } of [a, b]) {
      expect([heard.event, heard.confirm, heard.cancel].map(brief)).toEqual([
        [[100, 'shot']],
        [[100, 'shot']],
        [],
      ]);
    }
    expect(a.heard.confirm[0].event).toEqual(b.heard.confirm[0].event);
    table.expectAgreement();
  });

  const finishLine = tally((world, step) => {
    if (world.x[1] === 2 && step.inputs[1].down('right')) step.emit({ type: 'finish' });
  });

  test('one that was predicted and did not happen is cancelled', () => {
    const table = openTable({ game: finishLine });
    const [a, b] = startPair(table, {}, { controls: during(100, 112, 'right') });
    table.run(4);
    expect([a.heard.event, a.heard.confirm, a.heard.cancel].map(brief)).toEqual([
      [[115, 'finish']],
      [],
      [[115, 'finish']],
    ]);
    expect(b.heard.event).toEqual([]);
  });

  test('one that a correction moves by a few ticks does not play again', () => {
    const table = openTable({ game: finishLine });
    const stumble = (tick) => (tick >= 100 && (tick < 110 || tick >= 113) ? holding('right') : Controls.NONE);
    const [a] = startPair(table, {}, { controls: stumble });
    table.run(4);
    expect([a.heard.event, a.heard.confirm, a.heard.cancel].map(brief)).toEqual([
      [[115, 'finish']],
      [[118, 'finish']],
      [],
    ]);
  });

  test('one for another seat is another event', () => {
    const game = tally((_, step) => {
      if (step.tick === 105) step.emit({ type: 'prize', seat: step.inputs[1].down('tap') ? 1 : 0 });
    });
    const table = openTable({ game });
    const [a] = startPair(table, {}, { controls: during(100, 110, 'tap') });
    table.run(4);
    const seats = (events) => events.map(({ event }) => event.seat);
    expect([a.heard.event, a.heard.confirm, a.heard.cancel].map(seats)).toEqual([[0, 1], [1], [0]]);
  });

  test('a hook that throws reaches its caller and leaves the match sound', () => {
    const game = tally((_, step) => {
      if (step.tick === 50) step.emit({ type: 'bell' });
    });
    const table = openTable({ game });
    const onEvent = () => {
      throw new Error('no speaker');
    };
    const [a] = startPair(table, { onEvent }, {});
    expect(() => table.run(2)).toThrow('no speaker');
    expect([a.match.tick, a.match.end]).toEqual([51, null]);
    expect(a.match.advance()).toBe(true);
  });
});

describe('restarts and exceptions', () => {
  test('a restart that was only predicted is taken back, and the view is reset both times', () => {
    const table = openTable({ game: tally((world) => world.x[1] === 3 && restart()) });
    const [a, b] = startPair(table, {}, { controls: during(100, 112, 'right') });
    const seen = new Set();
    a.onFrame = () => seen.add(a.match.world.restarts);
    table.run(4);
    expect([[...seen], a.match.world.restarts]).toEqual([[0, 1], 0]);
    expect([a.heard.reset.length, b.heard.reset.length]).toEqual([3, 1]);
    table.expectAgreement();
  });

  const cliff = tally((world) => {
    world.halfDone = true;
    if (world.x[1] >= 2) throw new Error('fell off');
    world.halfDone = false;
  });

  test('a world that throws only on a mispredicted tick goes on, and loses no local input', () => {
    const table = openTable({ game: cliff });
    const [a] = startPair(
      table,
      { controls: during(100, 160, 'right') },
      { controls: during(100, 112, 'right') },
    );
    a.onFrame = () => expect(a.match.world.halfDone).not.toBe(true);
    table.run(4);
    expect(a.match.world.x.slice(0, 2)).toEqual([60 * 0.125, 12 * 0.125]);
    expect(a.match.end).toBeNull();
    table.expectAgreement();
  });

  test('a world that throws on confirmed inputs ends the match, with the step in the recording', () => {
    const table = openTable({ game: cliff });
    startPair(table, {}, { controls: during(100, 999, 'right') });
    table.join().display.hide(5000);
    table.run(8);
    for (const { match, heard } of table.peers) {
      expect(heard.end).toMatchObject([
        { reason: 'crashed', message: 'The game crashed at tick 115: fell off' },
      ]);
      expect(match.end.cause.message).toBe('fell off');
      expect(verifyRecording(cliff, match.recording())).toMatchObject({ ok: true, thrown: { tick: 115 } });
    }
  });
});
