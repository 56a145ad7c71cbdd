type Resizable = ArrayBufferLike & { resize?(byteLength: number): void };

const PAGE_BYTES = 65_536;

/** A copy of a buffer, or of the part of one that a view shows. */
export interface SavedBytes {
  /** `PAGE_BYTES` each, but for the last. Copies share those that are alike. */
  readonly pages: readonly Uint8Array[];
  /** The bytes in the pages that are this copy's own. */
  readonly copied: number;
  readonly bufferLength: number;
}

export function isTypedArray(value: object): value is Float64Array {
  return ArrayBuffer.isView(value) && 'length' in value;
}

export function bytesOf(value: object): Uint8Array {
  return ArrayBuffer.isView(value)
    ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
    : new Uint8Array(value as ArrayBuffer);
}

/** The numbers that a typed array holds, or the bytes of anything else. */
export function elementsOf(value: object): ArrayLike<number | bigint> {
  return isTypedArray(value) ? value : bytesOf(value);
}

export function bufferOf(value: object): Resizable {
  return ArrayBuffer.isView(value) ? value.buffer : (value as ArrayBuffer);
}

export function saveBytes(value: object, last: SavedBytes | undefined): SavedBytes {
  const bytes = bytesOf(value);
  const pages: Uint8Array[] = [];
  let copied = 0;
  for (let start = 0; start < bytes.length; start += PAGE_BYTES) {
    let page = last?.pages[pages.length];
    // Comparing a small array costs more than copying it.
    if (!page || bytes.length <= PAGE_BYTES || !sameBytes(page, bytes.subarray(start, start + PAGE_BYTES))) {
      page = bytes.slice(start, start + PAGE_BYTES);
      copied += page.length;
    }
    pages.push(page);
  }
  return { pages, copied, bufferLength: bufferOf(value).byteLength };
}

export function restoreBytes(value: object, { pages, bufferLength }: SavedBytes): void {
  const buffer = bufferOf(value);
  if (buffer.byteLength !== bufferLength) buffer.resize?.(bufferLength);
  const bytes = bytesOf(value);
  for (let index = 0; index < pages.length; index++) bytes.set(pages[index], index * PAGE_BYTES);
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  const { length } = a;
  if (length !== b.length) return false;
  let at = 0;
  if (length > 64 && (a.byteOffset | b.byteOffset) % 4 === 0) {
    const first = new Int32Array(a.buffer, a.byteOffset, length >> 2);
    const second = new Int32Array(b.buffer, b.byteOffset, length >> 2);
    for (const end = first.length - 3; at < end; at += 4) {
      const low = (first[at] ^ second[at]) | (first[at + 1] ^ second[at + 1]);
      if (low | (first[at + 2] ^ second[at + 2]) | (first[at + 3] ^ second[at + 3])) return false;
    }
    at *= 4;
  }
  for (; at < length; at++) if (a[at] !== b[at]) return false;
  return true;
}
