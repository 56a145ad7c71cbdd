import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

async function bundle(contents) {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

test('saves bring no TrackedArray into a game that has none', async () => {
  const code = await bundle("export { Session } from '@drift/sim'; export * from '@drift/sim/save'");
  expect(code).toContain('DRIFTSAV');
  expect(code).not.toContain('drift.TrackedArray');
});

test('a bundled game loads a TrackedArray that it makes only in mid-game', async () => {
  const code = await bundle(`
    import { TrackedArray } from '@drift/sim';
    import { packData, unpackData } from '@drift/sim/save';
    export default unpackData(packData(new TrackedArray(Uint8Array, [7]))).get(0);`);
  const { default: value } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  expect(value).toBe(7);
});
