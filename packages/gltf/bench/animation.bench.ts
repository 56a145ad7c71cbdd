// Layers and aims beside three.js, each to finished joint matrices, on a small rig and a large one.
import { addClip, ClipEvents, loadModel, lookAt, Pose, PoseMask, RootMotion, twoBoneIk } from '@drift/gltf';
import { allocatedBytes, interleave, report } from '@tools/bench';
import { AnimationClip, AnimationMixer, AnimationUtils, Bone, Skeleton, Vector3 } from 'three';
import { CCDIKSolver } from 'three/addons/animation/CCDIKSolver.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { characterFile } from './character-file.js';

const STEP = 0.013;
const LIMB = ['Joint2', 'Joint5', 'Joint11'] as const;
const HEAD = 'Joint4';
const clock = new Float64Array(1);

/** Each piece of work, for Drift and for three.js, on top of a clip that plays. */
async function contestants(joints: number) {
  const bytes = characterFile(joints, 2);
  const model = await loadModel(bytes);
  const pose = new Pose(model);
  const masked = { mask: new PoseMask(model, 'Joint1') };
  const target = [0, 0.5, 0.2];
  const drift = (layer: () => unknown) => (): unknown => {
    clock[0] += STEP;
    pose.set('Clip0', clock[0]);
    layer();
    return pose.jointMatrices;
  };

  type Rig = Awaited<ReturnType<typeof loadRig>>;
  const loadRig = async () => {
    const { scene, animations } = await new GLTFLoader().parseAsync(bytes.buffer, '');
    const mesh = scene.getObjectByProperty('isSkinnedMesh', true);
    return { scene, animations, mesh, mixer: new AnimationMixer(scene) };
  };
  const three = async (setUp: (rig: Rig) => (() => unknown) | undefined) => {
    const rig = await loadRig();
    const { scene, mixer, mesh } = rig;
    const aim = setUp(rig);
    mixer.clipAction(rig.animations[0]).play();
    return (): void => {
      mixer.update(STEP);
      aim?.();
      scene.updateMatrixWorld();
      mesh.skeleton.update();
    };
  };

  return {
    'a masked layer': {
      drift: drift(() => pose.blend('Clip1', clock[0], 0.5, masked)),
      three: await three(({ animations, mixer }) => {
        const tracks = animations[1].tracks.filter((track) => masked.mask.share(track.name.split('.')[0]));
        mixer.clipAction(new AnimationClip('Masked', -1, tracks)).play();
      }),
    },
    'an additive layer': {
      drift: drift(() => addClip(pose, 'Clip1', clock[0], 0.5)),
      three: await three(({ animations, mixer }) => {
        mixer.clipAction(AnimationUtils.makeClipAdditive(animations[1])).setEffectiveWeight(0.5).play();
      }),
    },
    'IK and a look-at': {
      drift: drift(() => {
        twoBoneIk(pose, LIMB, target);
        lookAt(pose, HEAD, target);
      }),
      // One pass of its solver, which is less than it needs to arrive.
      three: await three(({ scene, mesh }) => {
        const goal = new Bone().translateY(target[1]).translateZ(target[2]);
        scene.add(goal).updateMatrixWorld();
        const bones = [...LIMB.map((name) => scene.getObjectByName(name)), goal];
        const chain = { target: 3, effector: 2, links: [{ index: 1 }, { index: 0 }] };
        const solver = new CCDIKSolver({ ...mesh, skeleton: new Skeleton(bones) }, [chain]);
        const [head, point] = [scene.getObjectByName(HEAD), new Vector3(...target)];
        return () => {
          bones[2].updateWorldMatrix(true, false);
          solver.update();
          head.lookAt(point);
        };
      }),
    },
  };
}

function reportGarbage(work: string, call: () => unknown): void {
  const calls = 20_000;
  const callMany = (): void => {
    for (let i = 0; i < calls; i++) call();
  };
  // Code boxes its numbers until it is compiled, and that includes this loop.
  for (let round = 0; round < 3; round++) callMany();
  report({ work: `${work}: allocated`, value: allocatedBytes(callMany) / calls, unit: 'bytes' });
}

for (const joints of [15, 250]) {
  for (const [name, pair] of Object.entries(await contestants(joints))) {
    const work = `Pose ${joints} joints with ${name}`;
    const { drift, three } = interleave(pair, { calls: Math.ceil(10_000 / joints), warmUp: 20 });
    report({ work, value: drift, unit: 'µs', peer: { name: 'three.js', value: three }, atMost: 0.5 });
    if (joints === 15) reportGarbage(work, pair.drift);
  }
}

// three.js has neither of these.
const model = await loadModel(characterFile(41, 1));
const events = new ClipEvents(model, 'Clip0', { step: [0.25, 0.75] });
const motion = new RootMotion(model, 'Clip0', 'Joint0', { vertical: true });
const [facing, moved] = [{ heading: 1 }, motion.between(0, 0)];
const step = (): void => {
  clock[0] += STEP;
  events.between(clock[0], clock[0] + STEP);
  motion.between(clock[0], clock[0] + STEP, facing, moved);
};
const work = "A step's events and root motion";
report({ work, value: interleave({ step }, { calls: 10_000 }).step, unit: 'µs' });
reportGarbage(work, step);
