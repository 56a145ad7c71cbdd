import { checkRecording } from '../bad-argument.js';
import type { Recording } from './recording.js';
import { checkSize, fileBytes } from './size.js';

/** The text of a `.drift.json` file: JSON with one change or checkpoint a line, so that it diffs well. */
export function stringifyRecording(recording: Recording): string {
  checkRecording('stringifyRecording', recording);
  const { inputs, checkpoints, ...header } = recording;
  const fields = Object.entries(header)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`);
  const lists = [`"inputs": ${list(inputs)}`, `"checkpoints": ${list(checkpoints)}`];
  const text = `{\n${[...fields, ...lists].join(',\n')}\n}\n`;
  checkSize(fileBytes(text));
  return text;
}

function list(rows: readonly unknown[]): string {
  return rows.length === 0 ? '[]' : `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]`;
}
