type Resizable = ArrayBufferLike & { resize?(byteLength: number): void };

/** A copy of a buffer, or of the part of one that a view shows. */
export interface SavedBytes {
  readonly bytes: Uint8Array;
  readonly bufferLength: number;
}

export function isTypedArray(value: object): value is Float64Array {
  return ArrayBuffer.isView(value) && 'length' in value;
}

function bytesOf(value: object): Uint8Array {
  return ArrayBuffer.isView(value)
    ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
    : new Uint8Array(value as ArrayBuffer);
}

/** The numbers that a typed array holds, or the bytes of anything else. */
export function elementsOf(value: object): ArrayLike<number | bigint> {
  return isTypedArray(value) ? value : bytesOf(value);
}

function bufferOf(value: object): Resizable {
  return ArrayBuffer.isView(value) ? value.buffer : (value as ArrayBuffer);
}

export function saveBytes(value: object): SavedBytes {
  return { bytes: bytesOf(value).slice(), bufferLength: bufferOf(value).byteLength };
}

export function restoreBytes(value: object, { bytes, bufferLength }: SavedBytes): void {
  const buffer = bufferOf(value);
  if (buffer.byteLength !== bufferLength) buffer.resize?.(bufferLength);
  bytesOf(value).set(bytes);
}
