import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadModel } from '@drift/gltf';
import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { useSideBySide } from './support/side-by-side.js';

const folder = process.env.DRIFT_MODELS && resolve(process.env.DRIFT_MODELS);

if (folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.(glb|gltf)$/i.test(path));
  test('DRIFT_MODELS holds models', () => expect(paths).not.toEqual([]));

  describeBrowser('the models in DRIFT_MODELS', () => {
    const compare = useSideBySide({ folder });
    test.each(paths)('%s loads, poses and draws as in three.js', async (path) => {
      const result = await compare(join('models', path));
      expect((await loadModel(join(folder, path))).triangles().indices).toHaveLength(result.triangles * 3);
      expect(result.coverage > 0).toBe(result.triangles > 0);
      expect(result.meanDifference).toBeLessThan(4);
    });
  });
} else {
  test.skip('set DRIFT_MODELS to a folder of glTF files to compare each with three.js');
}
