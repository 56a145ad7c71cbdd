import type { InputChange, Recording } from './recording.js';

/** An `ActionMap` rounds its axes to whole multiples of this, which are a third as long as their fractions. */
const DIVISOR = 1024;
/** A shorter list is left as it reads best. */
const LEAST_TO_DIVIDE = 8;

/** A row as a file holds it. */
export type FileRow = readonly [...InputChange, divisor?: number];

/** The lines of some rows, with the commas between them. */
export function textOfRows(rows: readonly InputChange[]): string {
  return rows.map((row) => JSON.stringify(shortened(row))).join(',\n');
}

function shortened(row: InputChange): FileRow {
  const [tick, seat, channel, values] = row;
  if (row.length > 4 || typeof values === 'number' || values.length < LEAST_TO_DIVIDE) return row;
  const wholes = values.map((value) => value * DIVISOR);
  const isShorter = wholes.every(Number.isSafeInteger) && !values.every(Number.isInteger);
  return isShorter ? [tick, seat, channel, wholes, DIVISOR] : row;
}

export function rowFromFile(row: FileRow): InputChange {
  const [tick, seat, channel, values, divisor] = row;
  if (divisor === undefined) return row as InputChange;
  return [
    tick,
    seat,
    channel,
    typeof values === 'number' ? values / divisor : values.map((value) => value / divisor),
  ];
}

export function rowsOfText(text: string): InputChange[] {
  return JSON.parse(`[${text}]`).map(rowFromFile);
}

const unreadTexts = /* @__PURE__ */ new WeakMap<Recording, readonly string[]>();

/** Makes a recording's rows from their text when they are first read. Most recordings only go to a file. */
export function withInputsFrom(recording: Recording, texts: readonly string[]): Recording {
  let rows: readonly InputChange[] | undefined;
  unreadTexts.set(recording, texts);
  return Object.defineProperty(recording, 'inputs', {
    get() {
      rows ??= unreadTexts.get(recording)?.flatMap(rowsOfText);
      unreadTexts.delete(recording);
      return rows;
    },
    set(replacement) {
      rows = replacement;
      unreadTexts.delete(recording);
    },
  });
}

const ROWS_A_TEXT = 256;

/** The text of a recording's rows, in pieces. */
export function inputTexts(recording: Recording): readonly string[] {
  const unread = unreadTexts.get(recording);
  if (unread) return unread;
  const { inputs, formatVersion } = recording;
  if (formatVersion === 1) return inputs.map((row) => JSON.stringify(row));
  return Array.from({ length: Math.ceil(inputs.length / ROWS_A_TEXT) }, (_, piece) =>
    textOfRows(inputs.slice(piece * ROWS_A_TEXT, (piece + 1) * ROWS_A_TEXT)),
  );
}
