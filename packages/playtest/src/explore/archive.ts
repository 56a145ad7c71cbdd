import type { Random } from '@drift/sim';
import { wordsOf } from '../cell-words.js';
import { Lottery } from './lottery.js';
import { type Trail, ticksAlong } from './trail.js';

interface Tally {
  /** Its place in its lottery. */
  readonly index: number;
  /** How many runs have passed through. */
  visits: number;
  /** How many times the search has set out from it. */
  picks: number;
}

/** Somewhere that the search has been. */
export interface Cell extends Tally {
  readonly name: string;
  /** The cell from which it was first entered. */
  readonly from: string | undefined;
  readonly traits: readonly Trait[];
  /** The quickest way there so far. */
  trail: Trail;
}

/** One word or number at one position in cells' names, such as the 7 in `7 orbs at 3,-2`. */
interface Trait extends Tally {
  readonly cells: Cell[];
}

/** Past this, new cells are ignored. So many means that `cell` is too fine to guide a search. */
export const MOST_CELLS = 2 ** 17;

/** Setting out from a cell counts as this many visits at once, so that threads spread out. */
const CELL_VISITS_PER_PICK = 2;
/** A trait gathers the visits of many cells, so a pick must count for more. */
const TRAIT_VISITS_PER_PICK = 50;
const CHANCE_TO_GO_BY_TRAIT = 0.6;
/** Among a trait's cells, the least seen of this many is taken. */
const CONTESTANTS = 4;

const timesSeen = ({ visits, picks }: Tally, visitsPerPick = CELL_VISITS_PER_PICK): number =>
  visits + visitsPerPick * picks;

/**
 * The cells seen so far, from which the search draws the rarely seen ones. It often draws a rare trait
 * first: a score or a crate's place that is new matters more than a new mix of familiar parts.
 */
export class Archive {
  readonly cells: Cell[] = [];
  readonly #traits: Trait[] = [];
  readonly #cellsByName = new Map<string, Cell>();
  readonly #traitsByName = new Map<string, Trait>();
  readonly #cellLottery = new Lottery(MOST_CELLS);
  readonly #traitLottery = new Lottery(MOST_CELLS);

  visit(name: string, trail: Trail, from: string | undefined): void {
    const cell = this.#cellsByName.get(name) ?? this.#add(name, trail, from);
    if (!cell) return;
    // Quick trails leave time on a game's clock, replay fast and shrink well.
    if (ticksAlong(trail) < ticksAlong(cell.trail)) cell.trail = trail;
    cell.visits++;
    this.#weighCell(cell);
    for (const trait of cell.traits) {
      trait.visits++;
      this.#weighTrait(trait);
    }
  }

  pick(random: Random): Cell {
    const byTrait = this.#traits.length > 0 && random() < CHANCE_TO_GO_BY_TRAIT;
    const cell = byTrait ? this.#pickByTrait(random) : this.cells[this.#cellLottery.draw(random())];
    cell.picks++;
    this.#weighCell(cell);
    return cell;
  }

  #pickByTrait(random: Random): Cell {
    const trait = this.#traits[this.#traitLottery.draw(random())];
    trait.picks++;
    this.#weighTrait(trait);
    const contestants = Array.from({ length: CONTESTANTS }, () => random.pick(trait.cells));
    return contestants.reduce((best, cell) => (timesSeen(cell) < timesSeen(best) ? cell : best));
  }

  #add(name: string, trail: Trail, from: string | undefined): Cell | undefined {
    if (this.cells.length === MOST_CELLS) return undefined;
    const traits = wordsOf(name).flatMap((word, position) => this.#traitNamed(`${position} ${word}`) ?? []);
    const cell = { name, index: this.cells.length, from, traits, trail, visits: 0, picks: 0 };
    for (const trait of traits) trait.cells.push(cell);
    this.cells.push(cell);
    this.#cellsByName.set(name, cell);
    return cell;
  }

  #traitNamed(name: string): Trait | undefined {
    if (!this.#traitsByName.has(name) && this.#traits.length < MOST_CELLS) {
      const trait = { index: this.#traits.length, cells: [], visits: 0, picks: 0 };
      this.#traits.push(trait);
      this.#traitsByName.set(name, trait);
    }
    return this.#traitsByName.get(name);
  }

  #weighCell(cell: Cell): void {
    const seen = timesSeen(cell);
    this.#cellLottery.weigh(cell.index, 1 / (seen * seen));
  }

  #weighTrait(trait: Trait): void {
    const seen = timesSeen(trait, TRAIT_VISITS_PER_PICK);
    this.#traitLottery.weigh(trait.index, 1 / (seen * seen));
  }
}
