// A page is a deflated row of varints. Each change has its distance in ticks from the one before, its seat,
// and 0 for an empty seat. Otherwise it has one more than the characters that the input shares with the start
// of that seat's last, those shared with its end, the count of the characters between, and those characters.
import { deflateSync, inflateSync } from 'fflate';
import { MAX_INPUT_LENGTH, MAX_PLAYERS, type SeatChange } from './protocol.js';

/** A page is closed at the first new tick after this many bytes. */
const PAGE_BYTES = 16_384;
/** A character takes up to three bytes. */
const MOST_CHANGE_BYTES = 3 * MAX_INPUT_LENGTH + 16;
const MOST_PAGE_BYTES = PAGE_BYTES + MAX_PLAYERS * MOST_CHANGE_BYTES;

function putVarint(bytes: Uint8Array, from: number, value: number): number {
  let at = from;
  let rest = value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes[at++] = 128 + (rest % 128);
  bytes[at] = rest;
  return at + 1;
}

/** Writes the changes of one page after another. It holds them as bytes, which leave no garbage behind. */
export class PageWriter {
  byteLength = 0;
  #bytes = new Uint8Array(MOST_CHANGE_BYTES);
  #tick = 0;
  readonly #inputs: string[] = Array(MAX_PLAYERS).fill('');

  /** Whether a change in `tick` belongs in a new page. */
  isFullBefore(tick: number): boolean {
    return this.byteLength >= PAGE_BYTES && tick !== this.#tick;
  }

  add([tick, seat, input]: SeatChange): void {
    const bytes = this.#reserve();
    let at = putVarint(bytes, this.byteLength, tick - this.#tick);
    this.#tick = tick;
    bytes[at++] = seat;
    if (input === null) {
      this.byteLength = putVarint(bytes, at, 0);
      return;
    }
    const last = this.#inputs[seat];
    this.#inputs[seat] = input;
    const shortest = Math.min(input.length, last.length);
    let head = 0;
    while (head < shortest && input.charCodeAt(head) === last.charCodeAt(head)) head++;
    let tail = 0;
    while (
      head + tail < shortest &&
      input.charCodeAt(input.length - 1 - tail) === last.charCodeAt(last.length - 1 - tail)
    )
      tail++;
    const end = input.length - tail;
    at = putVarint(bytes, at, head + 1);
    at = putVarint(bytes, at, tail);
    at = putVarint(bytes, at, end - head);
    for (let index = head; index < end; index++) at = putVarint(bytes, at, input.charCodeAt(index));
    this.byteLength = at;
  }

  changes(): SeatChange[] {
    return readChanges(this.#bytes.subarray(0, this.byteLength));
  }

  /** Returns the page, and begins the next. */
  close(): Uint8Array {
    const page = deflateSync(this.#bytes.subarray(0, this.byteLength), { level: 1, mem: 2 });
    this.byteLength = this.#tick = 0;
    this.#inputs.fill('');
    return page;
  }

  #reserve(): Uint8Array {
    if (this.byteLength + MOST_CHANGE_BYTES > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#bytes.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    return this.#bytes;
  }
}

function readChanges(bytes: Uint8Array): SeatChange[] {
  let at = 0;
  function take(most: number): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes[at++];
      value += (byte % 128) * scale;
      // Past the end, the value is NaN.
      if (!(value <= most)) throw new RangeError('The page is damaged.');
      if (byte < 128) return value;
    }
  }
  const changes: SeatChange[] = [];
  const inputs: string[] = Array(MAX_PLAYERS).fill('');
  for (let tick = 0; at < bytes.length; ) {
    tick += take(2 ** 48 - tick);
    const seat = take(MAX_PLAYERS - 1);
    const last = inputs[seat];
    const head = take(last.length + 1) - 1;
    if (head >= 0) {
      const tail = take(last.length - head);
      const codes: number[] = [];
      for (let left = take(MAX_INPUT_LENGTH - head - tail); left > 0; left--) codes.push(take(0xffff));
      inputs[seat] = last.slice(0, head) + String.fromCharCode(...codes) + last.slice(last.length - tail);
    }
    changes.push([tick, seat, head < 0 ? null : inputs[seat]]);
  }
  return changes;
}

/** The changes in a page. Throws if it is damaged. */
export function unpackPage(page: Uint8Array): SeatChange[] {
  return readChanges(inflateSync(page, { out: new Uint8Array(MOST_PAGE_BYTES) }));
}

/** The changes in a page of an `InputLog`; `null` if it is damaged. */
export function parsePage(page: Uint8Array): SeatChange[] | null {
  try {
    return unpackPage(page);
  } catch {
    return null;
  }
}
