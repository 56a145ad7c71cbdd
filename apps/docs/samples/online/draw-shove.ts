import type { PoseLister, Smoothing } from '@drift/net';
import { type Shove, YARD } from './shove.js';

export const SEAT_COLOURS = ['#f59f00', '#4dabf7'];

// #region poses
const matrix = new Float32Array(16);

export const poses: PoseLister<Shove> = (world, pose) => {
  for (const [index, crate] of world.crates.entries()) pose(index, crate.interpolate(1, matrix));
  for (const [seat, player] of world.players.entries()) {
    if (player) pose(`player ${seat}`, player.interpolate(1, matrix));
  }
};
// #endregion poses

/** Draws the yard from above. */
export function drawShove(
  canvas: HTMLCanvasElement,
  world: Shove,
  alpha: number,
  smoothing?: Smoothing,
): void {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const scale = Math.min(canvas.width, canvas.height) / (2 * YARD);
  pen.reset();
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  pen.fillStyle = '#1f2937';
  pen.fillRect(-YARD, -YARD, 2 * YARD, 2 * YARD);

  pen.fillStyle = '#b08968';
  for (const [index, crate] of world.crates.entries()) {
    // #region apply
    crate.interpolate(alpha, matrix);
    smoothing?.apply(index, matrix);
    // #endregion apply
    pen.save();
    pen.translate(matrix[12], matrix[14]);
    pen.rotate(Math.atan2(matrix[2], matrix[0]));
    pen.beginPath();
    pen.roundRect(-0.5, -0.5, 1, 1, 0.08);
    pen.fill();
    pen.restore();
  }
  for (const [seat, player] of world.players.entries()) {
    if (!player) continue;
    player.interpolate(alpha, matrix);
    smoothing?.apply(`player ${seat}`, matrix);
    pen.fillStyle = SEAT_COLOURS[seat % 2];
    pen.beginPath();
    pen.arc(matrix[12], matrix[14], player.radius, 0, 2 * Math.PI);
    pen.fill();
  }
}
