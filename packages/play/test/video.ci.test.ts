import { execFileSync } from 'node:child_process';
import { Controls } from '@drift/input';
import { record } from '@drift/replay';
import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { useWalk } from './open-walk.js';
import { walk } from './walk.js';

const RATE = 8000;

const isLoud = (sample) => Math.abs(sample) > 0.05;

describeBrowser('an exported video', () => {
  const open = useWalk();

  /** Films 1.5 s with a jump in the middle while the game is muted, and gives the file's sound. */
  async function film(format, sound) {
    const { page, errors, press } = await open(
      `() => ({
        inspector: { inBuild: true },
        view: (canvas) => ({ draw: () => canvas.getContext('2d').fillRect(0, 0, 9, 9), dispose() {} }),
        sound: ${sound},
      })`,
      { viewport: { width: 800, height: 500 } },
    );
    const inputs = Array.from(
      { length: 90 },
      (_, tick) => new Controls({ keys: tick === 45 ? ['jump'] : [] }),
    );
    await press('Mute');
    await page.evaluate((recording) => player.inspect(recording), record(walk, inputs));
    await page.getByRole('tab', { name: 'Video' }).click();
    for (const [name, value] of Object.entries({ Width: '64', Height: '48' })) {
      await page.getByRole('spinbutton', { name }).fill(value);
    }
    await page.getByRole('combobox', { name: 'Format' }).selectOption(format);
    const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);

    const decoded = execFileSync('ffmpeg', [
      '-v',
      'error',
      '-i',
      await download.path(),
      '-ac',
      '1',
      '-ar',
      `${RATE}`,
      '-f',
      'f32le',
      '-',
    ]);

    expect(errors).toEqual([]);
    return new Float32Array(new Uint8Array(decoded).buffer);
  }

  test.each(['webm', 'mp4'])("as %s has the game's sound at the moment of its event", async (format) => {
    const samples = await film(format, (audio) => ({
      onEvent: () => audio.play(synthesize({ duration: 0.2 })),
    }));
    expect(samples.length / RATE).toBeCloseTo(1.5, 1);
    expect(samples.findIndex(isLoud) / RATE).toBeCloseTo(46 / 60, 1);
    expect(samples.findLastIndex(isLoud) / RATE).toBeLessThan(1);
  });

  test('has music from a file from its first frame, and fades it out', async () => {
    const tone = execFileSync(
      'ffmpeg',
      '-v error -f lavfi -i sine=440:d=2 -af volume=4 -ar 8000 -f wav -'.split(' '),
    );
    const samples = await film(
      'webm',
      `(audio) => {
      const music = createMusic(audio);
      return {
        draw: ({ jumps }) => jumps ? music.stop({ fade: 0.4 }) : music.play('data:audio/wav;base64,${tone.toString('base64')}', { fade: 0 }),
      };
    }`,
    );
    expect(samples.findIndex(isLoud) / RATE).toBeLessThan(0.03);
    expect(samples.findLastIndex(isLoud) / RATE).toBeCloseTo(46 / 60 + 0.38, 1);
  });
});
