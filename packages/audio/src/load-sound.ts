import { refuseNearMisses } from '@tools/options';
import { SAMPLE_RATE, type Sound, soundOf } from './sound.js';

/** Options of {@link loadSound}. */
export interface LoadSoundOptions {
  /** Aborts the load, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Fetches and decodes a file in any format that the browser plays. It needs no gesture.
 * Where there is no Web Audio, as in Node, it reads nothing and gives a silent sound.
 */
export async function loadSound(
  source: string | URL | Blob | BufferSource,
  options: LoadSoundOptions = {},
): Promise<Sound> {
  refuseNearMisses('loadSound', options, ['signal']);
  const { signal } = options;
  signal?.throwIfAborted();
  if (!globalThis.OfflineAudioContext) return { sampleRate: SAMPLE_RATE, channels: [new Float32Array(1)] };
  const isUrl = typeof source === 'string' || source instanceof URL;
  try {
    // Decoding takes its buffer away; a Response hands over a copy of the caller's.
    const response = isUrl ? await fetch(source, { signal }) : new Response(source);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
    const buffer = await decoder.decodeAudioData(await response.arrayBuffer());
    signal?.throwIfAborted();
    return soundOf(buffer);
  } catch (cause) {
    signal?.throwIfAborted();
    const name = isUrl ? source : ((source as File)?.name ?? 'the bytes');
    throw new Error(`loadSound: cannot load ${name}: ${(cause as Error).message}`, { cause });
  }
}
