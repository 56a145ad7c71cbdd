import type { MeshData } from './mesh-data.js';

/** What to draw in a mesh's place from some distance on. */
export interface MeshLevel {
  /** Metres from the camera. */
  distance: number;
  /** A coarser mesh, or `null` for nothing at all. */
  mesh: Mesh | null;
}

/** Geometry on the GPU, from `renderer.createMesh`. It keeps a copy, to survive a lost context. */
export interface Mesh {
  /** How many triangles one draw of it has. */
  readonly triangleCount: number;
  /**
   * Replaces the arrays that `data` has, and keeps the rest. Given `positions` or `indices` and no `normals`, it works out new
   * ones. Every draw of a pass uses the arrays that the mesh has when the pass ends, so update before drawing.
   */
  update(data: Partial<MeshData>): void;
  /** Sets its levels of detail, nearest first. An empty list removes them. */
  setLevels(levels: readonly MeshLevel[]): void;
  /** Frees its GPU memory. Doing so twice is harmless. */
  dispose(): void;
  /** @internal */
  readonly id: number;
  /** @internal Counts its updates. */
  readonly version: number;
  /** @internal */
  readonly box: Float32Array;
  /** @internal */
  readonly levels: readonly MeshLevel[] | null;
  /** @internal Whether the texel before each of its records says how it is posed. */
  readonly isDeformed: boolean;
  /** @internal False for lines and points. */
  readonly hasArea: boolean;
}
