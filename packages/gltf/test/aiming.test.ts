import { loadModel, lookAt, Pose, twoBoneIk } from '@drift/gltf';
import { hashState } from '@drift/sim';
import fc from 'fast-check';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ARM, figureFile, near, X, Y, Z } from './support/figure.js';
import { turn } from './support/gltf-file.js';

const model = await loadModel(figureFile().toGlb());
const NAMES = ['Rig', 'Hips', 'Spine', 'Head', 'Shoulder', 'Twist', 'Elbow'];

const part = fc.integer({ min: -100, max: 100 }).map((n) => n / 100);
const point = fc.tuple(part, part, part);
const rotation = fc.tuple(part, part, part, part).map((q) => new Quaternion(...q).normalize().toArray());
const sign = fc.constantFrom(1, 1, -1);
const mirror = fc
  .tuple(sign, sign, sign, fc.constantFrom(0.5, 1, 2))
  .map(([x, y, z, size]) => [x * size, y * size, z * size]);
const stretch = fc.tuple(...Array(3).fill(fc.constantFrom(-2, 0.5, 1, 3)));
const poses = (scale) =>
  fc.tuple(...NAMES.map((name) => fc.tuple(rotation, scale(name)))).map((nodes) => {
    const pose = new Pose(model);
    for (const [i, [q, s]] of nodes.entries()) pose.setRotation(NAMES[i], q).setScale(NAMES[i], s);
    return pose;
  });
const mirrored = poses(() => mirror);
/** Any scale at all above the arm and the head. */
const stretched = poses((name) => (NAMES.indexOf(name) < 3 ? stretch : mirror));
const holds = (...args) => fc.assert(fc.property(...args), { seed: 7, numRuns: 200 });

const at = (pose, node) => new Vector3(...pose.position(node));
const axisOf = (pose, node, axis) =>
  new Vector3(...axis).transformDirection(new Matrix4().fromArray(pose.matrix(node)));

describe('getters and setters', () => {
  test('local getters give what the setters took, into any array', () => {
    const pose = new Pose(model)
      .setTranslation('Head', [1, 2, 3])
      .setRotation('Head', [0, 2, 0, 0])
      .setScale('Head', [4, 5, 6]);
    const out = new Float64Array(3);
    expect(pose.localTranslation('Head', out)).toBe(out);
    expect([[...out], pose.localRotation('Head'), pose.localScale('Head')]).toEqual([
      [1, 2, 3],
      [0, 1, 0, 0],
      [4, 5, 6],
    ]);
  });

  test("a node's matrix is its rotation after a scale, under mirrors too", () => {
    holds(mirrored, (pose) => {
      const undo = new Matrix4().makeRotationFromQuaternion(
        new Quaternion(...pose.rotation('Hand')).invert(),
      );
      const { elements } = undo.multiply(new Matrix4().fromArray(pose.matrix('Hand')));
      expect([1, 2, 4, 6, 8, 9].map((i) => elements[i] / elements[0])).toEqual(near(Array(6).fill(0), 4));
    });
  });

  test('model-space setters are read back, and children follow', () => {
    holds(stretched, point, rotation, (pose, position, q) => {
      const offset = pose.localTranslation('Hand');
      pose.setModelPosition('Elbow', position).setModelRotation('Elbow', q);
      expect(pose.position('Elbow')).toEqual(near(position, 4));
      expect(Math.abs(new Quaternion(...q).dot(new Quaternion(...pose.rotation('Elbow'))))).toBeCloseTo(1, 6);
      expect(pose.localTranslation('Hand')).toEqual(offset);
    });
  });

  test('below a node of no size, nothing becomes NaN', () => {
    const pose = new Pose(model).setScale('Hips', [0, 0, 0]).setModelPosition('Spine', [1, 2, 3]);
    twoBoneIk(pose, ARM, [1, 1, 1], { pole: [0, 0, 1] });
    lookAt(pose, 'Head', [1, 1, 1], { maxAngle: 1 });
    expect(pose.nodeMatrices.every(Number.isFinite)).toBe(true);
  });
});

