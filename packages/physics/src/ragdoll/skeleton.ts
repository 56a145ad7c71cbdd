import { mat4, type Vec3, vec3 } from '@drift/math/vectors';
import { refuse } from '../storage/checks.js';
import type { RagdollPose, RigNode } from './posed-model.js';

/** A bone that gets a body, with all the flesh that moves with it. Points are in the model's space, at rest. */
export interface Bone {
  readonly node: RigNode;
  readonly origin: Vec3;
  points: Vec3[];
  parent: Bone | null;
  /** Whether its node hangs from its parent's. One that does not cannot be left to follow it. */
  isNested: boolean;
}

/** A bone shorter than this share of the skeleton's size goes with its parent. */
const SHORTEST = 0.085;
export const MAX_BONES = 16;
/** The most vertices of one primitive that are looked at. */
const MAX_SAMPLES = 4000;

/** Chooses the bones of a ragdoll, parents first: those `named`, or else the ones that matter most. */
export function chooseBones(rest: RagdollPose, named?: readonly string[]): Bone[] {
  const { nodes } = rest.model;
  const flesh = fleshOf(rest);
  const chosen = named?.map(
    (name) =>
      nodes.find((node) => node.name === name) ??
      refuse('Ragdoll', 'each of bones', 'a node of the model', name),
  );
  const owners: (Bone | null)[] = [];
  const all: Bone[] = [];
  for (const node of nodes) {
    const parent = owners[node.parent] ?? null;
    const isBone = chosen ? chosen.includes(node) : flesh[node.index].length > 0;
    if (isBone)
      all.push({
        node,
        origin: vec3.copy(rest.position(node)),
        points: [],
        parent,
        isNested: parent !== null,
      });
    const owner = isBone ? all[all.length - 1] : parent;
    owners[node.index] = owner;
    if (owner) owner.points = owner.points.concat(flesh[node.index]);
  }
  const bare = all.find((bone) => bone.points.length === 0);
  if (bare) refuse('Ragdoll', 'each of bones', 'a node that moves part of the mesh', bare.node.name);
  if (all.length === 0) refuse('Ragdoll', 'the model', 'one with a mesh', 'none');
  if (!chosen) dropShortBones(all);
  return joinIntoOneTree(all);
}

/** For each node, the vertices that follow it most. A model with no skin is one of rigid pieces. */
function fleshOf({ model: { nodes }, nodeMatrices }: RagdollPose): Vec3[][] {
  const flesh = nodes.map((): Vec3[] => []);
  const matrixOf = (matrices: Float32Array, index: number): Float32Array =>
    matrices.subarray(16 * index, 16 * index + 16);
  const isSkinned = nodes.some(({ mesh, skin }) => mesh && skin);
  for (const { mesh, skin, index } of nodes) {
    if (!mesh || (isSkinned && !skin)) continue;
    const owners = skin?.joints ?? [index];
    const matrices = owners.map((node, joint) =>
      skin
        ? mat4.multiply(matrixOf(nodeMatrices, node), matrixOf(skin.inverseBindMatrices, joint))
        : matrixOf(nodeMatrices, node),
    );
    for (const { positions, joints, weights } of mesh.primitives) {
      const count = positions.length / 3;
      for (let vertex = 0; vertex < count; vertex += Math.ceil(count / MAX_SAMPLES)) {
        let heaviest = 4 * vertex;
        for (let at = heaviest; weights && at < 4 * vertex + 4; at++)
          if (weights[at] > weights[heaviest]) heaviest = at;
        const joint = skin && joints ? joints[heaviest] : 0;
        flesh[owners[joint]].push(
          vec3.transformMat4(positions.subarray(3 * vertex, 3 * vertex + 3), matrices[joint]),
        );
      }
    }
  }
  return flesh;
}

/** Fingers go into hands, and hands perhaps into forearms: always the shortest bone next. */
function dropShortBones(bones: Bone[]): void {
  const size = Math.max(
    ...bones.map(({ origin }) =>
      farthest(
        origin,
        bones.map((other) => other.origin),
      ),
    ),
  );
  const lengthOf = (bone: Bone): number => {
    const ends = bones.filter(({ parent }) => parent === bone).map(({ origin }) => origin);
    return bone.isNested ? farthest(bone.origin, ends.length > 0 ? ends : bone.points) : Infinity;
  };
  const lengths = new Map(bones.map((bone) => [bone, lengthOf(bone)]));
  for (;;) {
    const [shortest, length] = [...lengths].reduce((least, entry) => (entry[1] < least[1] ? entry : least));
    const { parent } = shortest;
    if (!parent || (length >= SHORTEST * size && bones.length <= MAX_BONES)) return;
    parent.points = parent.points.concat(shortest.points);
    bones.splice(bones.indexOf(shortest), 1);
    for (const bone of bones) if (bone.parent === shortest) bone.parent = parent;
    lengths.delete(shortest);
    lengths.set(parent, lengthOf(parent));
  }
}

/** Rigs often hang feet, or legs and spine, from a node with no flesh. Each such branch joins the nearest flesh. */
function joinIntoOneTree(bones: readonly Bone[]): Bone[] {
  const branchOf = (root: Bone): Bone[] => [
    root,
    ...bones.filter(({ parent }) => parent === root).flatMap(branchOf),
  ];
  const bulkOf = (branch: Bone[]): number =>
    branch.reduce((sum, { origin, points }) => sum + farthest(origin, points), 0);
  const branches = bones
    .filter(({ parent }) => !parent)
    .map(branchOf)
    .sort((a, b) => bulkOf(b) - bulkOf(a));
  const tree = branches.shift() as Bone[];
  while (branches.length > 0) {
    const links = branches.flatMap((branch) =>
      tree.map((bone) => ({ branch, bone, gap: nearest(branch[0].origin, bone.points) })),
    );
    const { branch, bone } = links.reduce((least, link) => (link.gap < least.gap ? link : least));
    branch[0].parent = bone;
    tree.push(...branch);
    branches.splice(branches.indexOf(branch), 1);
  }
  return tree;
}

function farthest(from: Vec3, points: readonly Vec3[]): number {
  return points.reduce((most, point) => Math.max(most, vec3.distance(from, point)), 0);
}

function nearest(from: Vec3, points: readonly Vec3[]): number {
  return points.reduce((least, point) => Math.min(least, vec3.distance(from, point)), Infinity);
}
