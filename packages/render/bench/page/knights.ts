// A crowd of skinned characters with shadows, each at its own time in one of four clips.
import { loadModel, Pose } from '@drift/gltf';
import { createModel, SceneNode } from '@drift/render';
import * as THREE from 'three';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { Contestant, Settings } from './contest.js';
import { driftStage, FIELD, threeStage } from './stages.js';

export const KNIGHT_COUNT = 200;

const CLIPS = ['Running_A', 'Walking_A', 'Idle', 'Cheer'];
const COLUMNS = 16;

const crowd = Array.from({ length: KNIGHT_COUNT }, (_, knight) => ({
  x: ((knight % COLUMNS) / COLUMNS - 0.5) * FIELD,
  z: (Math.floor(knight / COLUMNS) / COLUMNS - 0.4) * FIELD,
  clip: knight % CLIPS.length,
  phase: knight * 0.137,
}));

export async function driftKnights(settings: Settings, file: ArrayBuffer): Promise<Contestant> {
  const source = await loadModel(new Uint8Array(file));
  return driftStage(settings, (renderer) => {
    const model = createModel(renderer, source);
    const pose = new Pose(source);
    const clips = CLIPS.map((name) => source.clip(name));
    const node = new SceneNode();
    return (time) => {
      for (const { x, z, clip, phase } of crowd) {
        pose.set(clips[clip], time + phase);
        renderer.drawModel(model, node.setPosition(x, 0, z).updateWorld().worldMatrix, pose);
      }
    };
  });
}

/** A knight who plays a clip; he is the mixer's root. */
export function cloneKnight(gltf: GLTF, clip: string): THREE.AnimationMixer {
  const knight = clone(gltf.scene);
  // `clone` gives each skinned part a skeleton of its own. Sharing one is three.js at its best.
  let skeleton: THREE.Skeleton | undefined;
  knight.traverse((part) => {
    if (part instanceof THREE.SkinnedMesh) part.skeleton = skeleton ??= part.skeleton;
  });
  const mixer = new THREE.AnimationMixer(knight);
  mixer.clipAction(THREE.AnimationClip.findByName(gltf.animations, clip) as THREE.AnimationClip).play();
  return mixer;
}

export async function threeKnights(settings: Settings, file: ArrayBuffer): Promise<Contestant> {
  const gltf = await new GLTFLoader().parseAsync(file, '');
  gltf.scene.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true }));
  return threeStage(settings, (scene) => {
    const mixers = crowd.map(({ x, z, clip }) => {
      const mixer = cloneKnight(gltf, CLIPS[clip]);
      scene.add((mixer.getRoot() as THREE.Object3D).translateX(x).translateZ(z));
      return mixer;
    });
    return (time) => {
      for (let knight = 0; knight < KNIGHT_COUNT; knight++)
        mixers[knight].setTime(time + crowd[knight].phase);
    };
  });
}
