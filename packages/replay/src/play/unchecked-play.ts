import type { Recording } from '../format/recording.js';

/**
 * Says so if a recording's checkpoints stop short of its end, where agreeing with them would prove nothing.
 * Only the last second may go unchecked, as it does when a step throws.
 */
export function uncheckedPlay({
  checkpoints,
  ticks,
  tickRate,
  failure,
  start = 0,
  jumps,
}: Recording): string | null {
  const last = checkpoints.at(-1)?.[0];
  // A builder that throws or hangs leaves nothing to hash.
  if (last === undefined) {
    return failure?.tick === start ? null : 'Not verified: the recording has no checkpoints.';
  }
  const unchecked = ticks - Math.max(last, jumps?.at(-1)?.[1] ?? 0);
  const hasOnlyItsStart = last === start && unchecked > 0 && !failure;
  if (unchecked <= Math.max(1, tickRate) && !hasOnlyItsStart) return null;
  return `Not verified: the recording has no checkpoint after tick ${last}, of ${ticks}.`;
}
