// The sounds and the music, as tones for `synthesize`.
import type { Tone } from '@drift/audio';
import type { Happening } from '../src/rules/stage.js';

/** The pitch of a note, in semitones above the D below middle C. */
const pitch = (note: number): number => 146.83 * 2 ** (note / 12);

const noise = (
  frequency: number,
  endFrequency: number,
  duration: number,
  volume: number,
  delay = 0,
): Tone => ({
  wave: 'noise',
  frequency,
  endFrequency,
  duration,
  volume,
  delay,
});
const thud = (frequency: number, duration: number, volume: number, delay = 0): Tone => ({
  frequency,
  endFrequency: frequency / 3,
  duration,
  volume,
  delay,
});
const tune = (notes: number[], beat: number, duration = 0.5): Tone[] =>
  notes.map((note, i) => ({
    wave: 'triangle',
    frequency: pitch(note),
    delay: i * beat,
    duration,
    volume: 0.25,
  }));
const rattle = (count: number, frequency: number): Tone[] =>
  Array.from({ length: count }, (_, i) => ({
    ...thud(frequency * (1 + ((i * 3) % 5) / 6), 0.05, 0.16, i * 0.045),
    wave: 'triangle',
  }));

export const EFFECTS: Record<Happening, Tone[]> = {
  swing: [{ ...noise(900, 4000, 0.16, 0.12), attack: 0.06 }],
  hit: [noise(5000, 900, 0.09, 0.3), thud(260, 0.12, 0.4)],
  wound: [{ ...thud(240, 0.25, 0.25), wave: 'sawtooth' }, noise(1500, 300, 0.15, 0.3)],
  slam: [thud(110, 0.5, 0.7), noise(700, 90, 0.5, 0.4)],
  fall: rattle(7, 900),
  wake: rattle(3, 600),
  knock: [thud(190, 0.13, 0.5), noise(900, 300, 0.07, 0.2)],
  shatter: [noise(7000, 2500, 0.25, 0.25), ...rattle(5, 2400)],
  splinter: [noise(2500, 200, 0.6, 0.5), thud(130, 0.4, 0.5), ...rattle(9, 350)],
  blast: [noise(1800, 50, 1.2, 0.9), thud(100, 0.8, 0.8)],
  roll: [{ ...noise(400, 1100, 0.3, 0.12), attack: 0.1 }],
  lift: [{ frequency: 200, endFrequency: 380, duration: 0.12, volume: 0.25 }],
  heal: tune([24, 28, 31], 0.06, 0.3),
  unsealed: tune([12, 19, 24, 26, 31], 0.1, 0.9),
  cleared: tune([12, 15, 19, 24], 0.09),
  lost: tune([7, 6, 3, 0], 0.3, 0.9),
  won: tune([12, 16, 19, 24, 19, 24, 28, 31], 0.14, 0.9),
};

/** D minor, B flat, G minor and A. */
const CHORDS = [
  [0, 3, 7],
  [-4, 0, 3],
  [-7, -4, 0],
  [-5, -1, 2],
];

/** Four bars of eight beats. Notes end with the last bar, so that it loops in time. */
function piece(beat: number, play: (chord: number[], step: number, bar: number) => (Tone | false)[]): Tone[] {
  return Array.from({ length: 32 }, (_, i) =>
    play(CHORDS[i >> 3], i % 8, i >> 3)
      .filter((tone) => tone !== false)
      .map((tone) => ({
        ...tone,
        delay: i * beat,
        duration: Math.min(tone.duration ?? beat, (32 - i) * beat),
      })),
  ).flat();
}

const MELODY = [
  12, 0, 15, 14, 12, 0, 19, 0, 20, 0, 19, 15, 12, 0, 15, 0, 17, 0, 20, 19, 17, 0, 12, 0, 14, 0, 11, 14, 19,
  17, 15, 14,
];

export const MUSIC = {
  prowl: piece(0.42, (chord, step) => [
    step === 0 && {
      wave: 'triangle',
      frequency: pitch(chord[0] - 12),
      duration: 3.4,
      attack: 0.6,
      volume: 0.22,
    },
    step !== 7 && {
      frequency: pitch(chord[[0, 2, 1, 2][step % 4]] + (step < 4 ? 12 : 24)),
      duration: 1,
      volume: 0.07,
    },
  ]),
  fight: piece(0.2, (chord, step, bar) => [
    { wave: 'sawtooth', frequency: pitch(chord[0] - (step % 4 === 3 ? 0 : 12)), volume: 0.11 },
    [0, 3, 6].includes(step) && thud(130, 0.2, 0.35),
    step % 4 === 2 && noise(4000, 1500, 0.12, 0.1),
    MELODY[8 * bar + step] > 0 && {
      wave: 'square',
      frequency: pitch(MELODY[8 * bar + step]),
      duration: 0.38,
      volume: 0.05,
    },
  ]),
};
