import type { RecordedFailure } from './recording.js';

/**
 * The tick at which a failure can be seen: just before a step that did not finish, or else just after it.
 *
 * @param end The last tick that there is. A world that is wrong as built has taken no step.
 */
export function failingTick({ kind, tick }: Pick<RecordedFailure, 'kind' | 'tick'>, end: number): number {
  return Math.min(kind === 'exception' || kind === 'hang' ? tick : tick + 1, end);
}
