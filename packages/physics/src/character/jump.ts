import { CLOSED } from './character-state.js';
import { standOn } from './forces.js';
import type { Move } from './move.js';

/** Keeps a window of a whole number of ticks from closing one early by rounding. */
const TIME_TOLERANCE = 1e-9;

/** Turns a held button into jumps: one a press, a little early or a little late, and lower if it is let go. */
export function jump(move: Move): void {
  const { character, dt } = move;
  const { settings, own, ground } = character;
  const isStillHeld = character.isJumpHeld && move.jump;
  const isPressed = move.jump && !character.isJumpHeld;
  character.isJumpHeld = move.jump;
  character.bufferLeft = isPressed ? settings.jumpBufferTime : Math.max(CLOSED, character.bufferLeft - dt);
  character.coyoteLeft = ground ? settings.coyoteTime : Math.max(CLOSED, character.coyoteLeft - dt);
  character.jumped =
    Math.min(character.bufferLeft, character.coyoteLeft) >= -TIME_TOLERANCE && settings.jumpSpeed > 0;
  if (character.jumped) {
    character.bufferLeft = character.coyoteLeft = CLOSED;
    character.canCutJump = true;
    if (ground) {
      move.ground.slot = ground.slot;
      move.ground.point.copy(move.position).add(character.foothold);
      move.footfallSpeed = settings.jumpSpeed;
      standOn(move, true);
    }
    character.jumpBase = character.carried.y;
    character.leaveGround();
    own.y = character.jumpBase + settings.jumpSpeed;
  } else if (character.canCutJump && !isStillHeld) {
    character.canCutJump = false;
    if (own.y > character.jumpBase)
      own.y = character.jumpBase + settings.jumpCut * (own.y - character.jumpBase);
  }
}
