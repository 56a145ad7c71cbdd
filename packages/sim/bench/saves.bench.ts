// Saves of plain objects beside V8's own serializer, how costs grow with the state, and a grid under edits.
import { deserialize, serialize } from 'node:v8';
import { Controls } from '@drift/input';
import { mulberry32, Session, type Step, TrackedArray } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { interleave, report } from '@tools/bench';

class Thing {
  alive = true;
  constructor(
    readonly id: number,
    public x: number,
    public y: number,
    public z: number,
    readonly kind: string,
  ) {}
}

/** Things from mid-game, which a save must make afresh. */
function crowd(count: number) {
  const random = mulberry32(1);
  const world = () => ({
    things: [] as Thing[],
    update() {
      while (this.things.length < count) {
        this.things.push(
          new Thing(this.things.length, random(), random(), random(), random.pick(['orb', 'crate'])),
        );
      }
      for (const thing of this.things) thing.x += 0.1;
    },
  });
  const game = { name: 'crowd', version: '1', registry: { Thing }, world };
  const session = new Session(game);
  session.advance(Controls.NONE);
  const bytes = saveGame(session, game);
  const peerBytes = serialize(session.world.things);
  return {
    Save: () => saveGame(session, game),
    Load: () => loadGame(bytes, game),
    Snapshot: () => session.snapshot(),
    Hash: () => session.hash(),
    serialize: () => serialize(session.world.things),
    deserialize: () => deserialize(peerBytes),
  };
}

const [few, many] = [crowd(10_000), crowd(100_000)];
const small = interleave(few, { rounds: 9, warmUp: 2, calls: 10 });
report({
  work: 'Save 10,000 objects',
  value: small.Save,
  unit: 'µs',
  peer: { name: 'v8.serialize', value: small.serialize },
});
report({
  work: 'Load them',
  value: small.Load,
  unit: 'µs',
  peer: { name: 'v8.deserialize', value: small.deserialize },
});
for (const work of ['Save', 'Load', 'Snapshot', 'Hash'] as const) {
  // The smaller does ten calls a turn, so that both make as much garbage and pay for collecting it.
  const tenOfFew = (): void => {
    for (let call = 0; call < 10; call++) few[work]();
  };
  const times = interleave({ tenOfFew, many: many[work] }, { rounds: 15, warmUp: 2 });
  const peer = { name: '10,000', value: times.tenOfFew / 10 };
  report({ work: `${work}: 100,000 objects`, value: times.many, unit: 'µs', peer, atMost: 12 });
}

const VOXELS = 256 * 256 * 256;

function gridTick<Grid>(grid: Grid, set: (grid: Grid, index: number, value: number) => void): () => void {
  const update = ({ tick }: Step): void => set(grid, (tick * 7_654_321) % VOXELS, 1 + (tick % 200));
  const session = new Session({ world: () => ({ grid, update }) });
  return () => {
    const before = session.snapshot();
    session.advance(Controls.NONE);
    session.restore(before);
    session.advance(Controls.NONE);
    session.hash();
  };
}
const ticks = interleave(
  {
    tracked: gridTick(new TrackedArray(Uint8Array, VOXELS), (grid, index, value) => grid.set(index, value)),
    plain: gridTick(new Uint8Array(VOXELS), (grid, index, value) => grid.fill(value, index, index + 1)),
  },
  { rounds: 20 },
);
report({
  work: 'Edit, snapshot, restore and hash a TrackedArray of 256³',
  value: ticks.tracked,
  unit: 'µs',
  atMost: 200,
});
report({ work: 'The same with a Uint8Array', value: ticks.plain, unit: 'µs' });
