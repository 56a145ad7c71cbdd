import { reject } from '../arguments.js';
import { writeLinear } from '../color.js';
import { boxAround } from '../scene/bounds.js';
import { copyLevels } from '../scene/levels.js';
import type { Mesh, MeshLevel } from '../scene/mesh.js';
import {
  type AttributeName,
  type CompleteMeshData,
  checkHandMade,
  completeMeshData,
  type MeshData,
  NUMBERS_A_VERTEX,
} from '../scene/mesh-data.js';
import { isClosed, weldIndices } from '../scene/weld.js';
import type { Numbers } from '../vectors.js';
import type { Gpu } from './gpu.js';
import { type Gl, Resource } from './resource.js';
import type { SurfaceExtension } from './surface-extension.js';

/** What moves a mesh's vertices: a skin, morph targets or both. */
export interface Deformation extends SurfaceExtension {
  joints?: Numbers;
  weights?: Numbers;
}

/** The vertex attributes, by their location in the shaders. `colors` has the alphas too. */
const ATTRIBUTES = [
  'positions',
  'normals',
  'colors',
  'uvs',
  'uvs1',
  'tangents',
  'joints',
  'weights',
  'uvs2',
  'uvs3',
] as const;
const ATTRIBUTE_SIZES = [3, 3, 4, 2, 2, 4, 4, 4, 2, 2];

type Arrays = CompleteMeshData & { positions: Float32Array; joints?: Numbers; weights?: Numbers };

let meshCount = 0;

/** A mesh's buffers, and its own copy of the arrays that they were made from. */
export class GpuMesh implements Mesh {
  readonly id = meshCount++;
  readonly isDeformed: boolean;
  readonly hasArea: boolean;
  readonly deformation: Deformation | undefined;
  readonly drawMode: GLenum;
  /** Null once disposed. */
  gpu: Gpu | null;
  version = 0;
  triangleCount = 0;
  box: Float32Array;
  levels: readonly MeshLevel[] | null = null;
  /** Its back faces are then hidden from lights too. */
  isClosed = false;
  indexCount = 0;
  indexType: GLenum = 0;
  /** The byte at which the index buffer has the same triangles welded, or 0 if it does not. */
  weldedOffset = 0;
  readonly objects: Resource<{ vertexArray: WebGLVertexArrayObject; buffers: (WebGLBuffer | undefined)[] }>;
  #arrays: Arrays;
  #indices: Uint16Array | Uint32Array = new Uint16Array(0);

  constructor(gpu: Gpu, data: CompleteMeshData, deformation?: Deformation) {
    const { gl } = gpu;
    const { joints, weights } = deformation ?? {};
    this.gpu = gpu;
    this.deformation = deformation;
    this.isDeformed = !!deformation;
    this.hasArea = data.mode === 'triangles';
    this.drawMode = { triangles: gl.TRIANGLES, lines: gl.LINES, points: gl.POINTS }[data.mode];
    this.#arrays = { ...copyArrays(data), joints, weights };
    this.box = boxAround(this.#arrays.positions);
    this.#setIndices(gl, this.hasArea);
    this.objects = new Resource(gpu, (gl, create) => {
      const vertexArray = create('VertexArray');
      gl.bindVertexArray(vertexArray);
      const buffers = ATTRIBUTES.map((_, location) => {
        const values = this.#attribute(location);
        if (!values) return undefined;
        const buffer = create('Buffer');
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        gl.bufferData(gl.ARRAY_BUFFER, values, this.version ? gl.DYNAMIC_DRAW : gl.STATIC_DRAW);
        gl.enableVertexAttribArray(location);
        gl.vertexAttribPointer(location, ATTRIBUTE_SIZES[location], gl.FLOAT, false, 0, 0);
        return buffer;
      });
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, create('Buffer'));
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.#indices, gl.STATIC_DRAW);
      return { vertexArray, buffers };
    });
    this.objects.prepare();
  }

  get hasNormals(): boolean {
    return !!this.#arrays.normals;
  }

