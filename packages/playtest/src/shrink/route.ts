import { wordsOf } from '../cell-words.js';

/** How much more it costs to be off the route than to be that far back along it. */
const COST_OF_STRAYING = 3;
/** A long route is thinned, since each new cell is compared with all of it. */
const MOST_STOPS = 300;

/** The cells that a script went through, as a measure of how far along any other cell is. */
export class Route {
  readonly length: number;
  readonly #stops: string[][];
  /** For each word, how many stops go by between its changes. A score counts for more than a position. */
  readonly #weights: number[];
  readonly #progress = new Map<string, number>();

  constructor(cells: readonly string[]) {
    const stride = Math.ceil(cells.length / MOST_STOPS);
    const stops = cells.filter((_, index) => (cells.length - 1 - index) % stride === 0).map(wordsOf);
    this.#stops = stops;
    this.length = stops.length;
    this.#weights = Array.from({ length: Math.max(...stops.map((words) => words.length)) }, (_, word) => {
      const changes = stops.filter((words, index) => index > 0 && words[word] !== stops[index - 1][word]);
      return stops.length / (1 + changes.length);
    });
  }

  /** In stops: the best, over all of them, of a stop's number less the cost of the way to it. */
  progressAt(cell: string): number {
    let progress = this.#progress.get(cell);
    if (progress === undefined) {
      const words = wordsOf(cell);
      const distanceTo = (stop: string[]): number =>
        this.#weights.reduce((sum, weight, word) => sum + weight * gap(words[word], stop[word]), 0);
      progress = Math.max(...this.#stops.map((stop, index) => index - COST_OF_STRAYING * distanceTo(stop)));
      this.#progress.set(cell, progress);
    }
    return progress;
  }
}

function gap(a: string | undefined, b: string | undefined): number {
  if (a === b) return 0;
  const apart = Math.abs(Number(a) - Number(b));
  return Number.isFinite(apart) ? apart : 1;
}
