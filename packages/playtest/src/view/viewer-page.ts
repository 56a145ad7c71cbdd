import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type RecordedFailure, type Recording, stringifyRecording } from '@drift/replay';
import type { Connect, Plugin } from 'vite';

const ENTRY = '/@drift-view/entry.js';
const RECORDING = '/@drift-view/recording.json';

const PAGE = `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><title>drift view</title></head>
<body style="background:#11141d"><script type="module" src="${ENTRY}"></script></body></html>`;

/** Serves `drift view`'s page in place of the project's own. */
export function viewerPage(
  module: string,
  view: string,
  recording: Recording,
  presentFailure: () => Promise<RecordedFailure | undefined>,
): Plugin {
  const page = fileURLToPath(new URL('./view-page.js', import.meta.url));
  const [gameImport, viewImport, pageImport] = [module, view, page].map((file) =>
    JSON.stringify(file.replaceAll('\\', '/')),
  );
  return {
    name: 'drift:view',
    enforce: 'pre',
    config: ({ root = '' }) => ({
      // Apart from that of a development server which may be running beside it.
      cacheDir: join(resolve(root), 'node_modules/.vite-drift-view'),
      optimizeDeps: { entries: [module, view] },
    }),
    resolveId: (id) => (id === ENTRY ? `\0${ENTRY}` : undefined),
    load: (id) =>
      id === `\0${ENTRY}`
        ? `import game from ${gameImport};
          import * as view from ${viewImport};
          import { showRecording } from ${pageImport};
          showRecording(game, view);`
        : undefined,
    configureServer(server) {
      const serve: Connect.NextHandleFunction = async ({ url }, response, next) => {
        if (url === '/') {
          response.setHeader('content-type', 'text/html').end(await server.transformIndexHtml(url, PAGE));
        } else if (url !== RECORDING) {
          next();
        } else {
          const failure = await presentFailure();
          if (recording.failure && !failure) response.setHeader('drift-mended', '1');
          response.end(stringifyRecording({ ...recording, failure }));
        }
      };
      // After Vite's own check of the host, so that no other site can read the page.
      return () => server.middlewares.use(serve);
    },
  };
}
