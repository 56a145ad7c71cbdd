// The knight and the skeleton, as skinned .glb files.
import { quat, vec3 } from '@drift/math/vectors';
import { MeshBuilder } from '@drift/render';
import { ModelWriter } from 'playground/model-writer';
import { BONES, CLIPS } from './clips.js';
import { BONE, GOLD, IRON, rgb, STEEL, WOOD } from './colors.js';

/** Adds the shapes that follow one bone. `x` is 1 on the left and −1 on the right. */
type Shapes = Record<string, (mesh: MeshBuilder, x: number) => MeshBuilder>;

const DARK = rgb(0x15121a);

const KNIGHT: Shapes = {
  hips: (mesh) =>
    mesh
      .addBox([0, 0.58, 0], [0.24, 0.08, 0.17], rgb(IRON))
      .addBox([0, 0.68, 0], [0.25, 0.04, 0.18], rgb(WOOD, 0.7))
      .addBox([0, 0.68, 0.18], [0.05, 0.05, 0.02], rgb(GOLD)),
  chest: (mesh) => mesh.addRoundedBox([0, 0.92, 0], [0.27, 0.21, 0.2], 0.1, rgb(STEEL, 0.85)),
  head: (mesh) =>
    mesh
      .addRoundedBox([0, 1.38, 0], [0.27, 0.26, 0.27], 0.13, rgb(STEEL))
      .addBox([0, 1.4, 0.25], [0.18, 0.035, 0.03], DARK)
      .addBox([0, 1.3, 0.25], [0.03, 0.09, 0.03], DARK)
      .addBox([0, 1.56, 0.03], [0.03, 0.1, 0.255], rgb(GOLD)),
  upperarm: (mesh, x) =>
    mesh
      .addRoundedBox([0.36 * x, 1.04, 0], [0.13, 0.1, 0.14], 0.08, rgb(STEEL))
      .addBox([0.35 * x, 0.9, 0], [0.07, 0.09, 0.07], rgb(IRON)),
  lowerarm: (mesh, x) =>
    mesh
      .addBox([0.35 * x, 0.74, 0], [0.08, 0.08, 0.08], rgb(STEEL, 0.85))
      .addBox([0.35 * x, 0.6, 0], [0.075, 0.065, 0.085], rgb(WOOD, 0.7)),
  upperleg: (mesh, x) => mesh.addBox([0.14 * x, 0.42, 0], [0.09, 0.13, 0.1], rgb(IRON)),
  lowerleg: (mesh, x) =>
    mesh
      .addBox([0.14 * x, 0.2, 0], [0.1, 0.11, 0.11], rgb(STEEL, 0.85))
      .addBox([0.14 * x, 0.05, 0.05], [0.105, 0.05, 0.17], rgb(WOOD, 0.6)),
};

const SKELETON: Shapes = {
  hips: (mesh) => mesh.addBox([0, 0.6, 0], [0.19, 0.08, 0.11], rgb(0x5b3f6b)),
  chest(mesh) {
    mesh.addBox([0, 0.92, -0.04], [0.04, 0.24, 0.04], rgb(BONE, 0.8));
    for (let rib = 0; rib < 3; rib++) {
      mesh.addBox([0, 0.83 + 0.11 * rib, 0], [0.16 + 0.045 * rib, 0.03, 0.13], rgb(BONE));
    }
    return mesh;
  },
  head(mesh) {
    mesh.addRoundedBox([0, 1.42, 0], [0.25, 0.21, 0.24], 0.13, rgb(BONE));
    for (const x of [-1, 1]) mesh.addBox([0.1 * x, 1.41, 0.215], [0.065, 0.065, 0.03], DARK);
    for (const x of [-0.09, 0, 0.09]) mesh.addBox([x, 1.22, 0.19], [0.03, 0.04, 0.025], rgb(BONE));
    return mesh.addBox([0, 1.15, 0.08], [0.15, 0.03, 0.13], rgb(BONE, 0.85));
  },
  upperarm: (mesh, x) =>
    mesh
      .addBox([0.32 * x, 1.04, 0], [0.07, 0.06, 0.07], rgb(BONE))
      .addBox([0.35 * x, 0.92, 0], [0.04, 0.1, 0.04], rgb(BONE, 0.9)),
  lowerarm: (mesh, x) =>
    mesh
      .addBox([0.35 * x, 0.73, 0], [0.04, 0.09, 0.04], rgb(BONE, 0.9))
      .addBox([0.35 * x, 0.6, 0], [0.06, 0.055, 0.065], rgb(BONE)),
  upperleg: (mesh, x) => mesh.addBox([0.14 * x, 0.42, 0], [0.05, 0.12, 0.05], rgb(BONE, 0.9)),
  lowerleg: (mesh, x) =>
    mesh
      .addBox([0.14 * x, 0.18, 0], [0.045, 0.12, 0.045], rgb(BONE, 0.9))
      .addBox([0.14 * x, 0.035, 0.05], [0.07, 0.035, 0.12], rgb(BONE)),
};

function writeFigure(name: string, shapes: Shapes): Promise<Uint8Array> {
  const writer = new ModelWriter();
  const joints = writer.skinned(
    name,
    Object.entries(BONES).map(([bone, [parent, pivot]]) => {
      const [part, side] = bone.split('.');
      return {
        name: bone,
        parent,
        pivot,
        mesh: shapes[part]?.(new MeshBuilder(), side === 'l' ? 1 : -1).build(),
      };
    }),
  );
  for (const [clip, keys] of Object.entries(CLIPS)) {
    const turned = new Set(keys.flatMap(({ turns }) => Object.keys(turns)));
    const rotations = [...turned].map((bone) => ({
      node: joints[bone],
      path: 'rotation' as const,
      values: keys.map(({ turns }) => quat.fromEuler(...(turns[bone] ?? [0, 0, 0]), 'yxz')),
    }));
    const hips = keys.map(({ rise = 0 }) => vec3.add(BONES.hips[1], [0, rise, 0]));
    writer.clip(
      clip,
      keys.map(({ time }) => time),
      [
        ...rotations,
        { node: joints.hips, path: 'translation', values: hips },
        { node: joints.root, path: 'translation', values: keys.map(({ travel = 0 }) => [0, 0, travel]) },
      ],
    );
  }
  return writer.write();
}

export const FIGURES = {
  'knight.glb': () => writeFigure('Knight', KNIGHT),
  'skeleton.glb': () => writeFigure('Skeleton', SKELETON),
};
