// pnpm test:arm64 <an arm64 build of node>: runs the pinned scene on an emulated ARM processor.
// It needs Debian's qemu-user and libstdc++6-arm64-cross.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const [node] = process.argv.slice(2);
if (!node) throw new Error('test:arm64: give the path of an arm64 build of node');
const { outputFiles } = buildSync({
  entryPoints: [fileURLToPath(new URL('./pinned-scene.ts', import.meta.url))],
  bundle: true,
  globalName: 'scene',
  write: false,
});
const input = `${outputFiles[0].text}; console.log(process.arch, scene.default());`;
const pinned = readFileSync(new URL('./pinned-hash.txt', import.meta.url), 'utf8')
  .trim()
  .split(' ')
  .at(-1);
// Left alone, V8 optimises only what gets hot, which a short scene may not.
for (const compiler of ['--liftoff', '--no-liftoff']) {
  const words = ['-L', '/usr/aarch64-linux-gnu', node, compiler];
  const found = execFileSync('qemu-aarch64', words, { input, encoding: 'utf8' }).trim();
  console.log(`${compiler}: ${found}, pinned ${pinned}`);
  if (found !== `arm64 ${pinned}`) process.exitCode = 1;
}
