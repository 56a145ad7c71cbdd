import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { FIND_PUBLIC_FILE } from '@tools/files';

/** Where a project's page finds the files that it names by path. */
export interface Site {
  /** Vite's `publicDir`, as an absolute path; empty if there is none. */
  readonly publicDir: string;
  /** Vite's `base`, which starts and ends with a slash. */
  readonly base: string;
}

const NETWORK_FETCH = Symbol.for('drift.networkFetch');

/** Lets `fetch` and Drift's loaders read what a page could: `file:` URLs, and paths in the public folder. */
export function serveProjectFiles({ publicDir, base }: Site): void {
  function findPublicFile(path: string): URL | undefined {
    const { pathname, protocol } = new URL(path, `page://site${base}`);
    if (!publicDir || protocol !== 'page:' || !pathname.startsWith(base)) return undefined;
    const file = new URL(`./${pathname.slice(base.length)}`, pathToFileURL(`${publicDir}/`));
    // A path on disk may hold a % that is no escape.
    return /%(?![\da-f]{2})/i.test(path) || !existsSync(file) ? undefined : file;
  }

  const networkFetch: typeof fetch = Reflect.get(fetch, NETWORK_FETCH) ?? fetch;
  const projectFetch: typeof fetch = async (source, options) => {
    const address = source instanceof Request ? source.url : String(source);
    const isPath = !/^[a-z][a-z\d+.-]*:/i.test(address);
    if (!isPath && !address.startsWith('file:')) return networkFetch(source, options);
    const file = isPath ? findPublicFile(address) : new URL(address);
    if (!file || !existsSync(file)) return new Response(`There is no file at ${address}`, { status: 404 });
    // WebAssembly.instantiateStreaming insists on the type.
    const headers = file.pathname.endsWith('.wasm') ? { 'content-type': 'application/wasm' } : undefined;
    return new Response(await readFile(file, { signal: options?.signal ?? undefined }), { headers });
  };
  globalThis.fetch = Object.assign(projectFetch, { [NETWORK_FETCH]: networkFetch });
  Reflect.set(globalThis, FIND_PUBLIC_FILE, findPublicFile);
}
