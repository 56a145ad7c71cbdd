import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';

const SHELLS = {
  Node: [process.execPath],
  JavaScriptCore: ['jsc', '-m'],
  SpiderMonkey: ['js102', '-m'],
};

export type Engine = keyof typeof SHELLS | 'Chromium';

export const ENGINES: readonly Engine[] = ['Node', 'Chromium', 'JavaScriptCore', 'SpiderMonkey'];

/**
 * Bundles and minifies a module, calls its default export with `argument` in another JS engine, and
 * returns the result. Both cross as JSON. The bare shells lack TextEncoder, structuredClone and URL.
 */
export async function runInEngine(
  engine: Engine,
  module: string | URL,
  argument: unknown = null,
): Promise<unknown> {
  const call = await bundleCall(module, argument);
  return JSON.parse(await (engine === 'Chromium' ? inChromium(call) : inShell(engine, call)));
}

/** An expression that calls a module's default export with `argument`, and gives the result as JSON. */
export async function bundleCall(module: string | URL, argument: unknown): Promise<string> {
  const path = module instanceof URL ? fileURLToPath(module) : module;
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    globalName: 'entry',
    write: false,
    logLevel: 'silent',
  });
  const script = outputFiles[0].text;
  const call = `JSON.stringify(entry.default(JSON.parse(${JSON.stringify(JSON.stringify(argument))})))`;
  return `(() => {${script};return ${call}})()`;
}

async function inChromium(script: string): Promise<string> {
  const { launchChromium } = await import('@tools/browser');
  const browser = await launchChromium();
  try {
    return await (await browser.newPage()).evaluate<string>(script);
  } finally {
    await browser.close();
  }
}

async function inShell(engine: keyof typeof SHELLS, call: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'drift-engine-'));
  try {
    const file = join(folder, 'main.mjs');
    await writeFile(file, `${engine === 'Node' ? 'console.log' : 'print'}(${call});`);
    const [command, ...args] = SHELLS[engine];
    return (await promisify(execFile)(command, [...args, file], { maxBuffer: 2 ** 28 })).stdout;
  } finally {
    await rm(folder, { recursive: true });
  }
}
