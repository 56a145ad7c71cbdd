import { checkRecording } from '../bad-argument.js';
import type { Recording } from './recording.js';
import { inputTexts } from './row-text.js';
import { checkSize, fileBytes } from './size.js';

/** The text of a `.drift.json` file: JSON with one change or checkpoint a line, so that it diffs well. */
export function stringifyRecording(recording: Recording): string {
  return filePieces('stringifyRecording', recording).join('');
}

/** The same text in pieces, which need not all be copied into one string. */
export function filePieces(caller: string, recording: Recording): string[] {
  checkRecording(caller, recording);
  const pieces = ['{\n'];
  for (const name of Object.keys(recording) as (keyof Recording)[]) {
    if (name === 'inputs' || name === 'checkpoints') continue;
    const value = recording[name];
    if (value !== undefined) pieces.push(`${JSON.stringify(name)}: ${JSON.stringify(value)},\n`);
  }
  const list = (name: string, texts: readonly string[], end: string): void => {
    pieces.push(`"${name}": [`);
    for (const [index, text] of texts.entries()) pieces.push(index === 0 ? '\n' : ',\n', text);
    pieces.push(texts.length > 0 ? '\n]' : ']', end);
  };
  list('inputs', inputTexts(recording), ',\n');
  list(
    'checkpoints',
    recording.checkpoints.map((row) => JSON.stringify(row)),
    '\n}\n',
  );
  checkSize(pieces.reduce((bytes, piece) => bytes + fileBytes(piece), 0));
  return pieces;
}
