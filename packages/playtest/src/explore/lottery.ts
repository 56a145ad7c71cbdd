/** Draws an index with a chance in proportion to its weight. Drawing and reweighing take log time. */
export class Lottery {
  /** A binary heap of sums, with the weights as its leaves. */
  readonly #sums: Float64Array;

  /** @param capacity A power of two. */
  constructor(private readonly capacity: number) {
    this.#sums = new Float64Array(2 * capacity);
  }

  /** The sum of the weights. */
  get total(): number {
    return this.#sums[1];
  }

  weigh(index: number, weight: number): void {
    const sums = this.#sums;
    sums[this.capacity + index] = weight;
    for (let node = (this.capacity + index) >> 1; node > 0; node >>= 1)
      sums[node] = sums[2 * node] + sums[2 * node + 1];
  }

  /** @param roll In [0, 1). */
  draw(roll: number): number {
    const sums = this.#sums;
    let left = roll * sums[1];
    let node = 1;
    while (node < this.capacity) {
      node *= 2;
      if (left >= sums[node] && sums[node + 1] > 0) left -= sums[node++];
    }
    return node - this.capacity;
  }
}
