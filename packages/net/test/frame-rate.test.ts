import { Controls } from '@drift/input';
import { expect, test } from 'vitest';
import { framesPerSecond, startThree, testFrameRates } from './frame-rate.js';
import { holding, openTable, savedTally, stick, tally } from './table.js';

testFrameRates([
  [4, 100, 0, 7],
  [8, 100, 0, 9],
  [2, 100, 11, 8],
]);

test('the delay falls again when there is room, to the least that the game set, and no tap is lost on the way', () => {
  let samples = 0;
  const controls = () => (samples++ % 2 === 0 && samples < 1400 ? holding('tap') : Controls.NONE);
  const table = startThree({ inputDelay: 2, controls });
  const { match, machine } = table.slow;
  const delays = [0, 9, 0].map((stepMs) => {
    machine.stepMs = stepMs;
    table.run(8);
    return match.inputDelay;
  });
  expect([delays[0], delays[1] >= 8, delays[2]]).toEqual([2, true, 2]);
  expect(table.fast.match.world.presses[2]).toBe(700);
  table.expectAgreement();
});

test('a heavy world makes up for a stall, and does not stay at half its frame rate', () => {
  const table = startThree({ stepMs: 11 });
  const { slow } = table;
  table.run(4);
  const { inputDelay } = slow.match;
  slow.machine.spend(200);
  slow.line.stall(400);
  table.run(10);
  expect(framesPerSecond(table, slow, 3)).toBeGreaterThanOrEqual(58);
  expect(slow.match.inputDelay).toBeLessThanOrEqual(inputDelay + 3);
});

test.each([30, 144])('a heavy world keeps real time on a display of %i frames a second', (fps) => {
  const table = startThree({ stepMs: 10, fps });
  table.run(4);
  expect(framesPerSecond(table, table.slow, 12)).toBeGreaterThanOrEqual(Math.min(fps, 60) * 0.92);
  expect(table.slow.match.inputDelay).toBeLessThan(15);
});

test('a world that is slow to hash is hashed less often, and a desync in it is still found', () => {
  let machine;
  const heavy = (isSpoilt) => ({
    [Symbol.for('drift.state')]: {
      hash(_, hasher) {
        machine?.spend(isSpoilt ? 20 : 0);
        hasher.number(1);
      },
      describe: () => null,
    },
  });
  const withHeavy = (isSlow, rule) => ({
    ...tally(),
    world: (setup) => ({ ...tally(rule).world(setup), heavy: heavy(isSlow) }),
  });
  const spoil = (world, { tick }) => tick === 600 && world.presses[3]++;
  const table = startThree({ game: withHeavy(true, spoil) }, { game: withHeavy(false) });
  machine = table.slow.machine;
  table.run(2);
  expect(framesPerSecond(table, table.slow, 6)).toBeGreaterThanOrEqual(55);
  table.run(6);
  const [fast, slow] = [table.fast, table.slow].map(({ heard }) => heard.desync[0]);
  expect(fast).toMatchObject({ fields: ['presses'], tick: slow.tick, stateTick: slow.stateTick });
});

test('with sticks, a tick is hashed once however often it is run', () => {
  let [steps, hashes] = [0, 0];
  const counter = { [Symbol.for('drift.state')]: { hash: () => hashes++, describe: () => null } };
  const plain = { [Symbol.for('drift.state')]: { hash() {}, describe: () => null } };
  const game = (own, rule) => ({ ...tally(), world: (setup) => ({ ...tally(rule).world(setup), own }) });
  const table = startThree({ game: game(counter, () => steps++) }, { game: game(plain) });
  table.run(2);
  steps = hashes = 0;
  table.run(4);
  expect(steps).toBeGreaterThan(6 * 240);
  expect(hashes).toBeLessThan(1.05 * 240);
});

test.each([
  ['can be saved', savedTally, 25, 3.5],
  ['can be saved', savedTally, 120, 5],
  ['cannot be saved', tally, 25, 15],
])(
  'in a game that %s, a machine that is too slow is told so and holds nobody up',
  (_, game, stepMs, lagSeconds) => {
    const table = startThree({ stepMs }, { game: game() });
    const { slow, fast } = table;
    table.run(4);
    let deepest = 0;
    fast.onFrame = () => (deepest = Math.max(deepest, fast.match.tick - fast.match.confirmedTick));
    table.run(15);
    expect([slow.heard.tooSlow, fast.match.seats[2].isTooSlow, slow.match.end]).toEqual([[true], true, null]);
    expect([fast.match.stats.waits, deepest <= 10]).toEqual([0, true]);
    expect(fast.match.tick - slow.match.tick).toBeLessThan(60 * lagSeconds);

    slow.machine.stepMs = 1;
    table.run(6);
    expect(slow.heard.tooSlow).toEqual([true, false]);
    expect(Math.abs(fast.match.tick - slow.match.tick)).toBeLessThanOrEqual(2);
    table.expectAgreement();
  },
);

test('a machine that is too slow and alone plays in slow motion, with no delay that grows', () => {
  const table = openTable();
  const { match } = table.join({ stepMs: 30, controls: stick });
  table.run(20);
  expect([match.isTooSlow, match.tick > 400, match.inputDelay < 40]).toEqual([true, true, true]);
});
