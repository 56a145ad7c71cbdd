import { createMusic, type GameAudio, synthesize } from '@drift/audio';
import type { Layer } from '@drift/play';
import { EFFECTS, MUSIC } from '../art/score.js';
import type { Dungeon } from './rules/dungeon.js';
import { nearest } from './rules/fighter.js';

// #region sound
export function createSound(audio: GameAudio): Layer<Dungeon> {
  const effects = Object.fromEntries(
    Object.entries(EFFECTS).map(([name, tones]) => [name, synthesize(...tones)]),
  );
  const [prowl, fight] = [synthesize(...MUSIC.prowl), synthesize(...MUSIC.fight)];
  const music = createMusic(audio);
  return {
    draw(world, _alpha, _frameDt, seat = 0) {
      const knight = world.knights[seat] ?? world.standing[0];
      if (!knight) return;
      audio.setListener(knight.place, [0, 0, -1]);
      const awake = world.foes.filter(({ isAwake }) => isAwake);
      if (world.phase !== 'playing') music.stop({ fade: 0.5 });
      else music.play(nearest(awake, knight.place, 16) ? fight : prowl, { fade: 1.5, volume: 0.7 });
    },
    onEvent: ({ type, place }) => audio.play(effects[type], { position: place, radius: 9 }),
    reset: () => audio.stopAll('effects'),
    dispose: () => music.stop(),
  };
}
// #endregion sound
