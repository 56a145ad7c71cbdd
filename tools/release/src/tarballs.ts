// pnpm tarballs [name...]: fills tarballs/ with the named packages and the siblings they need, so that
// installing the whole folder never sends npm to a registry for a Drift package.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pack } from './pack.js';
import { allPackages, ROOT, withSiblings } from './packages.js';

const names = process.argv.slice(2);
const packages = names.length > 0 ? withSiblings(names) : allPackages();
const destination = join(ROOT, 'tarballs');
await rm(destination, { recursive: true, force: true });
const tarballs = await pack(packages, destination);
console.log(
  `In your project, install them in one command:\n\nnpm install ${tarballs.map(({ file }) => JSON.stringify(file)).join(' ')}`,
);
