import { DivergenceError, failingTick, type RecordedFailure, RecordingError } from '@drift/replay';

/** A message across the top of the panel. */
export interface Notice {
  readonly tone: 'error' | 'warning' | 'success';
  readonly title: string;
  readonly text: string;
  /** A stack or a code frame. */
  readonly detail?: string;
}

/** Takes an `Error`, anything else that was thrown, or a bundler's report with `id` and `frame`. */
export function errorNotice(title: string, error: unknown): Notice {
  if (error instanceof DivergenceError) {
    return { tone: 'warning', title: 'This game is not repeatable', text: error.message };
  }
  if (error instanceof RecordingError) return { tone: 'error', title, text: error.message };
  const { message, frame, stack } = Object(error) as Record<string, unknown>;
  const text = [message, error].find((part): part is string => typeof part === 'string');
  const detail = [frame, stack].find((part): part is string => typeof part === 'string' && part !== '');
  return { tone: 'error', title, text: text ?? 'Something that is not an Error was thrown.', detail };
}

export function failureNotice(failure: RecordedFailure, end: number): Notice {
  const { kind, message } = failure;
  const what = kind === 'exception' ? 'throws' : kind === 'hang' ? 'never returns' : `fails (${kind})`;
  return { tone: 'error', title: `Tick ${failingTick(failure, end)} ${what}`, text: message };
}
