import { DYNAMIC, MOTION_STRIDE, NONE, REST_TIME } from '../../storage/body-layout.js';
import { withRoom } from '../../storage/growth.js';
import type { IntList } from '../../storage/int-list.js';
import {
  ARM_A,
  ARM_B,
  BODY_ROW_A,
  BODY_ROW_B,
  COORDINATE,
  EQUALITY_COUNT,
  FRAME_A,
  FRAME_B,
  FREE_ROW,
  FREEDOMS,
  GAP,
  HEADER_STRIDE,
  JOINT_POSE_LENGTH,
  JOINT_STRIDE,
  MATRIX,
  MOTOR_FORCE,
  MOTOR_MAX_FORCE,
  ROWS,
  START_POSE,
  SWING_ROW,
  TABLE_ROW,
  WANTED_SPEED,
  WORK_STRIDE,
} from '../../storage/joint-layout.js';
import { multiply, rotate } from '../../storage/rotation.js';
import type { Kernel } from '../solver/kernel.js';
import { BODIES_ADDRESS, ROW_ROTATION, ROW_SHIFT } from '../solver/solver-layout.js';
import type { WorldCore } from '../world-core.js';
import { Constraints } from './constraints.js';
import { factorise, respond } from './joint-block.js';
import { JointImpulses } from './joint-impulses.js';
import { measureCoordinate, readJointPose } from './joint-pose.js';

/** Keeps the constraints of one group's joints up to date. They are solved between the kernel's stages, on its body rows. */
export class JointSolver {
  readonly impulses = new JointImpulses();
  private readonly pose = new Float64Array(JOINT_POSE_LENGTH);
  private readonly constraints = new Constraints(this.pose);

  prepare(core: WorldCore, kernel: Kernel, slots: IntList, rowOffsets: Int32Array, tier: number): void {
    const { bodies, joints } = core;
    const { graph } = joints;
    const { impulses } = this;
    impulses.count = 0;
    if (joints.count === 0) return;
    impulses.table = joints.table.data;
    impulses.memory = kernel.floats;
    impulses.softness.tune(kernel.floats, tier);
    const firstRow = kernel.words[BODIES_ADDRESS];
    for (let i = 0; i < slots.count; i++) {
      if (bodies.type(slots.values[i]) !== DYNAMIC) continue;
      for (let half = graph.first(slots.values[i]); half >= 0; half = graph.next(half)) {
        // Each joint is taken once: from A's side, unless only B is dynamic.
        if (half & 1 && bodies.type(graph.other(half)) === DYNAMIC) continue;
        const index = half >> 1;
        const b = joints.slotOfB(index);
        const header = impulses.count++ * HEADER_STRIDE;
        impulses.headers = withRoom(impulses.headers, impulses.count * HEADER_STRIDE);
        impulses.work = withRoom(impulses.work, impulses.count * WORK_STRIDE);
        impulses.headers[header + TABLE_ROW] = index * JOINT_STRIDE;
        impulses.headers[header + BODY_ROW_A] = (firstRow + rowOffsets[joints.slotOfA(index)]) >> 2;
        impulses.headers[header + BODY_ROW_B] = (firstRow + (b === NONE ? 0 : rowOffsets[b])) >> 2;
        readJointPose(core, index, impulses.work, (impulses.count - 1) * WORK_STRIDE + START_POSE);
        joints.table.touch(index);
      }
    }
    this.constraints.out = impulses.work;
    this.follow();
  }

  /** Rebuilds every joint's constraints for where the bodies have got to. */
  follow(): void {
    const { impulses, pose, constraints } = this;
    const { headers, work, table, memory } = impulses;
    for (let joint = 0; joint < impulses.count; joint++) {
      const header = joint * HEADER_STRIDE;
      const at = joint * WORK_STRIDE;
      const start = at + START_POSE;
      const row = headers[header + TABLE_ROW];
      const a = headers[header + BODY_ROW_A];
      const b = headers[header + BODY_ROW_B];
      rotate(pose, ARM_A, memory, a + ROW_ROTATION, work, start + ARM_A);
      rotate(pose, ARM_B, memory, b + ROW_ROTATION, work, start + ARM_B);
      multiply(pose, FRAME_A, memory, a + ROW_ROTATION, work, start + FRAME_A);
      multiply(pose, FRAME_B, memory, b + ROW_ROTATION, work, start + FRAME_B);
      for (let i = 0; i < 3; i++) {
        const movedA = memory[a + ROW_SHIFT + i] + pose[ARM_A + i] - work[start + ARM_A + i];
        const movedB = memory[b + ROW_SHIFT + i] + pose[ARM_B + i] - work[start + ARM_B + i];
        pose[GAP + i] = work[start + GAP + i] + movedA - movedB;
      }
      measureCoordinate(table, row, pose, table, row + COORDINATE);
      constraints.build(table, row, at + ROWS);
      respond(work, at + ROWS, constraints.count, 0, memory, a);
      respond(work, at + ROWS, constraints.count, FREEDOMS / 2, memory, b);
      factorise(work, at + ROWS, at + MATRIX, constraints.count, constraints.equalityCount);
      headers[header + EQUALITY_COUNT] = constraints.equalityCount;
      headers[header + FREE_ROW] = constraints.freeRow;
      headers[header + SWING_ROW] = constraints.swingRow;
    }
  }

  /** A motor that is getting somewhere keeps its bodies awake, however slowly it goes. */
  finish({ bodies, joints }: WorldCore): void {
    const { impulses } = this;
    const { headers, work, table } = impulses;
    for (let joint = 0; joint < impulses.count; joint++) {
      const row = headers[joint * HEADER_STRIDE + TABLE_ROW];
      const hasForceToSpare = Math.abs(table[row + MOTOR_FORCE]) < table[row + MOTOR_MAX_FORCE];
      if (headers[joint * HEADER_STRIDE + FREE_ROW] < 0 || !hasForceToSpare) continue;
      if (Math.abs(work[joint * WORK_STRIDE + WANTED_SPEED]) < 1e-3) continue;
      const a = joints.slotOfA(row / JOINT_STRIDE);
      const slot = bodies.type(a) === DYNAMIC ? a : joints.slotOfB(row / JOINT_STRIDE);
      bodies.motion.data[slot * MOTION_STRIDE + REST_TIME] = 0;
    }
  }
}
