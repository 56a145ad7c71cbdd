import { expect } from 'vitest';
import { GltfFile, turn } from './gltf-file.js';

export const X = [1, 0, 0];
export const Y = [0, 1, 0];
export const Z = [0, 0, 1];
export const ARM = ['Shoulder', 'Elbow', 'Hand'];

export const near = (values, digits = 5) => [...values].map((value) => expect.closeTo(value, digits));

/**
 * Rig > Hips > (Spine > (Head, Shoulder > Twist > Elbow > Hand), Leg), and a Face with a morph target.
 * The arm is straight along +X, with bones of 0.4 and 0.3. `nodes` overrides fields by name.
 */
export function figureFile(nodes = {}) {
  const file = new GltfFile();
  const ids = {};
  const add = (name, translation, ...children) => {
    ids[name] = file.node({ name, translation, children, ...nodes[name] });
    return ids[name];
  };
  const arm = add(
    'Shoulder',
    [0.2, 0.3, 0],
    add('Twist', [0.1, 0, 0], add('Elbow', [0.3, 0, 0], add('Hand', [0.3, 0, 0]))),
  );
  const spine = add('Spine', [0, 0.2, 0], add('Head', [0, 0.5, 0]), arm);
  const hips = add('Hips', [0, 1, 0], spine, add('Leg', [0.1, -0.5, 0]));
  const targets = [{ POSITION: file.accessor(Array(12).fill(0.1), 'VEC3') }];
  const face = file.node({
    name: 'Face',
    mesh: file.mesh(file.square({ targets }), { extras: { targetNames: ['Smile'] } }),
  });
  ids.Rig = file.root({ name: 'Rig', children: [hips, face], ...nodes.Rig });

  const times = [0, 1];
  const turning = (name, axis, ...angles) => ({
    node: ids[name],
    path: 'rotation',
    times: angles.map((_, i) => i / (angles.length - 1)),
    values: angles.flatMap((angle) => turn(axis, angle)),
  });
  const walking = {
    node: hips,
    path: 'translation',
    times: [0, 0.25, 1],
    values: [0, 1, 0, 0.1, 1.2, 1, 0, 1, 2],
  };
  file.clip('Walk', walking, turning('Leg', X, 0, 1), turning('Spine', Y, 0, 0.4));
  file.clip('Wave', turning('Shoulder', Z, 0.2, 1.2), turning('Spine', Y, 1, 1), turning('Leg', X, -1, -1), {
    node: face,
    path: 'weights',
    times,
    values: [0.2, 1],
  });
  file.clip(
    'Swell',
    { node: spine, path: 'scale', times, values: [2, 2, 0, 3, 2, 1] },
    { node: spine, path: 'translation', times, values: [5, 5, 5, 5, 6, 5] },
  );
  file.clip(
    'Corner',
    { node: hips, path: 'translation', times, values: [0.5, 1, 0, 1, 1.5, 1] },
    turning('Hips', Y, 0, Math.PI / 2),
  );
  file.clip('Spin', turning('Hips', Y, 0, 2, 4, 6, 8));
  file.clip('Flip', walking, turning('Hips', X, 0, Math.PI / 2, Math.PI, 1.5 * Math.PI, 2 * Math.PI));
  file.clip('Carried', turning('Rig', Y, 0, 1), {
    node: hips,
    path: 'translation',
    interpolation: 'CUBICSPLINE',
    times,
    values: [
      [0, 0, 0],
      [0, 1, 0],
      [3, 0, 0],
      [0, 0, 1],
      [0, 1, 2],
      [0, 0, 0],
    ].flat(),
  });
  file.clip('Still', { ...turning('Head', Y, 1, 1), times: [0], values: turn(Y, 1) });
  return file;
}
