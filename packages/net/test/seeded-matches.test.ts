import { Controls } from '@drift/input';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { crateYard } from './crate-yard.js';
import { openTable } from './table.js';

/** `pnpm --filter @drift/net soak` plays all 200. */
const MATCHES = import.meta.env.MODE === 'soak' ? 200 : 3;
const SECONDS = 10;

const hasRestart = ({ inputs }) => inputs.some(([, , channel]) => channel === 'key:restart');

/** Random play. Once `state.restarts` is set, its next change restarts the world. */
function bot(random, state) {
  let held = Controls.NONE;
  return () => {
    if (random() > 0.1) return held;
    const keys = ['jump', 'crate'].filter((key) => random() < (key === 'jump' ? 0.3 : 0.05));
    if (state.restarts || random() < 0.005) keys.push('restart');
    state.restarts = false;
    held = new Controls({ keys, axes: { x: random.range(-1, 1), z: random.int(-1, 1) } });
    return held;
  };
}

test.each(Array.from({ length: MATCHES }, (_, seed) => seed))(
  'match %i: every peer agrees with a plain drive of the confirmed inputs',
  (seed) => {
    const random = mulberry32(seed);
    const players = 2 + (seed % 3);
    const table = openTable({ game: crateYard, seed, create: { players, seed } });
    const shared = { restarts: false };
    const isWorstLine = seed % 4 === 0;
    const newPlayer = () => ({
      latency: isWorstLine ? 250 : random.range(0, 250),
      jitter: random.range(0, 60),
      loss: isWorstLine ? 0.1 : random.pick([0, 0.02, 0.05, 0.1]),
      fps: random.pick([30, 60, 60, 144]),
      inputDelay: random.pick([0, 0, 2]),
      controls: bot(mulberry32(random.int(0, 1e9)), shared),
    });
    const sometime = (from, to, action) => table.network.after(random.range(from, to) * 1000, action);

    const host = table.join(newPlayer());
    for (let guest = 2; guest < players; guest++) table.connect(newPlayer());
    sometime(2, 5, () => table.connect(newPlayer()));
    const dropped = random.pick(table.peers);
    sometime(5, 7, () => dropped.line.drop(random.range(0, 2000)));
    sometime(1, 8, () => random.pick(table.peers).display.hide(random.range(0, 2500)));
    sometime(1, 8, () => random.pick(table.peers).line.stall(random.range(0, 1500)));
    sometime(2, 8, () => (shared.restarts = true));
    table.run(SECONDS);

    // Everyone must come through it and play on together.
    const { tick } = host.match;
    table.runUntil(() =>
      table.peers.every(({ match }) => match.confirmedTick > tick + 30 && match.status === 'playing'),
    );
    expect(table.peers.reduce((sum, { match }) => sum + match.stats.rolledBackTicks, 0)).toBeGreaterThan(200);
    expect(dropped.match.stats.reconnects).toBeGreaterThan(0);
    // A press made during a long outage is too old to be played, so ask again until one is.
    table.runUntil(() => {
      shared.restarts = !table.peers.some(({ match }) => hasRestart(match.recording()));
      return !shared.restarts;
    });
    expect(hasRestart(table.expectAgreement())).toBe(true);
  },
);
