// Compiles kernel/ to WebAssembly, and writes it where the package's source can import it.
// With --names, functions keep their names for a profiler.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeText } from './write-text.js';

const OUTPUT = 'src/storage/kernel.generated.ts';
const keepsNames = process.argv.includes('--names');

const read = (file: string): string => readFileSync(file, 'utf8');
const readAll = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => read(`${folder}/${name}`));

const sources = readAll('kernel', '.ts');
const others = [
  readAll('build', '.ts'),
  readAll('src', '-layout.ts'),
  readAll('src', 'kernel-text.ts'),
  read('node_modules/assemblyscript/package.json'),
];
const digest = createHash('sha256')
  .update(JSON.stringify([keepsNames, sources, others]))
  .digest('hex');
const heading = `// Written by build/build-kernel.ts from ${digest}.\n`;
if (!existsSync(OUTPUT) || !read(OUTPUT).startsWith(heading)) {
  // Loading the compiler takes seconds.
  const { compile } = await import('./compile.js');
  writeFileSync(OUTPUT, heading + writeText(await compile(sources, keepsNames)));
}
