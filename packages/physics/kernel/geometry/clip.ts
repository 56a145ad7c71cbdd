// @compact
import { Polygon } from '../shapes/convex';
import { most, Vector } from '../storage/vector';
import { PATCH_CAPACITY, Patch, reduce } from './patch';

/** Adds the part of `incident` that lies over a face, as seen along `side` times the patch's normal. @noinline */
export function clipToFace(
  face: Polygon,
  plane: Vector,
  offset: f64,
  side: f64,
  incident: Polygon,
  radius: f64,
  patch: Patch,
): void {
  const normal = Vector.local().scaled(patch.normal, side);
  let polygon = incident;
  let spare = Polygon.local();
  for (let from = face.count - 1, to = 0; to < face.count && polygon.count > 0; from = to++) {
    const outward = Vector.local().difference(face.corner(to), face.corner(from));
    if (!cut(polygon, outward, outward.cross(outward, normal).dot(face.corner(from)), spare)) continue;
    const kept = spare;
    spare = polygon;
    polygon = kept;
  }
  for (let i = 0; i < polygon.count; i++) {
    const height = (polygon.corner(i).dot(plane) - offset) / normal.dot(plane);
    patch.add(polygon.corner(i), -0.5 * side * (height + radius), height - radius);
  }
  if (patch.count > 1) reduce(patch);
}

/** One Sutherland–Hodgman pass: writes what is behind a plane to `out`. False, with nothing written, if all is. */
function cut(polygon: Polygon, outward: Vector, offset: f64, out: Polygon): bool {
  let highest = -Infinity;
  for (let i = 0; i < polygon.count; i++) highest = most(highest, polygon.corner(i).dot(outward));
  if (highest <= offset) return false;
  let last = polygon.corner(polygon.count - 1);
  let lastHeight = last.dot(outward) - offset;
  let count = 0;
  // Only rounding could make more corners than there is room for.
  for (let i = 0; i < polygon.count && count < PATCH_CAPACITY - 6; i++) {
    const corner = polygon.corner(i);
    const height = corner.dot(outward) - offset;
    if (height > 0 !== lastHeight > 0) {
      const crossing = out.corner(count++).difference(corner, last);
      crossing.sum(last, crossing, lastHeight / (lastHeight - height));
    }
    out.corner(count).copy(corner);
    count += <i32>(height <= 0);
    last = corner;
    lastHeight = height;
  }
  out.count = count;
  return true;
}
