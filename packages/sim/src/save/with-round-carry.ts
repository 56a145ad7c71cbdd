import type { Session } from '../session.js';
import { restoreGraph } from '../state/restore.js';
import { GraphSaver, objectsOf } from '../state/save.js';

/** Calls `read` while the session's carry is as its builder got it, though the world may since have changed it. */
export function withRoundCarry<Result>(session: Session, read: (carry: unknown) => Result): Result {
  const { carry, carried } = session.round;
  if (!carried) return read(carry);
  // The world may also have let go of objects that the carry then held.
  const present = new GraphSaver().save(objectsOf(carried));
  try {
    restoreGraph(carried);
    return read(carry);
  } finally {
    restoreGraph(present);
  }
}
