import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Site } from './project-files.js';

/** A module and all that it imports, as plain data that a worker thread can load too. */
export interface Bundle {
  /** The module's absolute path. */
  readonly path: string;
  /** The name of its file, by which stacks show it. */
  readonly name: string;
  readonly code: string;
  readonly sourceMap: string;
  /** What it leaves for Node to import. */
  readonly imports: readonly string[];
  readonly site: Site;
}

/** Where a bundle made with `trapPowers` finds the function that stands for `**`. */
export const POWER_HOOK = 'drift.power';

/** Calls `use` with the URL of a file that holds the bundle for that long. */
export async function withBundleFile<T>(
  { name, code }: Bundle,
  use: (url: string) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'drift-'));
  try {
    await writeFile(join(folder, name), code);
    return await use(pathToFileURL(join(folder, name)).href);
  } finally {
    await rm(folder, { recursive: true });
  }
}
