import { createAudio, synthesize, type Tone } from '@drift/audio';

const TONES: Record<string, Tone[]> = {
  Jump: [{ wave: 'square', frequency: 300, endFrequency: 620, duration: 0.15, volume: 0.2 }],
  Coin: [
    { frequency: 988, duration: 0.08 },
    { frequency: 1319, delay: 0.07, duration: 0.3 },
  ],
  Laser: [{ wave: 'sawtooth', frequency: 1800, endFrequency: 150, duration: 0.3, volume: 0.2 }],
  Blast: [{ wave: 'noise', frequency: 1200, endFrequency: 40, duration: 0.9, volume: 0.4 }],
};

export default function mount(host: HTMLElement): () => void {
  const audio = createAudio();
  for (const [name, tones] of Object.entries(TONES)) {
    const sound = synthesize(...tones);
    const button = host.appendChild(document.createElement('button'));
    button.textContent = `▶ ${name}`;
    button.style.cssText =
      'margin: 8px; padding: 6px 14px; border-radius: 8px; background: var(--vp-c-brand-soft)';
    button.onclick = () => audio.play(sound);
  }
  return () => audio.dispose();
}
