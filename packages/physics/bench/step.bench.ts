// One step of each scene, beside the peers.
import rapier from '@dimforge/rapier3d-deterministic-compat';
import rapierSimd from '@dimforge/rapier3d-simd-compat';
import { type InterleaveOptions, interleave, report } from '@tools/bench';
import loadJolt from 'jolt-physics';
import loadJoltSimd from 'jolt-physics/wasm-compat-multithread';
import { DriftScene } from './engines/drift.js';
import { havokScene, loadHavok } from './engines/havok.js';
import { joltScene } from './engines/jolt.js';
import { RapierScene } from './engines/rapier.js';
import { arena, city, pile, pyramid, type Scene } from './scenes.js';

const RAPIER = 'Rapier deterministic';

await Promise.all([rapier.init(), rapierSimd.init()]);
// Only Jolt's threaded build has SIMD.
const [jolt, joltSimd, havok] = await Promise.all([loadJolt(), loadJoltSimd(), loadHavok()]);

function compare(name: string, scene: Scene, target: number, options: InterleaveOptions): void {
  const drift = new DriftScene(scene);
  const plain = new RapierScene(rapier, scene);
  const simd = new RapierScene(rapierSimd as unknown as typeof rapier, scene);
  const { Drift: value, ...peers } = interleave(
    {
      Drift: () => drift.update(),
      [RAPIER]: () => plain.update(),
      'Rapier SIMD': () => simd.update(),
      Jolt: joltScene(jolt, scene),
      'Jolt SIMD': joltScene(joltSimd, scene),
      ...(scene.players.length === 0 && { Havok: havokScene(havok, scene) }),
    } as Record<string, () => void>,
    options,
  );
  for (const [peer, time] of Object.entries(peers)) {
    const atMost = peer === RAPIER ? target : undefined;
    report({ work: `Physics step: ${name}`, value, unit: 'µs', peer: { name: peer, value: time }, atMost });
  }
}

compare('pile', pile(), 0.55, { warmUp: 120, rounds: 180 });
compare('pyramid', pyramid(), 0.55, { warmUp: 120, rounds: 180 });
compare('arena, with the character', arena(), 0.3, { warmUp: 100, rounds: 200, calls: 50 });
compare('arena, with its crates kept awake', arena(12, 1, false), 0.2, {
  warmUp: 100,
  rounds: 200,
  calls: 50,
});
// Timed while the crates fall and tumble: asleep, they cost next to nothing in any engine.
compare('city', city(), 1, { warmUp: 30, rounds: 120 });
// Jolt's idle threads would keep the process alive.

setTimeout(() => process.exit(), 500);
