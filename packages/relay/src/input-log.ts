import type { SeatChange } from './protocol.js';

const PAGE_LENGTH = 16_384;

/** Confirmed changes, as the text of a `ticks` message. */
export interface LogPage {
  until: number;
  message: string;
}

function toPage(until: number, changes: string): LogPage {
  return { until, message: `{"type":"ticks","until":${until},"changes":[${changes}]}` };
}

/** Every confirmed input of a match, in pages that are ready to send. Full pages lie outside the JS heap. */
export class InputLog {
  /** Ticks confirmed so far. */
  ticks = 0;
  #full: { until: number; bytes: Uint8Array }[] = [];
  #fullBytes = 0;
  #open: string[] = [];
  #openLength = 0;

  get byteLength(): number {
    return this.#fullBytes + this.#openLength;
  }

  /** Confirms the ticks before `until`, and returns the message that announces them. */
  append(until: number, changes: readonly SeatChange[]): string {
    const text = JSON.stringify(changes).slice(1, -1);
    this.ticks = until;
    if (text) {
      this.#open.push(text);
      this.#openLength += text.length;
    }
    if (this.#openLength >= PAGE_LENGTH) {
      const bytes = new TextEncoder().encode(this.#open.join());
      this.#full.push({ until, bytes });
      this.#fullBytes += bytes.length;
      this.#open = [];
      this.#openLength = 0;
    }
    return toPage(until, text).message;
  }

  /** The page that holds `tick`. It may begin earlier. */
  pageAt(tick: number): LogPage {
    let low = 0;
    let high = this.#full.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#full[middle].until > tick) high = middle;
      else low = middle + 1;
    }
    const page = this.#full[low];
    return page
      ? toPage(page.until, new TextDecoder().decode(page.bytes))
      : toPage(this.ticks, this.#open.join());
  }
}
