/** Why a recording was refused. */
export type RecordingErrorReason =
  'empty' | 'truncated' | 'foreign' | 'newer' | 'invalid' | 'too-large' | 'too-long' | 'other-game';

/** A recording cannot be opened or played. The message is fit to show to whoever chose the file. */
export class RecordingError extends Error {
  /** Always `'RecordingError'`. */
  override readonly name = 'RecordingError';
  /** The cause, for a program to act on. */
  readonly reason: RecordingErrorReason;

  /** Makes the error. */
  constructor(reason: RecordingErrorReason, message: string) {
    super(message);
    this.reason = reason;
  }
}
