import { openAsBlob } from 'node:fs';
import { type Recording, readRecording } from '@drift/replay';
import { badArgument, MisuseError } from '../misuse-error.js';
import { findFile } from './find-file.js';

/** A recording, or the path or file URL of one. */
export type RecordingSource = string | URL | Recording;

export async function openRecording(source: RecordingSource): Promise<Recording> {
  if (typeof source !== 'string' && !(source instanceof URL)) {
    if (source?.format === 'drift-recording') return source;
    throw badArgument('playtest', 'recording', 'a recording or the path of one', source);
  }
  const path = await findFile('recording', source);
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
