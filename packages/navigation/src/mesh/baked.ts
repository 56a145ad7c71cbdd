export const FORMAT = 'drift-navmesh';
export const VERSION = 1;

/** What `drift bake` writes, as JSON. Lengths are in metres. */
export interface BakedNavMesh {
  /** Always `'drift-navmesh'`. */
  readonly format: string;
  /** 1. */
  readonly version: number;
  /** The radius of the walker that it was baked for. */
  readonly radius: number;
  /** That walker's height. */
  readonly height: number;
  /** The highest ledge that it walks up. */
  readonly stepHeight: number;
  /** The width of the cells that the level was cut into. */
  readonly cellSize: number;
  /** The width of a tile. */
  readonly tileSize: number;
  /** The least corner of tile 0, 0. */
  readonly origin: readonly number[];
  /** The names of the areas that can be closed. */
  readonly areas: readonly string[];
  /** The squares that have any floor. */
  readonly tiles: readonly BakedTile[];
}

/** One square of a {@link BakedNavMesh}, in the terms of Recast and Detour. */
export interface BakedTile {
  /** Its place along x. */
  readonly column: number;
  /** Its place along z. */
  readonly row: number;
  /** Three numbers each. */
  readonly vertices: readonly number[];
  /** Convex, each a list of vertices. */
  readonly polygons: readonly (readonly number[])[];
  /** For each edge of each polygon: 0 for a wall, 1 + a polygon, or 32,768 + the side of the tile. */
  readonly neighbours: readonly (readonly number[])[];
  /** For each polygon: 0, or 1 + its place in `areas`. */
  readonly areas: readonly number[];
  /** For each polygon, further vertices that give its height. */
  readonly detailVertices: readonly (readonly number[])[];
  /** For each polygon, four numbers a triangle: three of its own and those vertices, and its edge flags. */
  readonly detailTriangles: readonly (readonly number[])[];
}

const NEXT_TILE = 0x8000;
const MOST_CORNERS = 6;

/** Throws unless every index and size is one that a query can trust. */
export function checkBaked(baked: BakedNavMesh): void {
  if (baked?.format !== FORMAT) {
    const got = typeof baked === 'object' && baked ? 'another object' : JSON.stringify(baked)?.slice(0, 60);
    throw new TypeError(`NavMesh: needs the parsed JSON that drift bake writes, got ${got}`);
  }
  if (baked.version !== VERSION) {
    throw new Error(
      `NavMesh: the data is of version ${baked.version}, and this Drift reads version ${VERSION}`,
    );
  }
  function need(holds: boolean, what: string): void {
    if (!holds) throw new Error(`NavMesh: the data is damaged in ${what}. Bake it again.`);
  }
  const isList = <T>(
    list: readonly T[],
    test: (item: T, at: number) => boolean,
    length = list?.length,
  ): boolean => Array.isArray(list) && list.length === length && list.every(test);
  const arePoints = (list: readonly number[]): boolean =>
    isList(list, Number.isFinite) && list.length % 3 === 0;
  const isIndex = (value: number, count: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < count;

  const { radius, height, stepHeight, cellSize, tileSize, origin, areas, tiles } = baked;
  const sizes = [radius, height, stepHeight, cellSize, tileSize];
  const isSize = (size: number): boolean => Number.isFinite(size) && size >= 0;
  need(isList(sizes, isSize) && cellSize > 0 && height > 0 && tileSize > 4 * radius, 'its sizes');
  need(isList(origin, Number.isFinite, 3), 'origin');
  need(
    isList(areas, (name) => typeof name === 'string'),
    'areas',
  );
  need(
    isList(tiles, (tile) => isIndex(tile?.column, 0x100000) && isIndex(tile.row, 0x100000)),
    'tiles',
  );
  need(new Set(tiles.map(({ column, row }) => `${column} ${row}`)).size === tiles.length, 'tiles');
  tiles.forEach((tile, index) => {
    const { vertices, polygons, detailVertices } = tile;
    const count = polygons?.length;
    const isPolygon = (corners: readonly number[]): boolean =>
      isList(corners, (vertex) => isIndex(vertex, vertices.length / 3)) &&
      corners.length >= 3 &&
      corners.length <= MOST_CORNERS;
    const isNeighbour = (value: number): boolean =>
      isIndex(value, count + 1) || isIndex(value - NEXT_TILE, 8);
    const areTriangles = (list: readonly number[], polygon: number): boolean => {
      const points = polygons[polygon].length + detailVertices[polygon].length / 3;
      return (
        isList(list, (value, at) => isIndex(value, at % 4 === 3 ? 256 : points)) && list.length % 4 === 0
      );
    };
    need(
      arePoints(vertices) &&
        isList(polygons, isPolygon) &&
        count > 0 &&
        isList(
          tile.neighbours,
          (edges, polygon) => isList(edges, isNeighbour, polygons[polygon].length),
          count,
        ) &&
        isList(tile.areas, (area) => isIndex(area, areas.length + 1), count) &&
        isList(detailVertices, arePoints, count) &&
        isList(tile.detailTriangles, areTriangles, count),
      `tile ${index}`,
    );
  });
}
