import { refuseNearMisses } from '@tools/options';
import { checkMask } from '../pose/checks.js';
import type { BlendOptions, Pose } from '../pose/pose.js';
import { checkOtherPose, checkPose, refuseNumber } from './checks.js';

const OPTIONS = ['mask'];

/**
 * Cross-fades `pose` toward another of the same model, such as a ragdoll's or a layer that is itself a
 * blend. `weight` is clamped to 0 (no change) and 1 (a copy).
 *
 * @example
 * blendPose(pose.set('StandUp', time, { loop: false }), fallen, 1 - time / 0.3);
 */
export function blendPose(
  pose: Pose,
  other: Pose,
  weight: number,
  options?: Pick<BlendOptions, 'mask'>,
): Pose {
  checkPose('blendPose', pose);
  checkOtherPose('blendPose', pose, other, 'other');
  if (!(weight >= -Infinity)) refuseNumber('blendPose', 'weight', weight, 'a number');
  refuseNearMisses('blendPose', options, OPTIONS);
  checkMask('blendPose', options, pose.model);
  pose.cursor.weight = weight;
  pose.mix(other.values, options?.mask);
  return pose;
}
