import type { GLTF } from '@gltf-transform/core';
import type { ModelMesh } from '../data/mesh.js';
import type { Skin } from '../data/node.js';
import { damaged } from '../json/check-gltf.js';
import { MATRIX_SIZE } from '../rig/layout.js';
import { constantSkin } from '../state.js';
import type { Geometry } from './geometry.js';
import type { NodeDraft } from './nodes.js';
import { checkFinite } from './values.js';

/** The skins that the nodes use, by their index in the file. */
export function readSkins(
  { skins: definitions = [] }: GLTF.IGLTF,
  { floatsOf }: Geometry,
  drafts: readonly NodeDraft[],
  indexOf: ReadonlyMap<number, number>,
): Map<number | undefined, Skin> {
  const skins = new Map<number | undefined, Skin>();
  const jointsNeeded = new Map<ModelMesh, number>();
  let jointOffset = 0;
  for (const { skinIndex, mesh } of drafts) {
    if (skinIndex === undefined || !mesh) continue;
    const { name = '', joints, inverseBindMatrices: accessor } = definitions[skinIndex];
    const label = `the skin "${name || skinIndex}"`;

    const needed = jointsNeeded.get(mesh) ?? countJoints(mesh);
    jointsNeeded.set(mesh, needed);
    if (needed > joints.length)
      damaged(`"${mesh.name}" uses joint ${needed - 1}, and ${label} has ${joints.length}`);
    if (skins.has(skinIndex)) continue;

    const length = joints.length * MATRIX_SIZE;
    const inverseBindMatrices =
      accessor === undefined
        ? new Float32Array(length).map((_, i) => ((i % MATRIX_SIZE) % 5 === 0 ? 1 : 0))
        : checkFinite(floatsOf(accessor).subarray(0, length), `the bind matrices of ${label}`);
    if (inverseBindMatrices.length < length) damaged(`${label} has fewer bind matrices than joints`);
    const nodes = joints.map((id) => indexOf.get(id) as number);
    skins.set(skinIndex, constantSkin({ name, joints: nodes, inverseBindMatrices, jointOffset }));
    jointOffset += joints.length;
  }
  return skins;
}

function countJoints({ primitives, linesAndPoints }: ModelMesh): number {
  let count = 0;
  for (const { joints = [] } of [...primitives, ...linesAndPoints])
    for (const joint of joints) count = Math.max(count, joint + 1);
  return count;
}
