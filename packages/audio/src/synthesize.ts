import { refuseNearMisses } from '@tools/options';
import { checkRange } from './check.js';
import { SAMPLE_RATE, type Sound } from './sound.js';

/** The shape of a tone. The `frequency` of noise sets its colour, from a rumble to a hiss. */
export type Wave = 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';

/** One note: it rises for `attack` seconds, then dies away by the end of its `duration`. */
export interface Tone {
  /** Default `'sine'`. */
  wave?: Wave;
  /** Pitch at the start, in hertz. Default 440. */
  frequency?: number;
  /** Pitch to glide to by the end, in hertz. Default: `frequency`. */
  endFrequency?: number;
  /** Seconds, at most 60. Default 0.2. */
  duration?: number;
  /** Seconds to reach full volume. Default 0.005, which avoids a click. */
  attack?: number;
  /** Peak level, 0 to 1. Default 0.5. */
  volume?: number;
  /** Seconds of silence before it, at most 60. Default 0. */
  delay?: number;
}

/** Each wave's level at a number of cycles from its start. */
const WAVES: Record<Wave, (cycles: number) => number> = {
  sine: (cycles) => Math.sin(2 * Math.PI * cycles),
  square: (cycles) => (cycles % 1 < 0.5 ? 1 : -1),
  sawtooth: (cycles) => 2 * ((cycles + 0.5) % 1) - 1,
  triangle: (cycles) => 4 * Math.abs(((cycles + 0.75) % 1) - 0.5) - 1,
  // A new level each half cycle, from an integer hash, so that a sound is the same every time.
  noise(cycles) {
    const bits = Math.imul(2 * cycles + 1, 0x9e3779b1);
    return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) / 2 ** 31;
  },
};

const TONE_FIELDS = ['wave', 'frequency', 'endFrequency', 'duration', 'attack', 'volume', 'delay'];

function render({
  wave = 'sine',
  frequency = 440,
  endFrequency = frequency,
  duration = 0.2,
  attack = 0.005,
  volume = 0.5,
  delay = 0,
}: Tone): { start: number; samples: Float32Array } {
  if (!Object.hasOwn(WAVES, wave)) {
    throw new RangeError(`synthesize: wave must be one of ${Object.keys(WAVES).join(', ')}, got ${wave}`);
  }
  checkRange('synthesize: frequency', frequency, 1, SAMPLE_RATE / 2);
  checkRange('synthesize: endFrequency', endFrequency, 1, SAMPLE_RATE / 2);
  checkRange('synthesize: volume', volume, 0, 1);
  const toSamples = (name: string, seconds: number): number =>
    Math.round(checkRange(`synthesize: ${name}`, seconds, 0, 60) * SAMPLE_RATE);
  const length = toSamples('duration', duration);
  const rise = Math.min(toSamples('attack', attack), length);
  let cycles = 0;
  const samples = new Float32Array(length).map((_, i) => {
    const envelope = i < rise ? i / rise : ((length - i) / (length - rise)) ** 2;
    cycles += (frequency * (endFrequency / frequency) ** (i / length)) / SAMPLE_RATE;
    return WAVES[wave](cycles) * envelope * volume;
  });
  return { start: toSamples('delay', delay), samples };
}

/**
 * Mixes tones into a mono sound, with no need of Web Audio. A mix that would clip is scaled to peak at 1.
 *
 * @example
 * const coin = synthesize({ frequency: 988, duration: 0.08 }, { frequency: 1319, delay: 0.07 });
 */
export function synthesize(...tones: readonly Tone[]): Sound {
  for (const tone of tones) refuseNearMisses('synthesize', tone, TONE_FIELDS);
  const parts = tones.map(render);
  const mix = new Float32Array(Math.max(1, ...parts.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of parts) {
    for (let i = 0; i < samples.length; i++) mix[start + i] += samples[i];
  }
  const peak = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { sampleRate: SAMPLE_RATE, channels: [peak > 1 ? mix.map((sample) => sample / peak) : mix] };
}
