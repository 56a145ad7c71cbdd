import { Lottery } from './lottery.js';
import { type Trail, ticksAlong } from './trail.js';

/** Somewhere that the search has been. */
export interface Cell {
  readonly name: string;
  readonly index: number;
  /** The cell from which it was first entered. */
  readonly from: string | undefined;
  /** The quickest way there so far. */
  trail: Trail;
  /** How many runs have passed through. */
  visits: number;
  /** How many times the search has set out from it. */
  picks: number;
}

/** Past this, new cells are ignored. So many means that `cell` is too fine to guide a search. */
export const MOST_CELLS = 2 ** 17;

/** Setting out from a cell counts as this many visits at once, so that threads spread out. */
const VISITS_PER_PICK = 2;

/** The cells seen so far, from which the search draws the rarely seen ones. */
export class Archive {
  readonly cells: Cell[] = [];
  readonly #byName = new Map<string, Cell>();
  readonly #lottery = new Lottery(MOST_CELLS);

  visit(name: string, trail: Trail, from: string | undefined): void {
    let cell = this.#byName.get(name);
    if (!cell) {
      if (this.cells.length === MOST_CELLS) return;
      cell = { name, index: this.cells.length, from, trail, visits: 0, picks: 0 };
      this.cells.push(cell);
      this.#byName.set(name, cell);
    }
    // Quick trails leave time on a game's clock, replay fast and shrink well.
    if (ticksAlong(trail) < ticksAlong(cell.trail)) cell.trail = trail;
    cell.visits++;
    this.#weigh(cell);
  }

  /** @param roll In [0, 1). */
  pick(roll: number): Cell {
    const cell = this.cells[this.#lottery.draw(roll)];
    cell.picks++;
    this.#weigh(cell);
    return cell;
  }

  #weigh({ index, visits, picks }: Cell): void {
    const seen = visits + VISITS_PER_PICK * picks;
    this.#lottery.weigh(index, 1 / (seen * seen));
  }
}
