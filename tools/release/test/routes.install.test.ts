import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { allPackages, ROOT, readManifest, withSiblings } from '../src/packages.js';
import { makeScratch } from './scratch.js';

const NAMES = allPackages().map(({ name }) => name);
let scratch;
let repository;

beforeAll(async () => {
  scratch = await makeScratch();
  repository = await scratch.checkout();
});
afterAll(() => scratch?.close());

const gitUrl = () => pathToFileURL(repository.cwd).href;
const importAll = (app, names) =>
  app.run`node --input-type=module --eval ${names.map((name) => `import '@drift/${name}';`).join('')}`;

// The registry comes last: while it is empty, the other routes cannot lean on it.
const ROUTES = [
  {
    route: 'tarballs',
    async prepare() {},
    async specs(names) {
      await repository.script('tarballs', ...names);
      const folder = join(repository.cwd, 'tarballs');
      return readdirSync(folder).map((file) => join(folder, file));
    },
  },
  {
    route: 'git',
    prepare: () => repository.script('dist-branches', gitUrl()),
    specs: async (names) => names.map((name) => `git+${gitUrl()}#dist/${name}`),
  },
  {
    route: 'registry',
    prepare: () => repository.script('publish'),
    specs: async (names) => names.map((name) => `@drift/${name}`),
  },
];

describe.each(ROUTES)('from $route', ({ route, prepare, specs }) => {
  beforeAll(prepare, 300_000);

  async function appWith(label, names) {
    const app = scratch.project(`${route}-${label}`);
    await app.install(await specs(names));
    return app;
  }

  test('the loop brings nothing else', async () => {
    const app = await appWith('loop', ['loop']);
    expect([app.installed(), app.installed('@drift')]).toEqual([['@drift'], ['loop']]);
  });

  test('sim and physics bring no renderer, and a program type-checks and walks a character', async () => {
    const app = await appWith('walk', ['sim', 'physics']);
    expect([app.installed(), app.installed('@drift')]).toEqual([
      ['@drift'],
      ['input', 'math', 'physics', 'sim'],
    ]);
    cpSync(join(import.meta.dirname, 'app/walk.ts'), join(app.cwd, 'walk.ts'));
    await app.run`${join(ROOT, 'node_modules/.bin/tsc')} --strict --module nodenext --target es2022 walk.ts`;
    expect((await app.run`node walk.js`).stdout).toBe('walked 6 m, grounded: true');
  });

  test('every package installs once, imports in Node, and has working commands', async () => {
    const app = await appWith('all', NAMES);
    await importAll(app, NAMES);
    const { packages } = JSON.parse(readFileSync(join(app.cwd, 'package-lock.json'), 'utf8'));
    const installed = Object.keys(packages).filter((path) => /node_modules\/@drift\/[^/]+$/.test(path));
    expect(installed).toEqual(NAMES.map((name) => `node_modules/@drift/${name}`));
    for (const command of installed.flatMap((path) => Object.keys(packages[path].bin ?? {}))) {
      expect((await app.run`node_modules/.bin/${command} --help`).stdout).toContain(command);
    }
  });
});

describe('after a release', () => {
  test.each(NAMES)('%s has a version, a changelog and a tag, and works installed alone', async (name) => {
    const folder = join(repository.cwd, 'packages', name);
    const { version } = readManifest(folder);
    expect(readFileSync(join(folder, 'CHANGELOG.md'), 'utf8')).toContain(`## ${version}`);
    expect((await repository.run`git tag`).stdout).toContain(`@drift/${name}@${version}`);

    const app = scratch.project(`alone-${name}`);
    await app.install([`@drift/${name}@${version}`]);
    expect(app.installed('@drift')).toEqual(withSiblings([name]).map((each) => each.name));
    await importAll(app, [name]);
  });

  test('dist branches move forward, so the commits in lock files stay', async () => {
    const tip = async () => (await repository.run`git rev-parse dist/loop`).stdout;
    const before = await tip();
    appendFileSync(join(repository.cwd, 'packages/loop/README.md'), 'More.\n');
    await repository.script('dist-branches', gitUrl());
    expect((await repository.run`git rev-parse ${await tip()}^`).stdout).toBe(before);
  });

  test('uncommitted changes are not released', async () => {
    rmSync(join(repository.cwd, 'packages/loop/README.md'));
    await expect(repository.script('publish')).rejects.toThrow('packages/loop/README.md');
  });
});
