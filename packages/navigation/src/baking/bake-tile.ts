import { vec3 } from '@drift/math/vectors';
import * as recast from 'navcat';
import type { BakedTile } from '../mesh/baked.js';

export const TILE_CELLS = 128;

/** A level and a walker, checked. */
export interface Recipe {
  readonly triangles: { readonly positions: ArrayLike<number>; readonly indices: ArrayLike<number> };
  readonly bounds: recast.Box3;
  readonly cellSize: number;
  readonly cellHeight: number;
  readonly radius: number;
  readonly height: number;
  readonly stepHeight: number;
  readonly maxSlopeCosine: number;
  readonly boxes: readonly recast.Box3[];
}

/** Recast's usual settings, in cells. */
const LEAST_ISLAND = 8 * 8;
const MERGE_BELOW = 20 * 20;
const OUTLINE_ERROR = 1.1;
const DETAIL_SPACING = 8;
const MOST_CORNERS = 6;
/** Cells cannot tell a steeper slope from a ledge. */
const STEEPEST = 3;
const ROUNDING = 1e-6;

/** Runs Recast's stages on one tile's triangles. Gives nothing if no floor is left. */
export function bakeTile(
  recipe: Recipe,
  column: number,
  row: number,
  indices: number[],
): BakedTile | undefined {
  const { bounds, cellSize, cellHeight, radius } = recipe;
  const margin = Math.ceil(radius / cellSize - ROUNDING);
  const border = margin + 3;
  const headroom = Math.ceil(recipe.height / cellHeight - ROUNDING);
  const climb = Math.floor(recipe.stepHeight / cellHeight + ROUNDING);
  // A slope rises by this much from one cell to the next, however low a step may be.
  const tangent = Math.sqrt(1 - recipe.maxSlopeCosine * recipe.maxSlopeCosine) / recipe.maxSlopeCosine;
  const rise = Math.max(climb, Math.ceil((cellSize * Math.min(tangent, STEEPEST)) / cellHeight));

  const width = TILE_CELLS + 2 * border;
  const x = bounds[0] + (column * TILE_CELLS - border) * cellSize;
  const z = bounds[2] + (row * TILE_CELLS - border) * cellSize;
  const box: recast.Box3 = [
    x,
    bounds[1],
    z,
    x + width * cellSize,
    bounds[4] + cellHeight,
    z + width * cellSize,
  ];

  const log = recast.BuildContext.create();
  const solid = recast.createHeightfield(width, width, box, cellSize, cellHeight);
  withoutClock(() =>
    recast.rasterizeTriangles(
      log,
      solid,
      recipe.triangles.positions,
      indices,
      markFloors(recipe, indices),
      1,
    ),
  );
  recast.filterLowHangingWalkableObstacles(solid, climb);
  recast.filterLedgeSpans(solid, headroom, 2 * rise);
  recast.filterWalkableLowHeightSpans(solid, headroom);

  const open = recast.buildCompactHeightfield(log, headroom, rise, solid);
  recast.erodeWalkableArea(margin, open);
  recipe.boxes.forEach(([minX, minY, minZ, maxX, maxY, maxZ], index) => {
    // Grown, so that a walker stops before its body touches the box, and so that a box may stand on the floor.
    const grown: recast.Box3 = [
      minX - radius,
      minY - recipe.height / 2,
      minZ - radius,
      maxX + radius,
      maxY,
      maxZ + radius,
    ];
    recast.markBoxArea(grown, recast.WALKABLE_AREA + 1 + index, open);
  });
  recast.buildDistanceField(open);
  recast.buildRegions(log, open, border, LEAST_ISLAND, MERGE_BELOW);
  const outlines = recast.buildContours(
    log,
    open,
    OUTLINE_ERROR,
    0,
    recast.ContourBuildFlags.CONTOUR_TESS_WALL_EDGES,
  );
  const mesh = recast.buildPolyMesh(log, outlines, MOST_CORNERS);
  if (mesh.nPolys === 0) return undefined;

  const { vertices, polys } = recast.polyMeshToTilePolys(mesh);
  const heights = recast.buildPolyMeshDetail(log, mesh, open, DETAIL_SPACING * cellSize, 2 * cellHeight);
  const failure = log.logs.find(({ type }) => type === recast.BuildContextLogType.ERROR);
  if (failure) {
    const near = [x, z].map((corner) => Math.round(corner + (width * cellSize) / 2));
    throw new Error(
      `bakeNavMesh: the floor near x ${near[0]}, z ${near[1]} would have a hole (${failure.message}). Try another cellSize.`,
    );
  }
  const { detailMeshes, detailVertices, detailTriangles } = recast.polyMeshDetailToTileDetailMesh(
    polys,
    heights,
  );
  return {
    column,
    row,
    vertices: vertices.map(round),
    polygons: polys.map((polygon) => polygon.vertices),
    neighbours: polys.map((polygon) => polygon.neis),
    areas: polys.map(({ area }) => area - recast.WALKABLE_AREA),
    detailVertices: detailMeshes.map(({ verticesBase, verticesCount }) =>
      detailVertices.slice(3 * verticesBase, 3 * (verticesBase + verticesCount)).map(round),
    ),
    detailTriangles: detailMeshes.map(({ trianglesBase, trianglesCount }) =>
      detailTriangles.slice(4 * trianglesBase, 4 * (trianglesBase + trianglesCount)),
    ),
  };
}

/** To a tenth of a millimetre, for a short file, and never −0, which JSON would lose. */
const round = (metres: number): number => Math.round(metres * 1e4) / 1e4 + 0;

/** In place of navcat's own test, which calls `Math.cos` and takes one side of a triangle only. */
function markFloors({ triangles: { positions }, maxSlopeCosine }: Recipe, indices: number[]): Uint8Array {
  const corner = (at: number): recast.Vec3 => {
    const first = 3 * indices[at];
    return [positions[first], positions[first + 1], positions[first + 2]];
  };
  return new Uint8Array(indices.length / 3).map((_, triangle) => {
    const a = corner(3 * triangle);
    const normal = vec3.cross(
      vec3.subtract(corner(3 * triangle + 1), a),
      vec3.subtract(corner(3 * triangle + 2), a),
    );
    const isFloor = Math.abs(normal[1]) > (maxSlopeCosine - ROUNDING) * vec3.length(normal);
    return isFloor ? recast.WALKABLE_AREA : recast.NULL_AREA;
  });
}

/** navcat times this stage. Rules that bake a level must read no clock, or `drift check` reports them. */
function withoutClock(stage: () => void): void {
  const timers = { ...recast.BuildContext };
  Object.assign(recast.BuildContext, { start() {}, end() {} });
  try {
    stage();
  } finally {
    Object.assign(recast.BuildContext, timers);
  }
}
