/** Why a save was refused. */
export type SaveErrorReason =
  | 'empty'
  | 'truncated'
  | 'foreign'
  | 'newer'
  | 'damaged'
  | 'too-large'
  | 'other-game'
  | 'other-version'
  | 'incompatible';

/** A save cannot be opened. The message is fit to show to a player, and no running game has changed. */
export class SaveError extends Error {
  /** Always `'SaveError'`. */
  override readonly name = 'SaveError';
  /** The cause, for a program to act on. */
  readonly reason: SaveErrorReason;

  /** Makes the error. */
  constructor(reason: SaveErrorReason, message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}

/** Whatever goes wrong while a file is read is the file's fault. */
export function reading<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof SaveError) throw cause;
    throw new SaveError('damaged', `This save is damaged: ${problemIn(cause)}.`, { cause });
  }
}

export function problemIn(thrown: unknown): string {
  return (thrown instanceof Error ? thrown.message : 'an error was thrown').slice(0, 300).replace(/\.$/, '');
}

/** A name from a file, short enough for a message. */
export function quote(name: string): string {
  return JSON.stringify(name.slice(0, 80));
}
