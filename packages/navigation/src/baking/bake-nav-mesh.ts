import { cos } from '@drift/math';
import { refuseNearMisses } from '@tools/options';
import { type Box3, calculateMeshBounds } from 'navcat';
import { checkRange } from '../check.js';
import { type BakedNavMesh, FORMAT, VERSION } from '../mesh/baked.js';
import { readPlace } from '../place.js';
import { bakeTile, type Recipe, TILE_CELLS } from './bake-tile.js';

/** A level, as `model.triangles()` gives it. Either side of a triangle can be the floor. */
export interface Triangles {
  /** Three numbers a vertex. */
  readonly positions: ArrayLike<number>;
  /** Three vertices a triangle. */
  readonly indices: ArrayLike<number>;
}

/** A box that can be closed in play, such as the space that a shut door takes. */
export interface Area {
  /** Its least x, y and z. */
  readonly min: ArrayLike<number>;
  /** Its greatest. */
  readonly max: ArrayLike<number>;
}

/** Who walks. The defaults fit a default `CharacterController`. Lengths are in metres. */
export interface BakeOptions {
  /** How far it keeps from walls and edges. Default 0.35. */
  readonly radius?: number;
  /** The lowest ceiling that it fits under. Default 1.8. */
  readonly height?: number;
  /** The highest ledge that it walks up. Default 0.35. */
  readonly stepHeight?: number;
  /** The steepest ground that it stands on. Default 45. */
  readonly maxSlopeDeg?: number;
  /** The level is cut into cells this wide; half the width takes four times as long. Default: `radius / 3`. */
  readonly cellSize?: number;
  /** Boxes that can be closed, by name. */
  readonly areas?: Readonly<Record<string, Area>>;
}

const OPTION_NAMES = ['radius', 'height', 'stepHeight', 'maxSlopeDeg', 'cellSize', 'areas'];
/** Over 1.5 km square at the default size of cell. */
const MOST_TILES = 12_000;
/** navcat keeps a height in 13 bits. */
const MOST_LAYERS = 8000;

/**
 * Finds where a walker can stand. The result is plain data, for `new NavMesh` or `JSON.stringify`, and has
 * the same bits in every JS engine, so rules may bake a level that they have generated.
 *
 * @example
 * const navMesh = new NavMesh(bakeNavMesh(level.triangles(), { radius: 0.4 }));
 */
export function bakeNavMesh(triangles: Triangles, options: BakeOptions = {}): BakedNavMesh {
  const caller = 'bakeNavMesh';
  refuseNearMisses(caller, options, OPTION_NAMES);
  const { radius = 0.35, height = 1.8, stepHeight = 0.35, maxSlopeDeg = 45, areas = {} } = options;
  const { cellSize = radius / 3 } = options;
  checkRange(caller, 'radius', radius, 0.001, 1000);
  checkRange(caller, 'height', height, 0.001, 1000);
  checkRange(caller, 'stepHeight', stepHeight, 0, height);
  checkRange(caller, 'maxSlopeDeg', maxSlopeDeg, 0, 90);
  checkRange(caller, 'cellSize', cellSize, radius / 16, 1000);
  checkTriangles(triangles);

  const bounds = calculateMeshBounds([0, 0, 0, 0, 0, 0], triangles.positions, triangles.indices);
  const tileSize = TILE_CELLS * cellSize;
  const [columns, rows] = [0, 2].map((axis) => Math.floor((bounds[axis + 3] - bounds[axis]) / tileSize) + 1);
  const cellHeight = Math.max(cellSize / 2.5, (bounds[4] - bounds[1]) / MOST_LAYERS);
  if (columns * rows > MOST_TILES || cellHeight > 2 * cellSize) {
    const size = [0, 1, 2].map((axis) => Math.round(bounds[axis + 3] - bounds[axis])).join(' × ');
    throw new RangeError(
      `${caller}: a level of ${size} m is too large for cells of ${cellSize.toPrecision(2)} m. ` +
        'Leave out its sky and distant scenery, or raise cellSize.',
    );
  }

  const recipe: Recipe = {
    triangles,
    bounds,
    cellSize,
    cellHeight,
    radius,
    height,
    stepHeight,
    maxSlopeCosine: cos((maxSlopeDeg * Math.PI) / 180),
    boxes: Object.entries(areas).map(([name, area]) => boxOf(name, area)),
  };
  const tiles = [...sortIntoTiles(recipe, columns, rows)].flatMap(
    ([place, indices]) => bakeTile(recipe, place % columns, Math.floor(place / columns), indices) ?? [],
  );
  if (tiles.length === 0) {
    throw new Error(
      `${caller}: there is nowhere to stand for a walker of radius ${radius} and height ${height}. ` +
        'Check that the level is in metres, with +Y up.',
    );
  }
  const names = Object.keys(areas);
  const used = new Set(tiles.flatMap((tile) => tile.areas));
  const unused = names.find((_, index) => !used.has(index + 1));
  if (unused !== undefined) {
    throw new Error(
      `${caller}: the area ${JSON.stringify(unused)} covers no floor, or lies within a later area`,
    );
  }
  const origin = bounds.slice(0, 3).map((value) => value + 0);
  return {
    format: FORMAT,
    version: VERSION,
    radius,
    height,
    stepHeight,
    cellSize,
    tileSize,
    origin,
    areas: names,
    tiles,
  };
}

function checkTriangles(triangles: Triangles): void {
  const { positions, indices } = triangles ?? {};
  if (!positions?.length || !indices?.length || positions.length % 3 !== 0 || indices.length % 3 !== 0) {
    const got = `${positions?.length} and ${indices?.length} numbers`;
    throw new TypeError(
      `bakeNavMesh: needs { positions, indices }, with three numbers a vertex and a triangle, got ${got}`,
    );
  }
  for (let at = 0; at < indices.length; at++) {
    const first = 3 * indices[at];
    if (!Number.isFinite(positions[first] + positions[first + 1] + positions[first + 2]) || first % 3 !== 0) {
      throw new RangeError(
        `bakeNavMesh: indices[${at}] is ${indices[at]}, which is not a vertex with three finite numbers`,
      );
    }
  }
}

function boxOf(name: string, area: Area): Box3 {
  const min = readPlace('bakeNavMesh', `areas.${name}.min`, area?.min, [0, 0, 0]);
  return [...min, ...readPlace('bakeNavMesh', `areas.${name}.max`, area.max, [0, 0, 0])];
}

/** For each tile that has any, in order, the indices of the triangles whose boxes reach it or its border. */
function sortIntoTiles(
  { triangles, bounds, cellSize, radius }: Recipe,
  columns: number,
  rows: number,
): Map<number, number[]> {
  const { positions, indices } = triangles;
  const border = radius + 5 * cellSize;
  const byTile = new Map<number, number[]>();
  for (let at = 0; at < indices.length; at += 3) {
    const corners = [indices[at], indices[at + 1], indices[at + 2]];
    const span = (axis: number, count: number): number[] => {
      const values = corners.map((corner) => positions[3 * corner + axis] - bounds[axis]);
      return [Math.min(...values) - border, Math.max(...values) + border].map((value) =>
        Math.min(Math.max(Math.floor(value / (TILE_CELLS * cellSize)), 0), count - 1),
      );
    };
    const [firstColumn, lastColumn] = span(0, columns);
    const [firstRow, lastRow] = span(2, rows);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const list = byTile.get(row * columns + column) ?? [];
        byTile.set(row * columns + column, list);
        list.push(...corners);
      }
    }
  }
  return new Map([...byTile].sort(([a], [b]) => a - b));
}
