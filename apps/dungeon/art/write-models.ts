import { writeFile } from 'node:fs/promises';
import { FIGURES } from './figures.js';

for (const [name, write] of Object.entries(FIGURES)) {
  await writeFile(new URL(`../src/assets/${name}`, import.meta.url), await write());
}
