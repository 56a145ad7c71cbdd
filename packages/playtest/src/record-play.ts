import { type Recording, RecordingWriter, recordedInputs } from '@drift/replay';
import { HASH_REVISION, hashFields, type SeatControls, Session, stateRevisions } from '@drift/sim';
import type { Fault } from './fault.js';
import type { Subject } from './playtest.js';
import { finishes } from './watchdog.js';

/** Records `inputs`, whose last step shows `fault` if there is one. A step that hangs is not run again. */
export function recordPlay(
  subject: Subject,
  inputs: Iterable<SeatControls>,
  hangSeconds: number,
  fault?: Fault,
): Recording {
  const writer = new RecordingWriter({ ...subject, game: subject, revisions: {} });
  for (const controls of inputs) writer.add(controls);
  const lastStepEnds = fault?.kind !== 'hang' && fault?.kind !== 'exception';
  const completeTicks = lastStepEnds ? writer.ticks : writer.ticks - 1;
  let revisions: Record<string, number> = { hash: HASH_REVISION };

  function* addCheckpoints(): Generator<void> {
    const session = new Session(subject);
    revisions = stateRevisions(session.world);
    writer.checkpoint(0, hashFields(session.world));
    for (const controls of recordedInputs(writer.recording())) {
      if (session.tick === completeTicks) return;
      session.advance(controls);
      if (session.tick % writer.checkpointInterval === 0 || session.tick === completeTicks) {
        writer.checkpoint(session.tick, hashFields(session.world));
      }
      yield;
    }
  }
  try {
    if (completeTicks >= 0) finishes(addCheckpoints(), hangSeconds);
  } catch {
    // The game is unrepeatable or its state unreadable. The inputs are worth keeping all the same.
  }

  const failure = fault && {
    tick: Math.max(0, writer.ticks - 1),
    kind: fault.kind,
    message: fault.kind === 'exception' ? fault.name : fault.message,
  };
  return { ...writer.recording(failure), revisions };
}
