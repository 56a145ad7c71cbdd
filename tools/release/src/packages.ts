import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from './refusal.js';

export const ROOT = join(import.meta.dirname, '../../..');
export const SCOPE = '@drift/';

export interface Manifest {
  name: string;
  version: string;
  exports: Record<string, unknown>;
  packageManager?: string;
  sideEffects?: boolean;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export interface Package {
  /** The name without its scope, such as `sim`. */
  name: string;
  folder: string;
  manifest: Manifest;
}

export function readManifest(folder: string): Manifest {
  // A decoder drops the byte order mark that some editors write.
  return JSON.parse(new TextDecoder().decode(readFileSync(join(folder, 'package.json'))));
}

/** Every package that users can install. */
export function allPackages(): Package[] {
  return readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => {
      const folder = join(ROOT, 'packages', entry.name);
      const manifest = readManifest(folder);
      return { name: manifest.name.slice(SCOPE.length), folder, manifest };
    });
}

/** The names, without scope, of the Drift packages that `manifest` depends on. */
export function siblingsOf(manifest: Manifest): string[] {
  return Object.keys(manifest.dependencies ?? {})
    .filter((name) => name.startsWith(SCOPE))
    .map((name) => name.slice(SCOPE.length));
}

/** The named packages, and every Drift package they need. */
export function withSiblings(names: readonly string[]): Package[] {
  const all = allPackages();
  const wanted = new Set(names.map((name) => name.replace(SCOPE, '')));
  for (const name of wanted) {
    const found = all.find((candidate) => candidate.name === name);
    if (!found)
      throw new Refusal(
        `There is no package "${name}". Choose from: ${all.map((each) => each.name).join(', ')}`,
      );
    for (const sibling of siblingsOf(found.manifest)) wanted.add(sibling);
  }
  return all.filter(({ name }) => wanted.has(name));
}
