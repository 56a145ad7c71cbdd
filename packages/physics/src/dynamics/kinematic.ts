import {
  COMMAND,
  COMMAND_STRIDE,
  MOTION_STRIDE,
  TARGET_REACHED,
  TARGET_SET,
  VELOCITY,
} from '../storage/body-layout.js';
import type { BodyTable } from './body-table.js';

/** Forgets a kinematic body's target, and the velocity that took it to the last one. */
export function dropTarget(bodies: BodyTable, slot: number): void {
  const command = bodies.commandTable.doubles[slot * COMMAND_STRIDE + COMMAND];
  if (command !== TARGET_SET && command !== TARGET_REACHED) return;
  bodies.commandTable.clear(slot);
  for (let i = 0; i < 6; i++) bodies.motion.doubles[slot * MOTION_STRIDE + VELOCITY + i] = 0;
}
