import type { Vec3 } from '@drift/math/vectors';
import { refuseNearMisses } from '@tools/options';
import { type BakedNavMesh, checkBaked } from './mesh/baked.js';
import { NOWHERE, Surface } from './mesh/surface.js';
import { type Place, readPlace } from './place.js';

/** Options of a query, and of `steer`. */
export interface PathOptions {
  /** The names of the areas that cannot be entered now, such as shut doors. */
  readonly closed?: Iterable<string>;
}

/** A way over a {@link NavMesh}. */
export interface Path {
  /** Its start, each corner, and its end. */
  readonly points: [number, number, number][];
  /** The sum of the distances between its points. */
  readonly length: number;
  /** False if the goal cannot be reached. The path then ends near it. */
  readonly isComplete: boolean;
}

export const PATH_OPTION_NAMES = ['closed'];

const STATE = /* @__PURE__ */ Symbol.for('drift.state');
/** Measured on tiled levels, with navcat's nodes, links and search trees. */
const BYTES_A_POLYGON = 2000;

/** A leaf of the state: hashed by content, and stored by a save only if a fresh world does not hold it. */
const PROTOCOL = {
  hash: ({ surface }: NavMesh, hasher: { number(value: number): void }) => hasher.number(surface.digest),
  describe: ({ surface }: NavMesh) => `NavMesh #${(surface.digest >>> 0).toString(16)}`,
  retained: (self: NavMesh, _: undefined, note: (block: object, bytes: number) => void) =>
    note(self, self.surface.mesh.nodes.length * BYTES_A_POLYGON),
  codec: {
    name: 'drift.NavMesh',
    origin: (self: NavMesh) => self.toJSON(),
    create: (baked: BakedNavMesh) => new NavMesh(baked),
  },
};

/**
 * Where a walker of one size can stand in a level. It never changes, so a world may hold it, and any
 * number of worlds may share it: snapshots do not copy it. Queries give the same bits in every JS engine.
 *
 * @example
 * import baked from './level.nav.json';
 * const navMesh = new NavMesh(baked);
 */
export class NavMesh {
  /** The names of the areas that can be closed. */
  readonly areas: readonly string[];
  readonly #baked: BakedNavMesh;
  readonly #surface: Surface;

  /** @param baked What `drift bake` wrote, parsed, or the result of `bakeNavMesh`. */
  constructor(baked: BakedNavMesh) {
    checkBaked(baked);
    this.areas = Object.freeze([...baked.areas]);
    this.#baked = baked;
    this.#surface = new Surface(baked);
    Object.freeze(this);
  }

  /** @internal */
  get surface(): Surface {
    return this.#surface;
  }

  /** The nearest point where a walker can stand, or `null` if none is within three times its height. */
  closestPoint(place: Place): [number, number, number] | null {
    const point = readPlace('closestPoint', 'place', place, [0, 0, 0]);
    return this.#surface.locate(point, point) === NOWHERE ? null : point;
  }

  /** A short way between the closest points to two places, or `null` if either has none. */
  findPath(from: Place, to: Place, options?: PathOptions): Path | null {
    const ends = this.#locateEnds('findPath', from, to, options);
    if (!ends) return null;
    const surface = this.#surface;
    const [, start, goalPolygon, goal] = ends;
    const polygons = surface.search(...ends);
    const last = polygons[polygons.length - 1];
    if (last !== goalPolygon) surface.settle(last, goal);
    const points = surface.straighten(polygons, start, goal);
    let length = 0;
    for (let at = 1; at < points.length; at++) length += surface.gates.getCost(points[at - 1], points[at]);
    return { points, length, isComplete: last === goalPolygon };
  }

  /** Whether a walker can go in a straight line between the closest points to two places. */
  isClear(from: Place, to: Place, options?: PathOptions): boolean {
    const ends = this.#locateEnds('isClear', from, to, options);
    return !!ends && !!this.#surface.walkStraight(...ends);
  }

  /** Fresh triangles that cover it, for drawing. */
  triangles(): { positions: Float32Array; indices: Uint32Array } {
    const indices: number[] = [];
    let first = 0;
    for (const { vertices, polygons } of this.#baked.tiles) {
      for (const corners of polygons) {
        for (let at = 2; at < corners.length; at++) {
          indices.push(first + corners[0], first + corners[at - 1], first + corners[at]);
        }
      }
      first += vertices.length / 3;
    }
    const positions = Float32Array.from(this.#baked.tiles.flatMap(({ vertices }) => vertices));
    return { positions, indices: Uint32Array.from(indices) };
  }

  /** @internal */
  get [STATE](): object {
    return PROTOCOL;
  }

  /** The data that it was made from. */
  toJSON(): BakedNavMesh {
    return this.#baked;
  }

  #locateEnds(
    caller: string,
    from: Place,
    to: Place,
    options?: PathOptions,
  ): [number, Vec3, number, Vec3] | undefined {
    refuseNearMisses(caller, options, PATH_OPTION_NAMES);
    const start = readPlace(caller, 'from', from, [0, 0, 0]);
    const goal = readPlace(caller, 'to', to, [0, 0, 0]);
    const surface = this.#surface;
    surface.gates.close(caller, options?.closed);
    const [startPolygon, goalPolygon] = [surface.locate(start, start), surface.locate(goal, goal)];
    return startPolygon === NOWHERE || goalPolygon === NOWHERE
      ? undefined
      : [startPolygon, start, goalPolygon, goal];
  }
}
