import { loadModel, Pose } from '@drift/gltf';
import { Controls } from '@drift/input';
import { diffState, hashState, Session } from '@drift/sim';
import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { GltfFile, png, riggedFile, turn } from './support/gltf-file.js';

const model = await loadModel(riggedFile().toGlb());
const near = (values, digits = 5) => values.map((value) => expect.closeTo(value, digits));
const arraysOf = (pose) => [[...pose.nodeMatrices], [...pose.jointMatrices], [...pose.weights]];
const elbowAngle = (pose) => Math.atan2(pose.matrix('Elbow')[1], pose.matrix('Elbow')[0]);

/** An arm whose tip is at x = 1, with one track on its base. */
async function arm(track) {
  const file = new GltfFile();
  const tip = file.node({ name: 'Tip', translation: [1, 0, 0] });
  file.clip(undefined, { node: file.root({ name: 'Base', children: [tip] }), ...track });
  const pose = new Pose(await loadModel(file.toGlb()));
  return (time) => pose.set('animation_0', time, { loop: false }).position('Tip');
}

describe('sampling', () => {
  test('a new pose is the rest pose', () => {
    expect(arraysOf(new Pose(model))).toEqual(arraysOf(model.restPose));
  });

  test('a step key holds from its own time until the next', () => {
    const heights = [0, 0.099, 0.1, 0.99].map((time) => new Pose(model).set('Hop', time).position('Hip')[1]);
    expect(heights).toEqual([0, 0, 1, 1]);
  });

  test('cubic tangents are scaled by the time between keys', () => {
    // Half way: (0 + 1) / 2 + 2 s × 3 / 8 along x, and −2 s × 1 / 8 along z.
    expect(new Pose(model).set('Sway', 1).position('Hip')).toEqual([1.25, 0, -0.25]);
  });

  test('linear rotation is a true slerp, the short way, at any angle', () => {
    const part = fc.integer({ min: -9, max: 9 });
    const rotation = fc.tuple(part, part, part, part).map((q) => new Quaternion(...q).normalize());
    const property = fc.asyncProperty(
      rotation,
      rotation,
      fc.integer({ min: 0, max: 64 }),
      async (a, b, step) => {
        fc.pre(Math.abs(a.dot(b)) > 1e-3);
        const tipAt = await arm({ path: 'rotation', times: [0, 1], values: [...a, ...b] });
        expect(tipAt(step / 64)).toEqual(
          near(new Vector3(1, 0, 0).applyQuaternion(a.clone().slerp(b, step / 64)).toArray()),
        );
      },
    );
    return fc.assert(property, { seed: 6, numRuns: 100 });
  });

  test('quantised rotations do not shrink a limb', async () => {
    const tipAt = await arm({
      path: 'rotation',
      times: [0, 1],
      values: Int8Array.of(0, 0, 0, 127, 0, 0, 89, 89),
    });
    expect(tipAt(1)).toEqual(near([0, 1, 0]));
  });

  test('the nearest key holds outside a track, and a repeated time is a cut', async () => {
    const tipAt = await arm({
      path: 'translation',
      times: [1, 2, 2, 3],
      values: [0, 1, 5, 6].flatMap((y) => [0, y, 0]),
    });
    expect([-1, 0.5, 1.5, 2, 2.5, 9].map((time) => tipAt(time)[1])).toEqual([0, 0, 0.5, 5, 5.5, 6]);
  });

  test('time loops, backwards too, unless told not to', () => {
    const pose = new Pose(model);
    const weights = [0.5, 2.5, -1.5, 2000.5].map((time) => pose.set('Bend', time).weights[0]);
    expect(weights).toEqual([0.25, 0.25, 0.25, 0.25]);
    expect(pose.set('Bend', 2.5, { loop: false }).weights[0]).toBe(1);
  });

  test('a pose depends on nothing that came before', () => {
    const moment = fc.tuple(
      fc.constantFrom('Bend', 'Hop', 'Sway'),
      fc.double({ min: -9, max: 9, noNaN: true }),
    );
    const used = new Pose(model);
    const property = fc.property(moment, moment, (before, now) => {
      arraysOf(
        used
          .set(...now)
          .blend(...before, 0.3)
          .setScale('Rig', [2, 2, 2]),
      );
      expect(arraysOf(used.set(...now))).toEqual(arraysOf(new Pose(model).set(...now)));
    });
    fc.assert(property, { seed: 6 });
  });

  test('a clip of another model moves the nodes of the same names', async () => {
    const library = new GltfFile();
    library.clip('Raise', {
      node: library.root({ name: 'Elbow' }),
      path: 'rotation',
      times: [0],
      values: turn([0, 0, 1], 1),
    });
    library.clip('Wag', {
      node: library.root({ name: 'Tail' }),
      path: 'scale',
      times: [0],
      values: [2, 2, 2],
    });
    const [raise, wag] = (await loadModel(library.toGlb())).clips;
    expect(elbowAngle(new Pose(model).set(raise, 3))).toBeCloseTo(1, 5);
    expect(() => new Pose(model).set(wag, 0)).toThrow('"Wag" is from another model');
  });
});

