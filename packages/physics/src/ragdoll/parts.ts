import { type Quat, quat, type Vec3, vec3 } from '@drift/math/vectors';
import type { RagdollPose, RigNode } from './posed-model.js';
import { type Bone, chooseBones } from './skeleton.js';

/** What one body of a ragdoll is made from, in the model's units. It is the same for every pose. */
export interface Part {
  readonly node: RigNode;
  /** An index among the parts, or −1. */
  readonly parent: number;
  /** The body's pose in its bone's frame. Its Y is its longest axis. */
  readonly centre: Vec3;
  readonly rotation: Quat;
  readonly halfExtents: Vec3;
  readonly isRound: boolean;
  /** Its share of the whole mass. */
  readonly share: number;
  /** How far it may swing from the pose in which it went limp, in radians. */
  readonly swing: number;
  /** For a knee or an elbow: the axis about which it folds, in its bone's frame. */
  readonly fold: Vec3 | null;
}

const TRUNK_SWING = 0.35;
const LIMB_SWING = 1.1;
/** Of a head, a hand or a foot. */
const END_SWING = 0.6;
const KNEE = /knee|shin|calf|lower.?leg|leg.?lower|(left|right)leg$/i;
const ELBOW = /elbow|fore.?arm|lower.?arm|arm.?lower/i;
const HEAD = /head|neck/i;
/** No part is thinner than this share of the longest, or it would sink into floors. */
const THINNEST = 0.06;

const known = /* @__PURE__ */ new WeakMap<object, Map<string, readonly Part[]>>();

/** Measures a model once, in its rest pose. */
export function partsOf(pose: RagdollPose, named?: readonly string[]): readonly Part[] {
  const byNames = known.get(pose.model) ?? new Map<string, readonly Part[]>();
  const key = JSON.stringify(named ?? null);
  const parts =
    byNames.get(key) ??
    measure(new (pose.constructor as new (model: object) => RagdollPose)(pose.model), named);
  known.set(pose.model, byNames.set(key, parts));
  return parts;
}

function measure(rest: RagdollPose, named?: readonly string[]): Part[] {
  const bones = chooseBones(rest, named);
  const childrenOf = (bone: Bone): Bone[] => bones.filter(({ parent }) => parent === bone);
  const isTrunk = (bone: Bone): boolean =>
    !bone.parent || childrenOf(bone).length > 1 || childrenOf(bone).some(isTrunk);
  const undos = bones.map(({ node }) => quat.conjugate(rest.rotation(node)));
  const boxes = bones.map(({ origin, points }, i) =>
    fitBox(points.map((point) => vec3.transformQuat(vec3.subtract(point, origin), undos[i]))),
  );
  const least = THINNEST * Math.max(...boxes.map(({ halfExtents }) => halfExtents[1]));
  for (const { halfExtents } of boxes) vec3.max(halfExtents, [least, least, least], halfExtents);
  // By the root of the volume, as a hand on a chest a hundred times its mass would shiver.
  const weights = boxes.map(({ halfExtents: [x, y, z] }) => Math.sqrt(x * y * z));
  const total = weights.reduce((sum, weight) => sum + weight);

  return bones.map((bone, i) => {
    const { node, parent } = bone;
    const [x, , z] = boxes[i].halfExtents;
    const isEnd =
      HEAD.test(node.name) || (childrenOf(bone).length === 0 && parent !== null && !isTrunk(parent));
    // A glTF model faces +Z: its knees fold the shin backward, and its elbows the forearm forward.
    const toward = KNEE.test(node.name) ? -1 : ELBOW.test(node.name) ? 1 : 0;
    const fold = vec3.cross(vec3.normalize(vec3.subtract(bone.origin, (parent ?? bone).origin)), [
      0,
      0,
      toward,
    ]);
    const folds = parent !== null && !isTrunk(parent) && vec3.length(fold) > 0.5;
    return {
      ...boxes[i],
      node,
      parent: parent ? bones.indexOf(parent) : -1,
      // A trunk of capsules would roll down every slope.
      isRound: !isTrunk(bone) && Math.max(x / z, z / x) < 1.6,
      share: weights[i] / total,
      swing: isTrunk(bone) ? TRUNK_SWING : isEnd ? END_SWING : LIMB_SWING,
      fold: folds ? vec3.transformQuat(vec3.normalize(fold), undos[i]) : null,
    };
  });
}

/** The smaller of two boxes round some points: along the bone's own axes, or along the line to their middle. */
function fitBox(points: readonly Vec3[]): Pick<Part, 'centre' | 'rotation' | 'halfExtents'> {
  const plain = boxAlong(points, quat.identity());
  const aimed =
    vec3.length(plain.centre) > 0
      ? boxAlong(points, quat.rotationTo([0, 1, 0], vec3.normalize(plain.centre)))
      : plain;
  const volumeOf = ({ halfExtents: [x, y, z] }: typeof plain): number => x * y * z;
  const {
    rotation,
    halfExtents: [x, y, z],
  } = volumeOf(aimed) < 0.8 * volumeOf(plain) ? aimed : plain;
  const upright: Quat =
    y >= x && y >= z
      ? [0, 0, 0, 1]
      : x >= z
        ? [0, 0, Math.SQRT1_2, Math.SQRT1_2]
        : [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
  return boxAlong(points, quat.multiply(rotation, upright));
}

function boxAlong(
  points: readonly Vec3[],
  rotation: Quat,
): Pick<Part, 'centre' | 'rotation' | 'halfExtents'> {
  const undo = quat.conjugate(rotation);
  const low: Vec3 = [Infinity, Infinity, Infinity];
  const high = vec3.negate(low);
  const turned = vec3.create();
  for (const point of points) {
    vec3.transformQuat(point, undo, turned);
    vec3.min(low, turned, low);
    vec3.max(high, turned, high);
  }
  const centre = vec3.transformQuat(vec3.lerp(low, high, 0.5), rotation);
  return { centre, rotation, halfExtents: vec3.scale(vec3.subtract(high, low), 0.5) };
}
