import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import { roundConstants, splatConstants } from './constants.js';
import { orderFunctions } from './order-functions.js';
import { promoteVectors } from './promote-vectors.js';

const FLAGS = [
  '--optimizeLevel 3 --shrinkLevel 2 --enable simd --runtime stub --noAssert --use abort=',
  '--disableWarning 112 --disableWarning 201 --memoryBase 1024 --initialMemory 16 --maximumMemory 32767',
];

/** In a file that says `@compact`, whose work is rare or slight, vector arithmetic calls one copy and is not inlined. */
function shareVectorArithmetic(source: string): string {
  return source.includes('@compact')
    ? source.replace(/(?<!memory)\.(copy|difference|sum|scaled|cross|dot|length|lanes|set)\(/g, '.$1Once(')
    : source;
}

export interface Compiled {
  bytes: Uint8Array;
  /** The names of its exports, which it has by their places in this list. */
  calls: string[];
}

/** The script calls them by number, so that their names are not downloaded. */
function numberExports(module: binaryen.Module): string[] {
  const exports = Array.from({ length: module.getNumExports() }, (_, i) =>
    binaryen.getExportInfo(module.getExportByIndex(i)),
  );
  return exports.map(({ name, kind, value }, place) => {
    module.removeExport(name);
    if (kind === binaryen.ExternalMemory) module.addMemoryExport(value, String(place));
    else module.addFunctionExport(value, String(place));
    return name;
  });
}

/** Compiles kernel/, whose files hold `sources`. With `keepsNames`, a profiler can name its functions. */
export async function compile(sources: readonly string[], keepsNames: boolean): Promise<Compiled> {
  // The kernel is written as small functions, and is fast only with them inlined. Those marked `@noinline` at the end
  // of their comment are large and have several callers: copies would swell the download for little speed.
  const shared = sources.flatMap((text) => [
    ...text.matchAll(/@noinline\s*\*\/\n(?:export )?(function | {2})(\w+)/g),
  ]);
  let features: binaryen.Features = 0;
  const inlineHelpers = {
    afterCompile(module: binaryen.Module): void {
      features = module.getFeatures();
      for (const [, keyword, name] of shared) {
        binaryen.setPassArgument('no-inline', keyword === 'function ' ? `*/${name}` : `*#${name}`);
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

  let text = '';
  const flags = [...FLAGS, ...(keepsNames ? ['--debug'] : [])].join(' ').split(' ');
  const { error } = await asc.main(['kernel/index.ts', '--textFile', 'kernel.wast', ...flags], {
    stderr: process.stderr,
    readFile: (name, folder) =>
      existsSync(join(folder, name)) ? shareVectorArithmetic(readFileSync(join(folder, name), 'utf8')) : null,
    transforms: [inlineHelpers as never],
    writeFile(_name, contents) {
      text = String(contents);
    },
  });
  if (error) throw new Error('The kernel did not compile');

  const module = binaryen.parseText(roundConstants(promoteVectors(text)));
  module.setFeatures(features);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(2);
  binaryen.setAlwaysInlineMaxSize(2);
  binaryen.setOneCallerInlineMaxSize(200);
  binaryen.setLowMemoryUnused(true);
  binaryen.setDebugInfo(keepsNames);
  // The second round finds a little that the first has uncovered.
  for (let round = 0; round < 2; round++) module.optimize();
  if (!module.validate()) throw new Error('The kernel is not valid once its vectors are promoted');
  const ordered = binaryen.parseText(orderFunctions(splatConstants(module.emitText())));
  ordered.setFeatures(features);
  const calls = numberExports(ordered);
  return { bytes: ordered.emitBinary(), calls };
}
