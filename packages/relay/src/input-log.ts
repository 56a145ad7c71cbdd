import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { SeatChange } from './protocol.js';

const PAGE_LENGTH = 16_384;
/** What a change adds to a page, beside its input. */
const CHANGE_LENGTH = 8;
/** A page may pass its length by one tick, and JSON may spend six bytes on a character. */
const MAX_UNPACKED_BYTES = 160_000;
/** What an engine spends on keeping a page. */
const PAGE_OVERHEAD_BYTES = 250;

/** The confirmed changes of the ticks before `until`, compressed. */
export interface LogPage {
  /** The next page begins with this tick. */
  until: number;
  /** For `parsePage`. */
  bytes: Uint8Array;
}

/** Each tick is written as its distance from the one before, since that repeats. */
function packPage(changes: readonly SeatChange[]): Uint8Array {
  const rows = changes.map(([tick, seat, input], at) => [tick - (changes[at - 1]?.[0] ?? 0), seat, input]);
  return deflateSync(strToU8(JSON.stringify(rows)), { level: 4, mem: 2 });
}

/** The changes in a page. Damaged bytes throw, or give a value that is not a list of changes. */
export function unpackPage(bytes: Uint8Array): SeatChange[] {
  const text = strFromU8(inflateSync(bytes, { out: new Uint8Array(MAX_UNPACKED_BYTES) }));
  const rows: SeatChange[] = JSON.parse(text);
  for (let at = 1; at < rows.length; at++) rows[at][0] += rows[at - 1][0];
  return rows;
}

/** The confirmed inputs of a match from `start` on, as changes. All but the latest are compressed. */
export class InputLog {
  /** Ticks confirmed so far. */
  until: number;
  /** In order, from `start`. */
  readonly pages: LogPage[] = [];
  /** The changes after the last page. */
  #open: SeatChange[] = [];
  #pagesBytes = 0;
  #openLength = 0;

  constructor(
    /** The first tick that it has. */
    public start: number,
  ) {
    this.until = start;
  }

  /** About how much memory it holds. */
  get byteLength(): number {
    return this.#pagesBytes + this.#openLength;
  }

  /** Confirms the ticks before `until`. */
  append(until: number, changes: readonly SeatChange[]): void {
    for (const change of changes) {
      if (this.#openLength >= PAGE_LENGTH && change[0] !== this.#open.at(-1)?.[0]) this.#seal(change[0]);
      this.#open.push(change);
      this.#openLength += CHANGE_LENGTH + (change[2]?.length ?? 0);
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
    const rest = this.since(whole.at(-1)?.until ?? this.start).filter(([tick]) => tick < until);
    return [...whole, { until, bytes: packPage(rest) }];
  }

  /** The changes from `from` on. */
  since(from: number): SeatChange[] {
    const packed = this.pages.filter(({ until }) => until > from).flatMap(({ bytes }) => unpackPage(bytes));
    return [...packed, ...this.#open].filter(([tick]) => tick >= from);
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
    const bytes = packPage(this.#open);
    this.pages.push({ until, bytes });
    this.#pagesBytes += bytes.length + PAGE_OVERHEAD_BYTES;
    this.#open = [];
    this.#openLength = 0;
  }
}
