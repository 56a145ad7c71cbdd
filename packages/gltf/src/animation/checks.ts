import type { Pose } from '../pose/pose.js';

export function checkPose(caller: string, pose: Pose, name = 'pose'): void {
  if (!pose?.chain) throw new TypeError(`${caller}: ${name} must be a Pose, got ${pose}`);
}

/** A second pose, whose values will be read beside the first's. */
export function checkOtherPose(caller: string, pose: Pose, other: Pose, name: string): void {
  checkPose(caller, other, name);
  if (other.model !== pose.model) throw new Error(`${caller}: ${name} is a Pose of another model`);
}

export function refuseNumber(
  caller: string,
  name: string,
  value: unknown,
  wanted = 'a finite number',
): never {
  throw new RangeError(`${caller}: ${name} must be ${wanted}, got ${value}`);
}
