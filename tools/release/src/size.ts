// pnpm size: what typical programs download before they start, minified and gzipped, against budgets.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, normalizePath, type Rollup } from 'vite';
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
    name: 'Physics with a character',
    kilobytes: 80,
    code: `export { PhysicsWorld, CharacterController, CastHit, boxShape, sphereShape, capsuleShape, meshShape } from '@drift/physics'`,
  },
  { name: 'All of physics, with vehicles, ragdolls and the camera', code: "export * from '@drift/physics'" },
  { name: 'The first game', kilobytes: 160, code: "import '../first-game/src/main.ts'" },
];

const FOLDER = join(ROOT, 'apps/docs');

/** Counts the entry and what it imports statically, as Vite builds it; code behind `import()` loads on demand. */
async function gzippedBytes(code: string): Promise<number> {
  const entry = normalizePath(join(FOLDER, 'size-entry.js'));
  const { output } = (await build({
    root: FOLDER,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === entry ? id : undefined),
        load: (id) => (id === entry ? code : undefined),
      },
    ],
    build: {
      write: false,
      target: 'es2022',
      modulePreload: false,
      rollupOptions: { input: entry, preserveEntrySignatures: 'allow-extension' },
    },
  })) as Rollup.RollupOutput;

  const loaded = new Set(output.filter((file) => file.type === 'chunk' && file.isEntry));
  let bytes = 0;
  for (const file of loaded) {
    bytes += gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 }).length;
    const needed = file.type === 'chunk' ? [...file.imports, ...(file.viteMetadata?.importedCss ?? [])] : [];
    for (const other of output) if (needed.includes(other.fileName)) loaded.add(other);
  }
  return bytes;
}

console.log('| Program | kB | Budget |\n| --- | --- | --- |');
for (const { name, kilobytes = Infinity, code } of BUDGETS) {
  const size = (await gzippedBytes(code)) / 1000;
  console.log(
    `| ${name} | ${size.toFixed(1)} | ${kilobytes < Infinity ? kilobytes : 'none'}${size > kilobytes ? ' (over)' : ''} |`,
  );
  if (size > kilobytes) process.exitCode = 1;
}
