// #region events
import { createAudio, createMusic, synthesize } from '@drift/audio';
import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { Session, type Step } from '@drift/sim';

const audio = createAudio();
const sounds = {
  jump: synthesize({ wave: 'square', frequency: 300, endFrequency: 620, duration: 0.15, volume: 0.2 }),
  coin: synthesize({ frequency: 988, duration: 0.08 }, { frequency: 1319, delay: 0.07, duration: 0.3 }),
};

interface Cue {
  sound: keyof typeof sounds;
  position: [number, number, number];
}

class Mint {
  update({ tick, emit }: Step<Cue>): void {
    if (tick % 60 === 0) emit({ sound: 'coin', position: [4, 0, -2] });
  }
}

const session = new Session({ world: () => new Mint() });
startLoop({
  simulate() {
    for (const { event } of session.advance(Controls.NONE)) {
      audio.play(sounds[event.sound], { position: event.position });
    }
  },
  render() {
    audio.setListener([0, 2, 6], [0, 0, -1]); // The camera's position, and the way it looks.
  },
});
// #endregion events

// #region music
const music = createMusic(audio);

export function drawMusic(world: { enemiesInSight: number }): void {
  music.play(world.enemiesInSight > 0 ? 'music/battle.ogg' : 'music/calm.ogg', { fade: 2 });
}
// #endregion music

// #region mix
const hum = audio.play(synthesize({ frequency: 110, duration: 2, attack: 1 }), {
  loop: true,
  group: 'music',
});
audio.setGroupVolume('music', 0.4);

addEventListener('keydown', ({ code }) => {
  if (code === 'KeyM') audio.muted = !audio.muted;
  if (code === 'KeyH') hum.stop();
});
// #endregion mix
