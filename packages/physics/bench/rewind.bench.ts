// Saving and restoring a whole Session, and its PhysicsWorld alone, beside Rapier's serializer.
import rapier from '@dimforge/rapier3d-deterministic-compat';
import { Controls } from '@drift/input';
import { Session, STATE, type StateProtocol } from '@drift/sim';
import { interleave, median, report } from '@tools/bench';
import { DriftScene } from './engines/drift.js';
import { RapierScene } from './engines/rapier.js';
import { arena, city, pile, type Scene } from './scenes.js';

await rapier.init();

function start(scene: Scene, steps: number): { session: Session<DriftScene>; peer: RapierScene } {
  const session = new Session({ world: () => new DriftScene(scene) });
  const peer = new RapierScene(rapier, scene);
  for (let i = 0; i < steps; i++) {
    session.advance(Controls.NONE);
    peer.update();
  }
  return { session, peer };
}

function microseconds(work: () => void): number {
  const before = performance.now();
  work();
  return 1000 * (performance.now() - before);
}

/** A step comes before the save and another before the restore, so that both have all their copying to do. */
function timeRewind<Saved>(step: () => void, save: () => Saved, restore: (saved: Saved) => void): number {
  let saved = save();
  step();
  const saving = microseconds(() => {
    saved = save();
  });
  step();
  return saving + microseconds(() => restore(saved));
}

function saveAndRestore(name: string, scene: Scene, steps: number, rounds: number): void {
  const { session, peer } = start(scene, steps);
  const { physics } = session.world;
  const protocol = Reflect.get(physics, STATE) as Required<StateProtocol<typeof physics, unknown>>;
  const step = (): void => void session.advance(Controls.NONE);
  const times = { Session: [] as number[], PhysicsWorld: [] as number[], Rapier: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    const before = session.snapshot();
    times.PhysicsWorld.push(
      timeRewind(
        step,
        () => protocol.save(physics),
        (saved) => protocol.restore(physics, saved),
      ),
    );
    session.restore(before);
    times.Session.push(
      timeRewind(
        step,
        () => session.snapshot(),
        (saved) => session.restore(saved),
      ),
    );
    peer.update();
    times.Rapier.push(microseconds(() => peer.restore(peer.save())));
  }
  const warm = (kind: keyof typeof times): number => median(times[kind].slice(rounds / 2));
  for (const [kind, atMost] of [
    ['PhysicsWorld', 0.1],
    ['Session', 0.05],
  ] as const) {
    const work = `Save plus restore of a ${kind}: ${name}`;
    report({ work, value: warm(kind), unit: 'µs', peer: { name: 'Rapier', value: warm('Rapier') }, atMost });
  }
}

function rollBack(): void {
  const { session, peer } = start(arena(50, 4, false), 300);
  const ours = session.snapshot();
  const theirs = peer.save();
  const times = interleave(
    {
      drift() {
        session.restore(ours);
        for (let i = 0; i < 8; i++) session.advance(Controls.NONE);
      },
      rapier() {
        peer.restore(theirs);
        for (let i = 0; i < 8; i++) peer.update();
      },
    },
    { warmUp: 150, rounds: 150 },
  );
  const work = 'Restore plus 8 ticks: 4 players, 50 awake crates';
  report({
    work,
    value: times.drift,
    unit: 'µs',
    peer: { name: 'Rapier', value: times.rapier },
    atMost: 0.5,
  });
}

saveAndRestore('arena', arena(), 300, 4000);
saveAndRestore('pile', pile(), 180, 60);
saveAndRestore('city', city(), 40, 80);
rollBack();
