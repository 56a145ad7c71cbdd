import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NavMesh } from '@drift/navigation';
import { expect, test } from 'vitest';
import { runDrift, scratchFolder } from './fixtures/run-drift.js';

const folder = scratchFolder();
const drift = (...words) => runDrift(['bake', ...words], folder);
const meshIn = (name) => new NavMesh(JSON.parse(readFileSync(join(folder, name), 'utf8')));

const SQUARE = [-1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1];
const upright = { mesh: 0, rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2], scale: [2, 1, 2] };
writeFileSync(
  join(folder, 'hall.gltf'),
  JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0, 1, 2] }],
    nodes: [
      { mesh: 0, scale: [6, 1, 2] },
      { ...upright, name: 'Gate', extras: { navArea: true } },
      { name: 'Curtains', extras: { collide: 0 }, children: [3] },
      { ...upright, translation: [3, 0, 0] },
    ],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 6, type: 'VEC3' }],
    bufferViews: [{ buffer: 0, byteLength: 72 }],
    buffers: [
      {
        byteLength: 72,
        uri: `data:;base64,${Buffer.from(Float32Array.from(SQUARE).buffer).toString('base64')}`,
      },
    ],
  }),
);
writeFileSync(
  join(folder, 'yard.ts'),
  `export default { positions: [${SQUARE}].map((n: number) => 4 * n), indices: [0, 1, 2, 3, 4, 5], radius: 1, height: 3 };`,
);

test('a model is baked without what is not solid, and with its areas', async () => {
  const { code, stdout } = await drift('hall.gltf');
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^Wrote hall.nav.json: \d+ polygons, and the areas Gate/),
  ]);
  const reaches = (closed) => meshIn('hall.nav.json').findPath([-5, 0, 0], [5, 0, 0], { closed }).isComplete;
  expect([reaches([]), reaches(['Gate'])]).toEqual([true, false]);
});

test("a module's level is baked, and the command's options come before its own", async () => {
  expect((await drift('yard.ts', '--height', '2', '--out', 'levels/yard.json')).code).toBe(0);
  expect(meshIn('levels/yard.json').toJSON()).toMatchObject({ radius: 1, height: 2 });
});

test.each([
  [['none.glb'], 'There is no level at'],
  [['hall.gltf', '--radius', '5'], 'hall.gltf: bakeNavMesh: there is nowhere to stand'],
  [['hall.gltf', '--out', 'hall.gltf'], 'out must be another file'],
])('drift bake %j is misuse', async (words, message) => {
  expect(await drift(...words)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
