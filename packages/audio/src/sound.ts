import { checkRange } from './check.js';

/** Samples in memory. A sound belongs to no device, and must not change once it has been played. */
export interface Sound {
  /** Samples a second. */
  readonly sampleRate: number;
  /** One array for mono, two for stereo, of equal lengths; samples run from −1 to 1. */
  readonly channels: readonly Float32Array<ArrayBuffer>[];
}

export const SAMPLE_RATE = 48_000;

const buffers = /* @__PURE__ */ new WeakMap<Sound, AudioBuffer>();

export function checkSound(caller: string, sound: unknown, rule = 'sound must be a Sound'): void {
  // Reading a decoded sound's channels would copy them.
  if (buffers.has(sound as Sound)) return;
  const { channels, sampleRate = Number.NaN }: Partial<Sound> = sound ?? {};
  if (!channels?.length) throw new TypeError(`${caller}: ${rule}, got ${sound}`);
  // Web Audio would refuse it only once the device opens, and then at every later `play`.
  checkRange(`${caller}: sound.sampleRate`, sampleRate, 3000, 768_000);
}

/** Firefox empties a buffer's own arrays when it plays, so `channels` are copies, made when first read. */
export function soundOf(buffer: AudioBuffer): Sound {
  let channels: Sound['channels'] | undefined;
  const sound = {
    sampleRate: buffer.sampleRate,
    get channels() {
      if (channels) return channels;
      channels = Array.from({ length: buffer.numberOfChannels }, (_, channel) => {
        const samples = new Float32Array(buffer.length);
        buffer.copyFromChannel(samples, channel);
        return samples;
      });
      // Whoever reads the samples may also edit them before the first play.
      buffers.delete(sound);
      return channels;
    },
  };
  buffers.set(sound, buffer);
  return sound;
}

export function bufferOf(sound: Sound, context: AudioContext): AudioBuffer {
  const known = buffers.get(sound);
  if (known) return known;
  const buffer = context.createBuffer(sound.channels.length, sound.channels[0].length || 1, sound.sampleRate);
  sound.channels.forEach((samples, channel) => {
    buffer.copyToChannel(samples, channel);
  });
  buffers.set(sound, buffer);
  return buffer;
}
