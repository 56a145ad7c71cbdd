import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

/** Text that only one feature's code holds. */
const MARKS = {
  PoseMask: 'PoseMask: the share',
  addClip: '"addClip"',
  blendPose: '"blendPose"',
  ClipEvents: 'ClipEvents.between',
  RootMotion: 'RootMotion.between',
  twoBoneIk: 'twoBoneIk: limb',
  lookAt: 'lookAt: target',
  loadKtx2: '"loadKtx2"',
};

async function featuresIn(names) {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${names} } from '@drift/gltf'`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return Object.keys(MARKS).filter((name) => outputFiles[0].text.includes(MARKS[name]));
}

test('a game that loads and poses models ships no other feature', async () => {
  expect(await featuresIn('loadModel, Pose')).toEqual([]);
});

test.each(Object.keys(MARKS))('%s brings only itself', async (name) => {
  expect(await featuresIn(name)).toEqual([name]);
});
