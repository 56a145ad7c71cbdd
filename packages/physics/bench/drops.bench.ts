// The mean step over a whole drop, beside the fastest peer on each scene. DRIFT_SEED picks other scenes, and
// DRIFT_DROPS only those whose names match it.
import rapierSimd from '@dimforge/rapier3d-simd-compat';
import { report } from '@tools/bench';
import loadJoltSimd from 'jolt-physics/wasm-compat-multithread';
import { coins, DROP_NAMES, DROP_STEPS, drop } from './drops.js';
import { DriftScene } from './engines/drift.js';
import { havokScene, loadHavok } from './engines/havok.js';
import { emptyJolt, joltScene } from './engines/jolt.js';
import { RapierScene } from './engines/rapier.js';
import type { Scene } from './scenes.js';

const seed = Number(process.env.DRIFT_SEED ?? 1);
const wanted = new RegExp(process.env.DRIFT_DROPS ?? '', 'i');
await rapierSimd.init();
const [jolt, havok] = await Promise.all([loadJoltSimd(), loadHavok()]);

let joltWorld: ReturnType<typeof emptyJolt> | undefined;
const ENGINES: Record<string, (scene: Scene) => () => void> = {
  Drift: (scene) => DriftScene.prototype.update.bind(new DriftScene(scene)),
  Havok: (scene) => havokScene(havok, scene),
  'Rapier SIMD': (scene) => RapierScene.prototype.update.bind(new RapierScene(rapierSimd as never, scene)),
  'Jolt SIMD': (scene) => {
    if (joltWorld) jolt.destroy(joltWorld);
    joltWorld = emptyJolt(jolt);
    return joltScene(jolt, scene, joltWorld);
  },
};

/** Microseconds a step. The engines take turns of ten steps. */
function race(scene: Scene, steps: number): Record<string, number> {
  const runs = Object.entries(ENGINES).map(([name, build]) => ({ name, step: build(scene), time: 0 }));
  for (let turn = 0; turn < (steps / 10) * runs.length; turn++) {
    const run = runs[(turn + Math.floor(turn / runs.length)) % runs.length];
    const start = performance.now();
    for (let i = 0; i < 10; i++) run.step();
    run.time += performance.now() - start;
  }
  return Object.fromEntries(runs.map(({ name, time }) => [name, (1000 * time) / steps]));
}

const ratios: number[] = [];
for (const name of DROP_NAMES.filter((each) => wanted.test(each))) {
  // Another scene of the kind warms every engine.
  race(drop(name, seed + 1000), name === '40 props' ? 10 * DROP_STEPS : 120);
  const { Drift: value, ...peers } = race(drop(name, seed), DROP_STEPS);
  const [peer, time] = Object.entries(peers).sort((a, b) => a[1] - b[1])[0];
  ratios.push(value / time);
  report({
    work: `Physics drop: ${name}`,
    value,
    unit: 'µs',
    peer: { name: peer, value: time },
    atMost: 0.8,
  });
}
const mean = ratios.reduce((product, ratio) => product * ratio, 1) ** (1 / ratios.length);
report({ work: 'Physics drops, to the fastest peer: geometric mean', value: mean, unit: '×', atMost: 0.5 });
if (wanted.test('coins')) {
  const { Drift: value, 'Rapier SIMD': time } = race(coins(seed), 120);
  report({
    work: '200 coins spawned inside each other',
    value,
    unit: 'µs',
    peer: { name: 'Rapier SIMD', value: time },
    atMost: 1,
  });
}
// Jolt's idle threads would keep the process alive.
setTimeout(() => process.exit(), 500);
