import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadModel } from '@drift/gltf';
import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { useSideBySide } from './support/side-by-side.js';

for (const variable of ['DRIFT_MODELS', 'DRIFT_ART']) {
  if (!process.env[variable]) {
    test.skip(`set ${variable} to a folder of glTF files to compare each with three.js`);
    continue;
  }
  const folder = resolve(process.env[variable]);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.(glb|gltf)$/i.test(path));
  test(`${variable} holds models`, () => expect(paths).not.toEqual([]));

  describeBrowser(`the models in ${variable}`, () => {
    const compare = useSideBySide({ folder });
    test.each(paths)('%s loads, poses and draws as in three.js', async (path) => {
      const result = await compare(join('models', path));
      expect((await loadModel(join(folder, path))).triangles().indices).toHaveLength(result.triangles * 3);
      expect(result.coverage > 0).toBe(result.triangles > 0);
      expect(result.meanDifference).toBeLessThan(4);
    });
  });
}
