import { type Row, report } from '@tools/bench';
import { launchChromium } from '@tools/browser';
import { serveScenes } from './site.js';

const site = await serveScenes('main');
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  page.on('console', (message) => message.type() === 'log' && console.error(message.text()));
  await page.goto(site.url, { waitUntil: 'domcontentloaded', timeout: 0 });
  for (const row of await page.evaluate<Row[]>('exported.then(({ rows }) => rows)')) report(row);
} finally {
  await browser.close();
  await site.close();
}
