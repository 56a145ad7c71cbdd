import { MAX_RECORDING_BYTES } from './limits.js';
import { RecordingError } from './recording-error.js';

/** The size of `text` in a UTF-8 file, counted high rather than low for letters beyond ASCII. */
export function fileBytes(text: string): number {
  return text.length + 2 * (text.match(/[\u0080-\uffff]/g)?.length ?? 0);
}

export function checkSize(bytes: number): void {
  if (bytes <= MAX_RECORDING_BYTES) return;
  throw new RecordingError(
    'too-large',
    `This recording is too large: ${Math.ceil(bytes / 1e6)} MB, and the limit is ${MAX_RECORDING_BYTES / 1e6} MB.`,
  );
}
