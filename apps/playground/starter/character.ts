// Scout, a skinned fox with three clips. It faces +Z, as glTF characters do.
import { quat } from '@drift/math/vectors';
import { MeshBuilder, type Vec3 } from '@drift/render';
import { hex, ModelWriter } from './model-writer.js';

const FUR = hex(0xf0823c);
const CREAM = hex(0xfff3e0);
const DARK = hex(0x3a2e39);
const COAT = hex(0x2f8f9d);
const PACK = hex(0xf2c14e);

const BONES = ['Hips', 'Head', 'Tail', 'ArmL', 'ArmR', 'LegL', 'LegR'] as const;
type Bone = (typeof BONES)[number];

/** Where each bone turns, in the model's space. All hang from the hips. */
const PIVOTS: Record<Bone, Vec3> = {
  Hips: [0, 0.5, 0],
  Head: [0, 1, 0],
  Tail: [0, 0.52, -0.16],
  ArmL: [0.29, 0.9, 0],
  ArmR: [-0.29, 0.9, 0],
  LegL: [0.13, 0.48, 0],
  LegR: [-0.13, 0.48, 0],
};

function shapeOf(bone: Bone): MeshBuilder {
  const shape = new MeshBuilder();
  const [x] = PIVOTS[bone];
  if (bone.startsWith('Arm')) {
    return shape
      .addCapsule([x * 1.08, 0.77, 0], 0.08, 0.11, COAT)
      .addSphere([x * 1.08, 0.57, 0], 0.085, DARK);
  }
  if (bone.startsWith('Leg')) {
    return shape
      .addCapsule([x, 0.3, 0], 0.09, 0.14, FUR)
      .addRoundedBox([x, 0.08, 0.04], [0.1, 0.08, 0.15], 0.07, DARK);
  }
  if (bone === 'Tail') {
    return shape
      .addSphere([0, 0.52, -0.25], 0.09, FUR)
      .addSphere([0, 0.55, -0.4], 0.15, FUR)
      .addSphere([0, 0.6, -0.53], 0.11, CREAM);
  }
  if (bone === 'Hips') {
    return shape
      .addRoundedBox([0, 0.72, 0], [0.25, 0.29, 0.19], 0.15, COAT)
      .addCylinder([0, 0.99, 0], 0.2, 0.04, CREAM)
      .addRoundedBox([0, 0.82, -0.25], [0.17, 0.15, 0.09], 0.06, PACK);
  }
  shape
    .addRoundedBox([0, 1.26, 0], [0.31, 0.25, 0.26], 0.19, FUR)
    .addRoundedBox([0, 1.16, 0.22], [0.16, 0.09, 0.14], 0.085, CREAM)
    .addSphere([0, 1.21, 0.36], 0.045, DARK);
  for (const side of [-1, 1]) {
    shape
      .addCone([side * 0.18, 1.58, -0.02], 0.12, 0.14, FUR)
      .addCone([side * 0.18, 1.68, -0.02], 0.05, 0.05, DARK)
      .addCapsule([side * 0.13, 1.32, 0.24], 0.033, 0.02, DARK);
  }
  return shape;
}

/** How far the hips rise, and each bone's turn, at `phase` radians through a clip. */
type Stance = { rise: number } & Record<Bone, [axis: Vec3, angle: number]>;

const X: Vec3 = [1, 0, 0];
const Y: Vec3 = [0, 1, 0];
const Z: Vec3 = [0, 0, 1];

const CLIPS: Record<string, { seconds: number; at(phase: number): Stance }> = {
  Idle: {
    seconds: 2.4,
    at: (phase) => ({
      rise: 0.008 * Math.sin(2 * phase),
      Hips: [X, 0],
      Head: [Y, 0.2 * Math.sin(phase)],
      Tail: [Y, 0.45 * Math.sin(2 * phase)],
      ArmL: [Z, 0.12 + 0.04 * Math.sin(2 * phase)],
      ArmR: [Z, -0.12 - 0.04 * Math.sin(2 * phase)],
      LegL: [X, 0],
      LegR: [X, 0],
    }),
  },
  Run: {
    seconds: 0.48,
    at: (phase) => ({
      rise: 0.07 * Math.sin(phase) ** 2,
      Hips: [X, 0.2],
      Head: [X, -0.15],
      Tail: [X, 0.25 * Math.sin(2 * phase)],
      ArmL: [X, -Math.sin(phase)],
      ArmR: [X, Math.sin(phase)],
      LegL: [X, Math.sin(phase) - 0.1],
      LegR: [X, -Math.sin(phase) - 0.1],
    }),
  },
  Jump: {
    seconds: 0.4,
    at(phase) {
      const spread = Math.sin(phase / 4);
      return {
        rise: 0,
        Hips: [X, 0.1 * spread],
        Head: [X, -0.2 * spread],
        Tail: [X, 0.6 * spread],
        ArmL: [Z, 1.9 * spread],
        ArmR: [Z, -1.9 * spread],
        LegL: [X, -0.8 * spread],
        LegR: [X, 0.6 * spread],
      };
    },
  },
};

const KEYS = 17;

export function starterCharacter(): Promise<Uint8Array> {
  const writer = new ModelWriter();
  const joints = writer.skinned(
    'Scout',
    BONES.map((name) => ({
      name,
      parent: name === 'Hips' ? null : 'Hips',
      pivot: PIVOTS[name],
      mesh: shapeOf(name).build(),
    })),
  );
  const shares = Array.from({ length: KEYS }, (_, key) => key / (KEYS - 1));
  for (const [name, { seconds, at }] of Object.entries(CLIPS)) {
    const stances = shares.map((share) => at(2 * Math.PI * share));
    const rises = stances.map(({ rise }) => [0, PIVOTS.Hips[1] + rise, 0]);
    const turns = BONES.map((bone) => ({
      node: joints[bone],
      path: 'rotation' as const,
      values: stances.map((stance) => quat.fromAxisAngle(...stance[bone])),
    }));
    const times = shares.map((share) => share * seconds);
    writer.clip(name, times, [{ node: joints.Hips, path: 'translation', values: rises }, ...turns]);
  }
  return writer.write();
}
