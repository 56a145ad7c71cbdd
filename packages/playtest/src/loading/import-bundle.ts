import { MisuseError } from '../misuse-error.js';
import type { Playtest } from '../playtest.js';
import { type Bundle, withBundleFile } from './bundle.js';
import { serveProjectFiles } from './project-files.js';
import { addSourceMap, describeThrown } from './source-locations.js';
import { validatePlaytest } from './validate-playtest.js';

/** Runs a bundle, and returns its default export. Each call gives a fresh module, with variables of its own. */
export async function runBundle(bundle: Bundle): Promise<unknown> {
  addSourceMap(bundle);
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
