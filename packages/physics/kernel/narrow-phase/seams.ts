// The ghost contacts of a round body with the edges of flush static bodies. An edge that lies on or under a surface
// which the body is nearer to cannot be reached, yet its tilted normal would make a rolling ball hop.
// @compact
import { BodyProxy } from '../broad-phase/proxy';
import { Figure } from '../geometry/figure';
import { Footprint, rollingRadius } from '../geometry/footprint';
import { Manifold } from '../geometry/manifold';
import { PARALLEL } from '../geometry/merge';
import { SEPARATION } from '../geometry/patch';
import { List } from '../storage/list';
import { Vector, vectorIn } from '../storage/vector';
import { GLANCING } from './curves';

/** Surfaces this close in height, in metres, are flush. */
const FLUSH = 1e-4;
/** A depth, in radii. */
const UNDERGROUND = 0.25;
export const SEAM_BYTES = 128;

@unmanaged
export class Seam {
  owner: BodyProxy;
  contact: i32;
  /** As a proxy's `lastSeam`. */
  earlier: i32;
  /** How far the body is from it. */
  gap: f64;
  /** To the deepest point. */
  arm: v128;

  /** The deepest point, on the static surface. */
  get surface(): Vector {
    return vectorIn(this, 48);
  }

  get normal(): Vector {
    return vectorIn(this, 72);
  }

  get footprint(): Footprint {
    return changetype<Footprint>(changetype<usize>(this) + 96);
  }
}

export function addSeam(
  seams: List,
  owner: BodyProxy,
  ground: Figure,
  contact: i32,
  manifold: Manifold,
): void {
  let deepest = 0;
  for (let i = 1; i < manifold.count; i++) {
    if (manifold.point(i).at(SEPARATION) < manifold.point(deepest).at(SEPARATION)) deepest = i;
  }
  const place = <i32>seams.size;
  const seam = changetype<Seam>(seams.append(SEAM_BYTES));
  seam.owner = owner;
  seam.contact = contact;
  seam.earlier = owner.lastSeam;
  owner.lastSeam = place + 1;
  seam.gap = manifold.point(deepest).at(SEPARATION) + manifold.time * owner.figure.shift.length();
  seam.surface.sum(manifold.surface(deepest, seam.surface), ground.centre, 1);
  seam.normal.copy(manifold.normal);
  seam.arm = manifold.arm(deepest);
  manifold.radius = rollingRadius(owner.figure.shape, owner.figure.pose, manifold.normal);
  seam.footprint.clear();
  seam.footprint.cover(manifold, owner.figure.shape);
}

/** Whether a runner's straight way gets there only from well under a surface that would have turned it: see curves.ts. */
function isUnderground(seam: Seam, nearer: Seam): bool {
  const figure = seam.owner.figure;
  const sine = figure.shift.dot(nearer.normal) / figure.shift.length();
  const depth = sine * (seam.gap - Math.max(nearer.gap, 0)) - Math.min(nearer.gap, 0);
  return sine < GLANCING && depth > UNDERGROUND * figure.shape.outerRadius;
}

export function isGhost(seams: List, seam: Seam): bool {
  for (let place = seam.owner.lastSeam; place !== 0; ) {
    const nearer = changetype<Seam>(seams.address + place - 1);
    place = nearer.earlier;
    if (nearer.gap >= seam.gap || nearer.normal.dot(seam.normal) >= PARALLEL) continue;
    if (seam.owner.figure.isRunning && isUnderground(seam, nearer)) return true;
    if (!nearer.footprint.holds(seam.arm)) continue;
    if (Vector.local().difference(seam.surface, nearer.surface).dot(nearer.normal) > -FLUSH) return true;
  }
  return false;
}
