import { type Quat, quat, type Vec3, vec3 } from '@drift/math/vectors';
import { MODEL_SPACE, NODE_SIZE, ROTATION, SCALE, TRANSLATION } from './layout.js';

/**
 * Carries points and rotations between the spaces of a pose's nodes. It reads only a node's ancestors,
 * so a run of edits does not place the whole skeleton again after each.
 */
export class Chain {
  /** For callers' results, so that they allocate nothing. */
  readonly vector: Vec3 = [0.5, 0, 0];
  readonly quaternion: Quat = [0.5, 0, 0, 0];
  private readonly local: Quat = [0.5, 0, 0, 0];
  private readonly total: Quat = [0.5, 0, 0, 0];
  /** Which axes the last {@link orient} found mirrored, each 1 or −1. */
  private readonly signs = [1, 1, 1];
  private readonly path: number[] = [];

  constructor(
    private readonly parents: Int32Array,
    private readonly values: Float32Array,
  ) {}

  /** Takes a point, or a direction, from the space of `node` to that of its ancestor `top`, in place. */
  raise(vector: Vec3, node: number, top: number, isPoint: boolean): Vec3 {
    const { values } = this;
    for (; node !== top; node = this.parents[node]) {
      const at = node * NODE_SIZE;
      for (let axis = 0; axis < 3; axis++) vector[axis] *= values[at + SCALE + axis];
      vec3.transformQuat(vector, this.rotationOf(node), vector);
      if (isPoint) for (let axis = 0; axis < 3; axis++) vector[axis] += values[at + TRANSLATION + axis];
    }
    return vector;
  }

  /** Takes a point, or a direction, from the model's space to that of `node`, in place. An axis of no scale gets 0. */
  lower(vector: Vec3, node: number, isPoint: boolean): Vec3 {
    const { values, path } = this;
    for (let step = this.trace(node, MODEL_SPACE) - 1; step >= 0; step--) {
      const at = path[step] * NODE_SIZE;
      if (isPoint) for (let axis = 0; axis < 3; axis++) vector[axis] -= values[at + TRANSLATION + axis];
      vec3.transformQuat(vector, quat.conjugate(this.rotationOf(path[step]), this.local), vector);
      for (let axis = 0; axis < 3; axis++) {
        const scale = values[at + SCALE + axis];
        vector[axis] = scale === 0 ? 0 : vector[axis] / scale;
      }
    }
    return vector;
  }

  /**
   * The rotation of `node` in the space of its ancestor `top`; the array is reused.
   * With D for the signs of a scale, R₁D₁ · R₂D₂ = R₁(D₁R₂D₁) · D₁D₂.
   */
  orient(node: number, top: number): Quat {
    const { values, path, signs, total } = this;
    quat.identity(total);
    signs[0] = signs[1] = signs[2] = 1;
    for (let step = this.trace(node, top) - 1; step >= 0; step--) {
      quat.multiply(total, this.mirror(this.rotationOf(path[step])), total);
      const at = path[step] * NODE_SIZE + SCALE;
      for (let axis = 0; axis < 3; axis++) if (values[at + axis] < 0) signs[axis] = -signs[axis];
    }
    return total;
  }

  /** A rotation as it looks through the mirrors that the last {@link orient} passed, in place. */
  mirror(rotation: Quat): Quat {
    const { signs } = this;
    rotation[0] *= signs[1] * signs[2];
    rotation[1] *= signs[2] * signs[0];
    rotation[2] *= signs[0] * signs[1];
    return rotation;
  }

  /** A node's rotation within its parent; the array is reused. */
  rotationOf(node: number): Quat {
    const { values, local } = this;
    const at = node * NODE_SIZE + ROTATION;
    local[0] = values[at];
    local[1] = values[at + 1];
    local[2] = values[at + 2];
    local[3] = values[at + 3];
    return local;
  }

  /** Lists the nodes from `node` up to just below `top`, and counts them. */
  private trace(node: number, top: number): number {
    let count = 0;
    for (; node !== top; node = this.parents[node]) this.path[count++] = node;
    return count;
  }
}
