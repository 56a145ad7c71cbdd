// Builds the package in the current folder to what its `exports` and `bin` name.
// Usage: build-package [--js] [--split] [--shorten] [--hide <global>]... [--external <import>]... [--credit <package>]... [more entries]
// --js skips the types. --external leaves an import as it is written, and --credit adds the licence of a
// package whose code arrives by another way than an import.
// --shorten gives short names to the members that inner-names.ts finds, and lists them in dist/short-names.json.
// It also folds constants.
// Bundlers split code by module, so a further entry can load later than the rest of its package. --split makes
// one of each module that index.ts exports from.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { licenceNotices } from './licence-notices.js';

interface Manifest {
  name: string;
  exports: Record<string, string | Record<string, string>>;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

const { values, positionals } = parseArgs({
  options: {
    js: { type: 'boolean' },
    split: { type: 'boolean' },
    shorten: { type: 'boolean' },
    hide: { type: 'string', multiple: true, default: [] },
    external: { type: 'string', multiple: true, default: [] },
    'stand-ins': { type: 'string' },
    credit: { type: 'string', multiple: true, default: [] },
  },
  allowPositionals: true,
});
const manifest: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));

const entries = [...Object.values(manifest.exports), ...Object.values(manifest.bin ?? {})]
  .flatMap((target) => (typeof target === 'string' ? target : Object.values(target)))
  .filter((file) => /^(\.\/)?dist\/.*\.js$/.test(file))
  .map((file) => file.replace('dist/', 'src/').replace(/\.js$/, '.ts'));

const exported = readFileSync('src/index.ts', 'utf8').matchAll(/^export \{[^}]*\} from '\.\/(.*)\.js'/gm);
const parts = values.split ? Array.from(exported, ([, path]) => `src/${path}.ts`) : [];

const entryPoints = [...new Set([...entries, ...positionals, ...parts])];

// Loading TypeScript takes longer than all of a `--js` build.
const program = values.js ? undefined : (await import('./declarations.js')).compileDeclarations();
const shortened = program && values.shorten ? (await import('./inner-names.js')).innerNames(program) : [];

// With `--stand-ins <scope>`, each stand-ins/<name>.cjs is bundled in place of the package <scope>/<name>.
const scope = values['stand-ins'];
const standIns = (scope ? readdirSync('stand-ins') : []).filter((file) => file.endsWith('.cjs'));

const { metafile, mangleCache } = await build({
  alias: Object.fromEntries(standIns.map((file) => [`${scope}/${file.slice(0, -4)}`, `./stand-ins/${file}`])),
  entryPoints,
  outdir: 'dist',
  outbase: 'src',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'neutral',
  mainFields: ['module', 'main'],
  target: 'es2022',
  loader: { '.wasm': 'binary' },
  // Keeps bundled code from taking a path meant for one platform.
  define: Object.fromEntries(values.hide.map((name) => [name, 'undefined'])),
  external: [
    'node:*',
    ...values.external,
    ...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  ],
  // Inlines the named offsets of flat arrays, which engines would otherwise load on every use.
  minifySyntax: true,
  mangleProps: new RegExp(`^(${shortened.join('|')})$`),
  mangleCache: {},
  sourcemap: true,
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
});
if (values.shorten) writeFileSync('dist/short-names.json', JSON.stringify(mangleCache));

for (const name of readdirSync('dist', { recursive: true, encoding: 'utf8' })) {
  const file = join('dist', name).replaceAll('\\', '/');
  const declared = /^dist\/(.*)\.d\.ts(\.map)?$/.exec(file)?.[1];
  const isStale = declared
    ? !existsSync(`src/${declared}.ts`) && !existsSync(`src/${declared}.tsx`)
    : /\.js(\.map)?$/.test(file) && !metafile.outputs[file];
  if (isStale) rmSync(file);
}

// esbuild does not mark its CommonJS wrappers as pure, so a user's bundler would keep them all.
// It also imports chunks for their effects, which they do not have, and a user's bundler would warn.
for (const file of Object.keys(metafile.outputs).filter((name) => name.endsWith('.js'))) {
  const code = readFileSync(file, 'utf8');
  const marked = code
    .replace(/(?<== )__commonJS\(|(?<== )__toESM\(|(?<=__toESM\()require_/g, '/* @__PURE__ */ $&')
    .replace(/^import "[./]+chunk-\w+\.js";$/gm, '');
  if (marked !== code) writeFileSync(file, marked);
  if (values.shorten) await (await import('./fold-constants.js')).foldConstants(file);
}

const notices = licenceNotices([
  ...Object.keys(metafile.inputs),
  ...values.credit.map((name) => `node_modules/${name}`),
]);
if (notices) writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices);
