import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { vi } from 'vitest';
import { allPackages, ROOT } from '../src/packages.js';

/** A temporary folder with a registry on loopback, which is the only place `@drift` names resolve to. */
export async function makeScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'drift-install-'));
  const address = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const registry = `http://${address}/`;
  const config = {
    storage: './storage',
    uplinks: {},
    max_body_size: '100mb',
    web: { enable: false },
    packages: { '@drift/*': { access: '$all', publish: '$all' } },
    log: { type: 'stdout', level: 'error' },
  };
  writeFileSync(join(folder, 'verdaccio.yaml'), JSON.stringify(config));
  const server = execa('verdaccio', ['--config', join(folder, 'verdaccio.yaml'), '--listen', address], {
    preferLocal: true,
    localDir: import.meta.dirname,
    reject: false,
  });
  await vi.waitFor(() => fetch(`${registry}-/ping`), { timeout: 60_000, interval: 200 });

  // What pnpm exports to its scripts would override the projects' own settings.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(config|package|lifecycle)|INIT_CWD$)/.test(name)),
  );
  for (const role of ['AUTHOR', 'COMMITTER']) {
    Object.assign(env, { [`GIT_${role}_NAME`]: 'Install test', [`GIT_${role}_EMAIL`]: 'test@drift.invalid' });
  }
  // For projects that a command makes, which have no .npmrc.
  env['npm_config_@drift:registry'] = registry;
  const npmrc = `@drift:registry=${registry}\n//${address}/:_authToken=test\naudit=false\nfund=false\n`;

  function project(name, settings = '') {
    const cwd = join(folder, name);
    mkdirSync(cwd);
    writeFileSync(join(cwd, '.npmrc'), npmrc + settings);
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    const run = execa({ cwd, env, extendEnv: false });
    return {
      cwd,
      run,
      install: (specs) => run`npm install --prefer-offline ${specs}`,
      installed: (scope = '') =>
        readdirSync(join(cwd, 'node_modules', scope)).filter((each) => !each.startsWith('.')),
    };
  }

  /** A repository of its own with this checkout's files, built packages and installed tools. */
  async function checkout() {
    const copy = project('drift', `registry=${registry}\n`);
    const { stdout } = await execa({ cwd: ROOT })`git ls-files -z --cached --others --exclude-standard`;
    const built = allPackages().map(({ name }) => `packages/${name}/dist`);
    for (const path of [...stdout.split('\0'), ...built].filter(
      (path) => path && existsSync(join(ROOT, path)),
    )) {
      cpSync(join(ROOT, path), join(copy.cwd, path), { recursive: true });
    }
    for (const path of ['.', 'tools/release']) {
      symlinkSync(join(ROOT, path, 'node_modules'), join(copy.cwd, path, 'node_modules'));
    }
    // Relative links, so that each package sees the versions of its siblings in the copy.
    for (const { name } of allPackages()) {
      const links = `packages/${name}/node_modules/@drift`;
      if (existsSync(join(ROOT, links)))
        cpSync(join(ROOT, links), join(copy.cwd, links), { recursive: true, verbatimSymlinks: true });
    }
    await copy.run`git init --quiet --initial-branch main`;
    await copy.run`git add --all`;
    await copy.run`git commit --quiet --message Drift`;
    const script = (name, ...args) =>
      copy.run`${join(ROOT, 'node_modules/.bin/tsx')} tools/release/src/${name}.ts ${args}`;
    return { ...copy, script };
  }

  return {
    project,
    checkout,
    async close() {
      server.kill();
      await server;
      rmSync(folder, { recursive: true });
    },
  };
}
