import { vec3 } from '@drift/math/vectors';
import {
  ANY_QUERY_FILTER,
  createFindNearestPolyResult,
  createGetClosestPointOnPolyResult,
  findNearestPoly,
  findNodePath,
  findStraightPath,
  getClosestPointOnPoly,
  getNodeRefIndex,
  type NavMesh,
  type NodeRef,
  raycast,
  type Vec3,
} from 'navcat';
import { pathCorridor } from 'navcat/blocks';
import { assemble } from './assemble.js';
import type { BakedNavMesh } from './baked.js';
import { digestText } from './digest.js';
import { Gates } from './gates.js';

export const NOWHERE = -1;

/** How far from the mesh a place may be and still count, in heights of the walker. */
const REACH = 3;
/** The share of a ray that is left off where it would end on a wall. */
const INSET = 1e-4;

/** The queries that paths and steering share. Only scratch space in it ever changes. */
export class Surface {
  readonly mesh: NavMesh;
  readonly gates: Gates;
  readonly radius: number;
  readonly height: number;
  readonly digest: number;
  /** The x and z of every polygon's corners, and where each polygon's begin. */
  readonly #outlines: Float64Array;
  readonly #outlineStarts: Int32Array;
  /** The height of each polygon that is level, and NaN for the rest. */
  readonly #levels: Float64Array;
  readonly #extents: Vec3[];
  readonly #centre: Vec3 = [0, 0, 0];
  readonly #nearest = createFindNearestPolyResult();
  readonly #closest = createGetClosestPointOnPolyResult();

  constructor(baked: BakedNavMesh) {
    const { radius, height, tileSize } = baked;
    this.mesh = assemble(baked);
    this.gates = new Gates(baked.areas);
    this.radius = radius;
    this.height = height;
    this.digest = digestText(JSON.stringify(baked));
    const far = Math.min(REACH * height, 4 * tileSize);
    this.#extents = [
      [2 * radius + baked.cellSize, height / 2, 2 * radius + baked.cellSize],
      [far, REACH * height, far],
    ];

