// AssemblyScript has no structs by value, so a vector is three float64 somewhere in memory. `local` gives each place
// that calls it a cell of its own, like a static local in C: it serves only while that function runs. Other
// such cells are aligned to 128 bytes, so that their addresses begin with the same byte, and the kernel gzips smaller.

@unmanaged
export class Vector {
  x: f64;
  y: f64;
  z: f64;

  @inline static local(): Vector {
    // The first byte is the mark that build/promote-vectors.ts looks for.
    return changetype<Vector>(memory.data<u64>([0x56, 0, 0], 64));
  }

  at(axis: i32): f64 {
    return load<f64>(changetype<usize>(this) + (axis << 3));
  }

  setAt(axis: i32, value: f64): void {
    store<f64>(changetype<usize>(this) + (axis << 3), value);
  }

  set(x: f64, y: f64, z: f64): Vector {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(v: Vector): Vector {
    return this.set(v.x, v.y, v.z);
  }

  /** Becomes a − b. Here and below, it may itself be an argument. */
  difference(a: Vector, b: Vector): Vector {
    return this.set(a.x - b.x, a.y - b.y, a.z - b.z);
  }

  /** Becomes a + b·scale. */
  sum(a: Vector, b: Vector, scale: f64): Vector {
    return this.set(a.x + b.x * scale, a.y + b.y * scale, a.z + b.z * scale);
  }

  scaled(v: Vector, scale: f64): Vector {
    return this.set(v.x * scale, v.y * scale, v.z * scale);
  }

  cross(a: Vector, b: Vector): Vector {
    return this.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  dot(v: Vector): f64 {
    return this.x * v.x + this.y * v.y + this.z * v.z;
  }

  // The copies that compact files call: see build/compile.ts.
  /** @noinline */
  copyOnce(v: Vector): Vector {
    return this.copy(v);
  }

  /** @noinline */
  differenceOnce(a: Vector, b: Vector): Vector {
    return this.difference(a, b);
  }

  /** @noinline */
  sumOnce(a: Vector, b: Vector, scale: f64): Vector {
    return this.sum(a, b, scale);
  }

  /** @noinline */
  scaledOnce(v: Vector, scale: f64): Vector {
    return this.scaled(v, scale);
  }

  /** @noinline */
  crossOnce(a: Vector, b: Vector): Vector {
    return this.cross(a, b);
  }

  /** @noinline */
  dotOnce(v: Vector): f64 {
    return this.dot(v);
  }

  /** @noinline */
  setOnce(x: f64, y: f64, z: f64): Vector {
    return this.set(x, y, z);
  }

  /** @noinline */
  lanesOnce(): v128 {
    return this.lanes();
  }

  /** @noinline */
  lengthOnce(): f64 {
    return this.length();
  }

  length(): f64 {
    return sqrt(this.dot(this));
  }

  /** Scales to length 1, if it has any, and returns the length that it had. @noinline */
  normalise(): f64 {
    const length = this.length();
    if (length > 0) this.scaled(this, 1 / length);
    return length;
  }

  /** Rounded to float32, in the first three lanes. */
  lanes(): v128 {
    const xy = f32x4.demote_f64x2_zero(f64x2(this.x, this.y));
    return f32x4.shuffle(xy, f32x4.demote_f64x2_zero(f64x2.splat(this.z)), 0, 1, 4, 6);
  }

  fromLanes(lanes: v128): Vector {
    return this.set(f32x4.extract_lane(lanes, 0), f32x4.extract_lane(lanes, 1), f32x4.extract_lane(lanes, 2));
  }
}

/** The vector that begins `bytes` into a record. */
export function vectorIn<Record>(record: Record, bytes: usize): Vector {
  return changetype<Vector>(changetype<usize>(record) + bytes);
}

// For the hottest loops: WebAssembly's own min and max are shorter, but slower, as they mind NaN and −0. These give `a` for a NaN `b`.
export function least(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

export function most(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

export function clamp(value: f64, low: f64, high: f64): f64 {
  return least(most(value, low), high);
}
