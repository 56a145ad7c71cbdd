// Two boxes have their own test, as piles are made of them: the separating axis test and the clipping each take four
// lanes at once. It follows convex-patch.ts rule for rule.
import { add, all, div, max, min, mul, plus, sub, wedge } from '../storage/lanes';
import { clamp, least, most, Vector } from '../storage/vector';
import { findOutline } from './convex-patch';
import { Pair } from './pair';
import { FACE_LIKE, narrowMargin, Patch, SEPARATION } from './patch';

/** Only so much of B is looked at, in outer radii of A, as float32 would be too coarse for more. */
const NEIGHBOURHOOD = 500;

/** A box whose inner radius is over this share of its outer one tips too slowly to slap: see `findOutline`. */
const NARROW = 0.25;

// The sets of lanes of a `Boxes`. Each has a twin one further on, which is the same with A and B exchanged.
/** B's half extents. */
const HALF = 0;
/** The centre of A, in the frame of B. */
const CENTRE = 2;
/** The separations along B's axes. */
const GAPS = 4;
/** The three axes of A in the frame of B, two apart. */
const AXES = 6;
const EDGE_GAPS = 12;
const SETS = 15;

@unmanaged
class Boxes {
  set(index: i32, lanes: v128): v128 {
    v128.store(changetype<usize>(this) + (index << 4), lanes);
    return lanes;
  }

  at(index: i32, lane: i32): f32 {
    return load<f32>(changetype<usize>(this) + (index << 4) + (lane << 2));
  }

  everywhere(index: i32, lane: i32): v128 {
    return v128.load32_splat(changetype<usize>(this) + (index << 4) + (lane << 2));
  }

  lanes(index: i32): v128 {
    return v128.load(changetype<usize>(this) + (index << 4));
  }
}

/** Sets the pair's normal, and its distance along that, and fills the patch if that is within the margin. @noinline */
export function touchBoxes(pair: Pair, patch: Patch): void {
  const boxes = changetype<Boxes>(memory.data(SETS << 4, 128));
  const relative = pair.relative;
  const middle = Vector.local();
  const halfA = boxes.set(HALF + 1, pair.a.half.lanes());
  const halfB = boxes.set(HALF, trim(pair, middle));
  const centre = boxes.set(CENTRE, Vector.local().difference(relative.origin, middle).lanes());
  const x = boxes.set(AXES, relative.axis(0).lanes());
  const y = boxes.set(AXES + 2, relative.axis(1).lanes());
  const z = boxes.set(AXES + 4, relative.axis(2).lanes());
  const xy = f32x4.shuffle(x, y, 0, 4, 1, 5);
  const row0 = boxes.set(AXES + 1, f32x4.shuffle(xy, z, 0, 1, 4, 7));
  const row1 = boxes.set(AXES + 3, f32x4.shuffle(xy, z, 2, 3, 5, 7));
  const row2 = boxes.set(AXES + 5, f32x4.shuffle(f32x4.shuffle(x, y, 2, 6, 3, 7), z, 0, 1, 6, 7));
  const centreB = boxes.set(CENTRE + 1, f32x4.neg(combine(row0, row1, row2, centre)));

  // Along each axis, the separation is the distance between centres less both boxes' reach.
  const unused = f32x4(0, 0, 0, Infinity);
  const gapsB = boxes.set(GAPS, sub(f32x4.abs(centre), add(add(halfB, unused), reach(x, y, z, halfA))));
  const gapsA = boxes.set(
    GAPS + 1,
    sub(f32x4.abs(centreB), add(add(halfA, unused), reach(row0, row1, row2, halfB))),
  );
  let widest = largest(max(gapsB, gapsA));
  pair.distance = f32x4.extract_lane(widest, 0);
  if (pair.distance > patch.margin) return;
  const edges0 = boxes.set(EDGE_GAPS, edgeGaps(boxes, row0, row1, row2, 1, 2));
  const edges1 = boxes.set(EDGE_GAPS + 1, edgeGaps(boxes, row1, row2, row0, 2, 0));
  const edges2 = boxes.set(EDGE_GAPS + 2, edgeGaps(boxes, row2, row0, row1, 0, 1));
  widest = max(widest, largest(max(max(edges0, edges1), edges2)));
  pair.distance = f32x4.extract_lane(widest, 0);
  if (pair.distance > patch.margin) return;

  const best = ctz(
    equal(gapsB, widest) |
      (equal(gapsA, widest) << 4) |
      (equal(edges0, widest) << 8) |
      (equal(edges1, widest) << 12) |
      (equal(edges2, widest) << 16),
  );
  const family = best >> 2;
  const normal = pair.normal.set(0, 0, 0);
  if (family === 0) normal.setAt(best, 1);
  else if (family === 1) normal.copy(relative.axis(best & 3));
  else {
    normal.setAt(family - 2, 1);
    normal.cross(normal, relative.axis(best & 3)).normalise();
  }
  normal.scaled(normal, copysign(1.0, normal.dot(relative.origin) - normal.dot(middle)));
  if (!narrowMargin(pair, patch)) return;
  const graze = all(<f32>-pair.slop);
  if (popcnt(above(gapsB, graze)) > 1 || popcnt(above(gapsA, graze)) > 1) return;

  const inB = normal.lanes();
  const likeB = above(f32x4.abs(inB), all(<f32>FACE_LIKE));
  const likeA = above(f32x4.abs(combine(row0, row1, row2, inB)), all(<f32>FACE_LIKE));
  if ((likeA | likeB) !== 0) {
    // Ties go to B's face, so that the choice does not flicker.
    const onA =
      likeB === 0 ||
      (likeA !== 0 && boxes.at(GAPS + 1, ctz(likeA)) > boxes.at(GAPS, ctz(likeB)) + 0.1 * pair.slop);
    clipFaces(boxes, <i32>onA, ctz(onA ? likeA : likeB), patch);
    if (onA) relative.rotate(patch.normal, patch.normal);
    for (let i = 0; i < patch.count; i++) {
      if (onA) relative.transform(patch.point(i), patch.point(i));
      else patch.point(i).sum(patch.point(i), middle, 1);
    }
  }
  if (patch.count > 0 || family < 2) return;
  patch.normal.scaled(normal, -1);
  const isNarrow =
    pair.a.innerRadius < NARROW * pair.a.outerRadius || pair.b.innerRadius < NARROW * pair.b.outerRadius;
  if (!isNarrow || !findOutline(pair, patch, true)) crossEdges(pair, family - 2, best & 3, patch);
}

