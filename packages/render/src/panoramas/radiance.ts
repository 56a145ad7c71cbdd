/** Linear light, as r, g, b floats from the top left. */
export interface LightPixels {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** r, g, b for each pixel. */
  data: Float32Array;
}

/** 16K, the largest that libraries of panoramas commonly offer. */
const MOST_PIXELS = 16384 * 8192;
const LONGEST_HEADER = 65536;

export function isRadiance(bytes: Uint8Array): boolean {
  return bytes[0] === 0x23 && bytes[1] === 0x3f;
}

/** Reads a Radiance (.hdr) picture. One wider than `widest` is averaged down as it is read. */
export function readRadiance(bytes: Uint8Array, widest: number): LightPixels {
  const text = new TextDecoder('latin1').decode(bytes.subarray(0, LONGEST_HEADER));
  const header = /\r?\n\r?\n([-+])Y +(\d+) +([-+])X +(\d+) *\r?\n/.exec(text);
  if (!header) throw new Error('its Radiance header has no size of the form "-Y 512 +X 1024"');
  const format = /^FORMAT=(\S+)/m.exec(text.slice(0, header.index))?.[1] ?? '32-bit_rle_rgbe';
  if (format !== '32-bit_rle_rgbe')
    throw new Error(`its format is ${format}, and only 32-bit_rle_rgbe is read`);
  const [fullHeight, fullWidth] = [Number(header[2]), Number(header[4])];
  // A run packs at most 127 pixels into 8 bytes.
  if (!(fullWidth && fullHeight) || fullWidth * fullHeight > Math.min(MOST_PIXELS, 16 * bytes.length))
    throw new Error(`it claims ${fullWidth}×${fullHeight} pixels, in ${bytes.length} bytes`);

  const step = Math.ceil(fullWidth / widest);
  const [width, height] = [Math.ceil(fullWidth / step), Math.ceil(fullHeight / step)];
  const data = new Float32Array(3 * width * height);
  const scales = Float32Array.from({ length: 256 }, (_, exponent) => (exponent ? 2 ** (exponent - 136) : 0));
  const row = new Uint8Array(4 * fullWidth);
  let at = header.index + header[0].length;
  for (let line = 0; line < fullHeight; line++) {
    at = readRow(bytes, at, row);
    if (at > bytes.length) throw new Error(`it is cut short or damaged at row ${line} of ${fullHeight}`);
    const y = Math.floor((header[1] === '-' ? line : fullHeight - 1 - line) / step);
    const rows = Math.min(step, fullHeight - y * step);
    for (let column = 0; column < fullWidth; column++) {
      const x = Math.floor((header[3] === '+' ? column : fullWidth - 1 - column) / step);
      const scale = scales[row[4 * column + 3]] / (rows * Math.min(step, fullWidth - x * step));
      for (let channel = 0; channel < 3; channel++)
        data[3 * (y * width + x) + channel] += row[4 * column + channel] * scale;
    }
  }
  return { width, height, data };
}

/** Returns where the next row starts, which is past the end if this one is damaged. */
function readRow(bytes: Uint8Array, start: number, row: Uint8Array): number {
  const isPacked =
    bytes[start] === 2 &&
    bytes[start + 1] === 2 &&
    256 * bytes[start + 2] + bytes[start + 3] === row.length / 4;
  if (!isPacked) {
    row.set(bytes.subarray(start, start + row.length));
    return start + row.length;
  }
  // Each channel in turn, as runs of one byte (a count above 128) and stretches of different ones.
  let at = start + 4;
  for (let channel = 0; channel < 4; channel++) {
    for (let to = channel; to < row.length; ) {
      const isRun = bytes[at] > 128;
      const count = bytes[at++] - (isRun ? 128 : 0);
      if (!(count > 0) || to + 4 * (count - 1) >= row.length) return Infinity;
      for (let i = 0; i < count; i++, to += 4) row[to] = bytes[isRun ? at : at + i];
      at += isRun ? 1 : count;
    }
  }
  return at;
}
