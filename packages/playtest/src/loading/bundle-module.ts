import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { type BuildFailure, build, formatMessagesSync, type Plugin } from 'esbuild';
import { checkNumbers, MisuseError } from '../misuse-error.js';
import { type Bundle, POWER_HOOK } from './bundle.js';
import { findFile } from './find-file.js';
import { startVite, throughVite } from './project-vite.js';
import { refuseEndlessLoad, startTrialThread } from './trial-load.js';

/** Leaves Drift's packages as imports, so that their internals stay apart from the game's own variables. */
const importDrift: Plugin = {
  name: 'import-drift',
  setup(bundler) {
    bundler.onResolve({ filter: /^@drift\// }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === importDrift) return undefined;
      const found = await bundler.resolve(path, { kind, resolveDir, pluginData: importDrift });
      return found.path.endsWith('.js')
        ? { path: pathToFileURL(found.path).href, external: true }
        : undefined;
    });
  },
};

/** How to load a module. */
export interface LoadOptions {
  /** How long it may take to load; 30 by default. */
  readonly hangSeconds?: number;
}

/**
 * Bundles a module as its project's Vite would load it, and makes sure that loading it ends.
 *
 * @throws {@link MisuseError} if it is missing, does not build, or never finishes loading.
 */
export async function bundleModule(
  source: string | URL,
  { trapPowers = false, hangSeconds }: LoadOptions & { trapPowers?: boolean } = {},
): Promise<Bundle> {
  checkNumbers('loadPlaytest', { hangSeconds: [hangSeconds, 'positive'] });
  const path = await findFile('module', source);
  const trial = startTrialThread();
  try {
    const bundle = await buildBundle(path, trapPowers);
    await refuseEndlessLoad(trial, bundle, hangSeconds);
    return bundle;
  } finally {
    await trial.terminate();
  }
}

async function buildBundle(path: string, trapPowers: boolean): Promise<Bundle> {
  const vite = await startVite(path).catch((cause: Error) => {
    throw new MisuseError(`The Vite configuration for ${path} does not load: ${cause.message}`, { cause });
  });
  const { env, publicDir, base } = vite.config;

  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    outfile: `${path}.bundle.js`,
    write: false,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: `node${process.versions.node}`,
    supported: { 'exponent-operator': !trapPowers },
    define: { 'import.meta.env': JSON.stringify({ ...env, DEV: false, PROD: true, SSR: true }) },
    // For CommonJS libraries that require Node's own modules.
    banner: {
      js: `const require = process.getBuiltinModule('node:module').createRequire(${JSON.stringify(path)});`,
    },
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    plugins: [importDrift, throughVite(vite)],
    logLevel: 'silent',
  })
    .catch(async ({ errors }: BuildFailure) => {
      const problems = errors.map((error) =>
        // Where a plugin threw, esbuild points at the plugin. Vite's own message points at the game.
        error.detail ? describeViteError(error.detail) : formatMessagesSync([error], { kind: 'error' })[0],
      );
      throw new MisuseError(`${path} does not build:\n\n${problems.join('\n').trimEnd()}`);
    })
    .finally(() => vite.close());

  const textOf = (extension: string): string =>
    outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '';
  const map: { sources: string[] } = JSON.parse(textOf('.js.map'));
  map.sources = map.sources.map((file) => new URL(file, pathToFileURL(path)).href);
  // `**` has been turned into calls of this helper.
  const code = textOf('.js').replace(
    /^var __pow = Math\.pow;$/m,
    `var __pow = globalThis[Symbol.for('${POWER_HOOK}')] ?? Math.pow;`,
  );
  const imports = Object.values(metafile.outputs)
    .flatMap((output) => output.imports)
    .flatMap(({ path, kind }) => (kind === 'import-statement' ? path : []));
  const name = `drift-bundle-${randomUUID()}.mjs`;
  return { path, name, code, sourceMap: JSON.stringify(map), imports, site: { publicDir, base } };
}

function describeViteError({
  message,
  id = '',
  loc,
}: Error & { id?: string; loc?: { line: number } }): string {
  return stripVTControlCharacters(id ? `${id}${loc ? `:${loc.line}` : ''}: ${message}` : message);
}
