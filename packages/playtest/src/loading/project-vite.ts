import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sourceMaps from 'convert-source-map';
import { type Loader, type OnLoadResult, type Plugin, transform } from 'esbuild';
import type { InlineConfig, PluginOption, ViteDevServer } from 'vite';
import { assetUrls } from './asset-urls.js';

const CONFIG_FILES = ['js', 'mjs', 'ts', 'cjs', 'mts', 'cts'].map((extension) => `vite.config.${extension}`);

/** The nearest folder above a module that has a Vite configuration or a package.json; or else its own. */
function projectFolder(module: string): string {
  for (let folder = dirname(module); dirname(folder) !== folder; folder = dirname(folder)) {
    if ([...CONFIG_FILES, 'package.json'].some((name) => existsSync(join(folder, name)))) return folder;
  }
  return dirname(module);
}

/** What points a Vite server at a module's project, and has it serve no page of the project's. */
export function projectConfig(module: string): InlineConfig & { plugins: PluginOption[] } {
  const folder = projectFolder(module);
  return {
    configFile: CONFIG_FILES.map((name) => join(folder, name)).find(existsSync) ?? false,
    // A recording comes from the released game, so that is the mode to read `.env` files in.
    mode: 'production',
    logLevel: 'silent',
    appType: 'custom',
    plugins: [
      {
        name: 'drift:project',
        enforce: 'pre',
        config(config) {
          // The command may run from any folder.
          config.root =
            config.root && isAbsolute(config.root) ? config.root : join(folder, config.root ?? '');
        },
      },
    ],
  };
}

/**
 * The project's own Vite, with no port and no watcher. It is the development pipeline, as in vitest,
 * since a build would run plugins that write or upload a release.
 */
export async function startVite(module: string): Promise<ViteDevServer> {
  const { createServer } = await import('vite');
  const config = projectConfig(module);
  return createServer({
    ...config,
    server: { middlewareMode: true, hmr: false, ws: false, watch: null, preTransformRequests: false },
    ssr: { external: true },
    environments: { ssr: { dev: { moduleRunnerTransform: false } } },
    plugins: [
      assetUrls(),
      ...config.plugins,
      {
        name: 'drift:no-page',
        configResolved({ environments }) {
          Object.assign(environments.client.optimizeDeps, { noDiscovery: true, include: [] });
        },
      },
    ],
  });
}

/** Has esbuild take the project's files from Vite, so that its aliases, plugins and special imports apply. */
export function throughVite({ environments: { ssr } }: ViteDevServer): Plugin {
  async function load(id: string, file: string | undefined): Promise<OnLoadResult> {
    const { code = '', map } = (await ssr.transformRequest(id)) ?? {};
    if (!file) return { contents: code, resolveDir: ssr.config.root };
    const ownMap = map?.mappings && { ...map, sources: [pathToFileURL(file).href], sourcesContent: [] };
    const contents = ownMap ? `${code}\n${sourceMaps.fromObject(ownMap).toComment()}` : code;
    return { contents: await pinImportMeta(contents, file), resolveDir: dirname(file) };
  }

  return {
    name: 'through-vite',
    setup(bundler) {
      // Vite has turned each import that it knows into a URL. It leaves libraries to esbuild.
      bundler.onResolve({ filter: /^\// }, async ({ path, kind }) => {
        if (kind === 'entry-point') return undefined;
        const id = path.startsWith('/@id/')
          ? path.slice('/@id/'.length).replace('__x00__', '\0')
          : (await ssr.pluginContainer.resolveId(path))?.id;
        if (!id) return undefined;
        const [file] = id.split('?');
        return !id.includes('\0') && existsSync(file)
          ? { path: file, suffix: id.slice(file.length) }
          : { path: id.replace('\0', ''), namespace: 'virtual', pluginData: id };
      });
      bundler.onLoad({ filter: /./, namespace: 'virtual' }, ({ pluginData }) => load(pluginData, undefined));
      bundler.onLoad({ filter: /./, namespace: 'file' }, async ({ path, suffix }) => {
        const isLibrary = /[\\/]node_modules[\\/].*\.([cm]?js|json)$/.test(path + suffix);
        // Vite takes paths for URLs, so it cannot open one that holds these.
        if (!isLibrary && !/[#?]/.test(path)) return load(path.replaceAll('\\', '/') + suffix, path);
        const loader = /\.m?([jt]s)$/.exec(path)?.[1] as Loader | undefined;
        return (
          loader && { contents: await pinImportMeta(await readFile(path, 'utf8'), path, loader), loader }
        );
      });
    },
  };
}

/** Keeps `import.meta` true to each file, for games that read levels from beside their source. */
async function pinImportMeta(code: string, file: string, loader: Loader = 'js'): Promise<string> {
  if (!/import\.meta\.(url|dirname|filename)/.test(code)) return code;
  const meta = { url: pathToFileURL(file).href, dirname: dirname(file), filename: file };
  const define = Object.fromEntries(
    Object.entries(meta).map(([key, text]) => [`import.meta.${key}`, JSON.stringify(text)]),
  );
  return (await transform(code, { loader, define, sourcefile: meta.url, sourcemap: 'inline' })).code;
}