/** Returns the half extents of the part of B that is near A, and writes its middle. */
function trim(pair: Pair, middle: Vector): v128 {
  const half = pair.b.half;
  const near = NEIGHBOURHOOD * pair.a.outerRadius;
  middle.set(0, 0, 0);
  if (pair.b.outerRadius < near) return half.lanes();
  const kept = Vector.local();
  for (let axis = 0; axis < 3; axis++) {
    const spare = most(half.at(axis) - near, 0);
    kept.setAt(axis, least(half.at(axis), near));
    middle.setAt(axis, clamp(pair.relative.origin.at(axis), -spare, spare));
  }
  return kept.lanes();
}

function combine(x: v128, y: v128, z: v128, weights: v128): v128 {
  const first = mul(x, f32x4.shuffle(weights, weights, 0, 0, 0, 0));
  return plus(
    plus(first, y, f32x4.shuffle(weights, weights, 1, 1, 1, 1)),
    z,
    f32x4.shuffle(weights, weights, 2, 2, 2, 2),
  );
}

function reach(x: v128, y: v128, z: v128, half: v128): v128 {
  return combine(f32x4.abs(x), f32x4.abs(y), f32x4.abs(z), half);
}

/** The largest lane, in every lane. */
function largest(lanes: v128): v128 {
  const pairs = max(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return max(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2));
}

function equal(a: v128, b: v128): i32 {
  return i32x4.bitmask(f32x4.eq(a, b));
}

function above(a: v128, b: v128): i32 {
  return i32x4.bitmask(f32x4.gt(a, b));
}

/** The separations across one edge of B and each edge of A. `own` is that axis of B, and u and v are the others. */
function edgeGaps(boxes: Boxes, own: v128, alongU: v128, alongV: v128, u: i32, v: i32): v128 {
  const half = boxes.lanes(HALF + 1);
  const slant = f32x4.abs(own);
  const reachA = plus(
    mul(f32x4.shuffle(half, half, 1, 2, 0, 3), f32x4.shuffle(slant, slant, 2, 0, 1, 3)),
    f32x4.shuffle(half, half, 2, 0, 1, 3),
    f32x4.shuffle(slant, slant, 1, 2, 0, 3),
  );
  const reachB = plus(
    mul(boxes.everywhere(HALF, u), f32x4.abs(alongV)),
    boxes.everywhere(HALF, v),
    f32x4.abs(alongU),
  );
  const apart = f32x4.abs(wedge(boxes.everywhere(CENTRE, v), alongU, boxes.everywhere(CENTRE, u), alongV));
  const squared = plus(mul(alongU, alongU), alongV, alongV);
  const gaps = div(sub(apart, add(reachA, reachB)), f32x4.sqrt(squared));
  // Edges that are all but parallel have no trustworthy axis, and need none.
  return v128.bitselect(gaps, all(-Infinity), f32x4.gt(squared, all(1e-5)));
}

/** One point, where edge i of B passes edge j of A. */
function crossEdges(pair: Pair, i: i32, j: i32, patch: Patch): void {
  const normal = pair.normal;
  const halfB = pair.b.half;
  const edge = pair.relative.axis(j);
  const onB = Vector.local().set(
    copysign(halfB.x, normal.x),
    copysign(halfB.y, normal.y),
    copysign(halfB.z, normal.z),
  );
  onB.setAt(i, 0);
  patch.normal.scaled(normal, -1);
  const between = pair.supportA(patch.normal, Vector.local());
  between.difference(between, onB);
  const cosine = edge.at(i);
  const along = (between.at(i) - cosine * between.dot(edge)) / (1 - cosine * cosine);
  onB.setAt(i, clamp(along, -halfB.at(i), halfB.at(i)));
  patch.add(onB, -0.5 * pair.distance, pair.distance);
}

