import { reject } from '../arguments.js';
import { cross, type Numbers, normalize, type Vec3 } from '../vectors.js';

/** Triangles as flat arrays, plain or typed. A front face winds counter-clockwise. */
export interface MeshData {
  /** x, y, z for each vertex. */
  positions: Numbers;
  /** Three vertices for each triangle. Default: the vertices in order. */
  indices?: Numbers;
  /** x, y, z for each vertex. Default: the average of the faces that share it. */
  normals?: Numbers;
  /** sRGB r, g, b for each vertex. Default: white. */
  colors?: Numbers;
  /** An opacity for each vertex, for masked and blended materials. Default 1. */
  alphas?: Numbers;
  /** u, v for each vertex, with (0, 0) at an image's top left. */
  uvs?: Numbers;
  /** A second set of u, v, for textures with `uvSet: 1`. */
  uvs1?: Numbers;
  /** x, y, z and a handedness of ±1 for each vertex. Default: normal maps work them out for each pixel. */
  tangents?: Numbers;
}

/** A `MeshData` with nothing left to work out. */
export type CompleteMeshData = MeshData & { indices: Numbers; normals: Numbers };

const NUMBERS_A_VERTEX = { positions: 3, normals: 3, colors: 3, alphas: 1, uvs: 2, uvs1: 2, tangents: 4 };

/** Checks `data`, and fills in its indices and normals. */
export function completeMeshData(caller: string, data: MeshData): CompleteMeshData {
  const positions = data?.positions;
  if (positions?.length % 3 !== 0) reject(`${caller}: positions`, '3 numbers a vertex', positions);
  const vertexCount = positions.length / 3;
  for (const [name, size] of Object.entries(NUMBERS_A_VERTEX)) {
    const values = data[name as keyof MeshData];
    if (!values) continue;
    if (values.length !== size * vertexCount) {
      reject(`${caller}: ${name}.length`, `${size * vertexCount} (${size} a vertex)`, values.length);
    }
    for (let i = 0; i < values.length; i++) {
      if (!Number.isFinite(values[i])) reject(`${caller}: ${name}[${i}]`, 'a finite number', values[i]);
    }
  }
  const indices = data.indices ?? new Uint32Array(vertexCount).map((_, vertex) => vertex);
  if (indices.length % 3 !== 0) reject(`${caller}: the number of indices`, '3 a triangle', indices.length);
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i];
    if (!(index >>> 0 === index && index < vertexCount)) {
      reject(`${caller}: indices[${i}]`, `a whole number below the ${vertexCount} vertices`, index);
    }
  }
  return { ...data, indices, normals: data.normals ?? smoothNormals(positions, indices) };
}

function smoothNormals(positions: Numbers, indices: Numbers): Float32Array {
  const normals = new Float32Array(positions.length);
  const edge = (from: number, to: number) =>
    [0, 1, 2].map((axis) => positions[3 * indices[to] + axis] - positions[3 * indices[from] + axis]) as Vec3;
  for (let first = 0; first < indices.length; first += 3) {
    const normal = cross(edge(first, first + 1), edge(first, first + 2), [0, 0, 0]);
    normalize(normal);
    for (let corner = first; corner < first + 3; corner++) {
      for (let axis = 0; axis < 3; axis++) normals[3 * indices[corner] + axis] += normal[axis];
    }
  }
  for (let at = 0; at < normals.length; at += 3) {
    const length = Math.hypot(normals[at], normals[at + 1], normals[at + 2]) || 1;
    for (let axis = 0; axis < 3; axis++) normals[at + axis] /= length;
  }
  return normals;
}
