import { createAudio, createMusic, loadSound, synthesize } from '@drift/audio';
import { describe, expect, test } from 'vitest';

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const cyclesIn = (samples) => samples.filter((sample, i) => sample < 0 && samples[i - 1] >= 0).length;

describe('synthesize', () => {
  test.each(['sine', 'square', 'sawtooth', 'triangle'])('a %s has its pitch, length and volume', (wave) => {
    const { sampleRate, channels } = synthesize({ wave, frequency: 200, duration: 0.5, volume: 0.4 });
    expect(channels[0]).toHaveLength(sampleRate / 2);
    expect(cyclesIn(channels[0])).toBe(100);
    expect(peak(channels[0])).toBeCloseTo(0.4, 1);
  });

  test.each(['sine', 'square', 'noise'])(
    'a %s starts and ends in silence, so that it does not click',
    (wave) => {
      const [samples] = synthesize({ wave }).channels;
      expect(peak([samples[0], samples.at(-1)])).toBeLessThan(1e-4);
    },
  );

  test('a glide moves by equal musical steps', () => {
    const [samples] = synthesize({ frequency: 100, endFrequency: 400, duration: 1 }).channels;
    // The integral of 100 · 4^t over each half.
    expect([cyclesIn(samples.subarray(0, 24_000)), cyclesIn(samples.subarray(24_000))]).toEqual([72, 144]);
  });

  test('noise is centred, and the same every time', () => {
    const make = () => synthesize({ wave: 'noise', frequency: 8000, duration: 1 }).channels[0];
    const samples = make();
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.005);
    expect(peak(samples)).toBeGreaterThan(0.45);
    expect(make().every((sample, i) => sample === samples[i])).toBe(true);
  });

  test('tones are summed, each after its delay', () => {
    const tone = { duration: 0.1, volume: 0.2 };
    const [one] = synthesize(tone).channels;
    const [mix] = synthesize(tone, tone, { ...tone, delay: 0.2 }).channels;
    expect([mix[500], mix[7000], mix[9600 + 500]]).toEqual([2 * one[500], 0, one[500]]);
  });

  test.each([
    [{ duration: 61 }, 'duration must be a number from 0 to 60, got 61'],
    [{ frequency: Number.NaN }, 'frequency must be a number from 1 to 24000, got NaN'],
    [{ wave: 'saw' }, 'wave must be one of sine, square, sawtooth, triangle, noise, got saw'],
  ])('%j is refused', (tone, message) => expect(() => synthesize(tone)).toThrow(message));
});

describe('with no Web Audio', () => {
  test('everything works in silence', async () => {
    const audio = createAudio();
    const voice = audio.play(await loadSound('music.ogg'), { loop: true, position: [1, 2, 3] });
    voice.setPosition(Float32Array.of(0, 0, 1));
    voice.setVolume(0.5);
    voice.setRate(2);
    audio.setListener([0, 0, 0], [0, 0, -1]);
    audio.setGroupVolume('music', 0.25);
    audio.muted = true;
    expect([audio.running, audio.muted, audio.groupVolume('music'), voice.playing]).toEqual([
      false,
      true,
      0.25,
      true,
    ]);
    audio.dispose();
    audio.dispose();
    expect([voice.playing, audio.play(synthesize({}), { loop: true }).playing]).toEqual([false, false]);
  });

  test('past 64 effects the oldest stops, and loops stay', () => {
    const audio = createAudio();
    const sound = synthesize({});
    const music = audio.play(sound, { loop: true });
    const effects = Array.from({ length: 65 }, () => audio.play(sound));
    expect([music.playing, effects[0].playing, effects[64].playing]).toEqual([true, false, true]);
  });

  test.each([
    [(audio) => audio.play(loadSound('a.ogg')), 'sound must be a Sound, got [object Promise]'],
    [
      (audio) => audio.play({ channels: [new Float32Array(1)] }),
      'sound.sampleRate must be a number from 3000',
    ],
    [(audio) => audio.play(synthesize({}), { volume: -1 }), 'volume must be a number from 0 to 100, got -1'],
    [
      (audio) => audio.play(synthesize({}), { position: [0, Number.NaN, 0] }),
      'position must be three finite numbers, got [0,NaN,0]',
    ],
    [(audio) => audio.play(synthesize({})).setPosition([0, 0, 0]), 'played without a position'],
    [(audio) => audio.setListener([0, 0, 0]), 'forward must be three finite numbers'],
    [(audio) => (audio.volume = '0.5'), 'volume must be a number'],
  ])('bad call %# is still named', (call, message) => {
    const audio = createAudio();
    expect(() => call(audio)).toThrow(message);
    expect(audio.volume).toBe(1);
  });
});

test.each([3, 10])('a mix of %i tones peaks at 1', (count) => {
  const [samples] = synthesize(...Array(count).fill({})).channels;
  expect(Math.max(...samples.map(Math.abs))).toBe(1);
});

test('with no Web Audio, music keeps its state in silence', async () => {
  const audio = createAudio();
  const music = createMusic(audio);
  await music.play('theme.ogg');
  expect(music.current).toBe('theme.ogg');
  audio.stopAll('music');
  expect(music.current).toBe(null);
  expect(() => music.play(undefined)).toThrow('source must be a URL, a Blob or a Sound, got undefined');
  expect(() => music.play('theme.ogg', { fade: -1 })).toThrow('fade must be a number from 0');
});

test.each([
  [() => createAudio().play(synthesize({}), { volum: 1 }), 'volume'],
  [() => synthesize({ endfrequency: 200 }), 'endFrequency'],
  [() => loadSound('a.ogg', { singal: null }), 'signal'],
  [() => createMusic(createAudio()).play('a.ogg', { loops: false }), 'loop'],
])("a near miss of an option's name is refused: %#", async (call, name) => {
  await expect(async () => call()).rejects.toThrow(`Did you mean "${name}"?`);
});
