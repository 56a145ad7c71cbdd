import { type Manifold, POINT_SEPARATION, POINT_STRIDE } from '../../geometry/collision/manifold.js';
import { withRoom } from '../../storage/growth.js';

// What is kept of each contact: its deepest point on the static surface, its normal, and that depth.
const SURFACE = 0;
const DIRECTION = 3;
const GAP = 6;
const CONTACT = 7;
const STRIDE = 8;

/** Normals within about 0.1° belong to one surface. */
const PARALLEL = 0.9999985;
/** Surfaces this close in height, in metres, are flush. */
const FLUSH = 1e-4;

/**
 * Finds the ghost contacts of one round body with the edges of flush static bodies. An edge that lies
 * on or under a surface which the body is nearer to cannot be reached, yet its tilted normal would
 * make a rolling ball hop.
 */
export class Seams {
  count = 0;
  private data = new Float64Array(4 * STRIDE);

  add(contact: number, { normalX, normalY, normalZ, points, count }: Manifold): void {
    this.data = withRoom(this.data, (this.count + 1) * STRIDE);
    let deepest = 0;
    for (let at = POINT_STRIDE; at < count * POINT_STRIDE; at += POINT_STRIDE) {
      if (points[at + POINT_SEPARATION] < points[deepest + POINT_SEPARATION]) deepest = at;
    }
    const { data } = this;
    const at = this.count++ * STRIDE;
    const gap = points[deepest + POINT_SEPARATION];
    data[at + DIRECTION] = normalX;
    data[at + DIRECTION + 1] = normalY;
    data[at + DIRECTION + 2] = normalZ;
    for (let i = 0; i < 3; i++)
      data[at + SURFACE + i] = points[deepest + i] + (data[at + DIRECTION + i] * gap) / 2;
    data[at + GAP] = gap;
    data[at + CONTACT] = contact;
  }

  /** The contact that was added as number `index` if it is a ghost, or else -1. */
  ghost(index: number): number {
    const { data } = this;
    const at = index * STRIDE;
    for (let nearer = 0; nearer < this.count * STRIDE; nearer += STRIDE) {
      if (data[nearer + GAP] >= data[at + GAP]) continue;
      let alignment = 0;
      let depth = 0;
      for (let i = 0; i < 3; i++) {
        alignment += data[nearer + DIRECTION + i] * data[at + DIRECTION + i];
        depth += data[nearer + DIRECTION + i] * (data[at + SURFACE + i] - data[nearer + SURFACE + i]);
      }
      if (alignment < PARALLEL && depth > -FLUSH) return data[at + CONTACT] | 0;
    }
    return -1;
  }
}
