/** Cells along the atlas's side. A tile of level n is 2ⁿ cells wide. */
export const ATLAS_CELLS = 32;
export const CELL_COUNT = ATLAS_CELLS * ATLAS_CELLS;

/** A place in the atlas, and what was last drawn there. */
export interface Tile {
  /** A hash of the light's face that it is for. */
  key: number;
  level: number;
  /** Along the Z-order curve, on which an aligned square is a run of cells. */
  firstCell: number;
  /** The pass that last claimed it. */
  claimedIn: number;
  isDrawn: boolean;
  /** A hash of the casters that it holds. */
  contents: number;
}

/** Takes every other bit of a place on the Z-order curve: its column, or once shifted right, its row. */
export function unzip(cell: number): number {
  let packed = 0;
  for (let bit = 0; cell >> (2 * bit); bit++) packed |= ((cell >> (2 * bit)) & 1) << bit;
  return packed;
}

/** Shares out the shadow atlas. A tile keeps its place and its picture until its room is needed. */
export class AtlasTiles {
  /** Only the first `#count` are in use. */
  readonly #tiles: Tile[] = [];
  readonly #isTaken = new Uint8Array(CELL_COUNT);
  #count = 0;
  #pass = 0;

  clear(): void {
    this.#count = 0;
    this.#isTaken.fill(0);
  }

  beginPass(): void {
    this.#pass++;
  }

  /** The tile that an earlier pass had for this face, now safe from eviction. */
  find(key: number, level: number): Tile | null {
    for (let index = 0; index < this.#count; index++) {
      const tile = this.#tiles[index];
      if (tile.key !== key || tile.level !== level || tile.claimedIn === this.#pass) continue;
      tile.claimedIn = this.#pass;
      return tile;
    }
    return null;
  }

  /** A fresh tile, or null if what this pass has claimed leaves no square for it. */
  claim(key: number, level: number): Tile | null {
    let firstCell = this.#findRoom(level);
    while (firstCell < 0 && this.#evictOldest()) firstCell = this.#findRoom(level);
    if (firstCell < 0) return null;
    this.#tiles[this.#count] ??= { key, level, firstCell, claimedIn: 0, isDrawn: false, contents: 0 };
    const tile = this.#tiles[this.#count++];
    tile.key = key;
    tile.level = level;
    tile.firstCell = firstCell;
    tile.claimedIn = this.#pass;
    tile.isDrawn = false;
    this.#isTaken.fill(1, firstCell, firstCell + (1 << (2 * level)));
    return tile;
  }

  #findRoom(level: number): number {
    const cells = 1 << (2 * level);
    for (let first = 0; first < CELL_COUNT; first += cells) {
      let free = 0;
      while (free < cells && !this.#isTaken[first + free]) free++;
      if (free === cells) return first;
    }
    return -1;
  }

  /** Frees the tiles of the earliest pass that still has any, unless it is this one. */
  #evictOldest(): boolean {
    const tiles = this.#tiles;
    let oldest = this.#pass;
    for (let index = 0; index < this.#count; index++) oldest = Math.min(oldest, tiles[index].claimedIn);
    if (oldest === this.#pass) return false;
    for (let index = this.#count - 1; index >= 0; index--) {
      const tile = tiles[index];
      if (tile.claimedIn !== oldest) continue;
      this.#isTaken.fill(0, tile.firstCell, tile.firstCell + (1 << (2 * tile.level)));
      tiles[index] = tiles[--this.#count];
      tiles[this.#count] = tile;
    }
    return true;
  }
}
