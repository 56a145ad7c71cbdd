import type { CharacterSettings } from './character-options.js';
import { mover } from './mover.js';

/** Keeps a window of a whole number of ticks from closing one early by rounding. */
const TIME_TOLERANCE = 1e-9;
const CLOSED = -1;

/** Turns a held button into jumps: one a press, a little early or a little late. */
export class JumpTiming {
  isHeld = false;
  /** Seconds for which the last press still counts. */
  bufferLeft = CLOSED;
  /** Seconds for which the last ground still counts. */
  coyoteLeft = CLOSED;
  /** Whether letting go would still cut the jump short. */
  canCut = false;
  /** The ground's upward speed at take-off, which is never cut. */
  baseSpeed = 0;

  /** Whether to take off in this move. */
  update(settings: CharacterSettings, isHeld: boolean, grounded: boolean): boolean {
    const { dt } = mover;
    this.bufferLeft =
      isHeld && !this.isHeld ? settings.jumpBufferTime : Math.max(CLOSED, this.bufferLeft - dt);
    this.coyoteLeft = grounded ? settings.coyoteTime : Math.max(CLOSED, this.coyoteLeft - dt);
    this.isHeld = isHeld;
    if (this.bufferLeft < -TIME_TOLERANCE || this.coyoteLeft < -TIME_TOLERANCE || settings.jumpSpeed === 0)
      return false;
    this.reset();
    this.canCut = true;
    return true;
  }

  reset(): void {
    this.bufferLeft = this.coyoteLeft = CLOSED;
    this.canCut = false;
  }
}
