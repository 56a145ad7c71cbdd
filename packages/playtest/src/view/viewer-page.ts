import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Recording, stringifyRecording } from '@drift/replay';
import type { Connect, Plugin } from 'vite';
import { replay } from '../replay.js';

const ENTRY = '/@drift-view/entry.js';
const RECORDING = '/@drift-view/recording.json';

const PAGE = `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><title>drift view</title></head>
<body style="background:#11141d"><script type="module" src="${ENTRY}"></script></body></html>`;

/** The failures that a replay meets again for as long as their cause is there. */
const REPEATABLE = ['exception', 'nan', 'always'];

/** Whether the rules as they are now play through the failure that the recording names. */
async function isMended(module: string, recording: Recording): Promise<boolean> {
  if (!REPEATABLE.includes(recording.failure?.kind ?? '')) return false;
  // If the rules do not load, the page says why.
  return replay(module, recording, { verify: false }).then(
    ({ failure }) => !failure,
    () => false,
  );
}

/** Serves `drift view`'s page in place of the project's own. */
export function viewerPage(module: string, view: string, recording: Recording): Plugin {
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
        } else if (await isMended(module, recording)) {
          response
            .setHeader('drift-mended', '1')
            .end(stringifyRecording({ ...recording, failure: undefined }));
        } else {
          response.end(stringifyRecording(recording));
        }
      };
      // After Vite's own check of the host, so that no other site can read the page.
      return () => server.middlewares.use(serve);
    },
  };
}
