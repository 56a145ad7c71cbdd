import type { BodyTable } from '../dynamics/body-table.js';
import { MOTION_STRIDE, POSE_LENGTH, PREVIOUS_POSE } from '../storage/body-layout.js';
import { withRoom } from '../storage/growth.js';

/** Each slice of a step replaces the bodies' previous poses, but `interpolate` and sensors go by the whole step. */
export class PreviousPoses {
  /** In the order of the awake list, which only grows in a step. */
  #poses = new Float64Array(0);
  #count = 0;

  /** After each slice: keeps those of the bodies that moved for the first time, and after the last puts all back. */
  follow({ awake, motion }: BodyTable, isLast: boolean): void {
    this.#poses = withRoom(this.#poses, awake.count * POSE_LENGTH);
    for (let i = 0; i < awake.count * POSE_LENGTH; i++) {
      const cell = awake.words[(i / POSE_LENGTH) | 0] * MOTION_STRIDE + PREVIOUS_POSE + (i % POSE_LENGTH);
      if (i >= this.#count) this.#poses[i] = motion.data[cell];
      else if (isLast) motion.data[cell] = this.#poses[i];
    }
    this.#count = isLast ? 0 : awake.count * POSE_LENGTH;
  }
}
