import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { type Recording, readRecording } from '@drift/replay';
import { badArgument, MisuseError } from '../misuse-error.js';
import { pathOf } from './bundle.js';

/** A recording, or the path or file URL of one. */
export type RecordingSource = string | URL | Recording;

export async function openRecording(source: RecordingSource): Promise<Recording> {
  if (typeof source !== 'string' && !(source instanceof URL)) {
    if (source?.format === 'drift-recording') return source;
    throw badArgument('playtest', 'recording', 'a recording or the path of one', source);
  }
  const path = pathOf(source);
  const isFile = await stat(path).then(
    (found) => found.isFile(),
    () => false,
  );
  if (!isFile) throw new MisuseError(`There is no recording at ${path}`);
  try {
    return await readRecording(await openAsBlob(path));
  } catch (cause) {
    throw new MisuseError(`${path}: ${(cause as Error).message}`, { cause });
  }
}

export function otherGameError({ game }: Recording, name: string): MisuseError {
  return new MisuseError(
    `The recording is of ${JSON.stringify(game.name)}, but the module is ${JSON.stringify(name)}`,
  );
}
