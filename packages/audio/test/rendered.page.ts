// The mixer on an offline context, which needs no sound card.
import { createAudio, loadSound, synthesize } from '@drift/audio';

export async function run() {
  const context = new OfflineAudioContext(2, 24_000, 48_000);
  Object.defineProperty(context, 'state', { value: 'running' });
  Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: true } });
  globalThis.AudioContext = new Proxy(AudioContext, { construct: () => context });

  const audio = createAudio();
  const [early, late] = [await loadSound('tone.wav'), await loadSound('tone.wav')];
  const [held] = early.channels;
  for (const sound of [early, late, ...Array(10).fill(synthesize({}))]) audio.play(sound);
  const heard = (await context.startRendering()).getChannelData(0);
  return { before: held[9000], after: late.channels[0][9000], peak: Math.max(...heard.map(Math.abs)) };
}
