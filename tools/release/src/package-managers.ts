import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa, type Options } from 'execa';
import { pnpm } from './pack.js';
import { readManifest } from './packages.js';

export interface PackageManager {
  readonly lockFiles: readonly string[];
  /** The field of package.json that keeps it from looking for a package's siblings on the registry. */
  readonly overrides?: string;
  install(options: Options): Promise<unknown>;
}

// Under CI, pnpm and Yarn refuse to change the lock file unless they are told that they may.
const MANAGERS: Record<string, PackageManager> = {
  pnpm: {
    lockFiles: ['pnpm-lock.yaml'],
    overrides: 'pnpm.overrides',
    install: (options) => pnpm(['install', '--no-frozen-lockfile'], options),
  },
  bun: {
    lockFiles: ['bun.lock', 'bun.lockb'],
    overrides: 'overrides',
    install: (options) => execa('bun', ['install'], options),
  },
  yarn: {
    lockFiles: ['yarn.lock'],
    overrides: 'resolutions',
    install: (options) =>
      execa('yarn', ['install'], {
        ...options,
        env: { ...options.env, YARN_ENABLE_IMMUTABLE_INSTALLS: 'false' },
      }),
  },
  npm: {
    lockFiles: ['package-lock.json'],
    install: (options) => execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline'], options),
  },
};

/** The one that a project names in package.json, or else whose lock file it has, or else npm. */
export function packageManagerOf(project: string): PackageManager {
  const [named] = readManifest(project).packageManager?.split('@') ?? [];
  const isLocked = ({ lockFiles }: PackageManager): boolean =>
    lockFiles.some((file) => existsSync(join(project, file)));
  return MANAGERS[named] ?? Object.values(MANAGERS).find(isLocked) ?? MANAGERS.npm;
}
