import { build } from 'esbuild';
import { expect, test } from 'vitest';

async function bundle(contents) {
  const stdin = { contents, resolveDir: import.meta.dirname };
  const options = { bundle: true, minify: true, format: 'esm', write: false };
  return (await build({ stdin, ...options })).outputFiles[0].text;
}

test('recording leaves out the loader of saves', async () => {
  const loaderText = 'This save does not fit';
  expect(await bundle("export { Playback } from '@drift/replay'")).toContain(loaderText);
  expect(await bundle("export { Recorder } from '@drift/replay/recorder'")).not.toContain(loaderText);
});

test.each(['@drift/replay', '@drift/replay/recorder'])(
  'recording from %s leaves out the schema library',
  async (from) => {
    // valibot marks each of its schemas with this property.
    expect(await bundle("export { parseRecording } from '@drift/replay'")).toContain('~standard');
    expect(await bundle(`export { Recorder, saveRecording } from '${from}'`)).not.toContain('~standard');
  },
);
