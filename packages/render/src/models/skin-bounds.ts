import { BOX_FLOATS, boxAround, HALF_EXTENTS } from '../scene/bounds.js';
import type { PrimitiveSource } from './model-source.js';

/**
 * Bounds a skin in any pose. A vertex is a blend of where its joints would each take it, so it stays inside
 * the box around every joint's own moved box.
 */
export class SkinBounds {
  /** Where the matrix of each joint that moves something is in the pose, and the box of what it moves. */
  readonly #matrixStarts: Int32Array;
  readonly #boxes: Float32Array;

  constructor(primitives: readonly PrimitiveSource[], jointOffset: number) {
    const moved = new Map<number, number[]>();
    for (const { positions, joints = [], weights = [] } of primitives) {
      for (let i = 0; i < joints.length; i++) {
        if (!(weights[i] > 0)) continue;
        const at = 3 * (i >> 2);
        const points = moved.get(joints[i]) ?? [];
        points.push(positions[at], positions[at + 1], positions[at + 2]);
        moved.set(joints[i], points);
      }
    }
    this.#matrixStarts = Int32Array.from(moved.keys(), (joint) => 12 * (jointOffset + joint));
    this.#boxes = new Float32Array([...moved.values()].flatMap((points) => [...boxAround(points)]));
  }

  /** `padding[0]` is how far morphs have moved any vertex before skinning. */
  write(jointMatrices: Float32Array, padding: Float32Array, out: Float32Array): void {
    const starts = this.#matrixStarts;
    const boxes = this.#boxes;
    const pad = padding[0];
    for (let axis = 0; axis < 3; axis++) {
      let min = Infinity;
      let max = -Infinity;
      for (let joint = 0; joint < starts.length; joint++) {
        const row = starts[joint] + 4 * axis;
        const box = joint * BOX_FLOATS;
        const x = jointMatrices[row];
        const y = jointMatrices[row + 1];
        const z = jointMatrices[row + 2];
        const centre = x * boxes[box] + y * boxes[box + 1] + z * boxes[box + 2] + jointMatrices[row + 3];
        const half =
          Math.abs(x) * (boxes[box + HALF_EXTENTS] + pad) +
          Math.abs(y) * (boxes[box + HALF_EXTENTS + 1] + pad) +
          Math.abs(z) * (boxes[box + HALF_EXTENTS + 2] + pad);
        if (centre - half < min) min = centre - half;
        if (centre + half > max) max = centre + half;
      }
      out[axis] = min <= max ? (min + max) / 2 : 0;
      out[HALF_EXTENTS + axis] = min <= max ? (max - min) / 2 : 0;
    }
  }
}
