import { type Quat, quat, type Vec3, vec3 } from '@drift/math/vectors';
import { refuseNearMisses } from '@tools/options';
import type { ModelNode } from '../data/node.js';
import { checkNumbers } from '../pose/checks.js';
import type { Pose } from '../pose/pose.js';
import { MODEL_SPACE } from '../rig/layout.js';
import { Angle } from './angle.js';
import { checkPose, refuseNumber } from './checks.js';
import { areInLine, beginTurn, fadeTurn, normalOf, swing, turnAbout, turnNode } from './turn.js';

/** Options of {@link lookAt}. */
export interface LookAtOptions {
  /** The way that the node faces when the model is at rest, in the model's space. Default `[0, 0, 1]`, glTF's front. */
  forward?: ArrayLike<number>;
  /** The axis that it turns about before it tilts, given likewise. Default `[0, 1, 0]`. */
  up?: ArrayLike<number>;
  /** The most that its gaze may leave the way that it faced, in radians. Default: no limit. */
  maxAngle?: number;
  /** From 0 (no change) to 1, to fade it in and out. Default 1. */
  weight?: number;
}

const OPTIONS = ['forward', 'up', 'maxAngle', 'weight'];
/** A target this near the node, for its size, has no direction that a pose's floats can tell. */
const ROUNDING = 1e-6;
const FRONT = [0, 0, 1];
const UP = [0, 1, 0];

// All in the space of the node's parent.
const gaze: Vec3 = [0.5, 0, 0];
const goal: Vec3 = [0.5, 0, 0];
const up: Vec3 = [0.5, 0, 0];
const aside: Vec3 = [0.5, 0, 0];
const pan: Quat = [0.5, 0, 0, 0];
const turn: Quat = [0.5, 0, 0, 0];
const limit = /* @__PURE__ */ new Angle();

/**
 * Turns a head, an eye or a turret to face `target`, a point in the model's space. It pans and then tilts,
 * so it does not roll.
 *
 * @example
 * lookAt(pose, 'head', [2, 1.5, 4], { maxAngle: 1.2 });
 */
export function lookAt(
  pose: Pose,
  node: ModelNode | string,
  target: ArrayLike<number>,
  options?: LookAtOptions,
): Pose {
  checkPose('lookAt', pose);
  const { model, chain, cursor } = pose;
  const turned = model.resolve(node);
  const { index, parent } = turned;
  checkNumbers('lookAt: target', target, 3);
  refuseNearMisses('lookAt', options, OPTIONS);
  findAxis(pose, turned, 'lookAt: forward', options?.forward ?? FRONT, gaze);
  findAxis(pose, turned, 'lookAt: up', options?.up ?? UP, up);
  limit.radians = options?.maxAngle === undefined ? Math.PI : Math.min(options.maxAngle, Math.PI);
  if (!(limit.radians >= 0)) refuseNumber('lookAt', 'maxAngle', options?.maxAngle, '0 or more');
  cursor.weight = options?.weight ?? 1;
  if (!(cursor.weight >= -Infinity)) refuseNumber('lookAt', 'weight', options?.weight, 'a number');

  vec3.subtract(target, chain.raise(pose.localTranslation(turned, goal), parent, MODEL_SPACE, true), goal);
  if (cursor.weight <= 0 || isNegligible(goal, target)) return pose;
  vec3.normalize(chain.lower(goal, parent, false), goal);
  if (limit.radians < Math.PI) holdToCone(goal, gaze, up, limit.update());

  vec3.transformQuat(gaze, turnAbout(up, gaze, goal, pan), gaze);
  beginTurn(pose, index);
  turnNode(pose, index, parent, quat.multiply(swing(gaze, goal, turn), pan, turn));
  fadeTurn(pose, index);
  return pose;
}

function isNegligible(offset: Vec3, point: ArrayLike<number>): boolean {
  return vec3.length(offset) <= ROUNDING * vec3.length(point);
}

/** Brings a unit direction to within an angle of `axis`, in place. */
function holdToCone(direction: Vec3, axis: Vec3, pole: Vec3, angle: Angle): void {
  if (vec3.dot(axis, direction) >= angle.cosine) return;
  // Straight behind, either way is as near: go round by the side, not over the top.
  if (areInLine(axis, direction)) vec3.cross(pole, axis, direction);
  vec3.cross(normalOf(axis, direction, aside), axis, aside);
  for (let k = 0; k < 3; k++) direction[k] = axis[k] * angle.cosine + aside[k] * angle.sine;
}

/** Where a direction that was fixed to the node at rest points now. */
function findAxis(pose: Pose, node: ModelNode, name: string, atRest: ArrayLike<number>, out: Vec3): void {
  checkNumbers(name, atRest, 3);
  if (vec3.lengthSq(vec3.copy(atRest, out)) === 0) throw new RangeError(`${name} must not be [0, 0, 0]`);
  pose.model.rig.restChain.lower(out, node.index, false);
  vec3.normalize(pose.chain.raise(out, node.index, node.parent, false), out);
}
