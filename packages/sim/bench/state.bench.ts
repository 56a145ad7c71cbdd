import { Controls } from '@drift/input';
import { mulberry32, Session } from '@drift/sim';
import { allocatedBytes, interleave, report, retainedBytes } from '@tools/bench';

function crowd(count: number) {
  const random = mulberry32(1);
  const things = Array.from({ length: count }, (_, id) => {
    return { id, x: random(), y: random(), z: random(), alive: true, kind: random.pick(['orb', 'crate']) };
  });
  const update = (): void => {
    for (const thing of things) {
      thing.x += 0.1;
      thing.y -= 0.1;
      thing.z += 0.2;
    }
  };
  return new Session({ world: () => ({ things, update }) });
}

function measure(count: number, rounds: number) {
  const session = crowd(count);
  // Restores alternate between two moments, so that each one has every position to write.
  const moments = [session.snapshot()];
  session.advance(Controls.NONE);
  moments.push(session.snapshot());
  let turn = 0;
  return interleave(
    {
      Snapshot: () => session.snapshot(),
      Restore: () => session.restore(moments[turn++ % 2]),
      Hash: () => session.hash(),
      clone: () => structuredClone(session.world.things),
    },
    { rounds },
  );
}

for (const [count, rounds, atMost] of [
  [10_000, 40, 0.2],
  [100_000, 7, undefined],
] as const) {
  const times = measure(count, rounds);
  for (const work of ['Snapshot', 'Restore', 'Hash'] as const) {
    const peer = { name: 'structuredClone', value: times.clone };
    report({
      work: `${work} of ${count.toLocaleString('en')} plain objects`,
      value: times[work],
      unit: 'µs',
      peer,
      atMost,
    });
  }
}

const unseen = crowd(10_000);
unseen.snapshot();
const { first, clone } = interleave(
  {
    first: () => new Session({ world: () => unseen.world }).snapshot(),
    clone: () => structuredClone(unseen.world.things),
  },
  { rounds: 10 },
);
report({
  work: "A session's first snapshot of 10,000 plain objects",
  value: first,
  unit: 'µs',
  peer: { name: 'structuredClone', value: clone },
});

const before = retainedBytes();
const kept = Array.from({ length: 40 }, () => unseen.snapshot());
report({
  work: "A snapshot's byteLength",
  value: kept[0].byteLength,
  unit: 'bytes',
  peer: { name: 'heap', value: (retainedBytes() - before) / kept.length },
});

const STEPS = 1_000_000;
const quiet = new Session({
  world: () => ({
    random: mulberry32(1),
    update() {
      this.random.int(1, 6);
    },
  }),
  players: 2,
});
const seats = [new Controls({ keys: ['jump'], axes: { moveX: 0.5 } }), null];
const run = (): void => {
  for (let step = 0; step < STEPS; step++) quiet.advance(seats);
};
run();
report({
  work: 'Allocation in a quiet step',
  value: allocatedBytes(run) / STEPS,
  unit: 'bytes',
  atMost: 0.1,
});
