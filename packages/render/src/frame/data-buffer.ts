/** Texels in a row of a data texture, and the most rows: the largest texture that every WebGL2 has. */
export const DATA_WIDTH = 2048;
export const ROW_FLOATS = 8192;

const LEAST_PIECE_ROWS = 4;
const MOST_PIECE_ROWS = 16;

export const DATA_GLSL = `
uniform sampler2D uData;
vec4 texelAt(sampler2D table, int at) { return texelFetch(table, ivec2(at & 2047, at >> 11), 0); }
vec4 dataAt(int at) { return texelAt(uData, at); }
int entryAt(int listed) { return int(dataAt(listed >> 2)[listed & 3]); }
`;

/**
 * Everything that a pass's shaders read and that changes each frame (matrices, joints, lamps, lines), as the
 * texels of one float texture. A matrix is uploaded once, however many shadow maps it is drawn into.
 */
export class DataBuffer {
  floats = new Float32Array(ROW_FLOATS);
  /** The same memory, for hashing. */
  words = new Int32Array(this.floats.buffer);
  /** Floats in use: always whole texels. */
  length = 0;
  /** Rows that the GPU already has. */
  sentRows = 0;
  /** Sends the rows from `sentRows` up to this one. */
  send: (endRow: number) => void = () => {};

  clear(): void {
    this.length = this.sentRows = 0;
  }

  /**
   * Lets the GPU copy a large pass in pieces, while the rest is still being gathered. All must have been written by
   * now, and only the last row's worth may yet be dropped.
   */
  sendSettled(): void {
    const settled = Math.floor(this.length / ROW_FLOATS) - 1;
    if (settled >= this.sentRows + Math.min(MOST_PIECE_ROWS, LEAST_PIECE_ROWS + (this.sentRows >> 1)))
      this.send(settled);
  }

  /** Adds `texels` texels and returns the index of their first float. Read `floats` afterwards. */
  append(texels: number): number {
    const start = this.length;
    const end = start + 4 * texels;
    if (end > this.floats.length) this.#grow(end);
    this.length = end;
    return start;
  }

  /** Appends a copy of `texels` texels of another buffer. */
  appendFrom({ floats: source }: DataBuffer, start: number, texels: number): number {
    const at = this.append(texels);
    const { floats } = this;
    for (let i = 0; i < 4 * texels; i++) floats[at + i] = source[start + i];
    return at;
  }

  #grow(needed: number): void {
    if (needed > ROW_FLOATS * DATA_WIDTH)
      throw new RangeError('Too much to draw: a pass holds about a million meshes or lines');
    const floats = new Float32Array(2 ** Math.ceil(Math.log2(needed)));
    floats.set(this.floats);
    this.floats = floats;
    this.words = new Int32Array(floats.buffer);
    this.sentRows = 0;
  }
}
