import type { RecordedFailure } from '../format/recording.js';

/** No stack is kept: it would differ between browsers, and it names the player's folders. */
export function exceptionFailure(tick: number, error: unknown): RecordedFailure {
  const isPrintable = Object(error) !== error || typeof (error as object).toString === 'function';
  return { tick, kind: 'exception', message: isPrintable ? String(error) : 'An object was thrown' };
}
