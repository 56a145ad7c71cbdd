// All that geometry knows of a convex, in its own frame: the farthest point of its core, and its faces.
// @compact
import {
  BOX,
  CAPSULE,
  CYLINDER,
  HULL,
  MAX_FACE_CORNERS,
  SHAPE_CORNERS,
  SHAPE_FACE_STARTS,
  SHAPE_NORMAL_LANES,
  SHAPE_PLANES,
  SHAPE_VERTEX_LANES,
  TRIANGLE,
} from '../../src/shapes/shape-layout';
import { Vector, vectorIn } from '../storage/vector';
import { Shape } from './shape';

const RIM_CORNERS = 12;
/** A cylinder's end that leans less than this sine keeps its corners where they are, so that a rest is steady. */
const LEVEL = 0.005;

/** A triangle's normal follows its vertices. */
export const TRIANGLE_NORMAL = 3;

/** Clipping one face to another can add a corner for each of that one's. */
const POLYGON_BYTES = 8 + 24 * (2 * MAX_FACE_CORNERS + 4);

@unmanaged
export class Polygon {
  count: i32;

  @inline static local(): Polygon {
    return changetype<Polygon>(memory.data(POLYGON_BYTES, 128));
  }

  corner(index: i32): Vector {
    return vectorIn(this, 8 + 24 * index);
  }
}

/** Which of `count` vectors, stored four abreast, reaches farthest along `direction`. @noinline */
function farthestOf(lanes: usize, count: i32, direction: Vector): i32 {
  const x = f32x4.splat(<f32>direction.x);
  const y = f32x4.splat(<f32>direction.y);
  const z = f32x4.splat(<f32>direction.z);
  let farthest = f32x4.splat(-Infinity);
  let winners = i32x4.splat(0);
  for (let first = 0; first < count; first += 4, lanes += 48) {
    const reach = f32x4.add(
      f32x4.add(f32x4.mul(x, v128.load(lanes)), f32x4.mul(y, v128.load(lanes, 16))),
      f32x4.mul(z, v128.load(lanes, 32)),
    );
    winners = i32x4.max_s(winners, v128.and(i32x4.splat(first), f32x4.gt(reach, farthest)));
    farthest = f32x4.pmax(farthest, reach);
  }
  let best = f32x4.pmax(farthest, f32x4.shuffle(farthest, farthest, 2, 3, 0, 1));
  best = f32x4.pmax(best, f32x4.shuffle(best, best, 1, 0, 3, 2));
  winners = v128.and(i32x4.add(winners, i32x4(0, 1, 2, 3)), f32x4.eq(farthest, best));
  winners = i32x4.max_s(winners, i32x4.shuffle(winners, winners, 2, 3, 0, 1));
  return max(i32x4.extract_lane(winners, 0), i32x4.extract_lane(winners, 1));
}

/** The point of the core that is farthest along `direction`. It is `spare`, or one of the shape's own. */
export function support(shape: Shape, direction: Vector, spare: Vector): Vector {
  const form = shape.form;
  if (form === HULL) return shape.vertex(farthestOf(shape.array(SHAPE_VERTEX_LANES), shape.count, direction));
  if (form === TRIANGLE || form === CYLINDER) return supportOfOthers(shape, direction, spare);
  const half = shape.half;
  return spare.set(
    copysign(half.x, direction.x),
    copysign(half.y, direction.y),
    copysign(half.z, direction.z),
  );
}

/** @noinline */
function supportOfOthers(shape: Shape, direction: Vector, spare: Vector): Vector {
  if (shape.form === TRIANGLE) {
    const first = shape.vertex(0).dot(direction);
    const second = shape.vertex(1).dot(direction);
    const third = shape.vertex(2).dot(direction);
    return shape.vertex(select(2, <i32>(second > first), <i32>(third > first) & <i32>(third > second)));
  }
  const across = sqrt(direction.x * direction.x + direction.z * direction.z);
  const scale = across > 1e-100 ? shape.half.x / across : 0;
  return spare.set(direction.x * scale, copysign(shape.half.y, direction.y), direction.z * scale);
}

/** `support`, for where speed matters less than size. @noinline */
export function farthestPoint(shape: Shape, direction: Vector, out: Vector): Vector {
  return out.copy(support(shape, direction, out));
}

