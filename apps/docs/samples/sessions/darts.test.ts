import { Controls } from '@drift/input';
import { drive, Session } from '@drift/sim';
import { expect, test } from 'vitest';
import { darts } from './darts.js';

const THROW = new Controls({ keys: ['throw'] });

test('the best total is carried into the next round', () => {
  // #region drive
  let total = 0;
  const last = drive({
    ...darts,
    seconds: 3,
    controls: (elapsed) => (elapsed % 1 < 0.5 ? THROW : Controls.NONE),
    onStep(_elapsed, _world, events) {
      for (const { event } of events) total += event.points;
    },
  });
  expect(last.best).toBe(total);
  // #endregion drive
  expect(total).toBeGreaterThanOrEqual(3);
});

test('a restored session goes the same way again', () => {
  // #region rewind
  const session = new Session({ ...darts, seed: 7 });
  const saved = session.snapshot();
  const events = session.advance(THROW);

  session.restore(saved);
  expect(session.world.throws).toEqual([]);
  expect(session.advance(THROW)).toEqual(events);
  // #endregion rewind
});

test('a seat is joined when it first has controls', () => {
  // #region seats
  const log: string[] = [];
  drive({
    world: () => ({
      update({ tick, inputs }) {
        if (inputs[1].joined) log.push(`joined at ${tick}`);
      },
    }),
    players: 2,
    seconds: 2,
    controls: (elapsed) => [Controls.NONE, elapsed < 1 ? null : THROW],
  });
  expect(log).toEqual(['joined at 60']);
  // #endregion seats
});
