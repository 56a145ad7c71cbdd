import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, build, formatMessages, type Loader, type Plugin, transform } from 'esbuild';
import { MisuseError } from '../misuse-error.js';
import { findFile } from './find-file.js';

/** A module and all that it imports, as plain data that a worker thread can load too. */
export interface Bundle {
  /** The module's absolute path. */
  readonly path: string;
  /** The name of its file, by which stacks show it. */
  readonly name: string;
  readonly code: string;
  readonly sourceMap: string;
}

/** Where a bundle made with `trapPowers` finds the function that stands for `**`. */
export const POWER_HOOK = 'drift.power';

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

/** Keeps `import.meta` true to each file, for games that read levels from beside their source. */
const keepImportMeta: Plugin = {
  name: 'keep-import-meta',
  setup(bundler) {
    bundler.onLoad({ filter: /\.m?[jt]s$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!/import\.meta\.(url|dirname|filename)/.test(source)) return undefined;
      const meta = { url: pathToFileURL(path).href, dirname: dirname(path), filename: path };
      const { code } = await transform(source, {
        loader: extname(path).slice(-2) as Loader,
        define: Object.fromEntries(
          Object.entries(meta).map(([key, text]) => [`import.meta.${key}`, JSON.stringify(text)]),
        ),
        sourcefile: meta.url,
        sourcemap: 'inline',
      });
      return { contents: code, loader: 'js' };
    });
  },
};

export async function bundleModule(source: string | URL, { trapPowers = false } = {}): Promise<Bundle> {
  const path = await findFile('module', source);

  const { outputFiles } = await build({
    entryPoints: [path],
    outfile: `${path}.bundle.js`,
    write: false,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: `node${process.versions.node}`,
    supported: { 'exponent-operator': !trapPowers },
    define: { 'import.meta.env': '{}' },
    // For CommonJS libraries that require Node's own modules.
    banner: {
      js: `const require = process.getBuiltinModule('node:module').createRequire(${JSON.stringify(path)});`,
    },
    sourcemap: 'external',
    sourcesContent: false,
    plugins: [importDrift, keepImportMeta],
    logLevel: 'silent',
  }).catch(async ({ errors }: BuildFailure) => {
    const messages = await formatMessages(errors, { kind: 'error' });
    throw new MisuseError(`${path} does not build:\n\n${messages.join('').trimEnd()}`);
  });

  const textOf = (extension: string): string =>
    outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '';
  const map: { sources: string[] } = JSON.parse(textOf('.js.map'));
  map.sources = map.sources.map((file) => new URL(file, pathToFileURL(path)).href);
  // `**` has been turned into calls of this helper.
  const code = textOf('.js').replace(
    /^var __pow = Math\.pow;$/m,
    `var __pow = globalThis[Symbol.for('${POWER_HOOK}')];`,
  );
  return { path, name: `drift-bundle-${randomUUID()}.mjs`, code, sourceMap: JSON.stringify(map) };
}
