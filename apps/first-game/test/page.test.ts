import { Controls } from '@drift/input';
import { verifyRecording } from '@drift/replay';
import { describeBrowser, readPicture } from '@tools/browser';
import { firstGame } from 'first-game';
import { expect, test } from 'vitest';
import { useBuiltGame } from './built-game.js';
import { saveReplay } from './saved-replay.js';

/** The share of the pixels in a box, given as fractions of the picture, that `matches` holds for. */
function shareOf(picture, [left, top, right, bottom], matches) {
  const found = [];
  for (let y = top * picture.height; y < bottom * picture.height; y++) {
    for (let x = left * picture.width; x < right * picture.width; x++)
      found.push(matches(...picture.at(x, y)));
  }
  return found.filter(Boolean).length / found.length;
}

/** Draws one frame, and reads the canvas before the browser presents and clears it. */
async function pictureOf(page) {
  const url = await page.evaluate(() => {
    window.isDrawing = true;
    return new Promise((done) =>
      requestAnimationFrame(() => {
        window.isDrawing = false;
        done(document.querySelector('canvas').toDataURL());
      }),
    );
  });
  return readPicture(Buffer.from(url.split(',')[1], 'base64'));
}

const isGrass = (r, g, b) => g > r + 25 && g > b + 40;
const isSuit = (r, g, b) => r > g + 90 && r > b + 90;

describeBrowser('the built game, under a sub-path', () => {
  const open = useBuiltGame();

  test('keys move the player, gather an orb, pause and mute', async () => {
    const { page, errors, gathersAnOrb } = await open();
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.sounds = 0;
      AudioBufferSourceNode.prototype.start = function (...args) {
        window.sounds++;
        start.apply(this, args);
      };
    });
    await page.getByText('1:30').waitFor();
    const atStart = await pictureOf(page);
    expect(shareOf(atStart, [0, 0.55, 0.4, 1], isGrass)).toBeGreaterThan(0.7);
    expect(shareOf(atStart, [0.485, 0.71, 0.515, 0.78], isSuit)).toBeGreaterThan(0.25);

    await page.keyboard.down('KeyW');
    await gathersAnOrb();
    await page.keyboard.up('KeyW');
    await page.keyboard.press('KeyP');
    await page.getByText('Paused').waitFor();
    const paused = await saveReplay(page);
    const { ok, session } = verifyRecording(firstGame, paused);
    expect([ok, session.world.orbs[0].taken]).toEqual([true, true]);
    expect(session.world.player.z).toBeLessThan(3.5);
    await page.waitForFunction(() => sounds > 0);

    // It still draws, and the camera has followed the player.
    const whilePaused = await pictureOf(page);
    expect(shareOf(whilePaused, [0, 0.7, 0.3, 1], isGrass)).toBeGreaterThan(0.5);
    expect(shareOf(whilePaused, [0.47, 0.55, 0.53, 0.8], isSuit)).toBeGreaterThan(0.03);
    const moved = whilePaused.data.filter((value, index) => Math.abs(value - atStart.data[index]) > 20);
    expect(moved.length / atStart.data.length).toBeGreaterThan(0.1);

    await page.getByText('Paused').click();
    await page.keyboard.press('Space');
    await page.keyboard.press('KeyM');
    await page.getByRole('button', { name: 'Sound: off' }).waitFor();
    expect((await saveReplay(page)).ticks).toBe(paused.ticks);

    await page.keyboard.press('Escape');
    await page.getByText('Paused').waitFor({ state: 'hidden' });
    await expect
      .poll(async () => (await saveReplay(page)).ticks, { timeout: 60_000 })
      .toBeGreaterThan(paused.ticks);
    expect(verifyRecording(firstGame, await saveReplay(page)).session.world.jumps).toBe(0);
    expect(errors).toEqual([]);
  });

  test('play, reload and continue, minified; the replay goes on from the save', async () => {
    const { page, errors, gathersAnOrb } = await open();
    await page.getByText('Move to start').waitFor();
    await page.keyboard.down('KeyW');
    await gathersAnOrb();
    await page.keyboard.up('KeyW');
    await page.getByRole('button', { name: 'Pause' }).click();
    const left = verifyRecording(firstGame, await saveReplay(page)).session;
    await page.reload();
    await page.getByRole('button', { name: 'Continue' }).click();
    await gathersAnOrb();
    const recording = await saveReplay(page);
    const { ok, session } = verifyRecording(firstGame, recording);
    while (left.tick < session.tick) left.advance(Controls.NONE);
    expect([ok, recording.start > 0, session.hash(), errors]).toEqual([true, true, left.hash(), []]);
  });

  test('with no WebGL2, the page says so', async () => {
    const { page, errors } = await open({}, () => (HTMLCanvasElement.prototype.getContext = () => null));
    expect(await page.getByRole('alert').textContent()).toContain('WebGL');
    expect(errors).toEqual([expect.stringContaining('WebGL')]);
  });
});
