import { addClip, blendPose, loadModel, Pose, PoseMask } from '@drift/gltf';
import { hashState } from '@drift/sim';
import fc from 'fast-check';
import { AnimationMixer, AnimationUtils, Quaternion } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { figureFile, near, X, Y, Z } from './support/figure.js';
import { GltfFile, turn } from './support/gltf-file.js';

const glb = figureFile().toGlb();
const model = await loadModel(glb);
const other = await loadModel(glb);
const HOLD = { loop: false };
const walking = () => new Pose(model).set('Walk', 0.5);
const sharesOf = (selection) => {
  const mask = new PoseMask(model, selection);
  return Object.fromEntries(
    model.nodes.filter((node) => mask.share(node)).map((node) => [node.name, mask.share(node)]),
  );
};

describe('a mask', () => {
  test('takes a node with all below it, a list, shares that hold downwards, or a function', () => {
    expect(sharesOf('Elbow')).toEqual({ Elbow: 1, Hand: 1 });
    expect(sharesOf([model.node('Hand'), 'Leg'])).toEqual({ Hand: 1, Leg: 1 });
    expect(sharesOf(model.node('Head'))).toEqual({ Head: 1 });
    expect(sharesOf({ Elbow: 1, Spine: 0.5, Twist: 0 })).toEqual({
      Spine: 0.5,
      Head: 0.5,
      Shoulder: 0.5,
      Elbow: 1,
      Hand: 1,
    });
    expect(sharesOf((node) => node.name === 'Spine')).toEqual({ Spine: 1 });
    expect(sharesOf([])).toEqual({});
  });

  test('lets the arms wave while the legs walk', () => {
    const pose = walking().blend('Wave', 0.5, 1, { mask: new PoseMask(model, { Spine: 0.5, Shoulder: 1 }) });
    expect(pose.localRotation('Shoulder')).toEqual(near(turn(Z, 0.7)));
    expect(pose.localRotation('Spine')).toEqual(near(turn(Y, 0.6)));
    expect(pose.localRotation('Leg')).toEqual(walking().localRotation('Leg'));
    expect(pose.position('Hips')).toEqual(walking().position('Hips'));
    expect(pose.weight('Face', 'Smile')).toBe(0);
  });

  test('scales morph weights by share and weight', () => {
    const pose = walking().blend('Wave', 1, 0.5, { mask: new PoseMask(model, { Face: 0.5 }), loop: false });
    expect(pose.weight('Face', 0)).toBe(0.25);
  });

  test('of everything is a plain blend', () => {
    const mask = new PoseMask(model, 'Rig');
    const property = fc.property(
      fc.double({ min: -3, max: 3, noNaN: true }),
      fc.integer({ min: -2, max: 12 }),
      (time, tenths) => {
        const masked = walking().blend('Wave', time, tenths / 10, { mask });
        const plain = walking().blend('Wave', time, tenths / 10);
        expect([masked.nodeMatrices, masked.weights]).toEqual([plain.nodeMatrices, plain.weights]);
      },
    );
    fc.assert(property, { seed: 1 });
  });

  test("applies to another model's clip, by name", () => {
    const mask = new PoseMask(model, 'Shoulder');
    expect(hashState(walking().blend(other.clip('Wave'), 0.3, 1, { mask }))).toBe(
      hashState(walking().blend('Wave', 0.3, 1, { mask })),
    );
  });

  test('hashes by its shares', () => {
    expect(hashState(new PoseMask(model, 'Elbow'))).toBe(hashState(new PoseMask(model, { Elbow: 1 })));
    expect(hashState(new PoseMask(model, 'Elbow'))).not.toBe(hashState(new PoseMask(model, 'Hand')));
  });
});

describe('an additive clip', () => {
  test('changes nothing at its first frame, or with no weight', () => {
    expect(hashState(addClip(walking(), 'Wave', 0))).toBe(hashState(walking()));
    expect(hashState(addClip(walking(), 'Wave', 0.5, 0))).toBe(hashState(walking()));
  });

  test.each([1, 0.25, -1, 2.5, -10])('turns a node by %d of what the clip has turned it', (weight) => {
    const pose = addClip(walking().setRotation('Shoulder', turn(X, 1)), 'Wave', 1, weight, HOLD);
    const expected = new Quaternion(...turn(X, 1)).multiply(new Quaternion(...turn(Z, weight)));
    expect(Math.abs(expected.dot(new Quaternion(...pose.localRotation('Shoulder'))))).toBeCloseTo(1, 6);
    expect(pose.weight('Face', 'Smile')).toBeCloseTo(0.8 * weight, 5);
    expect(pose.localRotation('Leg')).toEqual(walking().localRotation('Leg'));
  });

  test('adds offsets and multiplies scales, and survives a base of no size', () => {
    const pose = addClip(walking().setScale('Spine', [4, 4, 4]), 'Swell', 1, 0.5, HOLD);
    expect(pose.localTranslation('Spine')).toEqual(near([0, 0.7, 0]));
    expect(pose.localScale('Spine')).toEqual([5, 4, 4.5]);
  });

  test('measures from a base pose, but only what the clip has tracks for', () => {
    const base = new Pose(model).setRotation('Spine', turn(Y, 0.25)).setRotation('Head', turn(X, 1));
    const pose = addClip(walking(), 'Wave', 0, 1, { base, mask: new PoseMask(model, 'Spine') });
    expect(pose.localRotation('Spine')).toEqual(near(turn(Y, 0.2 + 0.75)));
    expect(pose.localRotation('Head')).toEqual([0, 0, 0, 1]);
    expect(pose.localRotation('Leg')).toEqual(walking().localRotation('Leg'));
  });

  test("agrees with three.js's additive actions", async () => {
    const { scene, animations } = await new GLTFLoader().parseAsync(Uint8Array.from(glb).buffer, '');
    const mixer = new AnimationMixer(scene);
    const clip = (name) => animations.find((animation) => animation.name === name);
    mixer.clipAction(clip('Walk')).play();
    mixer
      .clipAction(AnimationUtils.makeClipAdditive(clip('Corner')))
      .setEffectiveWeight(0.6)
      .play();
    mixer.setTime(0.4);
    scene.updateMatrixWorld();
    const pose = addClip(new Pose(model).set('Walk', 0.4), 'Corner', 0.4, 0.6);
    expect([...pose.matrix('Hand')]).toEqual(near(scene.getObjectByName('Hand').matrixWorld.elements));
  });
});

