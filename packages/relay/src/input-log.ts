import { PageWriter, unpackPage } from './log-page.js';
import type { SeatChange } from './protocol.js';

/** What an engine spends on keeping a page. */
const PAGE_OVERHEAD_BYTES = 250;

/** The confirmed changes of the ticks before `until`, compressed. */
export interface LogPage {
  /** The next page begins with this tick. */
  until: number;
  /** For `parsePage`. */
  bytes: Uint8Array;
}

/** The confirmed inputs of a match from `start` on, as changes. All but the latest are compressed. */
export class InputLog {
  /** Ticks confirmed so far. */
  until: number;
  /** In order, from `start`. */
  readonly pages: LogPage[] = [];
  /** The changes after the last page. */
  readonly #open = new PageWriter();
  #pagesBytes = 0;

  constructor(
    /** The first tick that it has. */
    public start: number,
  ) {
    this.until = start;
  }

  /** About how much memory it holds. */
  get byteLength(): number {
    return this.#pagesBytes + this.#open.byteLength;
  }

  /** Confirms the ticks before `until`. */
  append(until: number, changes: readonly SeatChange[]): void {
    for (const change of changes) {
      if (this.#open.isFullBefore(change[0])) this.#seal(change[0]);
      this.#open.add(change);
    }
    this.until = until;
  }

  /** The page that holds `tick`, unless that is among the latest changes. It may begin earlier. */
  pageAt(tick: number): LogPage | undefined {
    let low = 0;
    let high = this.pages.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.pages[middle].until > tick) high = middle;
      else low = middle + 1;
    }
    return this.pages[low];
  }

  /** The log as it was when it ended at `until`, all in pages. */
  pagesUntil(until: number): LogPage[] {
    const whole = this.pages.filter((page) => page.until <= until);
    const rest = new PageWriter();
    for (const change of this.since(whole.at(-1)?.until ?? this.start))
      if (change[0] < until) rest.add(change);
    return [...whole, { until, bytes: rest.close() }];
  }

  /** The changes from `from` on. */
  since(from: number): SeatChange[] {
    const packed = this.pages.filter(({ until }) => until > from).flatMap(({ bytes }) => unpackPage(bytes));
    return [...packed, ...this.#open.changes()].filter(([tick]) => tick >= from);
  }

  /** Lets go of the pages that end by `tick`. */
  dropBefore(tick: number): void {
    let count = 0;
    for (; count < this.pages.length && this.pages[count].until <= tick; count++) {
      this.#pagesBytes -= this.pages[count].bytes.length + PAGE_OVERHEAD_BYTES;
      this.start = this.pages[count].until;
    }
    if (count > 0) this.pages.splice(0, count);
  }

  #seal(until: number): void {
    const bytes = this.#open.close();
    this.pages.push({ until, bytes });
    this.#pagesBytes += bytes.length + PAGE_OVERHEAD_BYTES;
  }
}
