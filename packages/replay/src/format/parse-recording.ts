import { badArgument } from '../bad-argument.js';
import { FORMAT_VERSION, MAX_RECORDING_TICKS } from './limits.js';
import type { Recording } from './recording.js';
import { RecordingError } from './recording-error.js';
import { validateRecording } from './schema.js';
import { checkSize } from './size.js';

/**
 * Opens the text of a `.drift.json` file. A byte order mark, line endings, layout and the order of
 * fields make no difference.
 *
 * @throws {@link RecordingError}, which says whether the file is cut short, foreign, newer or damaged.
 */
export function parseRecording(text: string): Recording {
  if (typeof text !== 'string') throw badArgument('parseRecording: text must be a string', text);
  checkSize(text.length);
  const data = parseJson(text.trim()); // `trim` takes a byte order mark too.
  const { format, formatVersion, ticks, start } = Object(data) as Record<string, unknown>;
  if (format !== 'drift-recording') {
    throw new RecordingError(
      'foreign',
      'This file is not a Drift recording: it is JSON, but has no "format": "drift-recording".',
    );
  }
  if (typeof formatVersion === 'number' && formatVersion > FORMAT_VERSION) {
    throw new RecordingError(
      'newer',
      `This recording is from a newer Drift: it has format ${formatVersion}, and this version reads up to format ${FORMAT_VERSION}. Update @drift/replay.`,
    );
  }
  const length =
    typeof ticks === 'number' ? ticks - (formatVersion !== 1 && typeof start === 'number' ? start : 0) : 0;
  if (length > MAX_RECORDING_TICKS) {
    throw new RecordingError(
      'too-long',
      `This recording is too long: ${length} ticks, and the limit is ${MAX_RECORDING_TICKS}.`,
    );
  }
  return validateRecording(data);
}

/**
 * Opens a dropped or chosen file, and refuses one that is too large without reading it. In Node,
 * pass `await fs.openAsBlob(path)`.
 */
export async function readRecording(file: Pick<Blob, 'size' | 'text'>): Promise<Recording> {
  if (typeof file?.text !== 'function') throw badArgument('readRecording: file must be a File or Blob', file);
  checkSize(file.size);
  return parseRecording(await file.text());
}

function parseJson(text: string): unknown {
  if (text === '') throw new RecordingError('empty', 'This file is empty, so it is not a recording.');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text[0] === '{' && endsOpen(text)) {
      throw new RecordingError(
        'truncated',
        `This recording is truncated: it stops in the middle, after ${text.length} characters. Save or copy it again.`,
      );
    }
    if (text.includes('"drift-recording"')) {
      throw new RecordingError('invalid', `This recording is damaged. ${(error as Error).message}`);
    }
    throw new RecordingError('foreign', 'This file is not a Drift recording: it is not JSON in UTF-8.');
  }
}

/** Whether the text ends before its first brace is closed. No two engines word that error alike. */
function endsOpen(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < text.length; i++) {
    const letter = text[i];
    if (inString && letter === '\n') return false; // A lost quote, not a lost end.
    if (inString && letter === '\\') i++;
    else if (letter === '"') inString = !inString;
    else if (!inString && letter === '{') depth++;
    else if (!inString && letter === '}' && --depth === 0) return false;
  }
  return true;
}
