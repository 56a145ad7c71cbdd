// @compact
import { MAX_FACE_CORNERS } from '../../src/shapes/shape-layout';
import { MAX_POINTS } from '../../src/storage/contact-layout';
import { clamp, least, most, Vector, vectorIn } from '../storage/vector';
import { Pair } from './pair';

/** An axis that is this near a face's normal is left to the face, which gives more points. */
export const FACE_LIKE = 0.998;
/** A point must be this much deeper than the first to be preferred, so that a level patch picks steadily. */
const DEEPER = 5e-4;
/** In metres, squared: points nearer than this are one, and triangles smaller than this are lines. */
const NEGLIGIBLE = 1e-8;
/** So is a triangle whose height is less than this share of its base. */
const SLIVER = 1e-5;

/**
 * A point this much farther off than the nearest, in metres, counts half: what bears the load must not give way to it.
 * Half of a step's approach is added, since a fast body lands on all of those points, and would tip over a narrow patch.
 */
const ALOFT = 0.0015;

/**
 * Four points leave out the other corners of a patch. A load over one of those tips a body into the gap and is pushed
 * out again, so it rocks for ever. A pair that shifts by less than this in a step, in metres, gets a second contact.
 */
export const SLOW_TRAVEL = 0.015;
/** A manifold has at most this many points, which make two contacts. */
export const MAX_CORNERS = 2 * MAX_POINTS;
/** A point past the fourth must add this share of the patch's length squared, in doubled area. */
const SLIGHT_CORNER = 0.01;

/** A contact point is x, y and z, midway between the two surfaces, then its separation. */
export const SEPARATION = 3;
export const POINT_BYTES = 32;
export const PATCH_CAPACITY = 2 * MAX_FACE_CORNERS + 8;
const POINTS = 56;

/** A manifold in the making: any number of points, in the frame of B. */
@unmanaged
export class Patch {
  count: i32;
  /** The most points that `reduce` keeps. */
  room: i32;
  /** Points that are farther apart than this are left out. */
  margin: f64;
  /** How much of the margin is there for the pair's shift. */
  slide: f64;
  /** And for its turns. */
  swing: f64;

  @inline static local(): Patch {
    return changetype<Patch>(memory.data(POINTS + PATCH_CAPACITY * POINT_BYTES, 128));
  }

  /** From A to B. */
  get normal(): Vector {
    return vectorIn(this, 32);
  }

  point(index: i32): Vector {
    return vectorIn(this, POINTS + index * POINT_BYTES);
  }

  /** Adds the point that is `shift` along the normal from `point`. @noinline */
  add(point: Vector, shift: f64, separation: f64): void {
    if (separation <= this.margin)
      this.point(this.count++)
        .sum(point, this.normal, shift)
        .setAt(SEPARATION, separation);
  }

  deepest(): f64 {
    let separation = Infinity;
    for (let i = 0; i < this.count; i++) separation = least(separation, this.point(i).at(SEPARATION));
    return separation;
  }
}

/** Once the normal is known, only the shift along it needs a margin. Returns whether the pair is still within that. */
export function narrowMargin(pair: Pair, patch: Patch): bool {
  const closing = clamp(-pair.normal.dot(pair.motion), 0, patch.slide);
  patch.margin += closing - patch.slide;
  patch.slide = closing;
  return pair.distance <= patch.margin;
}

/** Keeps the deepest point, and those that span the most area with it, in order round the patch. @noinline */
export function reduce(patch: Patch): void {
  let best = 0;
  for (let i = 1; i < patch.count; i++) {
    if (isDeeper(patch, i, best, DEEPER)) best = i;
  }
  swap(patch, 0, best);
  let count = 1;
  best = farthestFrom(patch, 0);
  if (best > 0) {
    swap(patch, count++, best);
    const length = Vector.local().difference(patch.point(1), patch.point(0));
    const slight = SLIGHT_CORNER * length.dot(length);
    while (count < patch.room && addCorner(patch, count, count < MAX_POINTS ? NEGLIGIBLE : slight)) count++;
    // Along a line, the first may be in the middle. It gives way to the other end, unless that is aloft.
    best = count === 2 ? farthestFrom(patch, 1) : 0;
    if (best > 1) swap(patch, isDeeper(patch, 0, best, ALOFT) ? count++ : 0, best);
  }
  patch.count = count;
}

/** @noinline */
function swap(patch: Patch, i: i32, j: i32): void {
  const first = patch.point(i);
  const second = patch.point(j);
  const x = first.x;
  const y = first.y;
  const z = first.z;
  const separation = first.at(SEPARATION);
  first.copy(second).setAt(SEPARATION, second.at(SEPARATION));
  second.set(x, y, z).setAt(SEPARATION, separation);
}

function isDeeper(patch: Patch, i: i32, j: i32, by: f64): bool {
  return patch.point(i).at(SEPARATION) < patch.point(j).at(SEPARATION) - by;
}

function discount(patch: Patch, index: i32): f64 {
  const height =
    most(patch.point(index).at(SEPARATION) - most(patch.point(0).at(SEPARATION), 0), 0) /
    (ALOFT + (patch.slide + patch.swing) / 2);
  const handicap = 1 + height * height;
  // With room for the far corners too, a long plank's must not crowd out the near points on which it rests.
  const isResting = patch.room > MAX_POINTS && patch.slide + patch.swing < SLOW_TRAVEL;
  return isResting ? handicap * handicap * handicap * handicap : handicap;
}

/** @noinline */
function farthestFrom(patch: Patch, index: i32): i32 {
  let best = -1;
  let farthest: f64 = 0;
  for (let i = 0; i < patch.count; i++) {
    const offset = Vector.local().difference(patch.point(i), patch.point(index));
    const height = offset.dot(patch.normal);
    const squared = offset.dot(offset) - height * height;
    const handicap = discount(patch, i);
    if (squared <= most(farthest * handicap, NEGLIGIBLE)) continue;
    farthest = (squared * 1.01) / handicap;
    best = i;
  }
  return best;
}

/** Puts among the first `count`, which run anticlockwise, the point that adds the most area, if any adds enough. */
function addCorner(patch: Patch, count: i32, enough: f64): bool {
  let best = -1;
  let bestEdge = 0;
  let largest: f64 = 0;
  for (let from = count - 1, to = 0; to < count; from = to++) {
    const outward = Vector.local().difference(patch.point(to), patch.point(from));
    const edge = outward.cross(outward, patch.normal).dot(patch.point(from));
    const sliver = enough + SLIVER * outward.dot(outward);
    for (let i = count; i < patch.count; i++) {
      const area = patch.point(i).dot(outward) - edge;
      const handicap = discount(patch, i);
      if (area <= most(largest * handicap, sliver)) continue;
      largest = (area * 1.01) / handicap;
      best = i;
      bestEdge = from;
    }
  }
  if (best < 0) return false;
  for (let i = bestEdge + 1; i <= count; i++) swap(patch, i, best);
  return true;
}
