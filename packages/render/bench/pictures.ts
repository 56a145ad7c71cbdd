// Usage: pnpm pictures <folder> [scene]... Saves each scene as Drift draws it, on the left, and as three.js does.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { launchChromium } from '@tools/browser';
import { serveScenes } from './site.js';

const [folder, ...chosen] = process.argv.slice(2);
if (!folder) throw new Error('Usage: pnpm pictures <folder> [scene]...');
const out = resolve(process.env.INIT_CWD ?? '', folder);
await mkdir(out, { recursive: true });

const site = await serveScenes('pictures');
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  page.on('console', (message) => console.error(message.text()));
  await page.goto(site.url);
  const scenes = await page.evaluate<string[]>('exported.then(({ SCENES }) => Object.keys(SCENES))');
  for (const name of chosen.length > 0 ? chosen : scenes) {
    if (!scenes.includes(name))
      throw new Error(`There is no scene "${name}"; there are ${scenes.join(', ')}`);
    const { difference, picture } = await page.evaluate(async (name) => (await exported).show(name), name);
    await writeFile(join(out, `${name}.png`), picture.split(',')[1], 'base64');
    console.log(`${name}: the pictures differ by ${difference.toFixed(1)}/255 on average`);
  }
} finally {
  await browser.close();
  await site.close();
}