/** The face whose normal is nearest to `direction`. A box's go +x, −x, +y, −y, +z, −z. -1 if it has none. @noinline */
export function faceToward(shape: Shape, direction: Vector): i32 {
  const form = shape.form;
  if (form <= CAPSULE) return -1;
  if (form === HULL) return farthestOf(shape.array(SHAPE_NORMAL_LANES), shape.faceCount, direction);
  if (form === TRIANGLE) return <i32>(shape.vertex(TRIANGLE_NORMAL).dot(direction) < 0);
  let axis = 1;
  if (form === BOX) {
    axis = <i32>(abs(direction.y) > abs(direction.x));
    if (abs(direction.z) > abs(direction.at(axis))) axis = 2;
  }
  return 2 * axis + <i32>(direction.at(axis) < 0);
}

/** Writes a face's outward normal n, and returns d such that n · x = d. @noinline */
export function planeOf(shape: Shape, face: i32, normal: Vector): f64 {
  if (shape.form === HULL) {
    const plane = vectorIn(shape.array(SHAPE_PLANES), 32 * face);
    normal.copy(plane);
    return plane.at(3);
  }
  const side: f64 = 1 - 2 * (face & 1);
  if (shape.form === TRIANGLE) return normal.scaled(shape.vertex(TRIANGLE_NORMAL), side).dot(shape.vertex(0));
  normal.set(0, 0, 0).setAt(face >> 1, side);
  return shape.half.at(face >> 1);
}

/** Whether a unit `direction` is the normal of a face, rather than of an edge, a vertex or a curve. @noinline */
export function isFaceNormal(shape: Shape, direction: Vector): bool {
  const face = faceToward(shape, direction);
  if (face < 0) return false;
  const normal = Vector.local();
  planeOf(shape, face, normal);
  return normal.dot(direction) > 1 - 1e-12;
}

/** The side that is turned toward a unit `direction`, for which `face` was found: anticlockwise, or a segment. @noinline */
export function outlineOf(shape: Shape, face: i32, direction: Vector, out: Polygon): Polygon {
  const form = shape.form;
  const half = shape.half;
  if (form === HULL) {
    const starts = shape.array(SHAPE_FACE_STARTS) + (face << 2);
    const corners = shape.array(SHAPE_CORNERS) + (load<i32>(starts) << 2);
    out.count = load<i32>(starts, 4) - load<i32>(starts);
    for (let i = 0; i < out.count; i++) out.corner(i).copy(shape.vertex(load<i32>(corners + (i << 2))));
  } else if (form === TRIANGLE) {
    out.count = 3;
    for (let i = 0; i < 3; i++) out.corner(i).copy(shape.vertex(face === 0 ? i : 2 - i));
  } else if (form === BOX) {
    const axis = face >> 1;
    const u = (axis + 1) % 3;
    const v = (axis + 2) % 3;
    const side: f64 = 1 - 2 * (face & 1);
    out.count = 4;
    for (let i = 0; i < 4; i++) {
      out.corner(i).setAt(axis, side * half.at(axis));
      out.corner(i).setAt(u, <f64>(1 - ((i + 1) & 2)) * half.at(u));
      out.corner(i).setAt(v, <f64>(1 - (i & 2)) * side * half.at(v));
    }
  } else if (form === CYLINDER && abs(direction.y) > 0.7) outlineRim(shape, direction, out);
  else {
    const end = farthestPoint(shape, direction, out.corner(0));
    out.corner(1).set(end.x, -end.y, end.z);
    out.count = 2;
  }
  return out;
}

/** The first corner is the farthest point of the rim. */
function outlineRim(cylinder: Shape, direction: Vector, out: Polygon): void {
  const first = farthestPoint(cylinder, direction, out.corner(0));
  if (direction.x * direction.x + direction.z * direction.z < LEVEL * LEVEL)
    first.set(cylinder.half.x, first.y, 0);
  // Of a twelfth of a turn.
  const cosine = 0.8660254037844386;
  const sine = copysign(0.5, first.y);
  out.count = RIM_CORNERS;
  for (let i = 1; i < RIM_CORNERS; i++) {
    const last = out.corner(i - 1);
    out.corner(i).set(last.x * cosine + last.z * sine, last.y, last.z * cosine - last.x * sine);
  }
}
