import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeBrowser, launchChromium, openPage, serveScript } from '@tools/browser';
import { afterAll, beforeAll, expect, test } from 'vitest';

describeBrowser('exportVideo', () => {
  let browser, site, page;
  beforeAll(async () => {
    [browser, site] = await Promise.all([
      launchChromium(['--disable-gpu']),
      serveScript(new URL('hopper-page.ts', import.meta.url)),
    ]);
    ({ page } = await openPage(browser, site.url));
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test.each([
    ['webm', 60, 300],
    ['mp4', 60, 300],
    ['mp4', 24, 120],
  ])(
    '5 s of %s at %d fps has exactly %d frames by ffprobe, on a slow machine too',
    async (format, fps, frames) => {
      const bytes = await page.evaluate(
        async (settings) => {
          const { inspector, exportVideo, hopper, record, walk, createView } = await exported;
          inspector.dispose();
          // Noise far beyond the bit rate tempts an encoder to skip frames.
          const noisyView = (canvas) => {
            const view = createView(canvas);
            const noise = new ImageData(320, 48);
            const draw = (world, alpha) => {
              view.draw(world, alpha);
              crypto.getRandomValues(noise.data);
              canvas.getContext('2d').putImageData(noise, 0, 132);
            };
            return { ...view, draw };
          };
          const onProgress = (done) => {
            for (const until = performance.now() + 100; done % 100 === 0 && performance.now() < until; );
          };
          const clip = {
            recording: record(hopper, walk(400)),
            fromTick: 45,
            toTick: 345,
            width: 320,
            height: 180,
          };
          const video = await exportVideo({
            game: hopper,
            createView: noisyView,
            onProgress,
            ...clip,
            ...settings,
          });
          return new Uint8Array(await video.arrayBuffer());
        },
        { format, fps },
      );
      const file = join(site.folder, `clip-${fps}.${format}`);
      writeFileSync(file, bytes);

      const entries = 'stream=nb_read_frames,width,height:format=duration,format_name';
      const probe = JSON.parse(
        execFileSync('ffprobe', [
          '-v',
          'error',
          '-count_frames',
          '-show_entries',
          entries,
          '-of',
          'json',
          file,
        ]),
      );
      expect(probe.streams).toMatchObject([{ nb_read_frames: `${frames}`, width: 320, height: 180 }]);
      expect(probe.format.format_name).toContain(format);
      expect(Number(probe.format.duration)).toBeCloseTo(5, 2);

      // The red square has walked 3 m/s × 15 px/m up to the last frame.
      const filter = `select=eq(n\\,${frames - 1}),format=rgb24,crop=320:1:0:35`;
      const row = execFileSync('ffmpeg', [
        '-v',
        'error',
        '-i',
        file,
        '-vf',
        filter,
        '-frames:v',
        '1',
        '-f',
        'rawvideo',
        '-',
      ]);
      const firstRed = row.findIndex((value, index) => index % 3 === 0 && value > 150) / 3;
      expect(Math.abs(firstRed - (10 + 45 * (345 / 60 - 1 / fps)))).toBeLessThan(2);
    },
  );
});
