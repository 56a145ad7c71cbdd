import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import sirv from 'sirv';

export interface Site {
  /** Ends in a slash. */
  url: string;
  folder: string;
  close(): Promise<void>;
}

/** Serves `folder` on a free loopback port, under the path `base`. */
export async function serveFolder(folder: string, base = '/'): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    // Cross-origin isolation gives benchmarks a fine timer.
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    folder,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export interface ScriptOptions {
  /** The page's body. Default: one canvas that fills the window. */
  html?: string;
  /** More files to serve beside the page, by name. */
  files?: Record<string, string | Uint8Array>;
}

const FULL_CANVAS = '<canvas style="display:block;width:100vw;height:100vh"></canvas>';

/**
 * Bundles a module and serves a page that runs it. The page's `window.exported` is a promise of the
 * module's exports: `page.evaluate(async () => (await exported).run())`.
 */
export async function serveScript(
  entry: string | URL,
  { html = FULL_CANVAS, files = {} }: ScriptOptions = {},
): Promise<Site> {
  const folder = await mkdtemp(join(tmpdir(), 'drift-page-'));
  await build({
    entryPoints: { main: entry instanceof URL ? fileURLToPath(entry) : entry },
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    logLevel: 'silent',
  });
  const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<body style="margin:0">${html}<script>window.exported = import('./main.js')</script>`;
  for (const [name, content] of Object.entries({ 'index.html': page, ...files })) {
    await writeFile(join(folder, name), content);
  }
  const site = await serveFolder(folder);
  return { ...site, close: () => site.close().then(() => rm(folder, { recursive: true })) };
}
