/** Folds data that seldom changes into one number, so that a world's hash need not read it again. */
export class Digest {
  private low = 0x243f6a88;
  private high = 0x13198a2e;

  /** 53 bits of the result. */
  get value(): number {
    return (this.high >>> 11) * 0x100000000 + (this.low >>> 0);
  }

  string(value: string): this {
    return this.array(Int32Array.from(value, (character) => character.charCodeAt(0)));
  }

  array(values: Int32Array | Uint32Array | Float32Array | Float64Array): this {
    const words = new Int32Array(values.buffer, values.byteOffset, values.byteLength / 4);
    let { low, high } = this;
    for (let i = 0; i < words.length; i++) {
      low = Math.imul(low ^ words[i], 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ low, 0x85ebca77);
      high ^= high >>> 13;
    }
    this.low = low;
    this.high = high;
    return this;
  }
}
