import type { Recording } from '@drift/replay';

/** How many of a recording's steps are known to finish. */
export function playableTicks({ failure, ticks }: Recording): number {
  return failure?.kind === 'exception' || failure?.kind === 'hang' ? failure.tick : ticks;
}
