import { type GameAudio, synthesize } from '@drift/audio';
import type { Layer } from '@drift/play';
import type { Topple } from './rules.js';

export function createHud(element: HTMLElement): Layer<Topple> {
  const score = element.appendChild(Object.assign(document.createElement('output'), { className: 'score' }));
  return {
    draw({ level, crates }) {
      const text = `Level ${level} · ${crates.length > 0 ? `${crates.length} left` : 'cleared!'}`;
      if (score.value !== text) score.value = text;
    },
  };
}

export function createSound(audio: GameAudio): Layer<Topple> {
  const sounds = {
    dash: synthesize({ wave: 'noise', frequency: 900, endFrequency: 3000, volume: 0.15 }),
    score: synthesize({ frequency: 988, duration: 0.08 }, { frequency: 1319, delay: 0.07 }),
    won: synthesize(...[523, 659, 784, 1047].map((frequency, note) => ({ frequency, delay: note / 9 }))),
  };
  return { onEvent: (cue) => audio.play(sounds[cue]) };
}
