import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { minify } from 'terser';

/** Puts in place the constants that esbuild leaves, which are those of modules with imports. The code stays readable. */
export async function foldConstants(file: string): Promise<void> {
  const { code, map } = await minify(readFileSync(file, 'utf8'), {
    module: true,
    mangle: false,
    compress: {
      defaults: false,
      evaluate: true,
      reduce_vars: true,
      collapse_vars: true,
      conditionals: true,
      booleans: true,
      pure_getters: true,
      passes: 2,
    },
    format: { beautify: true, indent_level: 2, preserve_annotations: true },
    sourceMap: {
      content: readFileSync(`${file}.map`, 'utf8'),
      url: `${basename(file)}.map`,
      includeSources: true,
    },
  });
  writeFileSync(file, foldOffsets(code as string));
  writeFileSync(`${file}.map`, map as string);
}

/** Sums the constants that end an index, as in `[row + 7 + 1]`. Spaces keep the source map true. */
function foldOffsets(code: string): string {
  return code.replace(/( \+ \d+)+(?=\])/g, (terms) => {
    const sum = terms.split('+').reduce((total, term) => total + Number(term), 0);
    return (sum === 0 ? '' : ` + ${sum}`).padEnd(terms.length);
  });
}