describe('two-bone IK', () => {
  // The shoulder is at [0.2, 1.5, 0].
  test('bones of 0.4 and 0.3 reach 0.5 with a right angle, toward the pole', () => {
    for (const side of [1, -1]) {
      const pose = new Pose(model);
      expect(twoBoneIk(pose, ARM, [0.7, 1.5, 0], { pole: [0, 1.5 + side, 0] })).toBe(true);
      expect(pose.position('Hand')).toEqual(near([0.7, 1.5, 0]));
      expect(pose.position('Elbow')).toEqual(near([0.52, 1.5 + 0.24 * side, 0]));
    }
  });

  test('with no pole, a straight limb bends to the front, and a bent one keeps its hinge', () => {
    const pose = new Pose(model);
    twoBoneIk(pose, ARM, [0.7, 1.5, 0]);
    expect(pose.position('Elbow')).toEqual(near([0.52, 1.5, 0.24]));
    twoBoneIk(pose.reset().setRotation('Elbow', turn(Z, 0.01)), ARM, [0.2, 1.5, 0.5], { pole: [5, 5, 5] });
    expect(pose.localRotation('Elbow')).toEqual(near(turn(Z, Math.PI / 2), 4));
  });

  test.each([
    ['too far', [0.2, 9, 0], [0.2, 2.2, 0]],
    ['too far, straight behind', [-9, 1.5, 0], [-0.5, 1.5, 0]],
    ['too near', [0.2, 1.5, 0.01], [0.2, 1.5, 0.1]],
    ['at the shoulder', [0.2, 1.5, 0], undefined],
  ])('a target that is %s is pointed at', (_, target, hand) => {
    const pose = new Pose(model);
    expect(twoBoneIk(pose, ARM, target)).toBe(false);
    if (hand) expect(pose.position('Hand')).toEqual(near(hand));
    else expect(at(pose, 'Hand').distanceTo(at(pose, 'Shoulder'))).toBeCloseTo(0.1, 5);
  });

  const reachesFrom = (pose, shoulder, elbow, pole) => {
    // Wherever the arm can be put is in reach.
    const [first, second] = [pose.localRotation('Shoulder'), pose.localRotation('Elbow')];
    const target = pose.setRotation('Shoulder', shoulder).setRotation('Elbow', elbow).position('Hand');
    pose.setRotation('Shoulder', first).setRotation('Elbow', second);
    const size =
      at(pose, 'Shoulder').distanceTo(at(pose, 'Elbow')) + at(pose, 'Elbow').distanceTo(at(pose, 'Hand'));
    const isReached = twoBoneIk(pose, ARM, target, { pole });
    return [isReached, at(pose, 'Hand').distanceTo(new Vector3(...target)) / size];
  };

  test('any point in reach is reached, under any scale and mirror', () => {
    holds(stretched, rotation, rotation, fc.option(point, { nil: undefined }), (...args) => {
      const [isReached, miss] = reachesFrom(...args);
      expect(isReached).toBe(true);
      expect(miss).toBeLessThan(1e-4);
    });
  });

  test.each([0.7, 1.5])('a bone that is stretched by %d still reaches', (length) => {
    for (const angle of [0.3, 1, 2, 2.8]) {
      const pose = new Pose(model).setScale('Shoulder', [length, 1, 1]).setRotation('Elbow', turn(Z, 0.8));
      expect(reachesFrom(pose, turn(Y, 1), turn(Z, angle))).toEqual([true, expect.closeTo(0, 4)]);
    }
  });

  test('a target a tenth of a millimetre away is followed', () => {
    const pose = new Pose(model).setRotation('Elbow', turn(Z, 1));
    const target = at(pose, 'Hand').add(new Vector3(0, 0, 1e-4));
    twoBoneIk(pose, ARM, target.toArray());
    expect(at(pose, 'Hand').distanceTo(target)).toBeLessThan(1e-6);
  });

  test('a weight fades each turn', () => {
    const pose = new Pose(model);
    twoBoneIk(pose, ARM, [0.2, 9, 0], { weight: 0 });
    expect(pose.nodeMatrices).toEqual(model.restPose.nodeMatrices);
    twoBoneIk(pose, ARM, [0.2, 9, 0], { weight: 0.5 });
    expect(pose.localRotation('Shoulder')).toEqual(near(turn(Z, Math.PI / 4)));
  });
});

