import type { Cell } from '../explore/archive.js';

/** One square of the map. All the cells that differ only in other parts of their names share it. */
export interface Tile {
  readonly column: number;
  readonly row: number;
  readonly names: string[];
  visits: number;
}

export interface MapLayout {
  readonly tiles: readonly Tile[];
  readonly columns: number;
  readonly rows: number;
  /** The values at the edges, or nothing if the names hold no two numbers. */
  readonly axes?: { readonly across: Axis; readonly down: Axis };
  /** Where a cell lies, or the nearest edge. Shrinking can lead to one that the search never entered. */
  placeOf(name: string | undefined): Pick<Tile, 'column' | 'row'> | undefined;
}

export interface Axis {
  /** Which of a name's numbers it is, from 0. */
  readonly position: number;
  readonly least: number;
  readonly most: number;
  readonly count: number;
  slotOf(value: number): number;
}

const MOST_SLOTS = 72;

const numbersIn = (name: string): number[] =>
  (name.match(/(?:(?<!\d)-)?\d+(?:\.\d+)?/g) ?? []).map(Number).filter(Number.isFinite);

/**
 * Lays cells out by their names alone. The two numbers that change most often from a cell to the next are
 * taken for its place, since players move more often than they score.
 */
export function layOutMap(cells: readonly Cell[]): MapLayout {
  const numbers = new Map(cells.map(({ name }) => [name, numbersIn(name)]));
  const moves: number[] = [];
  for (const { name, from = name } of cells) {
    numbers.get(name)?.forEach((value, position) => {
      moves[position] = (moves[position] ?? 0) + Number(value !== (numbers.get(from)?.[position] ?? value));
    });
  }
  const [across, down] = [...moves.keys()]
    .filter((position) => moves[position] > 0)
    .sort((a, b) => moves[b] - moves[a])
    .slice(0, 2)
    .sort((a, b) => a - b)
    .map((position) =>
      axisOf(
        position,
        [...numbers.values()].flatMap((values) => values[position] ?? []),
      ),
    );

  const perTile = Math.ceil(cells.length / (MOST_SLOTS * MOST_SLOTS));
  const columns = down ? across.count : Math.max(8, Math.ceil(Math.sqrt(cells.length / perTile)));
  const tiles = new Map<number, Tile>();
  const byName = new Map<string | undefined, Tile>();
  for (const { name, index, visits } of cells) {
    const values = numbers.get(name) ?? [];
    if (down && values.length <= down.position) continue;
    const slot = down
      ? down.slotOf(values[down.position]) * columns + across.slotOf(values[across.position])
      : Math.floor(index / perTile);
    const tile = tiles.get(slot) ?? {
      column: slot % columns,
      row: Math.floor(slot / columns),
      names: [],
      visits: 0,
    };
    tile.names.push(name);
    tile.visits += visits;
    tiles.set(slot, tile);
    byName.set(name, tile);
  }
  const rows = down ? down.count : Math.max(1, Math.ceil(tiles.size / columns));
  return {
    tiles: [...tiles.values()],
    columns,
    rows,
    axes: down && { across, down },
    placeOf(name) {
      const values = numbersIn(name ?? '');
      if (!down || values.length <= down.position) return byName.get(name);
      return { column: across.slotOf(values[across.position]), row: down.slotOf(values[down.position]) };
    },
  };
}

function axisOf(position: number, values: number[]): Axis {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const least = sorted[0];
  const most = sorted[sorted.length - 1];
  const closest = sorted.reduce(
    (gap, value, index) => Math.min(gap, value - (sorted[index - 1] ?? -Number.MAX_VALUE)),
    most - least,
  );
  const step = Math.max(closest, (most - least) / (MOST_SLOTS - 1));
  const slotOf = (value: number): number =>
    Math.round((Math.min(Math.max(value, least), most) - least) / step);
  return { position, least, most, count: slotOf(most) + 1, slotOf };
}
