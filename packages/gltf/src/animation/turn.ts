// Rotations from pairs of directions. `quat.rotationTo` ignores turns under 0.08°, which makes a limb tremble.
import { type Quat, quat, type Vec3, vec3 } from '@drift/math/vectors';
import type { Pose } from '../pose/pose.js';
import { normalizeQuaternion, slerp } from '../rig/interpolate.js';
import { NODE_SIZE, ROTATION } from '../rig/layout.js';

/** Directions are in line when the square of the sine between them is below this; a pose's floats tell no more. */
const IN_LINE = 1e-12;

const normal: Vec3 = [0.5, 0, 0];
const flatFrom: Vec3 = [0.5, 0, 0];
const flatTo: Vec3 = [0.5, 0, 0];
const undoParent: Quat = [0.5, 0, 0, 0];

/** The turn about a unit axis that brings `from` nearest to `to`; none if either lies along the axis. */
export function turnAbout(axis: Vec3, from: Vec3, to: Vec3, out: Quat): Quat {
  vec3.cross(axis, from, flatFrom);
  vec3.cross(axis, to, flatTo);
  if (vec3.lengthSq(flatFrom) <= IN_LINE * vec3.lengthSq(from)) return quat.identity(out);
  if (vec3.lengthSq(flatTo) <= IN_LINE * vec3.lengthSq(to)) return quat.identity(out);
  vec3.normalize(flatFrom, flatFrom);
  vec3.normalize(flatTo, flatTo);
  const cosine = vec3.dot(flatFrom, flatTo);
  const sine = vec3.dot(axis, vec3.cross(flatFrom, flatTo, flatTo));
  // tan θ/2 = sin θ / (1 + cos θ) = (1 − cos θ) / sin θ; each form is exact where the other is not.
  const along = cosine >= 0 ? sine : 1 - cosine;
  for (let k = 0; k < 3; k++) out[k] = axis[k] * along;
  out[3] = cosine >= 0 ? 1 + cosine : sine;
  return quat.normalize(out, out);
}

/** The least turn from one direction to another. */
export function swing(from: Vec3, to: Vec3, out: Quat): Quat {
  return turnAbout(normalOf(from, to, normal), from, to, out);
}

/** A unit vector along a × b; where they are in line, any that is square to `a`. */
export function normalOf(a: Vec3, b: Vec3, out: Vec3): Vec3 {
  if (areInLine(a, b)) {
    if (Math.abs(a[0]) > Math.abs(a[2])) vec3.set(-a[1], a[0], 0, out);
    else vec3.set(0, -a[2], a[1], out);
  } else {
    vec3.cross(a, b, out);
  }
  return vec3.normalize(out, out);
}

export function areInLine(a: Vec3, b: Vec3): boolean {
  return vec3.lengthSq(vec3.cross(a, b, flatFrom)) <= IN_LINE * vec3.lengthSq(a) * vec3.lengthSq(b);
}

/** Turns a node about its origin by a rotation in the space of its ancestor `top`. It overwrites `turn`. */
export function turnNode(pose: Pose, node: number, top: number, turn: Quat): void {
  const { chain, values } = pose;
  quat.conjugate(chain.orient(pose.model.rig.parents[node], top), undoParent);
  // Seen from another frame, a turn keeps its angle and takes its axis along.
  chain.mirror(vec3.transformQuat(turn, undoParent, turn));
  quat.multiply(turn, chain.rotationOf(node), turn);
  const at = node * NODE_SIZE + ROTATION;
  for (let k = 0; k < 4; k++) values[at + k] = turn[k];
  normalizeQuaternion(values, at);
  pose.isStale = true;
}

/** Notes a node's rotation, for {@link fadeTurn}. */
export function beginTurn({ values, layer }: Pose, node: number): void {
  const at = node * NODE_SIZE + ROTATION;
  for (let k = at; k < at + 4; k++) layer[k] = values[k];
}

/** Keeps the cursor's weight of what a node has turned since {@link beginTurn}. */
export function fadeTurn({ values, layer, cursor }: Pose, node: number): void {
  if (cursor.weight >= 1) return;
  const at = node * NODE_SIZE + ROTATION;
  cursor.fraction = cursor.weight;
  slerp(values, at, layer, at, values, at, cursor);
}
