import { quat, vec3 } from '@drift/math/vectors';
import type { GLTF } from '@gltf-transform/core';
import type { Quat, Vec3 } from '../data/values.js';

export interface Transform {
  translation: Vec3;
  rotation: Quat;
  scale: Vec3;
}

export function readTransform({
  matrix,
  translation = [0, 0, 0],
  rotation = [0, 0, 0, 1],
  scale = [1, 1, 1],
}: GLTF.INode): Transform {
  if (matrix) return decompose(matrix);
  return {
    translation: translation as Vec3,
    rotation: quat.length(rotation) > 0 ? quat.divScalar(rotation, quat.length(rotation)) : [0, 0, 0, 1],
    scale: scale as Vec3,
  };
}

function decompose(matrix: readonly number[]): Transform {
  const columns = [0, 4, 8].map((at) => matrix.slice(at, at + 3));
  const scale = columns.map((column) => vec3.length(column)) as Vec3;
  if (vec3.dot(columns[0], vec3.cross(columns[1], columns[2])) < 0) scale[0] = -scale[0];
  const axes = columns.map((column, i) => (scale[i] === 0 ? undefined : vec3.divScalar(column, scale[i])));
  return { translation: matrix.slice(12, 15) as Vec3, rotation: rotationOf(completeAxes(axes)), scale };
}

/** A flattened matrix has lost some of its axes; any that complete a right-handed frame will do. */
function completeAxes(axes: readonly (number[] | undefined)[]): number[][] {
  if (axes.every((axis) => axis !== undefined)) return axes as number[][];
  const withNext = axes.findIndex((axis, i) => axis && axes[(i + 1) % 3]);
  const start = withNext >= 0 ? withNext : Math.max(axes.findIndex(Boolean), 0);
  const first = axes[start] ?? [1, 0, 0];
  const second =
    axes[(start + 1) % 3] ??
    vec3.normalize(vec3.cross(Math.abs(first[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0], first));
  const frame = [first, second, vec3.cross(first, second)];
  return [0, 1, 2].map((i) => frame[(i + 3 - start) % 3]);
}

/**
 * Each candidate is the quaternion times one of its own components; the longest is the most exact.
 * `quat.fromMat` picks another, and rounds differently: recordings hold the hash of these bits.
 */
function rotationOf([x, y, z]: readonly number[][]): Quat {
  const candidates = [
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
    [1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
  ];
  return quat.normalize(
    candidates.reduce((best, next) => (quat.length(next) > quat.length(best) ? next : best)),
  );
}
