import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { netsim } from '@drift/playtest';
import { diffDescriptions } from '@drift/sim';
import { expect, test } from 'vitest';
import { runDrift, scratchFolder } from './fixtures/run-drift.js';

function tug(rule = () => {}) {
  return {
    name: 'tug',
    version: '1',
    inputs: { axes: { pull: [-1, 1] } },
    world: () => ({
      rope: 0,
      luck: 0,
      update(step) {
        for (const input of step.inputs) this.rope += input.axis('pull');
        rule(this, step);
      },
    }),
  };
}

const folder = scratchFolder();
const badLine = { players: 3, latency: 120, jitter: 40, loss: 0.05, seconds: 4, seed: 3 };

test('a sound game passes, and a seed always gives the same result', async () => {
  const result = await netsim(tug(), badLine);
  expect(result).toMatchObject({ ok: true, ticks: 240, desyncs: 0, evidence: [] });
  expect(result.peers.map(({ seat, rollbacks }) => [seat, rollbacks > 0])).toEqual([
    [0, true],
    [1, true],
    [2, true],
  ]);
  expect(await netsim(tug(), badLine)).toEqual(result);
  expect((await netsim(tug(), { ...badLine, seed: 4 })).peers).not.toEqual(result.peers);
});

test('latency deepens rollbacks, input delay takes from them, and past the prediction limit players wait', async () => {
  const run = async (options) => (await netsim(tug(), { jitter: 0, seconds: 4, ...options })).peers[0];
  const [near, far, delayed, beyond] = [
    await run({ latency: 25 }),
    await run({ latency: 100 }),
    await run({ latency: 100, inputDelay: 6 }),
    await run({ latency: 1000 }),
  ];
  expect([near.ping, far.ping, far.waits]).toEqual([50, 200, 0]);
  expect(Math.abs(far.meanRollback - near.meanRollback - 9)).toBeLessThan(2);
  expect(Math.abs(far.meanRollback - delayed.meanRollback - 6)).toBeLessThan(2);
  expect(beyond.waits).toBeGreaterThan(0);
});

test('a difference in the very last tick is found', async () => {
  let calls = 0;
  const result = await netsim(
    tug((world, { tick }) => {
      if (tick === 60) world.luck = ++calls;
    }),
    { seconds: 61 / 60 },
  );
  expect(result).toMatchObject({ ok: false, peers: [{ desync: { tick: 60, fields: ['luck'] } }, {}] });
});

test.each([
  [
    'throws',
    () => {
      throw new Error('snap');
    },
    'The game crashed at tick 50: snap',
  ],
  [
    'never returns',
    () => {
      for (;;);
    },
    'A step did not return within 0.5 s.',
  ],
])('a game that %s fails, with recordings', async (_, fault, message) => {
  const result = await netsim(
    tug((_, { tick }) => tick === 50 && fault()),
    { hangSeconds: 0.5 },
  );
  expect(result).toMatchObject({ ok: false, message: expect.stringContaining(message) });
  expect(result.evidence[0].recording.ticks).toBeGreaterThan(30);
});

test.each([
  [{ loss: 5 }, 'loss must be a number from 0 to 0.5, got 5'],
  [{ players: 9 }, 'players must be a number from 2 to 8, got 9'],
  [{ latency: -1 }, 'latency must be a number from 0 to 1000, got -1'],
  [{ seconds: 0 }, 'seconds must be a positive number, got 0'],
])('%j is misuse', async (options, message) => {
  await expect(netsim(tug(), options)).rejects.toMatchObject({
    name: 'MisuseError',
    message: `netsim: ${message}`,
  });
});

test('the command exits with 0 on a pass, and with 1 on a desync, leaving states to compare', async () => {
  writeFileSync(
    join(folder, 'dice.ts'),
    `export default { name: 'dice', version: '1', world: () => ({
      roll: 0, update({ tick }: { tick: number }) { if (tick === 90) this.roll = Math.random(); } }) };`,
  );
  const run = (...options) => runDrift(['netsim', 'dice.ts', ...options], folder);

  const pass = await run(
    '--seconds',
    '1',
    '--players',
    '3',
    '--latency',
    '80',
    '--jitter',
    '5',
    '--loss',
    '0.05',
    '--seed',
    '2',
  );
  expect([pass.code, pass.stdout.split('\n')[0]]).toEqual([
    0,
    '3 players, 80 ms latency, 5 ms jitter, 5% loss',
  ]);

  const { code, stdout } = await run('--seconds', '5', '--json');
  const { message, desyncs, files } = JSON.parse(stdout);
  expect([code, desyncs, message]).toEqual([1, 2, 'Seat 0: Out of sync with seat 1 at tick 90, in roll.']);
  const [a, b] = files
    .filter((file) => file.endsWith('.state.json'))
    .map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')));
  expect(diffDescriptions(a, b).map(({ path }) => path)).toEqual(['roll']);
});

test.each([
  ['can be saved', { ...tug(), registry: {} }],
  ['cannot be saved', tug()],
])('a game that %s comes through all four faults, with frame rates and delays', async (_, game) => {
  const faults = { slowPeer: 6, lateJoiner: 2, restartRelay: 1.5, corrupt: 5 };
  const result = await netsim(game, { players: 3, seconds: 12, ...faults });
  expect(result.message).toMatch(
    /^The corrupted world was healed in \d+ ms: 3 peers and a plain replay agree/,
  );
  expect(result.peers.map(({ heals, inputDelay }) => [heals, inputDelay > 4])).toEqual([
    [0, false],
    [0, false],
    [1, true],
  ]);
  expect(result.peers[0].framesPerSecond).toBe(60);
  expect(result.peers[2].framesPerSecond).toBeLessThan(60);
});

test("a near miss of an option's name, and a fault after the end, are refused", async () => {
  await expect(netsim(tug(), { slowpeer: 8 })).rejects.toThrow('Did you mean "slowPeer"?');
  await expect(netsim(tug(), { seconds: 2, corrupt: 3 })).rejects.toThrow(
    'corrupt must be a number from 0 to 2',
  );
});
