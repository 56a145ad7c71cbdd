import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MisuseError } from '../misuse-error.js';
import type { Playtest } from '../playtest.js';
import type { Bundle } from './bundle.js';
import { serveProjectFiles } from './project-files.js';
import { addSourceMap, describeThrown } from './source-locations.js';
import { validatePlaytest } from './validate-playtest.js';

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

/** Runs a bundle, and returns its default export. Each call gives a fresh module, with variables of its own. */
export async function runBundle(bundle: Bundle): Promise<unknown> {
  addSourceMap(bundle.name, bundle.sourceMap);
  serveProjectFiles(bundle.site);
  const exported: { default?: unknown } = await withBundleFile(bundle, (url) =>
    import(url).catch((cause: unknown) => {
      const { message, stack } = describeThrown(cause);
      throw new MisuseError(`${bundle.path} threw as it loaded: ${message}\n${stack}`.trimEnd(), { cause });
    }),
  );
  return exported.default;
}

export async function importBundle(bundle: Bundle): Promise<Playtest> {
  return validatePlaytest(bundle.path, await runBundle(bundle));
}
