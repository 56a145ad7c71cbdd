import { WHITE, writeLinear } from '../color.js';
import type { Gpu } from '../gl/gpu.js';
import { Resource } from '../gl/resource.js';
import type { SurfaceExtension } from '../passes/surface-programs.js';
import type { Numbers } from '../vectors.js';
import { boxAround } from './bounds.js';
import type { CompleteMeshData } from './mesh-data.js';
import { isClosed, weldIndices } from './weld.js';

/** @internal What moves a mesh's vertices: a skin, morph targets or both. */
export interface Deformation extends SurfaceExtension {
  joints?: Numbers;
  weights?: Numbers;
}

/** Floats in each vertex attribute, by its location in the shaders. */
const ATTRIBUTE_SIZES = [3, 3, 4, 2, 2, 4, 4, 4];

let meshCount = 0;

/** Triangles on the GPU, from `renderer.createMesh`. It keeps a copy of them, to survive a lost context. */
export class Mesh {
  /** How many triangles one draw of it has. */
  readonly triangleCount: number;
  /** @internal */
  readonly id = meshCount++;
  /** @internal Null once disposed. */
  gpu: Gpu | null;
  /** @internal */
  readonly box: Float32Array;
  /** @internal Its back faces are then hidden from the sun too. */
  readonly isClosed: boolean;
  /** @internal 2 or 4. The index buffer holds the triangles, then the same welded. */
  readonly indexBytes: number;
  /** @internal */
  readonly deformation: Deformation | undefined;
  /** @internal */
  readonly vertexArray: Resource<WebGLVertexArrayObject>;

  /** @internal */
  constructor(gpu: Gpu, data: CompleteMeshData, deformation?: Deformation) {
    const positions = new Float32Array(data.positions);
    const vertexCount = positions.length / 3;
    const colors = new Float32Array(4 * vertexCount);
    for (let vertex = 0; vertex < vertexCount; vertex++) {
      writeLinear(data.colors ?? WHITE, colors, 4 * vertex, data.colors ? 3 * vertex : 0);
      colors[4 * vertex + 3] = data.alphas?.[vertex] ?? 1;
    }
    const copy = (values?: Numbers) => values && new Float32Array(values);
    const attributes = [
      positions,
      copy(data.normals),
      colors,
      ...[data.uvs, data.uvs1, data.tangents, deformation?.joints, deformation?.weights].map(copy),
    ];
    const welded = weldIndices(positions, data.indices);
    // 65,535 is not a vertex but the primitive restart index.
    const indices = new (vertexCount < 65536 ? Uint16Array : Uint32Array)(2 * welded.length);
    indices.set(data.indices);
    indices.set(welded, welded.length);

    this.triangleCount = welded.length / 3;
    this.gpu = gpu;
    this.box = boxAround(positions);
    this.isClosed = isClosed(welded);
    this.indexBytes = indices.BYTES_PER_ELEMENT;
    this.deformation = deformation;
    this.vertexArray = uploadVertices(gpu, attributes, indices);
    this.vertexArray.prepare();
  }

  /** Frees its GPU memory. Doing so twice is harmless. */
  dispose(): void {
    this.gpu = null;
    this.vertexArray.release();
  }
}

function uploadVertices(
  gpu: Gpu,
  attributes: (Float32Array | undefined)[],
  indices: Uint16Array | Uint32Array,
): Resource<WebGLVertexArrayObject> {
  return new Resource(gpu, (gl, create) => {
    const vertexArray = create('VertexArray');
    gl.bindVertexArray(vertexArray);
    attributes.forEach((values, location) => {
      if (!values) return;
      gl.bindBuffer(gl.ARRAY_BUFFER, create('Buffer'));
      gl.bufferData(gl.ARRAY_BUFFER, values, gl.STATIC_DRAW);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, ATTRIBUTE_SIZES[location], gl.FLOAT, false, 0, 0);
    });
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, create('Buffer'));
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    return vertexArray;
  });
}
