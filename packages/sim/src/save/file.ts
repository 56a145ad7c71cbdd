import { badArgument } from '../show-value.js';
import { checkFileSize } from './allowance.js';
import { checksum } from './checksum.js';
import { SaveError } from './save-error.js';

const MAGIC = 'DRIFTSAV';
const FORMAT_VERSION = 1;
const VERSION_AT = 8;
const LENGTH_AT = 12;
const SECTIONS_AT = 16;
const WORD = 4;

/** The sections of a file, in order. The last may be left out. */
export interface Sections {
  readonly header: Uint8Array;
  /** The carry that the round was built from. */
  readonly carry: Uint8Array;
  readonly state: Uint8Array;
  readonly caches: Uint8Array | undefined;
}

/** The magic word, format and length; each section after its length; a checksum of all that. Little-endian. */
export function sealFile(sections: readonly (readonly Uint8Array[])[]): Uint8Array<ArrayBuffer> {
  const lengths = sections.map((pieces) => pieces.reduce((sum, piece) => sum + piece.length, 0));
  const length = lengths.reduce((sum, each) => sum + WORD + each, SECTIONS_AT + WORD);
  checkFileSize(length);
  const bytes = new Uint8Array(length);
  const words = new DataView(bytes.buffer);
  for (let at = 0; at < MAGIC.length; at++) bytes[at] = MAGIC.charCodeAt(at);
  words.setUint32(VERSION_AT, FORMAT_VERSION, true);
  words.setUint32(LENGTH_AT, length, true);
  let at = SECTIONS_AT;
  sections.forEach((pieces, index) => {
    words.setUint32(at, lengths[index], true);
    at += WORD;
    for (const piece of pieces) {
      bytes.set(piece, at);
      at += piece.length;
    }
  });
  words.setInt32(at, checksum(words, at), true);
  return bytes;
}

/** Takes what `fetch`, IndexedDB or `fs` gives. */
export function asBytes(caller: string, file: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === '[object ArrayBuffer]') return new Uint8Array(file);
  throw badArgument(
    caller,
    'bytes',
    'a Uint8Array or an ArrayBuffer',
    typeof file === 'string' ? 'text' : file,
  );
}

export function openFile(bytes: Uint8Array): Sections {
  if (bytes.length === 0) throw new SaveError('empty', 'This file is empty, so it is not a save.');
  if (!MAGIC.startsWith(String.fromCharCode(...bytes.subarray(0, MAGIC.length)))) {
    throw new SaveError('foreign', 'This file is not a Drift save.');
  }
  checkFileSize(bytes.length);
  if (bytes.length < SECTIONS_AT + WORD) throw truncated(bytes);
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = words.getUint32(VERSION_AT, true);
  if (version > FORMAT_VERSION) {
    throw new SaveError(
      'newer',
      `This save is from a newer version of the game: it has format ${version}, and this one reads format ${FORMAT_VERSION}.`,
    );
  }
  const length = words.getUint32(LENGTH_AT, true);
  if (length > bytes.length) throw truncated(bytes);
  const end = bytes.length - WORD;
  if (version < 1 || length < bytes.length || words.getInt32(end, true) !== checksum(words, end)) {
    throw new SaveError('damaged', 'This save is damaged: its checksum is wrong.');
  }

  const sections: Uint8Array[] = [];
  let at = SECTIONS_AT;
  while (at < end && sections.length < 4) {
    const start = at + WORD;
    at = start + words.getUint32(at, true);
    sections.push(bytes.subarray(start, at));
  }
  if (at !== end || sections.length < 3) {
    throw new SaveError('damaged', 'This save is damaged: its sections do not fit it.');
  }
  const [header, carry, state, caches] = sections;
  return { header, carry, state, caches };
}

function truncated({ length }: Uint8Array): SaveError {
  return new SaveError(
    'truncated',
    `This save is cut short: it stops after ${length} bytes. Save or copy it again.`,
  );
}
