import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa, type Options } from 'execa';
import { extract } from 'tar';
import { allPackages, type Package, ROOT } from './packages.js';

export interface Tarball extends Package {
  file: string;
}

/** Runs this folder's own pnpm, since someone who came by `npm run` may have none. */
export async function pnpm(args: readonly string[], options: Options): Promise<void> {
  await execa('pnpm', args, { ...options, preferLocal: true, localDir: import.meta.dirname });
}

/** Packs built packages into `destination`, as they would be published. */
export async function pack(packages: readonly Package[], destination: string): Promise<Tarball[]> {
  await mkdir(destination, { recursive: true });
  const filters = packages.flatMap(({ manifest }) => ['--filter', manifest.name]);
  await pnpm([...filters, 'pack', '--pack-destination', destination], { cwd: ROOT });
  return packages.map((each) => ({
    ...each,
    file: join(destination, `drift-${each.name}-${each.manifest.version}.tgz`),
  }));
}

/** Calls `visit` with each package's tarball, and a temporary folder that holds its contents. */
export async function forEachUnpacked(
  visit: (tarball: Tarball, contents: string) => Promise<void>,
): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'drift-pack-'));
  try {
    for (const tarball of await pack(allPackages(), scratch)) {
      const contents = join(scratch, tarball.name);
      await mkdir(contents);
      await extract({ file: tarball.file, cwd: contents, strip: 1 });
      await visit(tarball, contents);
    }
  } finally {
    await rm(scratch, { recursive: true });
  }
}
