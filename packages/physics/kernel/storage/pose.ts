import { Vector, vectorIn } from './vector';

export const POSE_BYTES = 96;

/** Where a shape is: its origin, then its own X, Y and Z axes. Results may be written over arguments. */
@unmanaged
export class Pose {
  @inline static local(): Pose {
    return changetype<Pose>(memory.data(POSE_BYTES, 128));
  }

  get origin(): Vector {
    return vectorIn(this, 0);
  }

  axis(index: i32): Vector {
    return vectorIn(this, 24 + 24 * index);
  }

  /** Takes a direction from this frame to the world's. @noinline */
  rotate(v: Vector, out: Vector): Vector {
    return this.rotateInline(v, out);
  }

  /** For the hottest loops. */
  rotateInline(v: Vector, out: Vector): Vector {
    const x = this.axis(0);
    const y = this.axis(1);
    const z = this.axis(2);
    return out.set(
      x.x * v.x + y.x * v.y + z.x * v.z,
      x.y * v.x + y.y * v.y + z.y * v.z,
      x.z * v.x + y.z * v.y + z.z * v.z,
    );
  }

  /** @noinline */
  unrotate(v: Vector, out: Vector): Vector {
    return this.unrotateInline(v, out);
  }

  unrotateInline(v: Vector, out: Vector): Vector {
    return out.set(this.axis(0).dot(v), this.axis(1).dot(v), this.axis(2).dot(v));
  }

  /** Takes a point from this frame to the world's. @noinline */
  transform(point: Vector, out: Vector): Vector {
    return this.transformInline(point, out);
  }

  transformInline(point: Vector, out: Vector): Vector {
    return out.sum(this.rotateInline(point, Vector.local()), this.origin, 1);
  }

  /** @noinline */
  untransform(point: Vector, out: Vector): Vector {
    return this.unrotateInline(out.difference(point, this.origin), out);
  }

  /** The half extents, in world axes, of a box that has these in this frame. */
  reach(half: Vector, out: Vector): Vector {
    const x = this.axis(0);
    const y = this.axis(1);
    const z = this.axis(2);
    return out.set(
      abs(x.x) * half.x + abs(y.x) * half.y + abs(z.x) * half.z,
      abs(x.y) * half.x + abs(y.y) * half.y + abs(z.y) * half.z,
      abs(x.z) * half.x + abs(y.z) * half.y + abs(z.z) * half.z,
    );
  }
}

/** Loads a position followed by a unit quaternion. @noinline */
export function readPose(numbers: usize, out: Pose): Pose {
  const q = vectorIn(numbers, 24);
  const x = q.x;
  const y = q.y;
  const z = q.z;
  const w = q.at(3);
  out.origin.copy(vectorIn(numbers, 0));
  out.axis(0).set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
  out.axis(1).set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
  out.axis(2).set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
  return out;
}

/** `child`, which is given in the frame of `parent`. @noinline */
export function compose(parent: Pose, child: Pose, out: Pose): Pose {
  parent.transform(child.origin, out.origin);
  for (let i = 0; i < 3; i++) parent.rotateInline(child.axis(i), out.axis(i));
  return out;
}

/** `pose` as seen from `frame`. @noinline */
export function relate(pose: Pose, frame: Pose, out: Pose): void {
  frame.untransform(pose.origin, out.origin);
  for (let i = 0; i < 3; i++) frame.unrotateInline(pose.axis(i), out.axis(i));
}

/** Writes the quaternion of `share` of a rotation vector: the tangent's series for an eighth, doubled thrice. @noinline */
export function partOfTurn(turn: Vector, share: f64, out: Vector): void {
  const squared = out.scaled(turn, share / 16).dot(out);
  const tangent = 1 + squared * (1.0 / 3 + squared * (2.0 / 15));
  let cosine = 1 / sqrt(1 + tangent * tangent * squared);
  let scale = tangent * cosine;
  for (let i = 0; i < 3; i++) {
    scale *= 2 * cosine;
    cosine = 2 * cosine * cosine - 1;
  }
  out.scaled(out, scale).setAt(3, cosine);
}

/** `pose`, once it has made `share` of a turn about `centre`. @noinline */
export function turnAbout(pose: Pose, centre: Vector, turn: Vector, share: f64, out: Pose): Pose {
  const numbers = memory.data(56, 128);
  vectorIn(numbers, 0).copy(centre);
  partOfTurn(turn, share, vectorIn(numbers, 24));
  memory.copy(changetype<usize>(out), changetype<usize>(pose), POSE_BYTES);
  out.origin.difference(pose.origin, centre);
  return compose(readPose(numbers, Pose.local()), out, out);
}

/** Within 1e-5, for up to a right angle. It spares a game with a character the whole of an exact cosine. */
export function roughCosine(angle: f64): f64 {
  const quaternion = vectorIn(memory.data(32, 128), 0);
  partOfTurn(quaternion.set(angle, 0, 0), 2, quaternion);
  return quaternion.at(3);
}
