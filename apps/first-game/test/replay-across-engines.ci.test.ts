import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium, launchFirefox, serveFolder } from '@tools/browser';
import { runInEngine } from '@tools/engines';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import verifyText from './fixtures/verify-text.js';
import { keepPresses, spareTheGpu } from './software-gl.js';

let site;

beforeAll(async () => {
  const outDir = await mkdtemp(join(tmpdir(), 'first-game-'));
  await build({ root: join(import.meta.dirname, '..'), logLevel: 'error', build: { outDir } });
  site = await serveFolder(outDir);
});
afterAll(() => site.close().then(() => rm(site.folder, { recursive: true })));

/** Plays with real key events, and returns the text that "Save replay" offers. Both drivers have these calls. */
async function playAndSave(page) {
  const poll = (read) => expect.poll(() => page.evaluate(read), { timeout: 90_000 });
  const secondsLeft = () => {
    const [minutes, seconds] = document.querySelector('.clock')?.textContent.split(':') ?? [];
    return 60 * minutes + Number(seconds);
  };
  await page.goto(site.url);
  await page.evaluate(spareTheGpu);
  await page.evaluate(keepPresses);
  await poll(secondsLeft).toBe(90);
  await page.keyboard.down('w');
  await poll(() => document.querySelectorAll('.orbs .lit').length).toBeGreaterThan(0);
  const atOrb = await page.evaluate(secondsLeft);
  await page.keyboard.down('d');
  await page.keyboard.down(' ');
  await poll(secondsLeft).toBeLessThanOrEqual(atOrb - 2);
  await page.keyboard.up('d');
  await page.keyboard.down('a');
  await poll(secondsLeft).toBeLessThanOrEqual(atOrb - 5);
  await page.keyboard.press('p');
  await poll(() => document.querySelector('.drift-play').dataset.status).toBe('paused');
  return page.evaluate(() => {
    let file;
    URL.createObjectURL = (blob) => (file = blob);
    HTMLAnchorElement.prototype.click = () => {};
    const buttons = document.querySelector('drift-interface').shadowRoot.querySelectorAll('button');
    [...buttons].find(({ textContent }) => textContent === 'Save replay').click();
    return file.text();
  });
}

test.each([
  ['Chromium', launchChromium],
  ['Firefox', launchFirefox],
])('a recording made with real keys in %s verifies in Node and in JavaScriptCore', async (_, launch) => {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await (page.setViewportSize ?? page.setViewport).call(page, { width: 240, height: 160 });
  const text = await playAndSave(page);
  await page.close();

  const inNode = verifyText(text);
  expect(inNode, inNode.message).toMatchObject({ ok: true, jumps: 1 });
  expect(inNode.checkpoints).toBeGreaterThanOrEqual(5);
  expect(
    await runInEngine('JavaScriptCore', new URL('fixtures/verify-text.ts', import.meta.url), text),
  ).toEqual(inNode);
});
