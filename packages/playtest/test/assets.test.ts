import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { check, diff, explore, loadPlaytest, replay } from '@drift/playtest';
import { record, stringifyRecording } from '@drift/replay';
import { expect, test } from 'vitest';
import { meadow } from './fixtures/meadow.js';
import { runDrift, runNode, scratchFolder, writeIn } from './fixtures/run-drift.js';

const REPOSITORY = join(import.meta.dirname, '../../..');
const model = (name) =>
  JSON.stringify({ asset: { version: '2.0' }, scenes: [{ nodes: [0] }], nodes: [{ name }] });

const FILES = {
  'package.json': '{ "type": "module" }',
  '.env': 'VITE_TITLE=Keep',
  'public/levels/the yard.gltf': model('yard'),
  'public/waves.json': '[3]',
  'src/hall.gltf': model('hall'),
  'src/crypt é.gltf': model('crypt'),
  'src/sign.txt': 'Keep out',
  'src/icon.png': 'pixels',
  'src/hud.css': 'p { color: red }',
  'src/rooms/a.json': '{ "doors": 1 }',
  'src/rooms/b.json': '{ "doors": 2 }',
  'src/tuning.ts': 'export const speed: number = 7;',
  'vite.config.ts': `import { testAssets } from '@drift/playtest/vite';
    export default {
      base: './',
      define: { BUILD: '12' },
      resolve: { alias: { '@': import.meta.dirname + '/src' } },
      plugins: [
        testAssets(),
        { name: 'gold', resolveId: (id) => (id === 'virtual:gold' ? '\\0gold' : null), load: (id) => (id === '\\0gold' ? 'export default 99' : null) },
        { name: 'upload', apply: 'build', buildStart() { throw new Error('a release was made'); } },
      ],
    };`,
  'src/playtest.ts': `import { loadModel } from '@drift/gltf';
    import gold from 'virtual:gold';
    import { speed } from '@/tuning';
    import hall from './hall.gltf?url';
    import './hud.css';
    import icon from './icon.png';
    import sign from './sign.txt?raw';
    const nameIn = async (source) => (await loadModel(source)).nodes[0].name;
    const textAt = async (source) => (await fetch(source)).text();
    const rooms = import.meta.glob('./rooms/*.json', { eager: true, import: 'doors' });
    const room = 'b';
    const found = {
      models: [
        await nameIn(hall),
        await nameIn(new URL('./crypt é.gltf', import.meta.url)),
        await nameIn('levels/the yard.gltf'),
        await nameIn('/levels/the%20yard.gltf?v=2'),
      ],
      fetched: [
        await textAt(icon),
        await textAt(new URL('./sign.txt', import.meta.url)),
        await textAt(import.meta.env.BASE_URL + 'waves.json'),
        (await fetch('nowhere.json')).status,
        (await fetch('../package.json')).status,
      ],
      values: [import.meta.env.VITE_TITLE, BUILD, gold, speed, sign, Object.values(rooms), (await import(\`./rooms/\${room}.json\`)).doors],
    };
    export default { name: 'keep', version: '1', world: () => ({ found, update() {} }) };`,
};

const FOUND = {
  models: ['hall', 'crypt', 'yard', 'yard'],
  fetched: ['pixels', 'Keep out', '[3]', 404, 404],
  values: ['Keep', 12, 99, 7, 'Keep out', [1, 2], 2],
};

const project = join(scratchFolder(), 'my game');
const write = (name, text) => writeIn(project, name, text);
for (const [name, text] of Object.entries(FILES)) write(name, text);
mkdirSync(join(project, 'node_modules/@drift'), { recursive: true });
for (const name of ['gltf', 'playtest']) {
  symlinkSync(join(REPOSITORY, 'packages', name), join(project, 'node_modules/@drift', name));
}
symlinkSync(join(REPOSITORY, 'node_modules/vitest'), join(project, 'node_modules/vitest'));
const module = join(project, 'src/playtest.ts');

test("a module loads as its project's Vite would load it, from any folder", async () => {
  expect((await loadPlaytest(module)).world().found).toEqual(FOUND);
});

test('so does it in the threads of explore', async () => {
  expect(await explore(module, { steps: 100, workers: 1 })).toMatchObject({ ok: true });
});

test('and under vitest, with testAssets', async () => {
  write(
    'src/assets.test.ts',
    `import { expect, test } from 'vitest';
    import game from './playtest';
    test('found', () => expect(game.world().found).toEqual(${JSON.stringify(FOUND)}));`,
  );
  const { code, stdout, stderr } = await runNode(
    [join(project, 'node_modules/vitest/vitest.mjs'), 'run'],
    project,
  );
  expect({ code, text: stdout + stderr }).toEqual({ code: 0, text: expect.stringMatching(/1 passed/) });
});

test.concurrent.each([
  ['loops', 'for (;;);'],
  ['loops after an await', 'await new Promise((go) => setTimeout(go)); for (;;);'],
  ['awaits in a loop', 'for (;;) await null;'],
  ['waits while a timer runs', 'setInterval(() => {}, 50); await new Promise(() => {});'],
])('a module that %s as it loads obeys hangSeconds', async (name, code) => {
  const path = write(`${name}.ts`, `${code} export default {};`);
  await expect(check(path, { hangSeconds: 0.2 })).rejects.toThrow(/never finished loading: .* after 0.2 s/);
});

test.each([
  ['explore'],
  ['view', 'a.drift.json'],
  ['netsim'],
  ['replay', 'a.drift.json'],
  ['diff', 'endless.ts', 'a.drift.json'],
])('drift %s stops an endless load', async (command, ...rest) => {
  write('endless.ts', 'for (;;);');
  write('a.drift.json', stringifyRecording(record(meadow, [])));
  const run = await runDrift([command, 'endless.ts', ...rest, '--hang-seconds', '0.2'], project);
  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('after 0.2 s')]);
});

test('a broken Vite configuration is named', async () => {
  write('broken/vite.config.js', 'throw new Error("no plugin");');
  await expect(loadPlaytest(write('broken/game.ts', ''))).rejects.toThrow(/Vite configuration .* no plugin/);
});

test.each([
  [() => explore(meadow, { step: 10 }), 'steps'],
  [() => replay(meadow, 'a.drift.json', { verfy: false }), 'verify'],
  [() => diff(meadow, meadow, 'a.drift.json', { hangseconds: 1 }), 'hangSeconds'],
  [() => loadPlaytest({ ...meadow, allways: {} }), 'always'],
])("a near miss of an option's name is refused: %#", async (call, name) => {
  await expect(call()).rejects.toThrow(`Did you mean "${name}"?`);
});