test('instances that have a morph weight in common take a layer once', async () => {
  const file = new GltfFile().use('EXT_mesh_gpu_instancing');
  const mesh = file.mesh(file.square({ targets: [{ POSITION: file.accessor(Array(12).fill(1), 'VEC3') }] }));
  const attributes = { TRANSLATION: file.accessor([0, 0, 0, 1, 0, 0], 'VEC3') };
  const node = file.root({ name: 'Reeds', mesh, extensions: { EXT_mesh_gpu_instancing: { attributes } } });
  file.clip('Sway', { node, path: 'weights', times: [0, 2], values: [0, 2] });
  const reeds = await loadModel(file.toGlb());
  const mask = new PoseMask(reeds, 'Reeds');
  expect([...addClip(new Pose(reeds), 'Sway', 1, 0.5).weights]).toEqual([0.5]);
  expect([...new Pose(reeds).blend('Sway', 1, 0.5, { mask }).weights]).toEqual([0.5]);
});

test('blending toward a pose is blending toward its clip', () => {
  const waving = new Pose(model).set('Wave', 0.3);
  for (const options of [undefined, { mask: new PoseMask(model, 'Spine') }]) {
    for (const weight of [-1, 0.4, 2]) {
      const pose = walking();
      pose.position('Hand');
      expect(blendPose(pose, waving, weight, options).nodeMatrices).toEqual(
        walking().blend('Wave', 0.3, weight, options).nodeMatrices,
      );
    }
  }
});

const spine = new PoseMask(model, 'Spine');

test.each([
  [() => new PoseMask(model, 'spine'), 'no node named "spine"; it has Rig, Hips, Spine'],
  [() => new PoseMask(model, { Spine: 2 }), 'PoseMask: the share of "Spine" must be from 0 to 1, got 2'],
  [() => new PoseMask(model, other.node('Spine')), "must be one of this model's nodes"],
  [() => new PoseMask(model), "must be one of this model's nodes or a name, got undefined"],
  [() => new PoseMask('Spine'), 'PoseMask: model must come from loadModel'],
  [(pose) => pose.blend('Wave', 0, 1, { mask: 'Spine' }), 'Pose.blend: mask must be a PoseMask, got Spine'],
  [(pose) => pose.blend('Wave', 0, 1, spine), 'Pose.blend: pass the mask as { mask }'],
  [(pose) => addClip(pose, 'Wave', 0.5, 1, spine), 'addClip: pass the mask as { mask }'],
  [(pose) => blendPose(pose, new Pose(model), 1, spine), 'blendPose: pass the mask as { mask }'],
  [(pose) => pose.blend('Wave', 0, 1, { mask: new PoseMask(other, 'Spine') }), 'made for another model'],
  [(pose) => pose.blend('Wave', 0, 1, { masks: spine }), 'no option "masks". Did you mean "mask"?'],
  [(pose) => pose.set('Wave', 0, { loops: false }), 'Pose.set: there is no option "loops"'],
  [(pose) => pose.set('Wave', 0, { mask: spine }), 'Pose.set takes no mask'],
  [(pose) => addClip(pose, 'Wave', Number.NaN), 'addClip: time must be a finite number, got NaN'],
  [(pose) => addClip(pose, 'Wave', 1, 11), 'addClip: weight must be from -10 to 10, got 11'],
  [(pose) => addClip(pose, 'Wav', 1, 0), 'no clip named "Wav"'],
  [(pose) => addClip(pose, 'Wave', 1, 1, { base: 'Walk' }), 'addClip: base must be a Pose, got Walk'],
  [() => addClip(model, 'Wave', 1), 'addClip: pose must be a Pose'],
  [(pose) => blendPose(pose, new Pose(other), 1), 'blendPose: other is a Pose of another model'],
  [(pose) => blendPose(pose, new Pose(model)), 'blendPose: weight must be a number, got undefined'],
  [(pose) => pose.setTranslation('Hips', [1e39, 0, 0]), 'must be 3 finite numbers'],
])('bad layer %# is named and changes nothing', (call, message) => {
  const pose = walking();
  expect(() => call(pose)).toThrow(message);
  expect(hashState(pose)).toBe(hashState(walking()));
});

test('a near miss of an option of loadModel is refused', async () => {
  await expect(loadModel(glb, { baseURL: '/' })).rejects.toThrow('Did you mean "baseUrl"?');
});
