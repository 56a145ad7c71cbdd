import { MOTION_STRIDE, NONE, ROTATION } from '../../storage/body-layout.js';
import { ANCHOR_A, ANCHOR_B, JOINT_STRIDE } from '../../storage/joint-layout.js';
import { rotate } from '../../storage/rotation.js';
import { readCentre } from '../inertia.js';
import type { WorldCore } from '../world-core.js';

const parts = /* @__PURE__ */ new Float64Array(6);

/** Writes where a joint holds A (`side` 0) or B (1), in world space. */
export function readAnchor(
  { bodies, joints }: WorldCore,
  index: number,
  side: 0 | 1,
  out: Record<number, number>,
): void {
  const table = joints.table.doubles;
  const anchor = index * JOINT_STRIDE + (side ? ANCHOR_B : ANCHOR_A);
  const slot = side ? joints.slotOfB(index) : joints.slotOfA(index);
  if (slot !== NONE) {
    readCentre(bodies, slot, parts, 0);
    rotate(parts, 3, bodies.motion.doubles, slot * MOTION_STRIDE + ROTATION, table, anchor);
  }
  for (let i = 0; i < 3; i++) out[i] = slot === NONE ? table[anchor + i] : parts[i] + parts[3 + i];
}
