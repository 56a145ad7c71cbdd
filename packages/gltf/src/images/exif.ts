type Bytes = Uint8Array<ArrayBuffer>;

const JPEG_MARKER = 0xff;
const JPEG_EXIF = 0xe1;
const JPEG_PIXELS = 0xda;
const PNG_EXIF = 0x65584966;
const PNG_CHUNK_FRAME_BYTES = 12;

/**
 * The pieces of an image file that lie around its Exif data. A browser turns a photograph by the Exif
 * orientation, and no option stops it; modelling tools lay their UVs on the pixels as they are stored.
 */
export function withoutExif(bytes: Bytes, mimeType: string): Bytes[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const pieces: Bytes[] = [];
  let kept = 0;
  const cut = (start: number, end: number): void => {
    pieces.push(bytes.subarray(kept, start));
    kept = end;
  };

  if (mimeType === 'image/jpeg') {
    for (let at = 2; at + 4 <= bytes.length && bytes[at] === JPEG_MARKER && bytes[at + 1] !== JPEG_PIXELS; ) {
      const isPadding = bytes[at + 1] === JPEG_MARKER;
      const end = isPadding ? at + 1 : at + 2 + view.getUint16(at + 2);
      if (bytes[at + 1] === JPEG_EXIF) cut(at, end);
      at = end;
    }
  } else if (mimeType === 'image/png') {
    for (let at = 8; at + PNG_CHUNK_FRAME_BYTES <= bytes.length; ) {
      const end = at + PNG_CHUNK_FRAME_BYTES + view.getUint32(at);
      if (view.getUint32(at + 4) === PNG_EXIF) cut(at, end);
      at = end;
    }
  }
  return [...pieces, bytes.subarray(kept)];
}
