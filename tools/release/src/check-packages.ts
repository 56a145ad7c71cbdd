// pnpm check:packages: checks each package as a user would receive it.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { forEachUnpacked } from './pack.js';

interface SourceMap {
  sources: string[];
  sourcesContent?: (string | null)[];
}

async function unresolvedSources(contents: string): Promise<string[]> {
  const faults: string[] = [];
  for (const name of await readdir(join(contents, 'dist'), { recursive: true })) {
    if (!/\.(js|d\.ts)$/.test(name)) continue;
    const file = join(contents, 'dist', `${name}.map`);
    if (!existsSync(file)) {
      faults.push(`${name} has no source map`);
      continue;
    }
    const { sources, sourcesContent }: SourceMap = JSON.parse(await readFile(file, 'utf8'));
    const lost = sources.filter(
      (source, index) =>
        typeof sourcesContent?.[index] !== 'string' && !existsSync(join(dirname(file), source)),
    );
    faults.push(...lost.map((source) => `${name}.map names ${source}, which is not in the package`));
  }
  return faults;
}

await forEachUnpacked(async ({ manifest, file }, contents) => {
  const [lint, types] = await Promise.all([
    publint({ pkgDir: contents, pack: false, level: 'warning' }),
    execa('attw', [file, '--profile', 'esm-only'], {
      localDir: import.meta.dirname,
      preferLocal: true,
      reject: false,
      all: true,
    }),
  ]);
  const faults = [
    ...lint.messages.map((message) => formatMessage(message, lint.pkg)),
    ...(types.failed ? [types.all] : []),
    ...['README.md', 'LICENSE']
      .filter((name) => !existsSync(join(contents, name)))
      .map((name) => `${name} is missing`),
    ...(manifest.sideEffects === false ? [] : ['sideEffects is not false']),
    ...(await unresolvedSources(contents)),
  ];
  console.log(`${manifest.name}: ${faults.length === 0 ? 'ok' : `\n  ${faults.join('\n  ')}`}`);
  if (faults.length > 0) process.exitCode = 1;
});