  update(data: Partial<MeshData>): void {
    const { gpu } = this;
    if (!gpu) throw new Error('mesh.update: the mesh has been disposed');
    gpu.checkAlive('mesh.update');
    checkHandMade('mesh.update', data);
    const old = this.#arrays;
    if (data.mode && data.mode !== old.mode) reject('mesh.update: mode', `still "${old.mode}"`, data.mode);
    const isResized = !!data.positions && data.positions.length !== old.positions.length;
    const given = Object.fromEntries(Object.entries(data).filter(([, values]) => values));
    // Nothing that was for other vertices can be kept, nor normals for other faces.
    const kept = isResized
      ? { mode: old.mode }
      : (data.positions || data.indices) && this.hasArea
        ? { ...old, normals: undefined }
        : old;
    if (isResized) refuseMissingArrays(old, data);
    const arrays = copyArrays(completeMeshData('mesh.update', { ...kept, ...given } as MeshData, old), old);
    const changed = ATTRIBUTES.map(
      (name) => (arrays as Arrays)[name] !== old[name] || (name === 'colors' && arrays.alphas !== old.alphas),
    );
    // The first update undoes the weld, as vertices that met may now part.
    const isRebuilt =
      !this.version++ ||
      arrays.indices !== old.indices ||
      ATTRIBUTES.some((name) => name !== 'colors' && !(arrays as Arrays)[name] !== !old[name]);
    this.#arrays = arrays;
    if (data.positions) this.box = boxAround(arrays.positions);
    const { gl } = gpu;
    if (isRebuilt) {
      this.#setIndices(gl, false);
      this.objects.release();
    } else if (this.objects.isBuilt) {
      this.objects.get().buffers.forEach((buffer, location) => {
        if (!buffer || !changed[location]) return;
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        gl.bufferSubData(gl.ARRAY_BUFFER, 0, this.#attribute(location) as Float32Array);
      });
    }
  }

  setLevels(levels: readonly MeshLevel[]): void {
    this.levels = copyLevels(levels, 'mesh', ({ mesh }) => mesh instanceof GpuMesh && mesh.gpu === this.gpu);
  }

  dispose(): void {
    this.gpu = null;
    this.objects.release();
  }

  #attribute(location: number): Float32Array | undefined {
    const { positions, colors, alphas } = this.#arrays;
    const name = ATTRIBUTES[location];
    if (name !== 'colors') {
      const values = this.#arrays[name];
      return values && (values instanceof Float32Array ? values : new Float32Array(values));
    }
    const linear = new Float32Array((4 * positions.length) / 3).fill(1);
    for (let vertex = 0; vertex < linear.length / 4; vertex++) {
      if (colors) writeLinear(colors, linear, 4 * vertex, 3 * vertex);
      if (alphas) linear[4 * vertex + 3] = alphas[vertex];
    }
    return linear;
  }

  #setIndices(gl: Gl, isWelded: boolean): void {
    const { positions, indices } = this.#arrays;
    const welded = isWelded ? weldIndices(positions, indices) : undefined;
    // 65,535 is not a vertex but the primitive restart index.
    const isShort = positions.length / 3 < 65536;
    const both = new (isShort ? Uint16Array : Uint32Array)((welded ? 2 : 1) * indices.length);
    both.set(indices);
    if (welded) both.set(welded, indices.length);
    this.#indices = both;
    this.#arrays.indices = both.subarray(0, indices.length);
    this.indexCount = indices.length;
    this.indexType = isShort ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
    this.weldedOffset = welded ? both.byteLength / 2 : 0;
    this.triangleCount = this.hasArea ? indices.length / 3 : 0;
    this.isClosed = !!welded && isClosed(welded);
  }
}

/** Copies the vertex arrays, but for those that are `own` already. */
function copyArrays(data: CompleteMeshData, own?: MeshData): Arrays {
  const copy: Partial<CompleteMeshData> = { mode: data.mode, indices: data.indices };
  for (const name of Object.keys(NUMBERS_A_VERTEX) as AttributeName[]) {
    const values = data[name];
    if (values) copy[name] = values === own?.[name] ? values : new Float32Array(values);
  }
  return copy as Arrays;
}

/** With a new number of vertices, no old array can be kept, and to drop one would change the mesh in silence. */
function refuseMissingArrays(old: Arrays, data: Partial<MeshData>): void {
  const isInOrder = Array.from(old.indices).every((vertex, corner) => vertex === corner);
  for (const name of [...Object.keys(NUMBERS_A_VERTEX), 'indices'] as (AttributeName | 'indices')[]) {
    const isWorkedOut = name === 'normals' || (name === 'indices' && isInOrder);
    if (old[name]?.length && !data[name] && !isWorkedOut)
      reject(`mesh.update: ${name}`, 'given when the number of vertices changes', undefined);
  }
}
