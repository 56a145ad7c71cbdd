import { Controls } from '@drift/input';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { crateYard } from './crate-yard.js';
import { corrupt, openTable } from './table.js';

const SECONDS = 10;
const REFUSALS = ['unreachable', 'no-such-room'];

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

/** Plays a match for each seed, on bad lines and with faults mixed in. */
export function testMatches(seeds) {
  test.each(seeds)(
    'match %i: every peer agrees with a plain replay or, after healing, with the others',
    play,
  );
}

function play(seed) {
  const random = mulberry32(seed);
  const players = 2 + (seed % 3);
  // One in five cannot be saved, and so joins and heals by its inputs.
  const game = seed % 5 === 4 ? { ...crateYard, registry: undefined } : crateYard;
  const table = openTable({ game, seed, create: { players, seed } });
  const shared = { restarts: false };
  const isWorstLine = seed % 4 === 0;
  const newPlayer = () => ({
    latency: isWorstLine ? 250 : random.range(0, 250),
    jitter: random.range(0, 60),
    loss: isWorstLine ? 0.1 : random.pick([0, 0.02, 0.05, 0.1]),
    fps: random.pick([30, 60, 60, 144]),
    inputDelay: random.pick([0, 0, 2]),
    stepMs: random.pick([0, 0, 0.5, 2]),
    controls: bot(mulberry32(random.int(0, 1e9)), shared),
  });
  const sometime = (from, to, action) => table.network.after(random.range(from, to) * 1000, action);

  const host = table.join({ ...newPlayer(), stepMs: 0 });
  for (let guest = 2; guest < players; guest++) table.connect(newPlayer());
  /** A newcomer who finds no relay or no room, just after a restart, tries again. */
  const joinLate = () => {
    const onEnd = () => {
      table.peers.splice(table.peers.indexOf(late), 1);
      sometime(0.5, 1, joinLate);
    };
    const late = table.connect({
      ...newPlayer(),
      onEnd: ({ reason }) => REFUSALS.includes(reason) && onEnd(),
    });
  };
  sometime(2, 5, joinLate);
  const dropped = random.pick(table.peers);
  sometime(5, 7, () => dropped.line.drop(random.range(0, 2000)));
  sometime(1, 8, () => random.pick(table.peers).display.hide(random.range(0, 2500)));
  sometime(1, 8, () => random.pick(table.peers).line.stall(random.range(0, 1500)));
  sometime(2, 8, () => (shared.restarts = true));
  if (seed % 2 === 1) sometime(3, 9, () => table.network.restartRelay(random.range(0, 3000)));
  const slowStepMs = random.pick([4, 8, 12, 25]);
  sometime(5, 8, () => (table.peers.at(-1).machine.stepMs = slowStepMs));
  const isCorrupted = seed % 4 >= 2;
  const victim = random.pick(table.peers);
  /** A world that goes astray before the others have one of their own is all that there is. */
  const corruptOnceAllPlay = () => {
    const isFull = table.peers.filter(({ loop }) => loop).length === players;
    if (isFull) corrupt(victim, (world) => world.crates[0].applyImpulse(0, 1, 0));
    else sometime(0.1, 0.2, corruptOnceAllPlay);
  };
  if (isCorrupted) sometime(3, 9, corruptOnceAllPlay);
  table.run(SECONDS);
  for (const { machine } of table.peers) machine.stepMs = Math.min(machine.stepMs, 8);
  table.run(isCorrupted ? 12 : 0);

  // Everyone must come through it and play on together.
  const { tick } = host.match;
  table.runUntil(
    () =>
      table.peers.length === players &&
      table.peers.every(({ match }) => match.confirmedTick > tick + 30 && match.status === 'playing'),
  );
  // Slow machines predict little, so some matches need longer to put rollback to the test.
  table.runUntil(() => table.peers.reduce((sum, { match }) => sum + match.stats.rolledBackTicks, 0) > 200);
  expect(dropped.match.stats.reconnects).toBeGreaterThan(0);
  // A press made during a long outage is too old to be played, so ask again until one is.
  for (let tries = 0; tries < 20 && !hasRestart(host.match.recording()); tries++) {
    shared.restarts = true;
    table.run(1);
  }
  expect(table.peers.map(({ match }) => match.seat).sort()).toEqual([...table.peers.keys()]);
  expect(table.peers.flatMap(({ heard }) => heard.giveUp)).toEqual([]);
  if (!isCorrupted)
    expect(table.peers.flatMap(({ heard }) => heard.desync.map(({ message }) => message))).toEqual([]);
  if (isCorrupted || table.peers.some(({ match }) => match.recording().jumps)) table.expectSameWorld();
  else expect(hasRestart(table.expectAgreement())).toBe(true);
}
