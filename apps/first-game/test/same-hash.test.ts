import { startLoop } from '@drift/loop';
import { drive, hashState, mulberry32, Session } from '@drift/sim';
import { describeBrowser, launchChromium, openPage, serveScript } from '@tools/browser';
import { firstGame } from 'first-game';
import { bot } from 'first-game/bot';
import { expect, onTestFinished, test } from 'vitest';
import { poses } from '../src/view/poses.js';
import { hashAfter } from './fixtures/bot-hash.js';

const TICKS = 1800;

const script = [];
const driven = drive({
  ...firstGame,
  seconds: TICKS / 60,
  controls(_, world) {
    script.push(bot(world));
    return script.at(-1);
  },
});

test.each([30, 60, 144])('startLoop at %d Hz, with jitter, gives the hash that drive does', (hertz) => {
  const session = new Session(firstGame);
  const random = mulberry32(hertz);
  let nextFrame;
  const stop = startLoop({
    simulate(_, tick) {
      session.advance(script[tick]);
      if (session.tick === TICKS) stop();
    },
    // Reading the world as a view does must change nothing.
    render: () => poses(session.world, () => {}),
    frameSource: { requestAnimationFrame: (callback) => (nextFrame = callback), cancelAnimationFrame() {} },
  });
  for (let frame = 0; session.tick < TICKS; frame++) nextFrame((frame * 1000) / hertz + random.range(-3, 3));
  expect(driven.round).toBeGreaterThan(1);
  expect(hashState(session.world)).toBe(hashState(driven));
});

test('a rewind across a restart runs on to the same hash', () => {
  const session = new Session(firstGame);
  const saved = [];
  for (const controls of script) {
    if (session.tick % 450 === 100) saved.push(session.snapshot());
    session.advance(controls);
  }
  for (const snapshot of saved) {
    session.restore(snapshot);
    while (session.tick < TICKS) session.advance(script[session.tick]);
    expect(hashState(session.world)).toBe(hashState(driven));
  }
});

describeBrowser('in Chromium', () => {
  test('the hash is the one that Node gets', async () => {
    const site = await serveScript(new URL('fixtures/bot-hash.ts', import.meta.url));
    const browser = await launchChromium();
    onTestFinished(() => Promise.all([browser.close(), site.close()]));
    const { page } = await openPage(browser, site.url);
    expect(await page.evaluate(async (ticks) => (await exported).hashAfter(ticks), TICKS)).toBe(
      hashAfter(TICKS),
    );
  });
});