/** Clips the other box's most opposed face to the face of the reference box along `axis`, in that box's frame. */
function clipFaces(boxes: Boxes, onA: i32, axis: i32, patch: Patch): void {
  const u = (1 << axis) & 3;
  const v = (1 << u) & 3;
  const side = copysign<f32>(1, boxes.at(CENTRE + onA, axis));
  const cosines = f32x4.abs(boxes.lanes(AXES + 2 * axis + (onA ^ 1)));
  const face = ctz(equal(cosines, largest(cosines)));
  const first = (1 << face) & 3;
  const second = (1 << first) & 3;
  // The incident face is m ± p ± q.
  const incident = HALF + (onA ^ 1);
  const toFace = -copysign<f32>(boxes.at(incident, face), side * boxes.at(AXES + 2 * face + onA, axis));
  const frame = changetype<Boxes>(memory.data(6 << 4, 128));
  frame.set(0, plus(boxes.lanes(CENTRE + onA), boxes.lanes(AXES + 2 * face + onA), all(toFace)));
  frame.set(1, mul(boxes.lanes(AXES + 2 * first + onA), boxes.everywhere(incident, first)));
  frame.set(2, mul(boxes.lanes(AXES + 2 * second + onA), boxes.everywhere(incident, second)));
  const surface = boxes.at(HALF + onA, axis);
  const alongP = f32x4(1, -1, -1, 1);
  const alongQ = f32x4(1, 1, -1, -1);
  const startU = onFace(frame, u, alongP, alongQ);
  const startV = onFace(frame, v, alongP, alongQ);
  const startH = sub(mul(onFace(frame, axis, alongP, alongQ), all(side)), all(surface));
  // A hair wider, so that rounding does not cut the corners of a box stacked squarely on its like.
  const limitU = plus(all(1e-5), boxes.everywhere(HALF + onA, u), all(1.000001));
  const limitV = plus(all(1e-5), boxes.everywhere(HALF + onA, v), all(1.000001));
  patch.normal.set(0, 0, 0).setAt(axis, onA ? side : -side);

  // Each edge of the incident face gives where it starts within the reference face, and where it leaves.
  const stepU = stepToNext(startU);
  const stepV = stepToNext(startV);
  const stepH = stepToNext(startH);
  const perU = div(all(1), stepU);
  const perV = div(all(1), stepV);
  const leadU = withSignOf(limitU, stepU);
  const leadV = withSignOf(limitV, stepV);
  const enters = max(
    max(all(0), mul(f32x4.neg(add(leadU, startU)), perU)),
    mul(f32x4.neg(add(leadV, startV)), perV),
  );
  const leaves = min(min(all(1), mul(sub(leadU, startU), perU)), mul(sub(leadV, startV), perV));
  const crosses = above(leaves, enters);
  for (let end = 0; end < 3; end++) {
    let wanted: i32;
    if (end < 2) {
      wanted = end === 0 ? crosses : crosses & above(all(1), leaves);
      const t = end === 0 ? enters : leaves;
      frame.set(3, plus(startU, t, stepU));
      frame.set(4, plus(startV, t, stepV));
      frame.set(5, plus(startH, t, stepH));
    } else {
      // So does each corner of the reference face that the incident face covers.
      const du = sub(frame.set(3, mul(limitU, alongP)), frame.everywhere(0, u));
      const dv = sub(frame.set(4, mul(limitV, alongQ)), frame.everywhere(0, v));
      const perArea = all(1 / (frame.at(1, u) * frame.at(2, v) - frame.at(1, v) * frame.at(2, u)));
      const p = mul(wedge(du, frame.everywhere(2, v), dv, frame.everywhere(2, u)), perArea);
      const q = mul(wedge(dv, frame.everywhere(1, u), du, frame.everywhere(1, v)), perArea);
      wanted = above(all(1), max(f32x4.abs(p), f32x4.abs(q)));
      frame.set(5, sub(mul(onFace(frame, axis, p, q), all(side)), all(surface)));
    }
    for (wanted &= above(all(<f32>patch.margin), frame.lanes(5)); wanted !== 0; wanted &= wanted - 1) {
      const point = patch.point(patch.count++);
      const separation = frame.at(5, ctz(wanted));
      point.setAt(u, frame.at(3, ctz(wanted)));
      point.setAt(v, frame.at(4, ctz(wanted)));
      point.setAt(axis, side * (surface + 0.5 * separation));
      point.setAt(SEPARATION, separation);
    }
  }
}

/** One coordinate of m + alongP·p + alongQ·q. */
function onFace(frame: Boxes, axis: i32, alongP: v128, alongQ: v128): v128 {
  return plus(
    plus(frame.everywhere(0, axis), frame.everywhere(1, axis), alongP),
    frame.everywhere(2, axis),
    alongQ,
  );
}

function stepToNext(corners: v128): v128 {
  return sub(f32x4.shuffle(corners, corners, 1, 2, 3, 0), corners);
}

function withSignOf(size: v128, sign: v128): v128 {
  return v128.or(size, v128.and(sign, i32x4.splat(1 << 31)));
}
