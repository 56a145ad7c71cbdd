// pnpm size: what typical programs download before they start, minified and gzipped, against budgets.
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from './packages.js';

const BUDGETS = [
  { name: '`startLoop`', kilobytes: 1.5, code: "export { startLoop } from '@drift/loop'" },
  {
    name: '`drive` with `Controls`',
    kilobytes: 8,
    code: "export { drive } from '@drift/sim'; export { Controls } from '@drift/input'",
  },
  { name: 'A lit, shadowed cube', kilobytes: 45, code: "import './samples/start/cube.page.ts'" },
  {
    name: 'All of physics, with the character',
    kilobytes: 80,
    code: "export * from '@drift/physics'",
  },
  { name: 'The first game', kilobytes: 160, code: "import '../first-game/src/main.ts'" },
];

/** Counts the entry and what it imports statically; code behind `import()` loads on demand. */
async function gzippedBytes(contents: string): Promise<number> {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: join(ROOT, 'apps/docs') },
    outdir: 'size',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const loaded = new Set(['size/stdin.js']);
  for (const file of loaded) {
    const { imports, cssBundle } = metafile.outputs[file];
    for (const { path, kind } of imports) if (kind === 'import-statement') loaded.add(path);
    if (cssBundle) loaded.add(cssBundle);
  }
  const paths = [...loaded].map((file) => resolve(file));
  return outputFiles
    .filter(({ path }) => paths.includes(path))
    .reduce((sum, file) => sum + gzipSync(file.contents, { level: 9 }).length, 0);
}

console.log('| Program | kB | Budget |\n| --- | --- | --- |');
for (const { name, kilobytes, code } of BUDGETS) {
  const size = (await gzippedBytes(code)) / 1000;
  console.log(`| ${name} | ${size.toFixed(1)} | ${kilobytes}${size > kilobytes ? ' (over)' : ''} |`);
  if (size > kilobytes) process.exitCode = 1;
}
