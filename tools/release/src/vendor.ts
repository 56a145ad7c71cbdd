import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { pack } from './pack.js';
import { packageManagerOf } from './package-managers.js';
import { allPackages, readManifest, SCOPE, withSiblings } from './packages.js';
import { Refusal } from './refusal.js';

/** The `drift` command is all that a game never ships. */
const FOR_DEVELOPMENT = ['playtest'];

/**
 * Puts the named packages, those that the project already has, and their siblings into its vendor/, and
 * installs them. If that fails, its package.json and vendor/ are left as they were.
 *
 * @returns The names of the packages.
 */
export async function vendor(project: string, names: readonly string[]): Promise<string[]> {
  const manifestFile = join(project, 'package.json');
  if (!existsSync(manifestFile)) {
    throw new Refusal(`${project} has no package.json. For a new game, use npm run new.`);
  }
  const { dependencies = {}, devDependencies = {} } = readManifest(project);
  const present = allPackages()
    .map(({ manifest }) => manifest.name)
    .filter((name) => name in dependencies || name in devDependencies);
  const packages = withSiblings([...present, ...names]);
  if (packages.length === 0) {
    throw new Refusal(
      `${project} has no Drift package to upgrade. Name those to add, such as: play physics render`,
    );
  }
  const { overrides, install } = packageManagerOf(project);

  const folder = join(project, 'vendor');
  await mkdir(folder, { recursive: true });
  const before = { files: await readdir(folder), manifest: await readFile(manifestFile) };
  const scratch = await mkdtemp(join(tmpdir(), 'drift-vendor-'));
  const files: string[] = [];
  try {
    const settings: string[] = [];
    for (const { name, manifest, file: packed } of await pack(packages, scratch)) {
      // Two builds may share a version, and a package manager takes a known name for known contents.
      const digest = createHash('sha256')
        .update(await readFile(packed))
        .digest('hex')
        .slice(0, 8);
      const file = `drift-${name}-${manifest.version}-${digest}.tgz`;
      files.push(file);
      await copyFile(packed, join(folder, file));
      const isForDevelopment =
        manifest.name in devDependencies ||
        (FOR_DEVELOPMENT.includes(name) && !(manifest.name in dependencies));
      const fields = [
        isForDevelopment ? 'devDependencies' : 'dependencies',
        ...(overrides ? [overrides] : []),
      ];
      settings.push(...fields.map((field) => `${field}.${manifest.name}=file:vendor/${file}`));
    }
    const options = { cwd: project, stdio: 'inherit', env: ownSettings(), extendEnv: false } as const;
    await execa('npm', ['pkg', 'set', ...settings], options);
    await install(options);
  } catch (cause) {
    await writeFile(manifestFile, before.manifest);
    for (const file of files) if (!before.files.includes(file)) await rm(join(folder, file), { force: true });
    throw new Refusal(`The packages were not installed: ${(cause as Error).message}`, { cause });
  } finally {
    await rm(scratch, { recursive: true });
  }

  const older = new RegExp(`^drift-(${packages.map(({ name }) => name).join('|')})-\\d.*\\.tgz$`);
  for (const file of before.files)
    if (older.test(file) && !files.includes(file)) await rm(join(folder, file));
  return packages.map(({ name }) => SCOPE + name);
}

/** Without what the running npm or pnpm says of this repository, which would override the project's own settings. */
function ownSettings(): Record<string, string | undefined> {
  const inherited = /^npm_(package_|lifecycle_|config_(local_prefix|frozen_lockfile|loglevel)$)/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
}
