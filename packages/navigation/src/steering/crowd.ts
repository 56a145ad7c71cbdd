// The agents of one tick, as rows of numbers in a grid, so that each can find those near it.

/** Offsets into an agent's row. */
export const X = 0;
export const Y = 1;
export const Z = 2;
export const RADIUS = 3;
export const SPEED = 4;
/** The velocity that it had in the last tick. */
export const HAS_X = 5;
export const HAS_Z = 6;
/** The velocity that it would have if it were alone. */
export const WANTS_X = 7;
export const WANTS_Z = 8;
/** How far it still has to go. What is further off is not in its way. */
export const LEFT = 9;
/** Its right of way, 0 for none, and the velocity that it presses on with. */
export const RANK = 10;
export const PRESS_X = 11;
export const PRESS_Z = 12;
/** Where its way ends, or NaN. Those who go to one place do not shove each other while it is full. */
export const END_X = 13;
export const END_Z = 14;
export const ROW = 15;

/** Seconds ahead in which a meeting is avoided. */
export const HORIZON = 0.8;

export const MOST_NEIGHBOURS = 8;
/** So that a heap on one spot costs no more than a crowd. */
const MOST_LOOKED_AT = 96;
/** The cell's own column and row first, so that the nearest are among those looked at. */
const OFFSETS = [0, -1, 1];

/** Scratch space: each tick writes all that it reads. */
export class Crowd {
  rows = new Float64Array(0);
  /** The rows that {@link findNeighbours} found, nearest first. */
  readonly neighbours = new Int32Array(MOST_NEIGHBOURS + 1);
  readonly #distances = new Float64Array(MOST_NEIGHBOURS + 1);
  #cellSize = 1;
  #cells = new Int32Array(0);
  #firstInBucket = new Int32Array(0);
  #nextInBucket = new Int32Array(0);
  #mask = 0;

  reserve(count: number): void {
    this.#mask = (2 << (32 - Math.clz32(count))) - 1;
    if (this.#firstInBucket.length > this.#mask) return;
    this.#firstInBucket = new Int32Array(this.#mask + 1);
    this.#nextInBucket = new Int32Array(this.#mask);
    this.#cells = new Int32Array(2 * this.#mask);
    this.rows = new Float64Array(ROW * this.#mask);
  }

  /** Files the first `count` rows in the grid. */
  sort(count: number): void {
    const { rows } = this;
    let size = 0.01;
    for (let row = 0; row < count * ROW; row += ROW) {
      size = Math.max(
        size,
        2.5 * rows[row + RADIUS] + Math.min(rows[row + SPEED] * HORIZON, 6 * rows[row + RADIUS]),
      );
    }
    this.#cellSize = size;
    this.#firstInBucket.fill(-1, 0, this.#mask + 1);
    for (let agent = count - 1; agent >= 0; agent--) {
      const column = Math.floor(rows[agent * ROW + X] / size) | 0;
      const row = Math.floor(rows[agent * ROW + Z] / size) | 0;
      this.#cells[2 * agent] = column;
      this.#cells[2 * agent + 1] = row;
      const bucket = this.#bucketOf(column, row);
      this.#nextInBucket[agent] = this.#firstInBucket[bucket];
      this.#firstInBucket[bucket] = agent;
    }
  }

  /** Fills `neighbours`, and returns how many there are. Those more than `storey` above or below do not count. */
  findNeighbours(agent: number, storey: number): number {
    const { rows, neighbours } = this;
    const cells = this.#cells;
    const distances = this.#distances;
    const own = agent * ROW;
    let range = this.#cellSize * this.#cellSize;
    let count = 0;
    let lookedAt = 0;
    for (let near = 0; near < 9; near++) {
      const column = cells[2 * agent] + OFFSETS[near % 3];
      const row = cells[2 * agent + 1] + OFFSETS[(near / 3) | 0];
      let other = this.#firstInBucket[this.#bucketOf(column, row)];
      for (; other >= 0 && lookedAt < MOST_LOOKED_AT; other = this.#nextInBucket[other]) {
        if (other === agent || cells[2 * other] !== column || cells[2 * other + 1] !== row) continue;
        lookedAt++;
        const its = other * ROW;
        const x = rows[its + X] - rows[own + X];
        const z = rows[its + Z] - rows[own + Z];
        const squared = x * x + z * z;
        if (squared >= range || Math.abs(rows[its + Y] - rows[own + Y]) > storey) continue;
        let at = count;
        for (; at > 0 && distances[at - 1] > squared; at--) {
          distances[at] = distances[at - 1];
          neighbours[at] = neighbours[at - 1];
        }
        distances[at] = squared;
        neighbours[at] = its;
        if (count < MOST_NEIGHBOURS) count++;
        if (count === MOST_NEIGHBOURS) range = distances[count - 1];
      }
    }
    return count;
  }

  /** Whether someone of this radius could stand at `place` and touch nobody. */
  isFree(place: readonly number[], radius: number, storey: number): boolean {
    const { rows } = this;
    for (let near = 0; near < 9; near++) {
      const column = (Math.floor(place[0] / this.#cellSize) | 0) + OFFSETS[near % 3];
      const row = (Math.floor(place[2] / this.#cellSize) | 0) + OFFSETS[(near / 3) | 0];
      let other = this.#firstInBucket[this.#bucketOf(column, row)];
      for (; other >= 0; other = this.#nextInBucket[other]) {
        const its = other * ROW;
        const x = rows[its + X] - place[0];
        const z = rows[its + Z] - place[2];
        const radii = radius + rows[its + RADIUS];
        if (x * x + z * z < radii * radii && Math.abs(rows[its + Y] - place[1]) <= storey) return false;
      }
    }
    return true;
  }

  #bucketOf(column: number, row: number): number {
    return (Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663)) & this.#mask;
  }
}
