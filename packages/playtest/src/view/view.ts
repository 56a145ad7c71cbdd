import { dirname, resolve } from 'node:path';
import { findFile } from '../loading/find-file.js';
import { isModule, loadPlaytest } from '../loading/load-playtest.js';
import { openRecording, otherGameError, type RecordingSource } from '../loading/open-recording.js';
import { projectConfig } from '../loading/project-vite.js';
import { badArgument, checkNames, MisuseError } from '../misuse-error.js';
import { presentFailure } from './present-failure.js';
import { viewerPage } from './viewer-page.js';

/** Options of {@link view}. */
export interface ViewOptions {
  /** The port on 127.0.0.1; by default a free one. */
  readonly port?: number;
  /** How long one step, or loading the module, may take; 5 and 30 by default. */
  readonly hangSeconds?: number;
}

/** A running {@link view}. */
export interface Viewer {
  /** The page to open in a browser. */
  readonly url: string;
  /** Stops serving. */
  close(): Promise<void>;
}

/**
 * Serves a page on which the inspector shows a recording, at its failing tick if it has one. The
 * module's `view` names the file that draws the game. The project's own Vite serves it, so it follows edits.
 *
 * @throws {@link MisuseError} if there is no view, or it does not build.
 */
export async function view(
  module: string | URL,
  source: RecordingSource,
  options: ViewOptions = {},
): Promise<Viewer> {
  checkNames('view', options, ['port', 'hangSeconds']);
  const { port = 0, hangSeconds } = options;
  if (!isModule(module)) throw badArgument('view', 'module', 'the path of a playtest module', module);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw badArgument('view', 'port', 'from 0 to 65535', port);
  const [playtest, recording] = await Promise.all([
    loadPlaytest(module, { hangSeconds }),
    openRecording(source),
  ]);
  if (recording.game.name !== playtest.name) throw otherGameError(recording, playtest.name);
  const path = await findFile('module', module);
  if (!playtest.view)
    throw new MisuseError(`${path} names no view. Add one to its export, as in view: './view.ts'`);

  const viewPath = resolve(dirname(path), playtest.view);

  const { createServer } = await import('vite');
  const config = projectConfig(path);
  const server = await createServer({
    ...config,
    base: '/',
    server: { host: '127.0.0.1', port, strictPort: true, open: false },
    plugins: [
      ...config.plugins,
      viewerPage(path, viewPath, recording, () => presentFailure(path, recording, hangSeconds)),
    ],
  });
  try {
    if (!(await server.environments.client.transformRequest(viewPath)))
      throw new Error(`${viewPath} is not there`);
    await server.listen();
    return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
  } catch (cause) {
    await server.close();
    throw new MisuseError(`The page for ${path} cannot be served:\n\n${(cause as Error).message}`, { cause });
  }
}
