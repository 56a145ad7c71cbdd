import type { Convex } from '../../shapes/convex.js';
import { withRoom } from '../../storage/growth.js';
import {
  contacts,
  MAX_POINTS,
  type Manifold,
  NEGLIGIBLE,
  POINT_SEPARATION,
  POINT_STRIDE,
} from './manifold.js';
import type { Pose } from './pose.js';
import { Vector } from './vector.js';

/** An axis between two edges that is this near a face's normal is left to the face, which gives more points. */
export const FACE_LIKE = 0.998;

/** A point must be this much deeper than the first to be preferred, so that a level patch picks steadily. */
const DEEPER = 5e-4;

const chosen = new Float64Array(MAX_POINTS * POINT_STRIDE);

/** A manifold in the making: any number of points, in the frame of one of the shapes. */
class Patch {
  /** From A to B. */
  readonly normal = new Vector();
  points = new Float64Array(16 * POINT_STRIDE);
  count = 0;
  /** The point and separation for `add`. */
  readonly point = new Vector();
  separation = 0;
  /** An overlap so slight that it is a graze. */
  slop = 0;

  begin(a: Convex, b: Convex): void {
    this.count = 0;
    this.slop = Math.min(
      0.005,
      0.05 * Math.min(a.outerRadius, b.outerRadius),
      0.5 * Math.max(a.innerRadius, b.innerRadius),
    );
  }

  /** Adds `point` if it is within the margin. */
  add(): void {
    if (this.separation > contacts.margin) return;
    const at = this.count++ * POINT_STRIDE;
    this.points = withRoom(this.points, at + POINT_STRIDE);
    this.point.write(this.points, at);
    this.points[at + POINT_SEPARATION] = this.separation;
  }

  /** Adds the contact for which `point` is on the surface of B. */
  addFromB(): void {
    const { point, normal, separation } = this;
    point.x -= 0.5 * separation * normal.x;
    point.y -= 0.5 * separation * normal.y;
    point.z -= 0.5 * separation * normal.z;
    this.add();
  }

  /** Keeps the deepest point, and up to three that span the most area with it. */
  reduce(): void {
    const { points } = this;
    const end = this.count * POINT_STRIDE;
    let best = 0;
    for (let at = POINT_STRIDE; at < end; at += POINT_STRIDE) {
      if (points[at + POINT_SEPARATION] < points[best + POINT_SEPARATION] - DEEPER) best = at;
    }
    let count = 0;
    while (best >= 0) {
      for (let i = 0; i < POINT_STRIDE; i++) chosen[count * POINT_STRIDE + i] = points[best + i];
      count++;
      best = count === 1 ? this.farthest() : count < MAX_POINTS ? this.mostOutside(count) : -1;
    }
    for (let i = 0; i < count * POINT_STRIDE; i++) points[i] = chosen[i];
    this.count = count;
  }

  private farthest(): number {
    const { points, normal } = this;
    let best = -1;
    let most = NEGLIGIBLE;
    for (let at = 0; at < this.count * POINT_STRIDE; at += POINT_STRIDE) {
      const x = points[at] - chosen[0];
      const y = points[at + 1] - chosen[1];
      const z = points[at + 2] - chosen[2];
      const height = x * normal.x + y * normal.y + z * normal.z;
      const distanceSquared = x * x + y * y + z * z - height * height;
      if (distanceSquared > most) {
        most = distanceSquared * 1.01;
        best = at;
      }
    }
    return best;
  }

  /** The point that adds the most area beyond an edge of those chosen, which it leaves anticlockwise. */
  private mostOutside(count: number): number {
    const { points, normal } = this;
    let best = -1;
    let bestEdge = 0;
    let most = NEGLIGIBLE;
    for (let edge = 0; edge < count; edge++) {
      const from = edge * POINT_STRIDE;
      const to = ((edge + 1) % count) * POINT_STRIDE;
      const ux = chosen[to] - chosen[from];
      const uy = chosen[to + 1] - chosen[from + 1];
      const uz = chosen[to + 2] - chosen[from + 2];
      const outX = uy * normal.z - uz * normal.y;
      const outY = uz * normal.x - ux * normal.z;
      const outZ = ux * normal.y - uy * normal.x;
      for (let at = 0; at < this.count * POINT_STRIDE; at += POINT_STRIDE) {
        const area =
          (points[at] - chosen[from]) * outX +
          (points[at + 1] - chosen[from + 1]) * outY +
          (points[at + 2] - chosen[from + 2]) * outZ;
        if (area > most) {
          most = area * 1.01;
          best = at;
          bestEdge = edge;
        }
      }
    }
    if (count === 2 && best >= 0 && bestEdge === 0) {
      for (let i = 0; i < POINT_STRIDE; i++) {
        const first = chosen[i];
        chosen[i] = chosen[POINT_STRIDE + i];
        chosen[POINT_STRIDE + i] = first;
      }
    }
    return best;
  }

  /** Takes it from the frame at `pose` to the world's. */
  write(pose: Pose, out: Manifold): void {
    if (this.count > MAX_POINTS) this.reduce();
    const { xx, xy, xz, yx, yy, yz, zx, zy, zz } = pose;
    const { normal, points, count } = this;
    out.normalX = xx * normal.x + yx * normal.y + zx * normal.z;
    out.normalY = xy * normal.x + yy * normal.y + zy * normal.z;
    out.normalZ = xz * normal.x + yz * normal.y + zz * normal.z;
    out.count = count;
    const world = out.points;
    for (let at = 0; at < count * POINT_STRIDE; at += POINT_STRIDE) {
      const x = points[at];
      const y = points[at + 1];
      const z = points[at + 2];
      world[at] = pose.x + xx * x + yx * y + zx * z;
      world[at + 1] = pose.y + xy * x + yy * y + zy * z;
      world[at + 2] = pose.z + xz * x + yz * y + zz * z;
      world[at + POINT_SEPARATION] = points[at + POINT_SEPARATION];
    }
  }
}

export const patch = new Patch();
