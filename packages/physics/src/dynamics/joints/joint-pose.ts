import { MOTION_STRIDE, NONE, ROTATION } from '../../storage/body-layout.js';
import {
  ANCHOR_A,
  ANCHOR_B,
  ARM_A,
  ARM_B,
  BASIS_A,
  BASIS_B,
  COORDINATE,
  DISTANCE,
  FIXED,
  FRAME_A,
  FRAME_B,
  GAP,
  JOINT_STRIDE,
  JOINT_TYPE,
  SLIDER,
} from '../../storage/joint-layout.js';
import { invert, multiply, rotate, toAngle } from '../../storage/rotation.js';
import { readCentre } from '../inertia.js';
import type { WorldCore } from '../world-core.js';

const scratch = /* @__PURE__ */ new Float64Array(6);

/** Writes a joint's pose, from where its bodies are now. */
export function readJointPose(core: WorldCore, index: number, out: Float64Array, at: number): void {
  const { bodies, joints } = core;
  const motion = bodies.motion.data;
  const table = joints.table.data;
  const row = index * JOINT_STRIDE;
  const a = joints.slotOfA(index);
  const b = joints.slotOfB(index);
  readCentre(bodies, a, scratch, 0);
  rotate(out, at + ARM_A, motion, a * MOTION_STRIDE + ROTATION, table, row + ANCHOR_A);
  multiply(out, at + FRAME_A, motion, a * MOTION_STRIDE + ROTATION, table, row + BASIS_A);
  if (b === NONE) {
    for (let i = 0; i < 3; i++) {
      scratch[3 + i] = table[row + ANCHOR_B + i];
      out[at + ARM_B + i] = 0;
    }
    for (let i = 0; i < 4; i++) out[at + FRAME_B + i] = table[row + BASIS_B + i];
  } else {
    readCentre(bodies, b, scratch, 3);
    rotate(out, at + ARM_B, motion, b * MOTION_STRIDE + ROTATION, table, row + ANCHOR_B);
    multiply(out, at + FRAME_B, motion, b * MOTION_STRIDE + ROTATION, table, row + BASIS_B);
  }
  for (let i = 0; i < 3; i++) {
    out[at + GAP + i] = scratch[i] - scratch[3 + i] + out[at + ARM_A + i] - out[at + ARM_B + i];
  }
}

/** Writes to `out[at]` the free coordinate of the joint at `table[row]`, in `pose`. */
export function measureCoordinate(
  table: Float64Array,
  row: number,
  pose: Float64Array,
  out: Float64Array,
  at: number,
): void {
  const type = table[row + JOINT_TYPE];
  invert(scratch, 0, pose, FRAME_B);
  if (type === FIXED) {
    out[at] = 0;
  } else if (type === DISTANCE) {
    out[at] = Math.sqrt(
      pose[GAP] * pose[GAP] + pose[GAP + 1] * pose[GAP + 1] + pose[GAP + 2] * pose[GAP + 2],
    );
  } else if (type === SLIDER) {
    rotate(scratch, 0, scratch, 0, pose, GAP);
    out[at] = scratch[0];
  } else {
    // The twist about X of A's frame in B's, plus the whole turns that bring it nearest the last angle.
    multiply(scratch, 0, scratch, 0, pose, FRAME_A);
    scratch[1] = scratch[3];
    toAngle(scratch, 0);
    const turns = Math.round((table[row + COORDINATE] - scratch[0]) / (2 * Math.PI));
    out[at] = scratch[0] + 2 * Math.PI * turns;
  }
}
