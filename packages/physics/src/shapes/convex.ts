import type { Pose } from '../geometry/collision/pose.js';
import { Vector } from '../geometry/collision/vector.js';
import { withRoom } from '../storage/growth.js';

/** How a convex's vertices join up. Shapes of one kind share it. */
export interface Topology {
  readonly vertexCount: number;
  readonly faceCount: number;
  /** Face f has plane f. A triangle has three more planes, which stand on its edges. */
  readonly planeCount: number;
  /** Where each face starts in `corners`, and where the last ends. */
  readonly faceStarts: Int32Array;
  /** The vertices of each face, anticlockwise from outside. */
  readonly corners: Int32Array;
  /** For each edge: two vertices, then the two planes that meet there. */
  readonly edges: Int32Array;
}

export function topology(
  vertexCount: number,
  faces: readonly (readonly number[])[],
  edges: readonly number[],
  planeCount = faces.length,
): Topology {
  const faceStarts = new Int32Array(faces.length + 1);
  faces.forEach((face, index) => {
    faceStarts[index + 1] = faceStarts[index] + face.length;
  });
  return {
    vertexCount,
    faceCount: faces.length,
    planeCount,
    faceStarts,
    corners: Int32Array.from(faces.flat()),
    edges: Int32Array.from(edges),
  };
}

export const POINT = topology(1, [], []);
export const SEGMENT = topology(2, [], [0, 1, 0, 0]);

const scratch = new Vector();

/**
 * The one thing that the narrow phase knows: the convex hull of some vertices (the core), grown by a radius.
 * A sphere's core is a point and a capsule's a segment. Boxes, hulls and triangles have no radius.
 */
export class Convex {
  topology: Topology;
  vertices: Float64Array;
  /** Four numbers each: the outward unit normal n, and d such that n · x = d. */
  planes: Float64Array;
  radius = 0;
  /** As on its shape. They scale tolerances. */
  innerRadius = 0;
  outerRadius = Infinity;
  readonly centre = new Vector();
  /** True for a box that is centred on the origin and lies along the axes. Vertex 0 is its half extents. */
  isBox = false;

  constructor(
    shared: Topology = POINT,
    vertices: Float64Array = new Float64Array(3 * shared.vertexCount),
    planes: Float64Array = new Float64Array(4 * shared.planeCount),
  ) {
    this.topology = shared;
    this.vertices = vertices;
    this.planes = planes;
  }

  /** Becomes a copy of `source` at `pose`. */
  place(source: Convex, pose: Pose): void {
    const { vertexCount, planeCount } = source.topology;
    this.topology = source.topology;
    this.radius = source.radius;
    this.innerRadius = source.innerRadius;
    this.outerRadius = source.outerRadius;
    pose.transform(this.centre.copy(source.centre));
    this.vertices = withRoom(this.vertices, 3 * vertexCount);
    this.planes = withRoom(this.planes, 4 * planeCount);
    for (let at = 0; at < 3 * vertexCount; at += 3) {
      pose.transform(scratch.read(source.vertices, at));
      scratch.write(this.vertices, at);
    }
    for (let at = 0; at < 4 * planeCount; at += 4) {
      pose.rotate(scratch.read(source.planes, at));
      scratch.write(this.planes, at);
      this.planes[at + 3] =
        source.planes[at + 3] + scratch.x * pose.x + scratch.y * pose.y + scratch.z * pose.z;
    }
  }

  translate(offset: Vector): void {
    const { vertices, planes } = this;
    const { x, y, z } = offset;
    this.centre.add(offset);
    for (let at = 3 * this.topology.vertexCount - 3; at >= 0; at -= 3) {
      vertices[at] += x;
      vertices[at + 1] += y;
      vertices[at + 2] += z;
    }
    for (let at = 4 * this.topology.planeCount - 4; at >= 0; at -= 4) {
      planes[at + 3] += planes[at] * x + planes[at + 1] * y + planes[at + 2] * z;
    }
  }

  /** Where, in `vertices`, the one farthest along `direction` starts. */
  support(direction: Vector): number {
    const { vertices } = this;
    const { x, y, z } = direction;
    let best = 0;
    let farthest = vertices[0] * x + vertices[1] * y + vertices[2] * z;
    for (let at = 3, end = 3 * this.topology.vertexCount; at < end; at += 3) {
      const reach = vertices[at] * x + vertices[at + 1] * y + vertices[at + 2] * z;
      if (reach > farthest) {
        farthest = reach;
        best = at;
      }
    }
    return best;
  }

  /** The face whose normal is within 2.5° of `direction` and nearest to it, or -1. */
  faceAlong(direction: Vector): number {
    const { planes } = this;
    let best = -1;
    let alignment = 0.999;
    for (let face = 0; face < this.topology.faceCount; face++) {
      const at = 4 * face;
      const cosine = planes[at] * direction.x + planes[at + 1] * direction.y + planes[at + 2] * direction.z;
      if (cosine > alignment) {
        alignment = cosine;
        best = face;
      }
    }
    return best;
  }

  /** Whether `direction` is the normal of one of its faces, rather than of an edge, a vertex or a curve. */
  hasFaceNormal(direction: Vector): boolean {
    const at = 4 * this.faceAlong(direction);
    if (at < 0) return false;
    const { planes } = this;
    return planes[at] * direction.x + planes[at + 1] * direction.y + planes[at + 2] * direction.z > 1 - 1e-12;
  }

  /** Its tight bounds at `pose`. */
  bounds(pose: Pose, out: Float64Array): void {
    const { vertices, radius } = this;
    if (this.isBox) {
      turnedBoxBounds(pose, scratch.read(vertices, 0), out);
      return;
    }
    for (let at = 0; at < 3 * this.topology.vertexCount; at += 3) {
      pose.transform(scratch.read(vertices, at));
      const { x, y, z } = scratch;
      if (at === 0 || x - radius < out[0]) out[0] = x - radius;
      if (at === 0 || y - radius < out[1]) out[1] = y - radius;
      if (at === 0 || z - radius < out[2]) out[2] = z - radius;
      if (at === 0 || x + radius > out[3]) out[3] = x + radius;
      if (at === 0 || y + radius > out[4]) out[4] = y + radius;
      if (at === 0 || z + radius > out[5]) out[5] = z + radius;
    }
  }
}

/** The bounds of a box with these half extents, centred on `pose`. */
export function turnedBoxBounds(pose: Pose, halfExtents: Vector, out: Float64Array): void {
  const { x, y, z } = halfExtents;
  const reachX = Math.abs(pose.xx) * x + Math.abs(pose.yx) * y + Math.abs(pose.zx) * z;
  const reachY = Math.abs(pose.xy) * x + Math.abs(pose.yy) * y + Math.abs(pose.zy) * z;
  const reachZ = Math.abs(pose.xz) * x + Math.abs(pose.yz) * y + Math.abs(pose.zz) * z;
  out[0] = pose.x - reachX;
  out[1] = pose.y - reachY;
  out[2] = pose.z - reachZ;
  out[3] = pose.x + reachX;
  out[4] = pose.y + reachY;
  out[5] = pose.z + reachZ;
}
