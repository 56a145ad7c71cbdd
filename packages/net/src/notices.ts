/** Calls of the user's hooks, held back until the match is in a state that they may look at and change. */
export class Notices {
  readonly #queue: (() => void)[] = [];
  #isTelling = false;

  add(call: () => void): void {
    this.#queue.push(call);
  }

  /** Makes the calls, in order. If one throws, the rest wait for the next time. */
  tell(): void {
    if (this.#isTelling) return;
    this.#isTelling = true;
    let told = 0;
    try {
      while (told < this.#queue.length) this.#queue[told++]();
    } finally {
      this.#queue.splice(0, told);
      this.#isTelling = false;
    }
  }
}
