// Races Drift against three.js on whatever GPU the browser has, and prints the results on the page and the console.
import type { Row } from '@tools/bench';
import { type Contestant, pictureDifference, race, type Settings } from './contest.js';
import { driftCubes, driftInstancedCubes, threeInstancedCubes, threeMeshCubes } from './cubes.js';
import { driftDungeon, threeDungeon } from './dungeon.js';
import { planDungeon } from './dungeon-plan.js';
import { driftKnights, KNIGHT_COUNT, threeKnights } from './knights.js';
import { driftParticles, quarksParticles } from './particles.js';

const probe = document.createElement('canvas').getContext('webgl2');
const gpuName: string = probe?.getParameter(
  probe.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER,
);
const isSoftware = /swiftshader|llvmpipe|software/i.test(gpuName);
const settings: Settings = isSoftware
  ? { width: 480, height: 270, warmUp: 15, rounds: 3, turnFrames: 1, draws: true }
  : { width: 1920, height: 1080, warmUp: 60, rounds: 15, turnFrames: 10, draws: true };

/** For `pnpm bench`. */
export const rows: Row[] = [];

function print(line: string): void {
  console.log(line);
  document.querySelector('pre')?.append(`${line}\n`);
}

type Pending = Contestant | Promise<Contestant>;

async function compare(
  scene: string,
  measure: 'finished' | 'mainThread',
  entrant: Pending,
  peers: [name: string, atMost: number, Pending][],
): Promise<void> {
  const contestants = await Promise.all([entrant, ...peers.map((peer) => peer[2])]);
  const draws = measure === 'finished' || !isSoftware;
  const [ours, ...theirs] = await race(contestants, draws ? settings : { ...settings, rounds: 7, draws });
  const work = `${scene}, ${measure === 'finished' ? 'finished frame' : 'main thread'}${isSoftware ? ' (software renderer)' : ''}`;
  peers.forEach(([name, atMost], index) => {
    const value = ours[measure];
    const peer = { name, value: theirs[index][measure] };
    // A frame that software rasterises says nothing about a GPU's, so it has no target.
    rows.push({
      work,
      value,
      unit: 'ms',
      peer,
      atMost: isSoftware && measure === 'finished' ? undefined : atMost,
    });
    print(
      `${work}: ${value.toFixed(2)} ms, ${name} ${peer.value.toFixed(2)} ms, ratio ${(value / peer.value).toFixed(3)}`,
    );
  });
  if (draws) {
    const split = [ours, ...theirs].map(
      (time) => `${time.mainThread.toFixed(2)} of ${time.finished.toFixed(2)}`,
    );
    const difference = pictureDifference(contestants[0], contestants[contestants.length - 1]).toFixed(1);
    print(
      `  ms on the main thread: ${split.join('; ')}. The pictures differ by ${difference}/255 on average.`,
    );
  } else {
    print('  Both left out the GL draw calls themselves, which take software seconds a frame.');
  }
  for (const contestant of contestants) contestant.dispose();
}

print(
  `${gpuName}${isSoftware ? ', a SOFTWARE renderer' : ''}: ${settings.width}x${settings.height}, medians`,
);
await compare('10,000 cubes', 'finished', driftCubes(settings, 10_000), [
  ['three.js Mesh', 0.1, threeMeshCubes(settings, 10_000)],
  ['three.js InstancedMesh', 0.9, threeInstancedCubes(settings, 10_000)],
]);
if (isSoftware) {
  print('Skipping 100,000 cubes, which take software seconds a frame: run `bench:gpu` for them.');
} else {
  await compare('100,000 cubes', 'finished', driftCubes(settings, 100_000), [
    ['three.js InstancedMesh', 0.9, threeInstancedCubes(settings, 100_000)],
  ]);
  await compare('100,000 cubes by drawInstances', 'finished', driftInstancedCubes(settings, 100_000), [
    ['three.js InstancedMesh', 0.75, threeInstancedCubes(settings, 100_000)],
  ]);
}
const knight = await fetch('Knight.glb');
if (knight.ok) {
  const file = await knight.arrayBuffer();
  await compare(`${KNIGHT_COUNT} animated knights`, 'mainThread', await driftKnights(settings, file), [
    ['three.js', 0.33, await threeKnights(settings, file)],
  ]);
} else {
  print(
    'Skipping the knights: set DRIFT_MODELS to a folder that holds kaykit/Knight.glb, from KayKit Adventurers.',
  );
}
await compare('100,000 live particles', 'finished', driftParticles(settings, 100_000), [
  ['three.quarks', 0.25, quarksParticles(settings, 100_000)],
]);
if (isSoftware) {
  print('Skipping the dungeon, which takes software seconds a frame: run `bench:gpu` for it.');
} else if (knight.ok && (await fetch('wall.glb')).ok) {
  const plan = planDungeon(4, 30);
  await compare(
    'A dungeon of 2,000 pieces, 30 knights and 64 lamps',
    'finished',
    driftDungeon(settings, plan),
    [
      ['three.js InstancedMesh', 0.25, threeDungeon(settings, plan, true)],
      ['three.js Mesh', 0.25, threeDungeon(settings, plan, false)],
    ],
  );
} else {
  print('Skipping the dungeon: set DRIFT_ART to a folder whose dungeon/ holds KayKit Dungeon Remastered.');
}
print('DONE');
