import type { View } from '@drift/sim';
import type { Hop } from '../start/hop.js';

/** The game from the side, 24 m across. */
export function createView(canvas: HTMLCanvasElement): View<Hop> {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  return {
    draw({ player }) {
      const scale = canvas.width / 24;
      context.setTransform(scale, 0, 0, -scale, 8 * scale, 0.45 * canvas.height);
      context.fillStyle = '#bfe3f5';
      context.fillRect(-8, -50, 24, 100);
      context.fillStyle = '#5aa469';
      context.fillRect(-8, -50, 24, 50);
      context.fillRect(4, 0, 16, 0.8);
      context.fillStyle = '#f2603d';
      context.fillRect(player.x - 0.35, player.y - 0.9, 0.7, 1.8);
    },
    dispose() {},
  };
}
