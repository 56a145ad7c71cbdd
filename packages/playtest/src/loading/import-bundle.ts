import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MisuseError } from '../misuse-error.js';
import type { Playtest } from '../playtest.js';
import type { Bundle } from './bundle.js';
import { addSourceMap, describeThrown } from './source-locations.js';
import { validatePlaytest } from './validate-playtest.js';

/** Runs a bundle. Each call gives a fresh module, with variables of its own. */
export async function importBundle({ path, name, code, sourceMap }: Bundle): Promise<Playtest> {
  addSourceMap(name, sourceMap);
  const folder = await mkdtemp(join(tmpdir(), 'drift-'));
  const finished = new AbortController();
  try {
    const file = join(folder, name);
    await writeFile(file, code);
    const loaded: Promise<{ default?: unknown }> = import(pathToFileURL(file).href).catch(
      (cause: unknown) => {
        const { message, stack } = describeThrown(cause);
        throw new MisuseError(`${path} threw as it loaded: ${message}\n${stack}`.trimEnd(), { cause });
      },
    );
    // With nothing left to wait for, Node would end without a word.
    const stuck = once(process, 'beforeExit', { signal: finished.signal }).then(() => {
      throw new MisuseError(`${path} never finished loading: it awaits a promise that nothing will settle.`);
    });
    return validatePlaytest(path, (await Promise.race([loaded, stuck])).default);
  } finally {
    finished.abort();
    await rm(folder, { recursive: true });
  }
}