describe('cross-fades', () => {
  test('run from one clip to the other, with what a clip does not move at rest', () => {
    const fade = (weight) => new Pose(model).set('Bend', 1).blend('Hop', 0.5, weight);
    expect(arraysOf(fade(-1))).toEqual(arraysOf(new Pose(model).set('Bend', 1)));
    expect(arraysOf(fade(1))).toEqual(arraysOf(new Pose(model).set('Hop', 0.5)));
    expect([elbowAngle(fade(0.25)), fade(0.25).position('Hip')[1], fade(0.25).weights[0]]).toEqual(
      near([1.125, 0.25, 0.375]),
    );
  });

  test('can be followed by changes to single nodes', () => {
    const pose = new Pose(model)
      .set('Hop', 0.5)
      .setRotation('Hip', [0, 0, 2, 2])
      .setTranslation('Rig', [0, 0, 4]);
    expect(pose.position('Elbow')).toEqual(near([-1, 1, 4]));
    expect(model.bounds('Body', pose.reset().setWeight('Body', 'Wide', 1)).max).toEqual(near([0.4, 2, 0]));
  });
});

test.each([
  [(pose) => pose.set('Walk', 0), 'no clip named "Walk"; it has Bend, Hop, Sway'],
  [(pose) => pose.set(undefined, 0), "clip must be a Clip or a clip's name, got undefined"],
  [(pose) => pose.set('Hop', Number.NaN), 'time must be a finite number, got NaN'],
  [(pose) => pose.set('Hop'), 'time must be a finite number, got undefined'],
  [(pose) => pose.blend('Hop', 0, Number.NaN), 'weight must be a number, got NaN'],
  [(pose) => pose.setScale('Hip', [2, 2]), 'scale must be 3 finite numbers, got [2,2]'],
  [(pose) => pose.setWeight('Body', 'Thin', 1), '"Body" has no morph target Thin; it has [Wide]'],
  [
    (pose) => pose.position({ index: 0, name: 'Stranger' }),
    "one of this model's nodes or a name, got Stranger",
  ],
  [() => new Pose(Promise.resolve(model)), 'model must come from loadModel, got [object Promise]'],
])('bad call %# is named and changes nothing', (call, message) => {
  const pose = new Pose(model).set('Bend', 1);
  const before = hashState(pose);
  expect(() => call(pose)).toThrow(message);
  expect(hashState(pose)).toBe(before);
});

describe('in a world', () => {
  const sessionOf = (fields) => new Session({ world: () => ({ ...fields, update() {} }) });

  test('a snapshot copies no part of a model', async () => {
    const file = riggedFile();
    const many = Array.from({ length: 90_000 }, (_, i) => i % 1001);
    const material = file.add('materials', { normalTexture: { index: file.texture(png()) } });
    file.root({
      name: 'Ground',
      mesh: file.mesh({ attributes: { POSITION: file.accessor(many, 'VEC3') }, material }),
    });
    const big = await loadModel(file.toGlb());
    const { nodes, meshes, materials, images, skins, clips, restPose } = big;
    const session = sessionOf({
      big,
      nodes,
      meshes,
      materials,
      images,
      skins,
      clips,
      restPose,
      part: meshes[2].primitives[0],
    });
    expect(session.snapshot().byteLength - sessionOf({}).snapshot().byteLength).toBeLessThan(2000);
  });

  test('a model hashes by what it holds, not by how it was stored', async () => {
    const moved = riggedFile();
    moved.binary.writeFloatLE(0.001, 0);
    expect(hashState(await loadModel(riggedFile().toGltf()))).toBe(hashState(model));
    expect(hashState(await loadModel(moved.toGlb()))).not.toBe(hashState(model));
    expect(diffState({ level: model }, { level: await loadModel(moved.toGlb()) })).toMatchObject([
      { path: 'level' },
    ]);
  });

  test('a pose rewinds, and drawing it changes no hash', () => {
    const session = new Session({
      world: () => ({
        pose: new Pose(model),
        update({ tick, dt }) {
          this.pose.set('Bend', tick * dt);
        },
      }),
    });
    for (let i = 0; i < 30; i++) session.advance(Controls.NONE);
    const [saved, hash, drawn] = [session.snapshot(), session.hash(), arraysOf(session.world.pose)];
    expect(session.hash()).toBe(hash);
    session.advance(Controls.NONE);
    expect(arraysOf(session.world.pose)).not.toEqual(drawn);
    session.restore(saved);
    expect([session.hash(), arraysOf(session.world.pose)]).toEqual([hash, drawn]);
  });
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a name stored as %s is found when typed as %s', async (stored, typed) => {
  const name = (form) => 'Épée'.normalize(form);
  const loadAs = (form) => {
    const file = riggedFile();
    file.json.nodes[2].name =
      file.json.animations[1].name =
      file.json.meshes[1].extras.targetNames[0] =
        name(form);
    return loadModel(file.toGlb());
  };
  const pose = new Pose(await loadAs(stored));
  expect(pose.model.node(name(typed)).name).toBe(name(stored));
  expect(pose.set(name(typed), 0.5).position(name(typed))).toEqual([0, 1, 0]);
  expect(pose.set((await loadAs(typed)).clips[1], 0.5).position('Elbow')).toEqual([0, 2, 0]);
  expect(pose.setWeight('Body', name(typed), 0.5).weight('Body', 0)).toBe(0.5);
});
