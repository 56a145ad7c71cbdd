import { mat4, quat, vec3 } from '@drift/math/vectors';
import { GltfFile, turn } from './gltf-file.js';

/** [name, parent, joint, the far end of its flesh, half its width, half its depth], in metres, in a T. */
const BONES = [
  ['Hips', 'Rig', [0, 0.95, 0], [0, 1.08, 0], 0.16, 0.1],
  ['Spine', 'Hips', [0, 1.08, 0], [0, 1.18, 0], 0.14, 0.1],
  ['Spine1', 'Spine', [0, 1.18, 0], [0, 1.3, 0], 0.15, 0.1],
  ['Spine2', 'Spine1', [0, 1.3, 0], [0, 1.5, 0], 0.17, 0.11],
  ['Neck', 'Spine2', [0, 1.5, 0], [0, 1.57, 0], 0.05, 0.05],
  ['Head', 'Neck', [0, 1.57, 0], [0, 1.8, 0], 0.09, 0.1],
  ...Object.entries({ Left: 1, Right: -1 }).flatMap(([side, x]) => [
    [`${side}Shoulder`, 'Spine2', [0.08 * x, 1.44, 0], [0.18 * x, 1.44, 0], 0.05, 0.05],
    [`${side}Arm`, `${side}Shoulder`, [0.18 * x, 1.44, 0], [0.46 * x, 1.44, 0], 0.05, 0.05],
    [`${side}ForeArm`, `${side}Arm`, [0.46 * x, 1.44, 0], [0.72 * x, 1.44, 0], 0.04, 0.04],
    [`${side}Hand`, `${side}ForeArm`, [0.72 * x, 1.44, 0], [0.79 * x, 1.44, 0], 0.02, 0.04],
    ...[-1, 0, 1].map((z) => [
      `${side}Finger${z}`,
      `${side}Hand`,
      [0.79 * x, 1.44, 0.025 * z],
      [0.85 * x, 1.44, 0.025 * z],
      0.01,
      0.01,
    ]),
    [`${side}UpLeg`, 'Hips', [0.1 * x, 0.92, 0], [0.1 * x, 0.5, 0], 0.075, 0.075],
    [`${side}Leg`, `${side}UpLeg`, [0.1 * x, 0.5, 0], [0.1 * x, 0.09, 0], 0.055, 0.055],
    [`${side}Foot`, `${side}Leg`, [0.1 * x, 0.09, 0], [0.1 * x, 0.05, 0.2], 0.045, 0.035],
  ]),
];

/**
 * A skinned figure 1.8 m tall that faces +Z, with a clip 'Run'. As rigs differ: its bones are in `unit`s under a node
 * that scales them back, a negative one mirroring; with `aimed` each bone's Y runs along it; with `looseFeet` the feet hang
 * from the rig, as for IK.
 */
export function humanoidFile({ unit = 1, aimed = true, looseFeet = false } = {}) {
  const file = new GltfFile();
  const scale = [unit, Math.abs(unit), Math.abs(unit)];
  const ids = { Rig: file.root({ name: 'Rig', scale }) };
  const matrices = { Rig: mat4.scaling(scale) };
  const [positions, joints, indices, inverses] = [[], [], [], []];
  const tracks = [];
  BONES.forEach(([name, given, joint, end, width, depth], index) => {
    const parent = looseFeet && name.endsWith('Foot') ? 'Rig' : given;
    const along = quat.rotationTo([0, 1, 0], vec3.normalize(vec3.subtract(end, joint)));
    matrices[name] = mat4.scale(
      mat4.setTranslation(mat4.fromQuat(aimed ? along : quat.identity()), joint),
      scale,
    );
    const local = mat4.multiply(mat4.inverse(matrices[parent]), matrices[name]);
    const rotation = quat.normalize(quat.fromMat(local));
    ids[name] = file.node({ name, translation: mat4.getTranslation(local), rotation });
    file.json.nodes[ids[parent]].children = [...(file.json.nodes[ids[parent]].children ?? []), ids[name]];
    inverses.push(...mat4.inverse(matrices[name]));
    for (let corner = 0; corner < 8; corner++) {
      const offset = vec3.transformQuat([corner & 1 ? width : -width, 0, corner & 2 ? depth : -depth], along);
      positions.push(...vec3.add(corner & 4 ? end : joint, offset));
      joints.push(index, 0, 0, 0);
    }
    for (const [a, b, c, d] of [
      [0, 1, 3, 2],
      [4, 6, 7, 5],
      [0, 4, 5, 1],
      [2, 3, 7, 6],
      [0, 2, 6, 4],
      [1, 5, 7, 3],
    ]) {
      indices.push(...[a, b, c, a, c, d].map((corner) => 8 * index + corner));
    }
    if (!/(Leg|Arm|Spine1)$/.test(name) || (looseFeet && name.endsWith('Leg'))) return;
    const swing = name.startsWith('Left') ? 0.6 : -0.6;
    const values = [0, swing, 0].flatMap((angle) => quat.multiply(rotation, turn([0.8, 0, 0.6], angle)));
    tracks.push({ node: ids[name], path: 'rotation', times: [0, 0.5, 1], values });
  });
  const attributes = {
    POSITION: file.accessor(positions, 'VEC3'),
    JOINTS_0: file.accessor(Uint16Array.from(joints), 'VEC4'),
    WEIGHTS_0: file.accessor(
      joints.map((_, i) => (i % 4 ? 0 : 1)),
      'VEC4',
    ),
  };
  const skin = file.add('skins', {
    joints: BONES.map(([name]) => ids[name]),
    inverseBindMatrices: file.accessor(inverses, 'MAT4'),
  });
  file.root({
    name: 'Skin',
    skin,
    mesh: file.mesh({ attributes, indices: file.accessor(Uint16Array.from(indices), 'SCALAR') }),
  });
  file.clip('Run', ...tracks);
  return file;
}
