import { type Recording, RecordingWriter, recordedInputs } from '@drift/replay';
import {
  HASH_REVISION,
  hashFields,
  type SeatControls,
  Session,
  stateRevisions,
  type World,
} from '@drift/sim';
import { type Fault, recordedFailure } from './fault.js';
import type { Subject } from './playtest.js';
import { finishes, until } from './watchdog.js';

export interface RecordingJob {
  readonly hangSeconds: number;
  /** What the last step shows. If it hangs, it is not run again. */
  readonly fault?: Fault;
  /** By `Date.now()`. The steps that are left then get no checkpoints. */
  readonly deadline?: number;
  beforeLastStep?(world: World): void;
}

export function recordPlay(
  subject: Subject,
  inputs: Iterable<SeatControls>,
  { hangSeconds, fault, deadline = Number.POSITIVE_INFINITY, beforeLastStep }: RecordingJob,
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
      if (session.tick === writer.ticks - 1) beforeLastStep?.(session.world);
      if (session.tick === completeTicks) return;
      session.advance(controls);
      if (session.tick % writer.checkpointInterval === 0 || session.tick === completeTicks) {
        writer.checkpoint(session.tick, hashFields(session.world));
      }
      yield;
    }
  }
  try {
    if (completeTicks >= 0) finishes(until(deadline, addCheckpoints()), hangSeconds);
  } catch {
    // The game is unrepeatable or its state unreadable. The inputs are worth keeping all the same.
  }

  const failure = fault && recordedFailure(fault, Math.max(0, writer.ticks - 1));
  return { ...writer.recording(failure), revisions };
}
