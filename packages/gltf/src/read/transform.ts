// Written out, not taken from a library, because those use Math.hypot, whose bits differ between engines.
import type { GLTF } from '@gltf-transform/core';
import type { Quat, Vec3 } from '../data/values.js';
import { determinant } from '../triangles.js';

export interface Transform {
  translation: Vec3;
  rotation: Quat;
  scale: Vec3;
}

const lengthOf = (vector: readonly number[]): number => Math.sqrt(vector.reduce((sum, x) => sum + x * x, 0));
const unit = (vector: readonly number[]): number[] => vector.map((x) => x / lengthOf(vector));
const cross = (a: readonly number[], b: readonly number[]): number[] =>
  [1, 2, 0].map((u) => a[u] * b[(u + 1) % 3] - a[(u + 1) % 3] * b[u]);

export function readTransform({
  matrix,
  translation = [0, 0, 0],
  rotation = [0, 0, 0, 1],
  scale = [1, 1, 1],
}: GLTF.INode): Transform {
  if (matrix) return decompose(matrix);
  return {
    translation: translation as Vec3,
    rotation: lengthOf(rotation) > 0 ? (unit(rotation) as Quat) : [0, 0, 0, 1],
    scale: scale as Vec3,
  };
}

function decompose(matrix: readonly number[]): Transform {
  const columns = [0, 4, 8].map((at) => matrix.slice(at, at + 3));
  const scale = columns.map(lengthOf) as Vec3;
  if (determinant(matrix) < 0) scale[0] = -scale[0];
  const axes = columns.map((column, i) => (scale[i] === 0 ? undefined : column.map((x) => x / scale[i])));
  return { translation: matrix.slice(12, 15) as Vec3, rotation: rotationOf(completeAxes(axes)), scale };
}

/** A flattened matrix has lost some of its axes; any that complete a right-handed frame will do. */
function completeAxes(axes: readonly (number[] | undefined)[]): number[][] {
  if (axes.every((axis) => axis !== undefined)) return axes as number[][];
  const withNext = axes.findIndex((axis, i) => axis && axes[(i + 1) % 3]);
  const start = withNext >= 0 ? withNext : Math.max(axes.findIndex(Boolean), 0);
  const first = axes[start] ?? [1, 0, 0];
  const second =
    axes[(start + 1) % 3] ?? unit(cross(Math.abs(first[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0], first));
  const frame = [first, second, cross(first, second)];
  return [0, 1, 2].map((i) => frame[(i + 3 - start) % 3]);
}

/** Each candidate is the quaternion times one of its own components; the longest is the most exact. */
function rotationOf([x, y, z]: readonly number[][]): Quat {
  const candidates = [
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
    [1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
  ];
  return unit(candidates.reduce((best, next) => (lengthOf(next) > lengthOf(best) ? next : best))) as Quat;
}
