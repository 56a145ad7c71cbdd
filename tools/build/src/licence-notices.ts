import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence and notice texts of every third-party package among `files`, each distinct text once. */
export function licenceNotices(files: readonly string[]): string {
  const folders = new Set(
    files.flatMap((file) => /^(?!\(disabled\)).*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const packagesByText = new Map<string, string[]>();
  for (const folder of [...folders].sort()) {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
    for (const text of texts.length > 0 ? texts : [`Licence: ${license}`]) {
      packagesByText.set(text, [...(packagesByText.get(text) ?? []), `${name} ${version}`]);
    }
  }
  return [...packagesByText]
    .map(([text, names]) => `${names.join('\n')}\n\n${text}\n`)
    .join(`\n${'-'.repeat(80)}\n\n`);
}
