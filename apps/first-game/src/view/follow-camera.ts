import { damp } from '@drift/loop';
import { Camera } from '@drift/render';
import type { Frame } from './frame.js';

const FOV_DEG = 55;
const ABOVE = 6;
const BEHIND = 9;
const EASING_RATE = 5;
/** Aiming this far over the player's head brings the sky into the picture. */
const AIM_ABOVE = 2.6;

// #region camera
/** Trails a player. It eases on frame time, so it is as smooth at 144 Hz as at 60, and while paused. */
export class FollowCamera extends Camera {
  /** Makes the next frame jump to its place, as after a restart or a seek. */
  shouldSnap = true;
  /** What it follows. It starts where the first player does. */
  readonly target = [0, 1.2, 7];

  follow(frame: Frame, width: number, height: number): void {
    const { position, target } = this;
    const share = this.shouldSnap ? 1 : damp(0, 1, EASING_RATE, frame.dt);
    this.shouldSnap = false;
    position[0] += share * (target[0] - position[0]);
    position[1] += share * (target[1] + ABOVE - position[1]);
    position[2] += share * (target[2] + BEHIND - position[2]);
    this.lookAt(position[0], position[1] - ABOVE + AIM_ABOVE, position[2] - BEHIND);
    // An upright phone would see only a strip, so it gets a wider lens.
    this.fovYDeg = FOV_DEG * Math.min(Math.max(Math.sqrt(height / width), 1), 1.5);
    this.updateMatrices(width / height);
  }
}
// #endregion camera
