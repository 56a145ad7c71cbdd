import type { LightPixels } from './radiance.js';

const WIDTH = 512;
const HEIGHT = 256;

/** Soft boxes: degrees around from +X toward +Z and above the horizon, half their width and height, and their light. */
const SOFT_BOXES = [
  [130, 38, 17, 13, [15, 14.4, 13.6]],
  [25, 22, 9, 20, [5.6, 5.9, 6.4]],
  [-70, 35, 24, 5, [13, 13, 13]],
  [-160, 12, 4, 20, [6, 6, 6]],
  [0, 90, 180, 16, [4, 4, 4]],
] as const;

/** 1 inside a span, falling to 0 across a few degrees at its edge. */
function within(offset: number, half: number): number {
  return Math.min(1, Math.max(0, (half - Math.abs(offset)) / 3 + 0.5));
}

/** A grey room with a key, a fill, two rim lights and one overhead. It has no colour cast, so metal shows its own. */
export function paintStudio(): LightPixels {
  const data = new Float32Array(3 * WIDTH * HEIGHT);
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    const elevation = 90 - (180 * (y + 0.5)) / HEIGHT;
    const floor = within(elevation + 90, 78);
    const room = floor * (0.26 - elevation / 600) + (1 - floor) * (0.2 + elevation / 500);
    for (let x = 0; x < WIDTH; x++, at += 3) {
      const azimuth = (360 * (x + 0.5)) / WIDTH - 180;
      data.fill(room, at, at + 3);
      for (const [around, above, halfWidth, halfHeight, light] of SOFT_BOXES) {
        const aside = halfWidth < 180 ? within(((azimuth - around + 540) % 360) - 180, halfWidth) : 1;
        const share = aside * within(elevation - above, halfHeight);
        for (let channel = 0; channel < 3; channel++) data[at + channel] += share * light[channel];
      }
    }
  }
  return { width: WIDTH, height: HEIGHT, data };
}
