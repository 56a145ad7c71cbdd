// Loading and posing a character, with no renderer: 41 joints, 40 clips.
import { loadModel, Pose } from '@drift/gltf';
import { allocatedBytes, interleave, median, report } from '@tools/bench';
import { AnimationMixer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { characterFile } from './character-file.js';

const bytes = characterFile(41, 40);
const loaders = { drift: () => loadModel(bytes), three: () => new GLTFLoader().parseAsync(bytes.buffer, '') };
const loadTimes = { drift: [] as number[], three: [] as number[] };
for (let round = 0; round < 9; round++) {
  for (const name of ['drift', 'three'] as const) {
    const start = performance.now();
    await loaders[name]();
    loadTimes[name].push(performance.now() - start);
  }
}
report({
  work: 'Load a character of 41 joints and 40 clips',
  value: median(loadTimes.drift),
  unit: 'ms',
  peer: { name: 'three.js', value: median(loadTimes.three) },
});

const pose = new Pose(await loaders.drift());
const { scene, animations } = await loaders.three();
const mixer = new AnimationMixer(scene);
const { skeleton } = scene.getObjectByProperty('isSkinnedMesh', true);
const clock = new Float64Array(1);

for (const isFading of [false, true]) {
  mixer.clipAction(animations[isFading ? 1 : 0]).play();
  const poseDrift = (): unknown => {
    clock[0] += 0.013;
    pose.set('Clip0', clock[0]);
    if (isFading) pose.blend('Clip1', clock[0], 0.5);
    return pose.jointMatrices;
  };
  const poseThree = (): void => {
    mixer.update(0.013);
    scene.updateMatrixWorld();
    skeleton.update();
  };
  const { drift, three } = interleave({ drift: poseDrift, three: poseThree }, { calls: 1000, warmUp: 20 });
  const work = isFading ? 'Pose 41 joints in a cross-fade' : 'Pose 41 joints';
  report({ work, value: drift, unit: 'µs', peer: { name: 'three.js', value: three } });

  const poses = 40_000;
  const poseMany = (): void => {
    for (let i = 0; i < poses; i++) poseDrift();
  };
  // Code boxes its numbers until it is compiled, and that includes this loop.
  for (let round = 0; round < 3; round++) poseMany();
  const allocated = allocatedBytes(poseMany);
  report({ work: `${work}: allocated`, value: allocated / poses, unit: 'bytes', atMost: 1 });
}
