import { type GameAudio, synthesize } from '@drift/audio';
import type { Layer, Player } from '@drift/play';
import type { OrbRun } from './rules/index.js';
import type { GameView } from './view/view.js';

const FORWARD = [0, 0, -1] as const;
/** About the camera's distance from the player, whose own sounds are at full volume. */
const EARSHOT = 12;
/** Each orb rings one note further up a major scale. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

/** Notes in a row, in semitones from C5. */
function tune(semitones: number[], gap: number, ring: number) {
  return synthesize(
    ...semitones.map((semitone, index) => ({
      wave: 'triangle' as const,
      frequency: 523.25 * 2 ** (semitone / 12),
      delay: index * gap,
      duration: ring,
      volume: 0.3,
    })),
  );
}

// #region sounds
/** A synthesised sound for each kind of event, heard from the camera. */
export function createSounds(audio: GameAudio, player: Player): Layer<OrbRun> {
  const byEvent = {
    jump: synthesize({ wave: 'triangle', frequency: 260, endFrequency: 620, duration: 0.16, volume: 0.3 }),
    land: synthesize({ frequency: 150, endFrequency: 60, duration: 0.1, volume: 0.35 }),
    bump: synthesize(
      { wave: 'noise', duration: 0.05, volume: 0.08 },
      { wave: 'triangle', frequency: 170, endFrequency: 80, duration: 0.12, volume: 0.4 },
    ),
    orb: tune([0, 7, 12], 0.055, 0.3),
    join: tune([-5, 0], 0.1, 0.25),
    countdown: tune([7], 0, 0.09),
    won: tune([0, 4, 7, 12, 7, 12, 16], 0.11, 0.5),
    lost: tune([-5, -6, -7, -12], 0.22, 0.6),
  };
  return {
    onEvent(event) {
      audio.setListener((player.view as GameView).camera.position, FORWARD);
      audio.play(byEvent[event.type], {
        position: 'at' in event ? event.at : undefined,
        radius: EARSHOT,
        rate: event.type === 'orb' ? 2 ** (SCALE[(event.gathered - 1) % SCALE.length] / 12) : 1,
        volume: event.type === 'bump' ? Math.min(event.strength / 60, 1) : 1,
      });
    },
  };
}
// #endregion sounds
