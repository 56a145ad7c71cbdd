// npm run new -- <folder>: makes a project from apps/template, with Drift's packages in its vendor/.
import { existsSync, statSync } from 'node:fs';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ROOT } from './packages.js';
import { Refusal, runCommand } from './refusal.js';
import { projectFolder } from './typed-path.js';
import { vendor } from './vendor.js';

const TEMPLATE = join(ROOT, 'apps/template');
const TEMPLATE_NAME = 'my-game';
const FILES_WITH_THE_NAME = ['package.json', 'README.md', 'vite.config.ts', 'src/rules.ts'];
const BUILD_OUTPUT = /^(node_modules|dist|drift-out|\.turbo|CHANGELOG\.md|.*\.zip)$/;
/** What a folder may hold and still be new: `git init` and the Finder leave these. */
const HARMLESS = ['.git', '.DS_Store'];

/** A name that is safe in package.json, in source code and as a file's. */
function nameOf(folder: string): string {
  const words = basename(folder)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 60) ?? TEMPLATE_NAME;
}

await runCommand(async () => {
  const [typed, ...rest] = process.argv.slice(2);
  if (!typed || typed.startsWith('-') || rest.length > 0) {
    throw new Refusal('Usage: npm run new -- <folder>, such as ../my-game. Quote a name that has spaces.');
  }
  const folder = projectFolder(typed);
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Refusal(`${folder} is a file.`);
  const before = existsSync(folder) ? await readdir(folder) : undefined;
  const held = before?.find((file) => !HARMLESS.includes(file));
  if (held) {
    throw new Refusal(
      `${folder} is not empty: it holds ${held}. To bring Drift into a project, use npm run add.`,
    );
  }

  try {
    await cp(TEMPLATE, folder, { recursive: true, filter: (path) => !BUILD_OUTPUT.test(basename(path)) });
    for (const file of FILES_WITH_THE_NAME.map((name) => join(folder, name))) {
      await writeFile(file, (await readFile(file, 'utf8')).replaceAll(TEMPLATE_NAME, nameOf(folder)));
    }
    await vendor(folder, []);
  } catch (error) {
    // So that the same command can be tried again.
    const made = before ? (await readdir(folder)).filter((file) => !before.includes(file)) : [''];
    for (const file of made) await rm(join(folder, file), { recursive: true, force: true });
    throw error;
  }
  console.log(`\nYour game is in ${folder}. There, npm start plays it, and README.md says what is where.`);
});
