import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

/** Vite's watcher drops a change that comes within 50 ms of the last one to the same file. */
const QUIET_MS = 200;

/** Saves a file that a dev server watches, no sooner than a person could after seeing the last save take effect. */
export async function saveWatchedFile(path: string, text: string): Promise<void> {
  await setTimeout(QUIET_MS);
  // In one go, so that a watcher in this process never sees it empty.
  writeFileSync(path, text);
}
