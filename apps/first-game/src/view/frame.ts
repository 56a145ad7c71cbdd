/** The times that one drawn frame shares, in seconds. */
export class Frame {
  /** Since the last frame. Easing runs on this. */
  dt = 0;
  /** Since the round began. Animation and sparks run on this, so that they pause and rewind with the game. */
  time = 0;
}
