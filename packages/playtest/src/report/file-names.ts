import { mkdir } from 'node:fs/promises';
import { MisuseError } from '../misuse-error.js';

/** In characters, of up to 4 bytes each: well inside the usual limit of 255 bytes. */
const LONGEST_NAME = 50;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Turns any text into a file name of letters, digits and hyphens that is not among `taken`, and adds it. */
export function uniqueName(text: string, taken: Set<string>): string {
  const words = text
    .toLowerCase()
    .normalize()
    .match(/[\p{L}\p{N}]+/gu) ?? ['unnamed'];
  const stem = [...words.join('-')].slice(0, LONGEST_NAME).join('').replace(/-$/, '');
  let name = stem;
  for (let copy = 2; taken.has(name) || RESERVED_ON_WINDOWS.test(name); copy++) name = `${stem}-${copy}`;
  taken.add(name);
  return name;
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((cause: Error) => {
    throw new MisuseError(`out must be a folder that can be written, got ${path} (${cause.message})`, {
      cause,
    });
  });
}