    const outlines: number[] = [];
    this.#outlineStarts = new Int32Array(this.mesh.nodes.length + 1);
    for (const { index, tileId, polyIndex } of this.mesh.nodes) {
      const { polys, vertices } = this.mesh.tiles[tileId];
      for (const corner of polys[polyIndex].vertices)
        outlines.push(vertices[3 * corner], vertices[3 * corner + 2]);
      this.#outlineStarts[index + 1] = outlines.length;
    }
    this.#levels = Float64Array.from(
      baked.tiles.flatMap(({ polygons, vertices, detailVertices }) =>
        polygons.map((corners, polygon) => {
          const level = vertices[3 * corners[0] + 1];
          const isLevel = corners.every((corner) => vertices[3 * corner + 1] === level);
          return isLevel && detailVertices[polygon].length === 0 ? level : Number.NaN;
        }),
      ),
    );
    this.#outlines = Float64Array.from(outlines);
  }

  /** The polygon nearest to a place, or `NOWHERE`. Writes the point on it to `out`. */
  locate(place: Vec3, out: Vec3): NodeRef {
    // A place may be a walker's feet or its middle. From between the two, no other storey is as near.
    const centre = this.#centre;
    centre[0] = place[0];
    centre[1] = place[1] - this.height / 4;
    centre[2] = place[2];
    for (const extents of this.#extents) {
      const { success, nodeRef, position } = findNearestPoly(
        this.#nearest,
        this.mesh,
        centre,
        extents,
        ANY_QUERY_FILTER,
      );
      // navcat's box reaches further than it is asked to, where a place is outside a tile.
      if (!success || extents.some((extent, axis) => Math.abs(position[axis] - centre[axis]) > extent))
        continue;
      vec3.copy(position, out);
      return nodeRef;
    }
    return NOWHERE;
  }

  /** Whether a point is over a polygon. Steering asks this every tick, to spare navcat's searches. */
  isOver(polygon: NodeRef, point: Vec3): boolean {
    const index = getNodeRefIndex(polygon);
    const outlines = this.#outlines;
    const start = this.#outlineStarts[index];
    const end = this.#outlineStarts[index + 1];
    if (!(start < end)) return false;
    for (let to = start, from = end - 2; to < end; from = to, to += 2) {
      const alongX = outlines[to] - outlines[from];
      const alongZ = outlines[to + 1] - outlines[from + 1];
      if (alongZ * (point[0] - outlines[from]) < alongX * (point[2] - outlines[from + 1])) return false;
    }
    return true;
  }

  /** Moves a point to the nearest one on a polygon, height included. */
  settle(polygon: NodeRef, point: Vec3): void {
    const level = this.#levels[getNodeRefIndex(polygon)];
    if (!Number.isNaN(level) && this.isOver(polygon, point)) {
      point[1] = level;
      return;
    }
    const { success, position } = getClosestPointOnPoly(this.#closest, this.mesh, polygon, point);
    if (success) vec3.copy(position, point);
  }

  /** The share of a straight walk that comes before a wall: 1 or more if none does. */
  freeShare(polygon: NodeRef, from: Vec3, to: Vec3): number {
    return this.isOver(polygon, to) ? 1 : raycast(this.mesh, polygon, from, to, this.gates).t;
  }

  /** The polygons under a straight walk, or `undefined` if something is in the way. */
  walkStraight(fromPolygon: NodeRef, from: Vec3, toPolygon: NodeRef, to: Vec3): NodeRef[] | undefined {
    const { t, path } = raycast(this.mesh, fromPolygon, from, to, this.gates);
    // The ray is level, so it may have passed under its end.
    return t >= 1 && (path.at(-1) === toPolygon || this.#endsAt(path, to)) ? path : undefined;
  }

  /** The polygons on the way, which end as near as they can if the goal is out of reach. */
  search(fromPolygon: NodeRef, from: Vec3, toPolygon: NodeRef, to: Vec3): NodeRef[] {
    const straight = this.walkStraight(fromPolygon, from, toPolygon, to);
    if (straight?.at(-1) === toPolygon) return straight;
    return findNodePath(this.mesh, fromPolygon, toPolygon, from, to, this.gates).path;
  }

  /** The first `count` points of the taut string through `polygons`, starting with `from`. */
  corners(polygons: NodeRef[], from: Vec3, to: Vec3, count: number): Vec3[] {
    return findStraightPath(this.mesh, from, to, polygons, count).path.map(({ position }) => position);
  }

  /** All of that string, less the corners that a straight line can leave out. */
  straighten(polygons: NodeRef[], from: Vec3, to: Vec3): Vec3[] {
    const corners = findStraightPath(this.mesh, from, to, polygons).path;
    const kept = corners.slice(0, 1);
    for (let at = 1; at < corners.length; at++) {
      const last = kept[kept.length - 1];
      const next = corners[at + 1];
      if (!next || !this.#sees(last.position, next.position)) kept.push(corners[at]);
    }
    return kept.map(({ position }) => position);
  }

  /** A search goes by the middles of edges, so it may go round what a straight line could cross. */
  cutAcross(polygons: NodeRef[], from: Vec3, toward: Vec3): NodeRef[] {
    // A corner lies on a wall, which a ray must stop just short of.
    const end = vec3.lerp(toward, from, INSET, this.#centre);
    const { t, path } = raycast(this.mesh, polygons[0], from, end, this.gates);
    const isNew = t >= 1 && path.some((polygon, at) => polygon !== polygons[at]);
    return isNew ? pathCorridor.mergeStartShortcut(polygons, path) : polygons;
  }

  /** Corners lie on walls and belong to several polygons, so the ray runs between points just inside them. */
  #sees(from: Vec3, to: Vec3): boolean {
    const start = vec3.lerp(from, to, INSET);
    const end = vec3.lerp(to, from, INSET);
    const { success, nodeRef } = findNearestPoly(
      this.#nearest,
      this.mesh,
      start,
      this.#extents[0],
      this.gates,
    );
    return success && this.isOver(nodeRef, start) && !!this.walkStraight(nodeRef, start, NOWHERE, end);
  }

  #endsAt(path: NodeRef[], to: Vec3): boolean {
    const { success, position } = getClosestPointOnPoly(this.#closest, this.mesh, path[path.length - 1], to);
    return success && Math.abs(position[1] - to[1]) < this.height / 2;
  }
}
