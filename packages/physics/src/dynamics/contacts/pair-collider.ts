import { HEADING_STRIDE, HEADING_SWING } from '../../geometry/broad-phase/tree-layout.js';
import { cast, castShapes } from '../../geometry/collision/cast-shapes.js';
import { collide } from '../../geometry/collision/collide.js';
import { contacts as found, POINT_SEPARATION, POINT_STRIDE } from '../../geometry/collision/manifold.js';
import { Pose } from '../../geometry/collision/pose.js';
import { MOTION_STRIDE } from '../../storage/body-layout.js';
import { CONTACT_MARGIN, MAX_EXTRA_MARGIN } from '../../storage/contact-layout.js';
import { readCentre } from '../inertia.js';
import type { WorldCore } from '../world-core.js';

/**
 * Finds the manifolds that a pair of bodies needs in the coming step. Shapes that are apart get one
 * only where they will really meet: a wide margin alone would deflect a ball that passes near a corner.
 */
export class PairCollider {
  /** The centres of mass of A and B, where the manifolds were found. */
  readonly centres = new Float64Array(6);
  /** A's displacement in this step, as B sees it. */
  private readonly approach = new Float64Array(3);
  private readonly poseA = new Pose();
  private readonly poseB = new Pose();

  /** Returns how many of `found.manifolds` hold the result. */
  collide(core: WorldCore, a: number, b: number): number {
    const { bodies } = core;
    const { poseA, poseB, approach, centres } = this;
    const { headings } = core.broadPhase;
    const motion = bodies.motion.data;
    const x = headings[a * HEADING_STRIDE] - headings[b * HEADING_STRIDE];
    const y = headings[a * HEADING_STRIDE + 1] - headings[b * HEADING_STRIDE + 1];
    const z = headings[a * HEADING_STRIDE + 2] - headings[b * HEADING_STRIDE + 2];
    const slide = Math.sqrt(x * x + y * y + z * z);
    const turn = headings[a * HEADING_STRIDE + HEADING_SWING] + headings[b * HEADING_STRIDE + HEADING_SWING];
    const shapeA = bodies.shapes[a];
    const shapeB = bodies.shapes[b];
    poseA.read(motion, a * MOTION_STRIDE);
    poseB.read(motion, b * MOTION_STRIDE);
    found.margin = CONTACT_MARGIN + Math.min(slide + turn, MAX_EXTRA_MARGIN);
    const count = collide(shapeA, poseA, shapeB, poseB);
    if (count === 0 && slide <= MAX_EXTRA_MARGIN) return 0;
    readCentre(bodies, a, centres, 0);
    readCentre(bodies, b, centres, 3);
    if (slide <= CONTACT_MARGIN) return count;
    const nearCount = keepNear(count);
    if (nearCount > 0) return nearCount;
    if (turn >= slide) return count;
    approach[0] = x;
    approach[1] = y;
    approach[2] = z;
    if (slide <= MAX_EXTRA_MARGIN && !this.isClosing(count)) return 0;

    cast.motion.read(approach, 0);
    cast.fraction = 1;
    if (!castShapes(shapeA, poseA, shapeB, poseB)) return 0;
    for (let i = 0; i < 3; i++) {
      approach[i] *= cast.fraction;
      centres[i] += approach[i];
    }
    poseA.x += approach[0];
    poseA.y += approach[1];
    poseA.z += approach[2];
    const hitCount = keepNear(collide(shapeA, poseA, shapeB, poseB));
    for (let i = 0; i < hitCount; i++) {
      const { normalX, normalY, normalZ, points, count: pointCount } = found.manifolds[i];
      const gap = normalX * approach[0] + normalY * approach[1] + normalZ * approach[2];
      for (let k = 0; k < pointCount; k++) points[k * POINT_STRIDE + POINT_SEPARATION] += gap;
    }
    return hitCount;
  }

  /** Whether the approach closes the gap at any point. */
  private isClosing(count: number): boolean {
    const { approach } = this;
    for (let i = 0; i < count; i++) {
      const { normalX, normalY, normalZ, points, count: pointCount } = found.manifolds[i];
      const closed = normalX * approach[0] + normalY * approach[1] + normalZ * approach[2];
      for (let k = 0; k < pointCount; k++)
        if (points[k * POINT_STRIDE + POINT_SEPARATION] < closed) return true;
    }
    return false;
  }
}

/** Moves the manifolds that come within the plain margin to the front, and counts them. */
function keepNear(count: number): number {
  const { manifolds } = found;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const manifold = manifolds[i];
    let isNear = false;
    for (let k = 0; k < manifold.count; k++) {
      isNear ||= manifold.points[k * POINT_STRIDE + POINT_SEPARATION] <= CONTACT_MARGIN;
    }
    if (!isNear) continue;
    manifolds[i] = manifolds[kept];
    manifolds[kept++] = manifold;
  }
  return kept;
}
