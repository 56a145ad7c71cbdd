import Pbf from 'pbf';

/** A stream larger than this is let go once it is mostly empty, so that one huge save does not hold memory for ever. */
const MOST_IDLE_BYTES = 4_000_000;

/** Streams to write to, kept from save to save: growing new ones costs more than filling them. */
export class Scratch {
  readonly #streams: Pbf[] = [];
  #inUse = 0;

  /** Makes every stream free again. What was written to them is lost. */
  reset(): this {
    this.#inUse = 0;
    this.#streams.forEach((stream, index) => {
      if (stream.length > MOST_IDLE_BYTES + 2 * stream.pos) this.#streams[index] = new Pbf();
    });
    return this;
  }

  take(): Pbf {
    this.#streams[this.#inUse] ??= new Pbf();
    const stream = this.#streams[this.#inUse++];
    stream.pos = 0;
    return stream;
  }
}

/** What has been written to a stream, as a view. */
export function writtenTo(stream: Pbf): Uint8Array {
  return stream.buf.subarray(0, stream.pos);
}

export function varints(...values: number[]): Uint8Array {
  const out = new Pbf();
  for (const value of values) out.writeVarint(value);
  return out.finish();
}

/** As `writeBytes`, which copies a byte at a time. */
export function writeBlock(out: Pbf, bytes: Uint8Array): void {
  out.writeVarint(bytes.length);
  out.realloc(bytes.length);
  out.buf.set(bytes, out.pos);
  out.pos += bytes.length;
}
