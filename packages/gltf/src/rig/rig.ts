import type { ModelNode, Skin } from '../data/node.js';
import { Chain } from './chain.js';
import { JOINT_SIZE, MATRIX_SIZE, NODE_SIZE, ROTATION, SCALE, TRANSLATION } from './layout.js';

/** What a renderer needs of a pose. All of it is in the model's own space. */
export interface PoseData {
  /** A column-major matrix for each node. */
  readonly nodeMatrices: Float32Array;
  /** For each joint of each skin, the three upper rows of its node's matrix times its inverse bind matrix. */
  readonly jointMatrices: Float32Array;
  /** Every node's morph weights, from its `weightOffset`. */
  readonly weights: Float32Array;
}

type RigNode = Pick<ModelNode, 'parent' | 'translation' | 'rotation' | 'scale' | 'weights' | 'weightOffset'>;

/** A model's hierarchy in flat arrays. It uses only + − × ÷, so every engine gets the same bits. */
export class Rig {
  readonly rest: Float32Array;
  readonly parents: Int32Array;
  readonly jointNodes: Int32Array;
  readonly inverseBinds: Float32Array;
  readonly weightStart: number;
  readonly restChain: Chain;

  constructor(nodes: readonly RigNode[], skins: readonly Skin[]) {
    const weightCount = nodes.reduce(
      (end, node) => Math.max(end, node.weightOffset + node.weights.length),
      0,
    );
    this.weightStart = nodes.length * NODE_SIZE;
    this.rest = new Float32Array(this.weightStart + weightCount);
    nodes.forEach((node, index) => {
      this.rest.set(node.translation, index * NODE_SIZE + TRANSLATION);
      this.rest.set(node.rotation, index * NODE_SIZE + ROTATION);
      this.rest.set(node.scale, index * NODE_SIZE + SCALE);
      this.rest.set(node.weights, this.weightStart + node.weightOffset);
    });
    this.parents = Int32Array.from(nodes, (node) => node.parent);
    this.restChain = new Chain(this.parents, this.rest);
    this.jointNodes = Int32Array.from(skins.flatMap((skin) => skin.joints));
    this.inverseBinds = new Float32Array(this.jointNodes.length * MATRIX_SIZE);
    for (const skin of skins) this.inverseBinds.set(skin.inverseBindMatrices, skin.jointOffset * MATRIX_SIZE);
  }

  /** Fresh arrays that hold the pose of `values`, and share its weights. */
  createPoseData(values: Float32Array): PoseData {
    const nodeMatrices = new Float32Array(this.parents.length * MATRIX_SIZE);
    for (let corner = 15; corner < nodeMatrices.length; corner += MATRIX_SIZE) nodeMatrices[corner] = 1;
    const jointMatrices = new Float32Array(this.jointNodes.length * JOINT_SIZE);
    this.placeNodes(values, nodeMatrices);
    this.placeJoints(nodeMatrices, jointMatrices);
    return { nodeMatrices, jointMatrices, weights: values.subarray(this.weightStart) };
  }

  /** matrix = parent's matrix · T · R · S. Bottom rows are never written. */
  placeNodes(values: Float32Array, out: Float32Array): void {
    const { parents } = this;
    for (let node = 0; node < parents.length; node++) {
      const local = node * NODE_SIZE;
      const x = values[local + ROTATION];
      const y = values[local + ROTATION + 1];
      const z = values[local + ROTATION + 2];
      const w = values[local + ROTATION + 3];
      const sx = values[local + SCALE];
      const sy = values[local + SCALE + 1];
      const sz = values[local + SCALE + 2];
      // The local axes X, Y and Z, and the origin T.
      const Xx = (1 - 2 * (y * y + z * z)) * sx;
      const Xy = 2 * (x * y + w * z) * sx;
      const Xz = 2 * (x * z - w * y) * sx;
      const Yx = 2 * (x * y - w * z) * sy;
      const Yy = (1 - 2 * (x * x + z * z)) * sy;
      const Yz = 2 * (y * z + w * x) * sy;
      const Zx = 2 * (x * z + w * y) * sz;
      const Zy = 2 * (y * z - w * x) * sz;
      const Zz = (1 - 2 * (x * x + y * y)) * sz;
      const Tx = values[local + TRANSLATION];
      const Ty = values[local + TRANSLATION + 1];
      const Tz = values[local + TRANSLATION + 2];

      const at = node * MATRIX_SIZE;
      const parent = parents[node] * MATRIX_SIZE;
      for (let row = 0; row < 3; row++) {
        let px = row === 0 ? 1 : 0;
        let py = row === 1 ? 1 : 0;
        let pz = row === 2 ? 1 : 0;
        let origin = 0;
        if (parent >= 0) {
          px = out[parent + row];
          py = out[parent + row + 4];
          pz = out[parent + row + 8];
          origin = out[parent + row + 12];
        }
        out[at + row] = px * Xx + py * Xy + pz * Xz;
        out[at + row + 4] = px * Yx + py * Yy + pz * Yz;
        out[at + row + 8] = px * Zx + py * Zy + pz * Zz;
        out[at + row + 12] = px * Tx + py * Ty + pz * Tz + origin;
      }
    }
  }

  /** joint = its node's matrix · its inverse bind matrix, written row by row. */
  placeJoints(matrices: Float32Array, out: Float32Array): void {
    const { jointNodes, inverseBinds } = this;
    for (let joint = 0; joint < jointNodes.length; joint++) {
      const node = jointNodes[joint] * MATRIX_SIZE;
      const bind = joint * MATRIX_SIZE;
      for (let row = 0; row < 3; row++) {
        const x = matrices[node + row];
        const y = matrices[node + row + 4];
        const z = matrices[node + row + 8];
        const origin = matrices[node + row + 12];
        const at = joint * JOINT_SIZE + row * 4;
        out[at] = x * inverseBinds[bind] + y * inverseBinds[bind + 1] + z * inverseBinds[bind + 2];
        out[at + 1] = x * inverseBinds[bind + 4] + y * inverseBinds[bind + 5] + z * inverseBinds[bind + 6];
        out[at + 2] = x * inverseBinds[bind + 8] + y * inverseBinds[bind + 9] + z * inverseBinds[bind + 10];
        out[at + 3] =
          x * inverseBinds[bind + 12] + y * inverseBinds[bind + 13] + z * inverseBinds[bind + 14] + origin;
      }
    }
  }
}
