const PAGE_TICKS = 1024;

const pageOf = (tick: number): number => Math.floor(tick / PAGE_TICKS);

/** 32 bits of the session's hash at each tick that has been simulated, in four bytes. */
export class HashLog {
  lastTick = -1;
  readonly #pages = new Map<number, Int32Array>();

  at(tick: number): number | undefined {
    return this.#pages.get(pageOf(tick))?.[tick % PAGE_TICKS];
  }

  endWith(tick: number, hash: number): void {
    if (tick < this.lastTick) this.forgetAfter(tick);
    const page = this.#pages.get(pageOf(tick)) ?? new Int32Array(PAGE_TICKS);
    this.#pages.set(pageOf(tick), page);
    page[tick % PAGE_TICKS] = hash;
    this.lastTick = tick;
  }

  forgetAfter(tick: number): void {
    if (pageOf(tick) < pageOf(this.lastTick)) this.#forget((page) => page > pageOf(tick));
    this.lastTick = tick;
  }

  forgetBefore(tick: number): void {
    this.#forget((page) => page < pageOf(tick));
  }

  #forget(isGone: (page: number) => boolean): void {
    for (const page of this.#pages.keys()) if (isGone(page)) this.#pages.delete(page);
  }
}
