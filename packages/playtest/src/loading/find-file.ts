import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MisuseError } from '../misuse-error.js';

/** The absolute path of a file that is given by path or URL, and must exist. */
export async function findFile(
  what: 'module' | 'recording' | 'level',
  source: string | URL,
): Promise<string> {
  const path = source instanceof URL || source.startsWith('file:') ? fileURLToPath(source) : resolve(source);
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new MisuseError(`There is no ${what} at ${path}`);
  return path;
}
