import type { Vector } from './vector.js';

/** Where a shape is: its origin, then its own X, Y and Z axes. */
export class Pose {
  x = 0;
  y = 0;
  z = 0;
  xx = 1;
  xy = 0;
  xz = 0;
  yx = 0;
  yy = 1;
  yz = 0;
  zx = 0;
  zy = 0;
  zz = 1;

  /** Loads a position followed by a quaternion. */
  read(data: Float64Array, at: number): void {
    this.x = data[at];
    this.y = data[at + 1];
    this.z = data[at + 2];
    this.setRotation(data, at + 3);
  }

  /** Loads a quaternion of any length but 0. */
  setRotation(data: Float64Array, at: number): void {
    const x = data[at];
    const y = data[at + 1];
    const z = data[at + 2];
    const w = data[at + 3];
    const scale = 2 / (x * x + y * y + z * z + w * w);
    this.xx = 1 - scale * (y * y + z * z);
    this.xy = scale * (x * y + z * w);
    this.xz = scale * (x * z - y * w);
    this.yx = scale * (x * y - z * w);
    this.yy = 1 - scale * (x * x + z * z);
    this.yz = scale * (y * z + x * w);
    this.zx = scale * (x * z + y * w);
    this.zy = scale * (y * z - x * w);
    this.zz = 1 - scale * (x * x + y * y);
  }

  setPosition(position: Vector): void {
    this.x = position.x;
    this.y = position.y;
    this.z = position.z;
  }

  copy(other: Pose): void {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    this.xx = other.xx;
    this.xy = other.xy;
    this.xz = other.xz;
    this.yx = other.yx;
    this.yy = other.yy;
    this.yz = other.yz;
    this.zx = other.zx;
    this.zy = other.zy;
    this.zz = other.zz;
  }

  /** Becomes `child`, which is given in the frame of `parent`. Neither may be this pose. */
  compose(parent: Pose, child: Pose): void {
    const { xx, xy, xz, yx, yy, yz, zx, zy, zz } = parent;
    this.x = parent.x + xx * child.x + yx * child.y + zx * child.z;
    this.y = parent.y + xy * child.x + yy * child.y + zy * child.z;
    this.z = parent.z + xz * child.x + yz * child.y + zz * child.z;
    this.xx = xx * child.xx + yx * child.xy + zx * child.xz;
    this.xy = xy * child.xx + yy * child.xy + zy * child.xz;
    this.xz = xz * child.xx + yz * child.xy + zz * child.xz;
    this.yx = xx * child.yx + yx * child.yy + zx * child.yz;
    this.yy = xy * child.yx + yy * child.yy + zy * child.yz;
    this.yz = xz * child.yx + yz * child.yy + zz * child.yz;
    this.zx = xx * child.zx + yx * child.zy + zx * child.zz;
    this.zy = xy * child.zx + yy * child.zy + zy * child.zz;
    this.zz = xz * child.zx + yz * child.zy + zz * child.zz;
  }

  /** Becomes `pose` as seen from `frame`. Neither may be this pose. */
  relate(pose: Pose, frame: Pose): void {
    const { xx, xy, xz, yx, yy, yz, zx, zy, zz } = frame;
    const x = pose.x - frame.x;
    const y = pose.y - frame.y;
    const z = pose.z - frame.z;
    this.x = xx * x + xy * y + xz * z;
    this.y = yx * x + yy * y + yz * z;
    this.z = zx * x + zy * y + zz * z;
    this.xx = xx * pose.xx + xy * pose.xy + xz * pose.xz;
    this.xy = yx * pose.xx + yy * pose.xy + yz * pose.xz;
    this.xz = zx * pose.xx + zy * pose.xy + zz * pose.xz;
    this.yx = xx * pose.yx + xy * pose.yy + xz * pose.yz;
    this.yy = yx * pose.yx + yy * pose.yy + yz * pose.yz;
    this.yz = zx * pose.yx + zy * pose.yy + zz * pose.yz;
    this.zx = xx * pose.zx + xy * pose.zy + xz * pose.zz;
    this.zy = yx * pose.zx + yy * pose.zy + yz * pose.zz;
    this.zz = zx * pose.zx + zy * pose.zy + zz * pose.zz;
  }

  /** Takes a direction from this frame to the world's. */
  rotate(vector: Vector): void {
    const { x, y, z } = vector;
    vector.x = this.xx * x + this.yx * y + this.zx * z;
    vector.y = this.xy * x + this.yy * y + this.zy * z;
    vector.z = this.xz * x + this.yz * y + this.zz * z;
  }

  unrotate(vector: Vector): void {
    const { x, y, z } = vector;
    vector.x = this.xx * x + this.xy * y + this.xz * z;
    vector.y = this.yx * x + this.yy * y + this.yz * z;
    vector.z = this.zx * x + this.zy * y + this.zz * z;
  }

  /** Takes a point from this frame to the world's. */
  transform(point: Vector): void {
    this.rotate(point);
    point.x += this.x;
    point.y += this.y;
    point.z += this.z;
  }

  untransform(point: Vector): void {
    point.x -= this.x;
    point.y -= this.y;
    point.z -= this.z;
    this.unrotate(point);
  }
}
