// Compiles kernel/ to WebAssembly, and writes its bytes where the package's source can import them.
import { readdirSync, statSync, writeFileSync } from 'node:fs';

const OUTPUT = 'src/solver/kernel.generated.ts';
const inputs = [
  'build-kernel.js',
  'src/contacts/contact-layout.ts',
  'src/solver/solver-layout.ts',
  ...readdirSync('kernel').map((name) => `kernel/${name}`),
];
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (inputs.every((file) => changedAt(file) < changedAt(OUTPUT))) process.exit();

// Loading the compiler takes seconds.
const { default: asc } = await import('assemblyscript/asc');
const { default: binaryen } = await import('assemblyscript/binaryen');

// The kernel is written as small functions, and is fast only with them inlined. These are large and have several
// callers: copies would double the download for a few percent of speed.
const SHARED = ['sweep', 'measureMotion', 'applyImpulses', 'respond', 'storeWords', 'gatherOnce'];
const inlineHelpers = {
  afterCompile(module) {
    for (const name of SHARED) {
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

const flags =
  '--optimizeLevel 2 --enable simd --runtime stub --noAssert --use abort= --disableWarning 112 --initialMemory 1';
let bytes;
const { error } = await asc.main(['kernel/index.ts', '--outFile', 'kernel.wasm', ...flags.split(' ')], {
  stderr: process.stderr,
  transforms: [inlineHelpers],
  writeFile(_name, contents) {
    bytes = contents;
  },
});
if (error) throw error;

// One character a byte: not every JS engine can decode base64, and this gzips smaller. The shift makes the
// commonest bytes, which are the smallest, printable.
const text = String.fromCharCode(...bytes.map((byte) => byte + 48));
writeFileSync(
  OUTPUT,
  `// Written by build-kernel.js.\nexport const KERNEL_TEXT: string = ${JSON.stringify(text)};\n`,
);
