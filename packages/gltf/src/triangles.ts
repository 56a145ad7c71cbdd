import type { ModelPrimitive } from './data/mesh.js';
import type { ModelNode } from './data/node.js';
import { JOINT_SIZE, MATRIX_SIZE } from './rig/layout.js';
import type { PoseData } from './rig/rig.js';

/** Triangles in one space, ready for `meshShape`. */
export interface Triangles {
  /** x, y, z for each vertex. */
  positions: Float32Array;
  /** Three vertices for each triangle, anticlockwise from the front, under mirrored nodes too. */
  indices: Uint32Array;
}

/** The nodes' meshes, morphed, skinned and placed as they are drawn, in arithmetic that every engine agrees on. */
export function collectTriangles(nodes: readonly ModelNode[], pose: PoseData): Triangles {
  const parts = nodes.flatMap(
    (node) => node.mesh?.primitives.map((primitive) => ({ node, primitive })) ?? [],
  );
  const total = (key: keyof Triangles): number =>
    parts.reduce((sum, part) => sum + part.primitive[key].length, 0);
  const positions = new Float32Array(total('positions'));
  const indices = new Uint32Array(total('indices'));
  const rows = new Float64Array(JOINT_SIZE);
  let firstVertex = 0;
  let corner = 0;

  for (const { node, primitive } of parts) {
    const own = positions.subarray(firstVertex * 3, firstVertex * 3 + primitive.positions.length);
    own.set(primitive.positions);
    primitive.targets.forEach(({ positions: deltas }, target) => {
      const weight = pose.weights[node.weightOffset + target];
      if (deltas && weight !== 0) for (let i = 0; i < own.length; i++) own[i] += weight * deltas[i];
    });

    const isSkinned = node.skin !== null && primitive.joints !== undefined;
    const isMirrored = new Uint8Array(own.length / 3);
    if (!isSkinned) nodeRows(rows, node, pose);
    for (let vertex = 0; vertex < isMirrored.length; vertex++) {
      if (isSkinned) skinRows(rows, node, primitive, vertex, pose);
      const x = own[vertex * 3];
      const y = own[vertex * 3 + 1];
      const z = own[vertex * 3 + 2];
      for (let axis = 0, row = 0; axis < 3; axis++, row += 4) {
        own[vertex * 3 + axis] = rows[row] * x + rows[row + 1] * y + rows[row + 2] * z + rows[row + 3];
      }
      isMirrored[vertex] = determinant(rows) < 0 ? 1 : 0;
    }

    for (let i = 0; i < primitive.indices.length; i += 3) {
      const flip = isMirrored[primitive.indices[i]];
      indices[corner++] = firstVertex + primitive.indices[i];
      indices[corner++] = firstVertex + primitive.indices[i + 1 + flip];
      indices[corner++] = firstVertex + primitive.indices[i + 2 - flip];
    }
    firstVertex += isMirrored.length;
  }
  return { positions, indices };
}

function nodeRows(rows: Float64Array, node: ModelNode, { nodeMatrices }: PoseData): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 4; column++) {
      rows[row * 4 + column] = nodeMatrices[node.index * MATRIX_SIZE + column * 4 + row];
    }
  }
}

function skinRows(
  rows: Float64Array,
  { skin }: ModelNode,
  { joints, weights }: ModelPrimitive,
  vertex: number,
  { jointMatrices }: PoseData,
): void {
  if (!skin || !joints || !weights) return;
  rows.fill(0);
  for (let slot = vertex * 4; slot < vertex * 4 + 4; slot++) {
    const at = (skin.jointOffset + joints[slot]) * JOINT_SIZE;
    for (let i = 0; i < JOINT_SIZE; i++) rows[i] += weights[slot] * jointMatrices[at + i];
  }
}

/** Of the first three values in each of three rows of four. */
function determinant(m: ArrayLike<number>): number {
  return (
    m[0] * (m[5] * m[10] - m[6] * m[9]) -
    m[1] * (m[4] * m[10] - m[6] * m[8]) +
    m[2] * (m[4] * m[9] - m[5] * m[8])
  );
}
