import { isAbsolute, relative, resolve, sep } from 'node:path';
import { ROOT } from './packages.js';
import { Refusal } from './refusal.js';

/** npm and pnpm run a script in the repository's root, wherever its command was typed. */
const TYPED_IN = process.env.INIT_CWD ?? '.';

/** The absolute path of a project's folder, as it was typed on the command line. */
export function projectFolder(typed: string): string {
  const folder = resolve(TYPED_IN, typed);
  const fromRoot = relative(ROOT, folder);
  if (fromRoot.split(sep)[0] !== '..' && !isAbsolute(fromRoot)) {
    const beside = relative(TYPED_IN, resolve(ROOT, '..', fromRoot.split(sep).at(-1) || 'my-game'));
    throw new Refusal(
      `${folder} is inside Drift's own repository. Choose a folder outside it, such as ${beside}`,
    );
  }
  return folder;
}
