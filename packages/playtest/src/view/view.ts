import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringifyRecording } from '@drift/replay';
import { type BuildFailure, context, formatMessages, type OnLoadResult, type Plugin } from 'esbuild';
import { findFile } from '../loading/find-file.js';
import { isModule, loadPlaytest } from '../loading/load-playtest.js';
import { openRecording, otherGameError, type RecordingSource } from '../loading/open-recording.js';
import { badArgument, MisuseError } from '../misuse-error.js';

/** Options of {@link view}. */
export interface ViewOptions {
  /** The port on 127.0.0.1; by default a free one. */
  readonly port?: number;
}

/** A running {@link view}. */
export interface Viewer {
  /** The page to open in a browser. */
  readonly url: string;
  /** Stops serving. */
  close(): Promise<void>;
}

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><title>drift view</title>
<style>body{margin:0;background:#11141d;color:#e9edf7;font:16px system-ui}canvas{display:block;width:100vw;height:calc(100vh - var(--drift-inspector-height,0px))}</style>
<body><script type="module" src="drift-view.js"></script>`;

const ASSETS = ['.glb', '.png', '.jpg', '.jpeg', '.webp', '.svg', '.ogg', '.mp3', '.wav'];

/**
 * Serves a page on which the inspector shows a recording, at its failing tick if it has one. The
 * module's `view` names the file that draws the game. Reloading the page picks up edits.
 *
 * @throws {@link MisuseError} if there is no view, it does not build, or @drift/inspector is not installed.
 */
export async function view(
  module: string | URL,
  source: RecordingSource,
  { port = 0 }: ViewOptions = {},
): Promise<Viewer> {
  if (!isModule(module)) throw badArgument('view', 'module', 'the path of a playtest module', module);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw badArgument('view', 'port', 'from 0 to 65535', port);
  try {
    createRequire(import.meta.url).resolve('@drift/inspector');
  } catch (cause) {
    throw new MisuseError('drift view needs @drift/inspector: add it beside @drift/playtest', { cause });
  }
  const [playtest, recording] = await Promise.all([loadPlaytest(module), openRecording(source)]);
  if (recording.game.name !== playtest.name) throw otherGameError(recording, playtest.name);
  const path = await findFile('module', module);
  if (!playtest.view)
    throw new MisuseError(`${path} names no view. Add one to its export, as in view: './view.ts'`);

  const pageScript = fileURLToPath(new URL('./view-page.js', import.meta.url));
  const viewPath = resolve(dirname(path), playtest.view);
  const entry = `import game from ${JSON.stringify(path)};
    import * as view from ${JSON.stringify(viewPath)};
    import { showRecording } from ${JSON.stringify(pageScript)};
    showRecording(game, view);`;
  const files: Record<string, OnLoadResult> = {
    'index.html': { contents: PAGE, loader: 'copy' },
    'recording.json': { contents: stringifyRecording(recording), loader: 'copy' },
    'drift-view.js': { contents: entry, resolveDir: dirname(path) },
  };

  const servedir = publicFolder(dirname(path));
  const bundler = await context({
    entryPoints: Object.keys(files).map((name) => ({ in: `drift-view:${name}`, out: name.split('.')[0] })),
    outdir: servedir ?? dirname(path),
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    sourcemap: true,
    define: { 'import.meta.env': '{}' },
    loader: Object.fromEntries(ASSETS.map((extension) => [extension, 'file'])),
    plugins: [inMemory(files)],
    logLevel: 'silent',
  });
  try {
    await bundler.rebuild();
    const server = await bundler.serve({ host: '127.0.0.1', port, servedir });
    return { url: `http://127.0.0.1:${server.port}/`, close: () => bundler.dispose() };
  } catch (cause) {
    await bundler.dispose();
    const { errors, message } = cause as BuildFailure;
    const problem = errors ? (await formatMessages(errors, { kind: 'error' })).join('').trimEnd() : message;
    throw new MisuseError(`The page for ${path} cannot be served:\n\n${problem}`, { cause });
  }
}

function inMemory(files: Record<string, OnLoadResult>): Plugin {
  const namespace = 'drift-view';
  return {
    name: namespace,
    setup(bundler) {
      bundler.onResolve({ filter: /^drift-view:/ }, ({ path }) => ({
        path: path.slice(namespace.length + 1),
        namespace,
      }));
      bundler.onLoad({ filter: /./, namespace }, ({ path }) => files[path]);
    },
  };
}

/** The `public` folder of the game's package, from which a view may fetch models, as under Vite. */
function publicFolder(folder: string): string | undefined {
  if (existsSync(join(folder, 'package.json'))) return [join(folder, 'public')].find(existsSync);
  return dirname(folder) === folder ? undefined : publicFolder(dirname(folder));
}
