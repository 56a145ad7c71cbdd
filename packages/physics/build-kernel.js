// Compiles kernel/ to WebAssembly, and writes its bytes where the package's source can import them.
// With --names, functions keep their names for a profiler.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const OUTPUT = 'src/storage/kernel.generated.ts';
const keepsNames = process.argv.includes('--names');

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`)
    .sort();
const sources = filesIn('kernel', '.ts').map((file) => readFileSync(file, 'utf8'));
const others = [
  'build-kernel.js',
  'node_modules/assemblyscript/package.json',
  ...filesIn('src', '-layout.ts'),
];
const digest = createHash('sha256')
  .update(JSON.stringify([keepsNames, sources, others.map((file) => readFileSync(file, 'utf8'))]))
  .digest('hex');
const heading = `// Written by build-kernel.js from ${digest}.\n`;
if (existsSync(OUTPUT) && readFileSync(OUTPUT, 'utf8').startsWith(heading)) process.exit();

// Loading the compiler takes seconds.
const { default: asc } = await import('assemblyscript/asc');
const { default: binaryen } = await import('assemblyscript/binaryen');

// The kernel is written as small functions, and is fast only with them inlined. Those marked `@noinline` in their
// comment are large and have several callers: copies would swell the download for little speed.
const shared = sources.flatMap((text) => [...text.matchAll(/@noinline\s*\*\/\n(?:export )?function (\w+)/g)]);
const inlineHelpers = {
  afterCompile(module) {
    for (const [, name] of shared) {
      binaryen.setPassArgument('no-inline', `*/${name}`);
      module.runPasses(['no-inline']);
    }
    binaryen.setAlwaysInlineMaxSize(1e6);
    binaryen.setAllowInliningFunctionsWithLoops(true);
    for (let depth = 0; depth < 2; depth++) module.runPasses(['inlining-optimizing']);
    // No address wraps round, so constant offsets can move into the loads and stores.
    binaryen.setLowMemoryUnused(true);
    module.runPasses(['optimize-added-constants-propagate']);
  },
};

const flags = [
  '--optimizeLevel 2 --enable simd --runtime stub --noAssert --use abort= --disableWarning 112 --disableWarning 201',
  `--memoryBase 1024 --initialMemory 16 --maximumMemory 32767${keepsNames ? ' --debug' : ''}`,
];
let bytes;
const { error } = await asc.main(
  ['kernel/index.ts', '--outFile', 'kernel.wasm', ...flags.join(' ').split(' ')],
  {
    stderr: process.stderr,
    transforms: [inlineHelpers],
    writeFile(name, contents) {
      if (name.endsWith('.wasm')) bytes = contents;
    },
  },
);
if (error) process.exit(1);

// One character a byte: not every JS engine can decode base64, and this gzips smaller. The shift makes the
// commonest bytes, which are the smallest, printable.
const text = Array.from(bytes, (byte) => String.fromCharCode((byte + 48) & 255)).join('');
writeFileSync(OUTPUT, `${heading}export const KERNEL_TEXT: string = ${JSON.stringify(text)};\n`);
