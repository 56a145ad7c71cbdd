import type { Pose } from './pose.js';
import { Vector } from './vector.js';

/** An axis-aligned box that moves in a straight line. With no motion it is a region; with no extent, a ray. */
export class Path {
  readonly centre = new Vector();
  readonly extent = new Vector();
  readonly motion = new Vector();
  /** How much of the motion is still of interest. A search lowers it with each hit. */
  fraction = 1;

  /** Stands still on `bounds`: the least x, y and z, then the greatest. */
  cover(bounds: Float64Array): void {
    const { centre, extent } = this;
    centre.x = (bounds[0] + bounds[3]) / 2;
    centre.y = (bounds[1] + bounds[4]) / 2;
    centre.z = (bounds[2] + bounds[5]) / 2;
    extent.x = (bounds[3] - bounds[0]) / 2;
    extent.y = (bounds[4] - bounds[1]) / 2;
    extent.z = (bounds[5] - bounds[2]) / 2;
    this.motion.set(0, 0, 0);
    this.fraction = 1;
  }

  /** Becomes a path in the frame of `pose` that contains `path`. */
  relate(path: Path, pose: Pose): void {
    pose.untransform(this.centre.copy(path.centre));
    pose.unrotate(this.motion.copy(path.motion));
    const { x, y, z } = path.extent;
    this.extent.x = Math.abs(pose.xx) * x + Math.abs(pose.xy) * y + Math.abs(pose.xz) * z;
    this.extent.y = Math.abs(pose.yx) * x + Math.abs(pose.yy) * y + Math.abs(pose.yz) * z;
    this.extent.z = Math.abs(pose.zx) * x + Math.abs(pose.zy) * y + Math.abs(pose.zz) * z;
    this.fraction = path.fraction;
  }
}
