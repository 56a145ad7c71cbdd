// Loading and posing a character, with no renderer: 41 joints, 40 clips, every property baked as exporters do.
import { loadModel, Pose } from '@drift/gltf';
import { allocatedBytes, interleave, median, report } from '@tools/bench';
import { AnimationMixer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { GltfFile, turn } from '../test/support/gltf-file.js';

const JOINTS = 41;
const CLIPS = 40;
const KEYS = 30;

function characterFile(): Uint8Array<ArrayBuffer> {
  const file = new GltfFile();
  const joints = Array.from({ length: JOINTS }, (_, i) =>
    file.node({ name: `Joint${i}`, children: [2 * i + 1, 2 * i + 2].filter((child) => child < JOINTS) }),
  );
  const attributes = {
    JOINTS_0: file.accessor(new Uint8Array(16), 'VEC4'),
    WEIGHTS_0: file.accessor(Array(16).fill(0.25), 'VEC4'),
  };
  file.root({ mesh: file.mesh(file.square({}, attributes)), skin: file.add('skins', { joints }) });
  file.root({ children: [joints[0]] });

  const times = Array.from({ length: KEYS }, (_, key) => key / (KEYS - 1));
  const input = file.accessor(times, 'SCALAR');
  for (let clip = 0; clip < CLIPS; clip++) {
    const tracks = joints.flatMap((node) => [
      { node, path: 'translation', type: 'VEC3', at: (time: number) => [0, node === 0 ? time : 0.2, 0] },
      {
        node,
        path: 'rotation',
        type: 'VEC4',
        at: (time: number) => turn([1, 0, 0], Math.sin(6 * time + node + clip)),
      },
      { node, path: 'scale', type: 'VEC3', at: () => [1, 1, 1] },
    ]);
    file.add('animations', {
      name: `Clip${clip}`,
      channels: tracks.map(({ node, path }, sampler) => ({ sampler, target: { node, path } })),
      samplers: tracks.map(({ at, type }) => ({ input, output: file.accessor(times.flatMap(at), type) })),
    });
  }
  return new Uint8Array(file.toGlb());
}

const bytes = characterFile();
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
