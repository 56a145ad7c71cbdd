import type { RecordedFailure, Recording } from '@drift/replay';

/** The tick at which to look at a failure: just before a step that did not finish, or else just after it. */
export function failingTick({ kind, tick }: RecordedFailure): number {
  return kind === 'exception' || kind === 'hang' ? tick : tick + 1;
}

/** How many of a recording's steps are known to finish. */
export function playableTicks({ failure, ticks }: Recording): number {
  return failure?.kind === 'exception' || failure?.kind === 'hang' ? failure.tick : ticks;
}
