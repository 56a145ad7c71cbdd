import type { Recording } from '../format/recording.js';
import { filePieces } from '../format/stringify-recording.js';

/** Offers a recording as a download, by default as `<game>-<ticks>.drift.json`. It needs a browser. */
export function saveRecording(recording: Recording, fileName?: string): void {
  const file = new Blob(filePieces('saveRecording', recording), { type: 'application/json' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileName ?? `${recording.game.name}-${recording.ticks}.drift.json`;
  link.click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
