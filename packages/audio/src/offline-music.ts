import { loadSound } from './load-sound.js';
import type { Sound } from './sound.js';

const decoding = /* @__PURE__ */ new WeakMap<BaseAudioContext, Promise<unknown>>();

export const isOffline = (context: BaseAudioContext): boolean => 'startRendering' in context;

/** An offline context cannot stream, so it gets the whole file. */
export function decodeMusic(
  source: string | URL | Blob,
  context: BaseAudioContext,
  onDecoded: (sound: Sound) => void,
  onError: (error: Error) => void,
): void {
  decoding.set(context, Promise.all([decoding.get(context), loadSound(source).then(onDecoded, onError)]));
}

/**
 * Resolves once every music file that has been asked for in `context` is playing, or has failed. Await it
 * before rendering further, so that a piece begins at the moment that it was asked for.
 */
export async function musicDecoded(context: OfflineAudioContext): Promise<void> {
  await decoding.get(context);
}
