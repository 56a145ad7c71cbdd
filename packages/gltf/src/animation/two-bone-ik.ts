import { type Quat, quat, type Vec3, vec3 } from '@drift/math/vectors';
import { refuseNearMisses } from '@tools/options';
import type { ModelNode } from '../data/node.js';
import { checkNumbers } from '../pose/checks.js';
import type { Pose } from '../pose/pose.js';
import { checkPose, refuseNumber } from './checks.js';
import { areInLine, beginTurn, fadeTurn, normalOf, swing, turnAbout, turnNode } from './turn.js';

/** Shoulder, elbow and hand, or hip, knee and foot. Each is below the one before; nodes between them stay stiff. */
export type Limb = readonly [root: ModelNode | string, middle: ModelNode | string, tip: ModelNode | string];

/** Options of {@link twoBoneIk}. */
export interface TwoBoneIkOptions {
  /**
   * A point in the model's space that the elbow or knee turns toward. Default: it stays bent the way that
   * it is, and a straight limb bends toward the model's front, +Z.
   */
  pole?: ArrayLike<number>;
  /** From 0 (no change) to 1, to fade it in and out. Default 1. */
  weight?: number;
}

const OPTIONS = ['pole', 'weight'];
/** As a share of the limb's length. */
const TOLERANCE = 1e-5;
/** One pass is exact, unless a bone is stretched: then the lower one changes length as it turns. */
const MAX_PASSES = 32;
const MAX_GAIN = 4;
const LEAST_TURN = 1e-6;

// All in the space of the root's parent, which is right under any scale above the limb.
const origin: Vec3 = [0.5, 0, 0];
const goal: Vec3 = [0.5, 0, 0];
const upper: Vec3 = [0.5, 0, 0];
const lower: Vec3 = [0.5, 0, 0];
const span: Vec3 = [0.5, 0, 0];
const pole: Vec3 = [0.5, 0, 0];
const axis: Vec3 = [0.5, 0, 0];
const wanted: Vec3 = [0.5, 0, 0];
const turn: Quat = [0.5, 0, 0, 0];
const lengths = { upper: 0.5, lower: 0.5, span: 0.5, goal: 0.5 };

/**
 * Inverse kinematics for an arm or a leg: turns the first two nodes so that the third is at `target`, a point
 * in the model's space. No bone stretches. Returns whether the target is in reach; if not, the limb points at it.
 *
 * @example
 * twoBoneIk(pose, ['upperleg.l', 'lowerleg.l', 'foot.l'], [x, groundY, z]);
 */
export function twoBoneIk(
  pose: Pose,
  limb: Limb,
  target: ArrayLike<number>,
  options?: TwoBoneIkOptions,
): boolean {
  checkPose('twoBoneIk', pose);
  if (!Array.isArray(limb) || limb.length !== 3)
    throw new TypeError(`twoBoneIk: limb must be three nodes, got [${limb}]`);
  const { model, chain, cursor } = pose;
  const root = model.resolve(limb[0]);
  const middle = model.resolve(limb[1]);
  const tip = model.resolve(limb[2]);
  checkBelow(pose, middle, root);
  checkBelow(pose, tip, middle);
  checkNumbers('twoBoneIk: target', target, 3);
  refuseNearMisses('twoBoneIk', options, OPTIONS);
  if (options?.pole !== undefined) checkNumbers('twoBoneIk: pole', options.pole, 3);
  cursor.weight = options?.weight ?? 1;
  if (!(cursor.weight >= -Infinity)) refuseNumber('twoBoneIk', 'weight', options?.weight, 'a number');

  const top = root.parent;
  pose.localTranslation(root, origin);
  vec3.subtract(chain.lower(vec3.copy(target, goal), top, true), origin, goal);
  if (options?.pole) vec3.subtract(chain.lower(vec3.copy(options.pole, pole), top, true), origin, pole);
  else chain.lower(vec3.set(0, 0, 1, pole), top, false);
  vec3.subtract(chain.raise(pose.localTranslation(middle, upper), middle.parent, top, true), origin, upper);

  beginTurn(pose, root.index);
  beginTurn(pose, middle.index);
  const isReached = fitSpan(pose, middle, tip, top);
  vec3.transformQuat(upper, swing(span, goal, turn), upper);
  turnNode(pose, root.index, top, turn);
  if (options?.pole) {
    turnNode(pose, root.index, top, turnAbout(vec3.normalize(goal, axis), upper, pole, turn));
  }
  cursor.weight = Math.max(cursor.weight, 0);
  fadeTurn(pose, root.index);
  fadeTurn(pose, middle.index);
  return isReached;
}

/** Bends the limb until its span is as long as the way to the goal, and says whether it could. */
function fitSpan(pose: Pose, middle: ModelNode, tip: ModelNode, top: number): boolean {
  let gain = 1;
  let lastMiss = 0;
  for (let pass = 0; ; pass++) {
    vec3.subtract(pose.chain.raise(pose.localTranslation(tip, span), tip.parent, top, true), origin, span);
    measure();
    const miss = lengths.span - lengths.goal;
    if (Math.abs(miss) <= TOLERANCE * (lengths.upper + lengths.lower)) return true;
    findBend(turn);
    if (pass === MAX_PASSES || Math.abs(turn[0]) + Math.abs(turn[1]) + Math.abs(turn[2]) < LEAST_TURN)
      return false;
    // The secant method: scale this turn by how much of its aim the last one achieved.
    const achieved = 1 - miss / lastMiss;
    if (pass > 0 && achieved > 0) gain = Math.min(gain / achieved, MAX_GAIN);
    lastMiss = miss;
    for (let k = 0; k < 3; k++) turn[k] *= gain;
    turnNode(pose, middle.index, top, turn);
  }
}

/** Small enough for its calls to be inlined, so that no length is boxed. */
function measure(): void {
  lengths.upper = vec3.length(upper);
  lengths.lower = vec3.length(vec3.subtract(span, upper, lower));
  lengths.span = vec3.length(span);
  lengths.goal = vec3.length(goal);
}

/**
 * The turn that opens or closes the joint, in the plane that it is bent in.
 * By the law of cosines, |goal|² = |upper|² + |lower|² + 2·|upper|·|lower|·cos θ.
 */
function findBend(out: Quat): Quat {
  const { upper: upperLength, lower: lowerLength } = lengths;
  if (upperLength === 0 || lowerLength === 0) return quat.identity(out);
  const exact =
    (lengths.goal * lengths.goal - upperLength * upperLength - lowerLength * lowerLength) /
    (2 * upperLength * lowerLength);
  const cosine = Math.min(Math.max(exact, -1), 1);
  const sine = Math.sqrt(1 - cosine * cosine);
  // A knee points toward the pole when the shin folds away from it.
  normalOf(upper, areInLine(upper, lower) ? vec3.negate(pole, wanted) : lower, axis);
  vec3.cross(axis, upper, wanted);
  for (let k = 0; k < 3; k++) wanted[k] = upper[k] * cosine + wanted[k] * sine;
  return turnAbout(axis, lower, wanted, out);
}

function checkBelow({ model }: Pose, node: ModelNode, ancestor: ModelNode): void {
  let above = node.parent;
  while (above > ancestor.index) above = model.rig.parents[above];
  if (above !== ancestor.index) throw new Error(`twoBoneIk: "${node.name}" is not below "${ancestor.name}"`);
}
