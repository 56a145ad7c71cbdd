/** Carries three numbers between functions, which would box them as arguments or results. */
export class Vector {
  x = 0;
  y = 0;
  z = 0;

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(other: Vector): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    return this;
  }

  // `read` and `write` see one kind of array only. Given several, engines box what passes through them.
  read(data: Float64Array, at: number): this {
    this.x = data[at];
    this.y = data[at + 1];
    this.z = data[at + 2];
    return this;
  }

  write(data: Float64Array, at: number): void {
    data[at] = this.x;
    data[at + 1] = this.y;
    data[at + 2] = this.z;
  }

  /** Fills a result that the user holds. */
  store(out: [number, number, number]): void {
    out[0] = this.x;
    out[1] = this.y;
    out[2] = this.z;
  }

  add(other: Vector): this {
    this.x += other.x;
    this.y += other.y;
    this.z += other.z;
    return this;
  }

  subtract(other: Vector): this {
    this.x -= other.x;
    this.y -= other.y;
    this.z -= other.z;
    return this;
  }

  /** The factor is boxed unless the call is inlined. */
  scale(factor: number): this {
    this.x *= factor;
    this.y *= factor;
    this.z *= factor;
    return this;
  }

  negate(): this {
    this.x = -this.x;
    this.y = -this.y;
    this.z = -this.z;
    return this;
  }

  /** Becomes this × other. */
  cross(other: Vector): this {
    const { x, y, z } = this;
    this.x = y * other.z - z * other.y;
    this.y = z * other.x - x * other.z;
    this.z = x * other.y - y * other.x;
    return this;
  }

  /** Scales to length 1. False, with nothing changed, if there is no direction to keep. */
  normalise(): boolean {
    const length = Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
    if (!(length > 1e-150)) return false;
    this.x /= length;
    this.y /= length;
    this.z /= length;
    return true;
  }

  /** Its result is boxed unless the call is inlined, so code that runs every step writes it out. */
  dot(other: Vector): number {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }
}

/** For building shapes. */
export function vectorOf([x, y, z]: readonly number[]): Vector {
  return new Vector().set(x, y, z);
}
