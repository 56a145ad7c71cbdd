import { refuseNearMisses } from '@tools/options';
import { checkOneOf, reject } from '../arguments.js';
import type { Numbers } from '../vectors.js';

/** Geometry as flat arrays, plain or typed. A front face winds counter-clockwise. */
export interface MeshData {
  /** x, y, z for each vertex. */
  positions: Numbers;
  /** Three vertices for each triangle, two for a line, one for a point. Default: the vertices in order. */
  indices?: Numbers;
  /** x, y, z for each vertex. Default: the average of the faces that share it. Lines and points are then unlit. */
  normals?: Numbers;
  /** sRGB r, g, b for each vertex. Default: white. */
  colors?: Numbers;
  /** An opacity for each vertex, for masked and blended materials. Default 1. */
  alphas?: Numbers;
  /** u, v for each vertex, with (0, 0) at an image's top left. */
  uvs?: Numbers;
  /** A second set of u, v, for textures with `uvSet: 1`. */
  uvs1?: Numbers;
  /** For `uvSet: 2`. */
  uvs2?: Numbers;
  /** For `uvSet: 3`. */
  uvs3?: Numbers;
  /** x, y, z and a handedness of ±1 for each vertex. Default: normal maps work them out for each pixel. */
  tangents?: Numbers;
  /** What the indices make. Lines are one pixel wide, and points two CSS pixels. Default `triangles`. */
  mode?: 'triangles' | 'lines' | 'points';
}

/** A `MeshData` with nothing left to work out. */
export type CompleteMeshData = MeshData & { indices: Numbers; mode: NonNullable<MeshData['mode']> };

export const NUMBERS_A_VERTEX = {
  positions: 3,
  normals: 3,
  colors: 3,
  alphas: 1,
  uvs: 2,
  uvs1: 2,
  uvs2: 2,
  uvs3: 2,
  tangents: 4,
};

export type AttributeName = keyof typeof NUMBERS_A_VERTEX;

const CORNERS = { triangles: 3, lines: 2, points: 1 };

/** For arrays that a user wrote, where a wrong name or a colour out of 255 is likely. */
export function checkHandMade(caller: string, data: Partial<MeshData>): void {
  if (typeof data !== 'object' || !data) reject(`${caller}: data`, 'an object of arrays', data);
  refuseNearMisses(caller, data, [...Object.keys(NUMBERS_A_VERTEX), 'indices', 'mode']);
  const { colors = [] } = data;
  for (let i = 0; i < colors?.length; i++) {
    if (colors[i] > 1.001) reject(`${caller}: colors[${i}]`, 'from 0 to 1', colors[i]);
  }
}

/** Checks `data`, and fills in its indices and normals. What it shares with `checked` is not read again. */
export function completeMeshData(caller: string, data: MeshData, checked?: MeshData): CompleteMeshData {
  const positions = data?.positions;
  if (positions?.length % 3 !== 0) reject(`${caller}: positions`, '3 numbers a vertex', positions);
  const { mode = 'triangles' } = data;
  checkOneOf(`${caller}: mode`, mode, Object.keys(CORNERS));
  const vertexCount = positions.length / 3;
  for (const [name, size] of Object.entries(NUMBERS_A_VERTEX) as [AttributeName, number][]) {
    const values = data[name];
    if (!values) continue;
    if (values.length !== size * vertexCount) {
      reject(`${caller}: ${name}.length`, `${size * vertexCount} (${size} a vertex)`, values.length);
    }
    for (let i = values === checked?.[name] ? values.length : 0; i < values.length; i++) {
      if (!Number.isFinite(values[i])) reject(`${caller}: ${name}[${i}]`, 'a finite number', values[i]);
    }
  }
  const indices = data.indices ?? new Uint32Array(vertexCount).map((_, vertex) => vertex);
  if (indices.length % CORNERS[mode] !== 0)
    reject(`${caller}: the number of indices`, `${CORNERS[mode]} a ${mode.slice(0, -1)}`, indices.length);
  const areChecked = indices === checked?.indices && positions.length === checked.positions.length;
  for (let i = areChecked ? indices.length : 0; i < indices.length; i++) {
    const index = indices[i];
    if (!(index >>> 0 === index && index < vertexCount)) {
      reject(`${caller}: indices[${i}]`, `a whole number below the ${vertexCount} vertices`, index);
    }
  }
  const normals = data.normals ?? (mode === 'triangles' ? smoothNormals(positions, indices) : undefined);
  return { ...data, mode, indices, normals };
}

/** In scalars, as a mesh that is updated every frame comes here every frame. */
function smoothNormals(positions: Numbers, indices: Numbers): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let first = 0; first < indices.length; first += 3) {
    const a = 3 * indices[first];
    const b = 3 * indices[first + 1];
    const c = 3 * indices[first + 2];
    const abX = positions[b] - positions[a];
    const abY = positions[b + 1] - positions[a + 1];
    const abZ = positions[b + 2] - positions[a + 2];
    const acX = positions[c] - positions[a];
    const acY = positions[c + 1] - positions[a + 1];
    const acZ = positions[c + 2] - positions[a + 2];
    const x = abY * acZ - abZ * acY;
    const y = abZ * acX - abX * acZ;
    const z = abX * acY - abY * acX;
    const scale = 1 / (Math.sqrt(x * x + y * y + z * z) || 1);
    for (let corner = first; corner < first + 3; corner++) {
      const at = 3 * indices[corner];
      normals[at] += x * scale;
      normals[at + 1] += y * scale;
      normals[at + 2] += z * scale;
    }
  }
  for (let at = 0; at < normals.length; at += 3) {
    const length = Math.sqrt(normals[at] ** 2 + normals[at + 1] ** 2 + normals[at + 2] ** 2) || 1;
    for (let axis = 0; axis < 3; axis++) normals[at + axis] /= length;
  }
  return normals;
}
