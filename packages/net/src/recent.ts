/** The last few samples of something that is noisy. */
export class Recent {
  readonly #samples: number[] = [];

  constructor(private readonly capacity: number) {}

  add(sample: number): void {
    if (this.#samples.push(sample) > this.capacity) this.#samples.shift();
  }

  /** The sample that `share` of the others do not exceed; `undefined` with none. */
  quantile(share: number): number | undefined {
    return [...this.#samples].sort((a, b) => a - b)[Math.floor((this.#samples.length - 1) * share)];
  }

  clear(): void {
    this.#samples.length = 0;
  }
}
