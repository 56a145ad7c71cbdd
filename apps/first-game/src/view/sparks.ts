import { createParticles, type Numbers, type Particles, type Renderer } from '@drift/render';
import type { GameEvent } from '../rules/index.js';
import type { Frame } from './frame.js';
import { CREAM, GOLD, LEAVES, ORB, ROOF } from './palette.js';

const SHRINKING = { drag: 2.5, sizeOverLife: [1, 1, 0], colorOverLife: [[1, 1, 1]] };

const DUST = createParticles({
  ...SHRINKING,
  count: 8,
  lifetime: 0.45,
  spread: 1.5,
  speed: [1, 3],
  size: 0.2,
  shape: 'circle',
  palette: [CREAM],
});
const GLITTER = createParticles({
  ...SHRINKING,
  count: 32,
  lifetime: 0.9,
  spread: 1.2,
  speed: [3, 10],
  gravity: [0, -9, 0],
  size: 0.14,
  shape: 'square',
  spin: [-7, 7],
  palette: [ORB, CREAM],
});
const CONFETTI = createParticles({
  ...GLITTER,
  count: 180,
  lifetime: 3.5,
  speed: [7, 25],
  gravity: [0, -5, 0],
  palette: [GOLD, ROOF, ORB, CREAM, LEAVES[1]],
});

/** Dust, glitter and confetti. Each burst is only a place and the time at which it began. */
export class Sparks {
  private readonly bursts = Array.from({ length: 16 }, () => ({
    particles: DUST,
    at: [0, 0, 0],
    began: -Infinity,
  }));
  private next = 0;

  constructor(private readonly renderer: Renderer) {}

  onEvent(event: GameEvent, player: Numbers, frame: Frame): void {
    if (event.type === 'won') this.emit(CONFETTI, player, frame);
    else if (event.type === 'orb' || event.type === 'join') this.emit(GLITTER, event.at, frame);
    else if ('at' in event) this.emit(DUST, event.at, frame);
  }

  private emit(particles: Particles, at: Numbers, { time }: Frame): void {
    const burst = this.bursts[this.next++ % this.bursts.length];
    burst.particles = particles;
    burst.began = time;
    for (let axis = 0; axis < 3; axis++) burst.at[axis] = at[axis];
  }

  draw(frame: Frame): void {
    for (let i = 0; i < this.bursts.length; i++) {
      const { particles, at, began } = this.bursts[i];
      if (frame.time - began < (particles.lifetime as number))
        this.renderer.drawParticles(particles, at, frame.time - began, began);
    }
  }

  clear(): void {
    for (const burst of this.bursts) burst.began = -Infinity;
  }
}
