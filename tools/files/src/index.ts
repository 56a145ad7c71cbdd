// Where a loader finds a file, in a page and in Node. Bundled into each package that imports it.

interface NodeModules {
  'node:fs/promises': {
    readFile(url: URL, options: { signal?: AbortSignal }): Promise<Uint8Array<ArrayBuffer>>;
  };
  'node:url': { pathToFileURL(path: string): URL };
}

/** Under vitest and `drift`, this global holds a function that finds a path in the project's public folder. */
export const FIND_PUBLIC_FILE = /* @__PURE__ */ Symbol.for('drift.findPublicFile');

/** Node's modules are asked for at run time, not imported, so that no bundler has to be told about them. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  const host = globalThis as { process?: { getBuiltinModule?(name: Name): NodeModules[Name] } };
  return host.process?.getBuiltinModule?.(name);
}

/** A string with no scheme is relative to the page in a browser, and a public file or a path in Node. */
export function locate(source: string | URL): URL {
  if (source instanceof URL || /^([a-z][a-z\d+.-]+:\/\/|blob:|data:)/i.test(source)) return new URL(source);
  const host = globalThis as { [FIND_PUBLIC_FILE]?(path: string): URL | undefined };
  return (
    host[FIND_PUBLIC_FILE]?.(source) ??
    nodeModule('node:url')?.pathToFileURL(source) ??
    new URL(source, globalThis.document?.baseURI ?? location.href)
  );
}
