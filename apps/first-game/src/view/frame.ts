/** The times that one drawn frame shares, in seconds. */
export class Frame {
  /** Since the last frame. Easing and sparks run on this. */
  dt = 0;
  /** Since the round began. Animation runs on this, so that it pauses and rewinds with the game. */
  time = 0;
}
