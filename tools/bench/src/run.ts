// Runs every `bench/*.bench.ts` whose path contains one of the arguments, each in a process of its own.
// With --check, a missed target is a failure: for figures that do not depend on the machine.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { cpus } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { glob } from 'tinyglobby';
import type { Row } from './report.js';
import { isMet, table } from './table.js';

const filters = process.argv.slice(2).filter((word) => word !== '--check');
const all = (await glob('{packages,apps}/*/bench/*.bench.ts')).sort();
const chosen = all.filter((file) => filters.length === 0 || filters.some((part) => file.includes(part)));
if (chosen.length === 0)
  throw new Error(`No benchmark matches ${filters.join(' ')}. There are:\n${all.join('\n')}`);

const rows: Row[] = [];
for (const file of chosen) {
  console.error(`Running ${file}`);
  // Built beside its source, so that packages and import.meta.url resolve as they do there. tsx
  // would wrap every closure to keep its name, which costs time and memory.
  const outfile = file.replace(/\.ts$/, '.generated.js');
  await build({
    entryPoints: [file],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    alias: { '@tools/bench': join(import.meta.dirname, 'index.ts') },
  });
  const child = fork(join(process.cwd(), outfile), {
    cwd: dirname(dirname(file)),
    execArgv: ['--expose-gc', '--import', 'tsx'],
  });
  child.on('message', (row) => rows.push(row as Row));
  const [code] = await once(child, 'close');
  await rm(outfile);
  if (code !== 0) {
    console.error(`${file} failed`);
    process.exitCode = 1;
  }
}
console.log(`\n${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n\n${table(rows)}`);
if (process.argv.includes('--check') && !rows.every(isMet)) process.exitCode = 1;
