import { verifyRecording } from '@drift/replay';
import { describeBrowser } from '@tools/browser';
import { firstGame } from 'first-game';
import { expect, test } from 'vitest';
import { useBuiltGame } from './built-game.js';
import { saveReplay } from './saved-replay.js';

describeBrowser('the built game', () => {
  const open = useBuiltGame();

  test('a gamepad plays and pauses', async () => {
    const { page, errors, gathersAnOrb } = await open();
    await page.evaluate(() => {
      window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0, -1, 0, 0], buttons: [] };
      navigator.getGamepads = () => [pad];
    });
    await gathersAnOrb();
    await page.evaluate(() => (pad.buttons[9] = { pressed: true }));
    await page.getByText('Paused').waitFor();
    expect(errors).toEqual([]);
  });

  test('on a phone, one thumb steers and the other jumps', async () => {
    const { page, errors, gathersAnOrb } = await open({
      hasTouch: true,
      isMobile: true,
      viewport: { width: 300, height: 360 },
    });
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const jump = await page.getByRole('button', { name: 'Jump' }).boundingBox();
    await touch('touchStart', { id: 1, x: 80, y: 300 });
    await touch('touchMove', { id: 1, x: 80, y: 230 });
    await gathersAnOrb();
    await touch('touchStart', { id: 1, x: 80, y: 230 }, { id: 2, x: jump.x + 40, y: jump.y + 40 });
    const jumps = async () => verifyRecording(firstGame, await saveReplay(page)).session.world.jumps;
    await expect.poll(jumps, { timeout: 60_000 }).toBe(1);
    expect(errors).toEqual([]);
  });
});