describe('look-at', () => {
  test('the front of a node faces any target, under any scale and mirror', () => {
    holds(stretched, point, (pose, offset) => {
      fc.pre(Math.hypot(...offset) > 0.1);
      lookAt(
        pose,
        'Head',
        at(pose, 'Head')
          .add(new Vector3(...offset))
          .toArray(),
      );
      expect(axisOf(pose, 'Head', Z).toArray()).toEqual(near(new Vector3(...offset).normalize(), 3));
    });
  });

  test('a head never rolls, and stays upright when it looks behind', () => {
    holds(point, ([x, y, z]) => {
      const pose = lookAt(new Pose(model), 'Head', [x, 1.7 + y, z]);
      expect(axisOf(pose, 'Head', X).y).toBeCloseTo(0, 5);
      expect(axisOf(pose, 'Head', Y).y).toBeGreaterThan(-1e-5);
    });
  });

  test("forward is in the model's space at rest, whatever the bone's own axes", async () => {
    const skewed = await loadModel(figureFile({ Head: { rotation: turn(X, -Math.PI / 2) } }).toGlb());
    expect(axisOf(lookAt(new Pose(skewed), 'Head', [5, 1.7, 0]), 'Head', [0, -1, 0]).toArray()).toEqual(
      near(X),
    );
    const pose = lookAt(new Pose(model), 'Shoulder', [0.2, 1.5, -5], { forward: X });
    expect(pose.position('Hand')).toEqual(near([0.2, 1.5, -0.7]));
    expect(axisOf(lookAt(pose, 'Head', [5, 1.7, 0], { forward: Y }), 'Head', Y).toArray()).toEqual(near(X));
  });

  test('maxAngle holds the gaze to a cone, by the side for a target straight behind', () => {
    const gaze = (target, options) =>
      axisOf(lookAt(new Pose(model), 'Head', target, options), 'Head', Z).toArray();
    expect(gaze([-5, 1.7, 0], { maxAngle: 0.5 })).toEqual(near([-Math.sin(0.5), 0, Math.cos(0.5)]));
    expect(gaze([0, 9, 0], { maxAngle: 0.5 })).toEqual(near([0, Math.sin(0.5), Math.cos(0.5)]));
    expect(gaze([0, 1.7, -5], { maxAngle: 0.5 }).map(Math.abs)).toEqual(
      near([Math.sin(0.5), 0, Math.cos(0.5)]),
    );
    expect(gaze([1, 1.7, 1], { maxAngle: 1 })).toEqual(near([Math.SQRT1_2, 0, Math.SQRT1_2]));
    expect(gaze([5, 1.7, 0], { weight: 0.5 })).toEqual(near([Math.SQRT1_2, 0, Math.SQRT1_2]));
  });

  test('a target at the node itself changes nothing', () => {
    expect(lookAt(new Pose(model), 'Head', [0, 1.7, 0]).localRotation('Head')).toEqual([0, 0, 0, 1]);
  });
});

test.each([
  [(pose) => twoBoneIk(pose, ['Elbow', 'Shoulder', 'Hand'], X), 'twoBoneIk: "Shoulder" is not below "Elbow"'],
  [(pose) => twoBoneIk(pose, ['Shoulder', 'Elbow', 'Leg'], X), '"Leg" is not below "Elbow"'],
  [(pose) => twoBoneIk(pose, 'Hand', X), 'limb must be three nodes, got [Hand]'],
  [(pose) => twoBoneIk(pose, ARM, [1, Number.NaN, 0]), 'target must be 3 finite numbers, got [1,NaN,0]'],
  [(pose) => twoBoneIk(pose, ARM, X, { pole: 1 }), 'pole must be 3 finite numbers'],
  [(pose) => twoBoneIk(pose, ARM, X, { weight: Number.NaN }), 'weight must be a number, got NaN'],
  [(pose) => twoBoneIk(pose, ARM, X, { wieght: 1 }), 'Did you mean "weight"?'],
  [(pose) => lookAt(pose, 'Head', { x: 1, y: 2, z: 3 }), 'lookAt: target must be 3 finite numbers'],
  [(pose) => lookAt(pose, 'Head', X, { forward: [0, 0, 0] }), 'forward must not be [0, 0, 0]'],
  [(pose) => lookAt(pose, 'Head', X, { maxAngle: -1 }), 'maxAngle must be 0 or more, got -1'],
  [(pose) => lookAt(pose, 'Head', X, { maxangle: 1 }), 'Did you mean "maxAngle"?'],
  [
    (pose) => pose.setModelPosition('Head', [1, 2]),
    'Pose.setModelPosition: position must be 3 finite numbers',
  ],
  [(pose) => pose.setModelRotation('Head', X), 'Pose.setModelRotation: rotation must be 4 finite numbers'],
])('bad aim %# is named and changes nothing', (call, message) => {
  const pose = new Pose(model).set('Wave', 0.5);
  const before = hashState(pose);
  expect(() => call(pose)).toThrow(message);
  expect(hashState(pose)).toBe(before);
});
