import type { Vec3 } from '@drift/math/vectors';

/** The side of a tile, in metres. */
export const TILE = 2;

// North is up, along −Z. After changing a wall, a door or a chasm, run `pnpm art` to bake the paths again.
//   # wall    t torch     B brazier   O pillar   ~ chasm   = rope bridge   D door   @ start   > way out
//   p pot     b barrel    k keg       C cart     s skeleton   S brute   K the king
// #region map
export const CRYPT = [
  '###t#######t###',
  '#p..B..>..B..p#',
  '#....s...s....#',
  '#..O...S...O..#',
  '#k..s.....s..k#',
  '#p...........p#',
  '#~~~~~~=~~~~~~#',
  '#~~~~~~=~~~~~~#',
  '#~~~~~~=~~~~~~#',
  '#p..B.....B..b#',
  '#.s.........s.#',
  '###########..##',
  '##t####t##t..t#',
  '#p.s.#..s.....#',
  '#....#.....O..#',
  '#.k..t..#..s..#',
  '#..s....#....p#',
  '#p......#b.s.p#',
  '###..##########',
  '##tDDt##t#',
  '#p......p#',
  '#b...p...#',
  '#...@..B.#',
  '#pp....s.#',
  '##########',
];
// #endregion map

export const MINE = [
  '               ###t#####t###',
  '               #p..B.>.B..p#',
  '               #.s.......s.#',
  '               #k....K....k#',
  '               #..O.....O..#',
  '               #p.........p#',
  '               #~~~~~=~~~~~#',
  '               #~~~~~=~~~~~#',
  '               #~~~~~=~~~~~#',
  '               #p.B.....B.k#',
  '               #..S.....s..#',
  '               #p.........p#',
  '               #####...#####',
  '                  #tDDDt#',
  '                  #.....#',
  '                  #.s.s.#',
  '                  #..s..#',
  '##t###t###t###t##t#.....#',
  '#p...b......s...s....s..#',
  '#.@.C.....s...s...s..s..#',
  '#p..........s...s.......#',
  '#bk...B.....p..B..p....B#',
  '#########################',
];

export type TileMap = readonly string[];

export const tileAt = (map: TileMap, x: number, z: number): string =>
  map[Math.round(z / TILE)]?.[Math.round(x / TILE)] ?? ' ';

/** The middle of each tile of the given kinds, on the floor. */
export const placesOf = (map: TileMap, kinds: string): Vec3[] =>
  map.flatMap((line, row) =>
    [...line].flatMap((tile, column): Vec3[] =>
      kinds.includes(tile) ? [[TILE * column, 0, TILE * row]] : [],
    ),
  );

export interface Block {
  centre: Vec3;
  half: Vec3;
}

/** Covers the tiles that match with few boxes, from `bottom` to `top`. */
export function blocksOf(map: TileMap, tiles: RegExp, bottom: number, top: number): Block[] {
  const runs: { column: number; width: number; row: number; depth: number }[] = [];
  map.forEach((line, row) => {
    for (const { index: column, 0: text } of line.matchAll(tiles)) {
      const width = text.length;
      const above = runs.find(
        (it) => it.column === column && it.width === width && it.row + it.depth === row,
      );
      if (above) above.depth++;
      else runs.push({ column, width, row, depth: 1 });
    }
  });
  return runs.map(({ column, width, row, depth }) => ({
    centre: [TILE * (column + (width - 1) / 2), (top + bottom) / 2, TILE * (row + (depth - 1) / 2)],
    half: [(TILE * width) / 2, (top - bottom) / 2, (TILE * depth) / 2],
  }));
}

/** All that is solid and never moves. Walls are higher than they are drawn, so nothing is thrown over. */
export const stoneOf = (map: TileMap): Block[] => [
  ...blocksOf(map, /[^ ~=]+/g, -3, 0),
  ...blocksOf(map, /[#t]+/g, 0, 12),
  ...placesOf(map, 'OB').map(([x, , z]): Block => ({ centre: [x, 1.5, z], half: [0.45, 1.5, 0.45] })),
];
