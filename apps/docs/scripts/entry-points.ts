import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

export interface EntryPoint {
  /** What a user imports, such as `@drift/relay/hub`. */
  specifier: string;
  source: string;
}

const PACKAGES = join(import.meta.dirname, '../../../packages');

/** Every module that a package's `exports` offers. */
export const ENTRY_POINTS: EntryPoint[] = readdirSync(PACKAGES).flatMap((folder) => {
  const manifest: { name: string; exports: Record<string, { types?: string }> } = JSON.parse(
    readFileSync(join(PACKAGES, folder, 'package.json'), 'utf8'),
  );
  return Object.entries(manifest.exports).flatMap(([path, { types }]) =>
    types
      ? {
          specifier: posix.join(manifest.name, path),
          source: join(PACKAGES, folder, types.replace('dist', 'src').replace('.d.ts', '.ts')),
        }
      : [],
  );
});
