import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeBrowser, launchChromium, serveScript } from '@tools/browser';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { wav } from './wav.js';

describeBrowser('on Web Audio', () => {
  let browser;
  let site;
  let page;
  const complaints = [];
  const run = (script, argument) => page.evaluate(script, argument);

  beforeAll(async () => {
    const files = {
      'tone.wav': wav(),
      'left.wav': wav([0.5, 0], 60),
      'right.wav': wav([0, 0.5], 60),
      'text.ogg': 'not a sound',
    };
    site = await serveScript(new URL('./speakers.page.ts', import.meta.url), { files });
    browser = await launchChromium(['--autoplay-policy=document-user-activation-required']);
    page = await browser.newPage();
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => message.type() === 'warning' && complaints.push(message.text()));
    const ready = page.waitForEvent('console', (message) => message.text() === 'waiting for a gesture');
    await page.goto(site.url);
    await ready;
    await page.keyboard.press('Space');
  });
  afterEach(async () => {
    await run(() => audio.stopAll());
    expect(complaints).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    await site.close();
  });

  test('the first gesture opens the device: a waiting loop starts, and a stale effect does not', async () => {
    expect(await run(() => levels())).toEqual([0.25, 0.25]);
    expect(await run(() => [early.contexts, early.loop.playing, early.effect.playing])).toEqual([
      0,
      true,
      false,
    ]);
  });

  test('a sound ends by itself, sooner at a higher rate, unless it loops', async () => {
    const heard = await run(async () => {
      const voices = [
        audio.play(steady(0.02), { loop: true, volume: 0.2 }),
        audio.play(steady(20), { rate: 100 }),
      ];
      await until(() => !voices[1].playing);
      const looping = await levels();
      voices[0].stop();
      return [looping[0], (await levels())[0]];
    });
    expect(heard).toEqual([0.1, 0]);
  });

  test('voice, group and master volumes multiply, and muting keeps them', async () => {
    const heard = await run(async () => {
      audio.setGroupVolume('music', 0.5);
      const music = audio.play(steady(1), { loop: true, group: 'music' });
      audio.play(steady(1), { loop: true, volume: 0.2 });
      const heard = [];
      for (const change of [
        () => {},
        () => audio.setGroupVolume('effects', 2),
        () => music.setVolume(0.8),
        () => (audio.volume = 0.5),
        () => (audio.muted = true),
        () => (audio.muted = false),
        () => audio.stopAll('music'),
      ]) {
        change();
        heard.push((await levels())[0]);
      }
      audio.volume = 1;
      audio.setGroupVolume('effects', 1);
      audio.setGroupVolume('music', 1);
      return heard;
    });
    expect(heard).toEqual([0.35, 0.45, 0.4, 0.2, 0, 0.2, 0.1]);
  });

  test('a placed sound is heard from its side, from above too, and fades with distance', async () => {
    const heard = await run(async () => {
      const voice = audio.play(steady(1), { loop: true, position: [2, 0, 0] });
      const right = await levels();
      voice.setPosition([25, 0, 0]);
      const far = await levels();
      audio.setListener([15, 0, 0], [0, 0, 1]);
      const turned = await levels();
      audio.setListener([15, 0, 0], [0, -1, 0]);
      return [right, far, turned, await levels()];
    });
    expect(heard).toEqual([
      [0, 0.5],
      [0, 0.1],
      [0.25, 0],
      [0, 0.25],
    ]);
  });

  test.each(['suspend', 'close'])(
    'after the device is made to %s, a gesture brings loops back, and not effects',
    async (how) => {
      await run(async (how) => {
        audio.play(steady(1), { loop: true, volume: 0.4 });
        const effect = audio.play(steady(30));
        await contexts.at(-1)[how]();
        await until(() => !effect.playing);
      }, how);
      expect(await run(() => audio.running)).toBe(false);
      await page.mouse.click(5, 5);
      expect(await run(() => levels())).toEqual([0.2, 0.2]);
    },
  );

  test("a file loads from a URL, a Blob or bytes, which stay the caller's", async () => {
    const result = await run(async () => {
      const bytes = await (await fetch('tone.wav')).arrayBuffer();
      const sounds = await Promise.all(
        ['tone.wav', bytes, new Uint8Array(bytes), new Blob([bytes])].map((source) => loadSound(source)),
      );
      audio.play(sounds[0], { loop: true, rate: 0.05 });
      const seconds = sounds.map(({ channels, sampleRate }) =>
        Number((channels[1].length / sampleRate).toFixed(3)),
      );
      return {
        seconds,
        kept: bytes.byteLength > 0,
        middle: sounds[0].channels.map((samples) => samples[9000].toFixed(2)),
        heard: await levels(),
      };
    });
    expect(result).toMatchObject({ seconds: [0.5, 0.5, 0.5, 0.5], kept: true, middle: ['0.50', '-0.25'] });
    expect(result.heard[0]).toBeCloseTo(2 * result.heard[1], 1);
    expect(result.heard[1]).toBeGreaterThan(0.2);
  });

  test('a missing or damaged file is named, and a load can be aborted', async () => {
    await expect(run(() => loadSound('absent.ogg'))).rejects.toThrow('cannot load absent.ogg: HTTP 404');
    await expect(run(() => loadSound('text.ogg'))).rejects.toThrow(/cannot load text\.ogg: .*decode/);
    const aborted = await run(() => {
      const controller = new AbortController();
      const loading = loadSound('tone.wav', { signal: controller.signal });
      controller.abort('left');
      return loading.catch((reason) => reason);
    });
    expect(aborted).toBe('left');
  });

  test.each([3, 10, 64])(
    '%i tones at once peak at 1 or less, and are turned down rather than clipped',
    async (count) => {
      const { peak, clipped } = await run(async (count) => {
        const tone = synthesize({});
        const heard = listen(0.3);
        for (let voice = 0; voice < count; voice++) audio.play(tone);
        const sizes = (await heard).map(Math.abs);
        return { peak: Math.max(...sizes), clipped: sizes.filter((size) => size > 0.9999).length };
      }, count);
      expect(peak).toBeGreaterThan(0.7);
      expect(peak).toBeLessThanOrEqual(1);
      expect(clipped).toBeLessThan(count < 64 ? 20 : 400);
    },
  );

  test('music streams in its group, begins where it is told, and is not restarted by a second call', async () => {
    const result = await run(async () => {
      const music = createMusic(audio, { group: 'score' });
      audio.setGroupVolume('score', 0.5);
      await music.play('left.wav', { fade: 0, from: 20 });
      const first = await levels();
      await music.play('left.wav', { volume: 0.4 });
      const second = [await levels(), music.current, music.time > 20];
      music.stop({ fade: 0 });
      return [first, second, await levels(), music.current];
    });
    expect(result).toEqual([[0.25, 0], [[0.1, 0], 'left.wav', true], [0, 0], null]);
  });

  test('a cross-fade keeps its loudness', async () => {
    const heard = await run(async () => {
      const music = createMusic(audio);
      await music.play('left.wav', { fade: 0 });
      await levels();
      await music.play(await (await fetch('right.wav')).blob(), { fade: 1.5 });
      const heard = [await levels()];
      while (heard.at(-1)[0] > 0) heard.push(await levels());
      return heard;
    });
    expect(heard.filter(([left, right]) => left > 0.1 && right > 0.1).length).toBeGreaterThan(0);
    for (const sides of heard) expect(Math.hypot(...sides)).toBeCloseTo(0.5, 1);
    expect(heard.at(-1)).toEqual([0, 0.5]);
  });

  test('music that cannot be read is named, and the last piece plays on', async () => {
    const result = await run(async () => {
      const music = createMusic(audio);
      await music.play(steady(1), { fade: 0 });
      const failure = music.play('text.ogg');
      const message = await failure.catch((error) => error.message);
      return [message, music.play('text.ogg') === failure, await levels()];
    });
    expect(result).toEqual([expect.stringContaining('cannot play text.ogg'), true, [0.5, 0.5]]);
  });

  test('of pieces asked for in a hurry only the last is heard, and one that does not loop ends', async () => {
    const result = await run(async () => {
      const music = createMusic(audio);
      const now = { fade: 0 };
      await Promise.all(['right.wav', 'tone.wav', 'left.wav'].map((url) => music.play(url, now)));
      await Promise.all([music.play('right.wav', now), music.play('left.wav', now)]);
      const heard = await levels();
      await music.play('tone.wav', { fade: 0, loop: false });
      await until(() => !music.current);
      return [heard, await levels()];
    });
    expect(result).toEqual([
      [0.5, 0],
      [0, 0],
    ]);
  });

  test.each(['suspend', 'close'])(
    'music goes on from its place after the device is made to %s',
    async (how) => {
      await run(async (how) => {
        globalThis.music = createMusic(audio);
        await music.play('left.wav', { fade: 0, from: 10 });
        await contexts.at(-1)[how]();
      }, how);
      await page.mouse.click(5, 5);
      const time = await run(async () => {
        while ((await levels())[0] !== 0.5);
        return music.time;
      });
      expect(time).toBeGreaterThan(10);
    },
  );

  const folder = process.env.DRIFT_SOUNDS;
  test.each(folder ? readdirSync(folder).filter((name) => /\.(ogg|mp3|wav|m4a|flac|opus)$/i.test(name)) : [])(
    '%s in DRIFT_SOUNDS is heard',
    async (name) => {
      await run(
        async (base64) => {
          audio.play(await loadSound(`data:;base64,${base64}`), { loop: true });
          while ((await levels())[0] === 0);
        },
        readFileSync(join(folder, name), 'base64'),
      );
      expect(await run(() => audio.running)).toBe(true);
    },
  );

  test('dispose closes the device, and no gesture opens another', async () => {
    const before = await run(async () => {
      audio.dispose();
      await until(() => contexts.at(-1).state === 'closed');
      return contexts.length;
    });
    await page.keyboard.press('Space');
    expect(await run(() => [audio.play(steady(1)).playing, contexts.length])).toEqual([false, before]);
  });
});
