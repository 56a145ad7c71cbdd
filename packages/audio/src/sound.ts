/** Samples in memory. A sound belongs to no device, and must not change once it has been played. */
export interface Sound {
  /** Samples a second. */
  readonly sampleRate: number;
  /** One array for mono, two for stereo, of equal lengths; samples run from −1 to 1. */
  readonly channels: readonly Float32Array<ArrayBuffer>[];
}

export const SAMPLE_RATE = 48_000;

export const buffers = /* @__PURE__ */ new WeakMap<Sound, AudioBuffer>();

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
