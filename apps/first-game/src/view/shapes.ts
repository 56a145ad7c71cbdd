import type { MeshData } from '@drift/render';

// White, flat-shaded shapes about 1 m in radius, to be scaled and tinted. CONE and DRUM stand on y = 0,
// and CRAG hangs from it.
export const BOX = spin(4, [0, -1, Math.SQRT2, -1, Math.SQRT2, 1, 0, 1]);
export const GEM = spin(4, [0, -1, 1, 0, 0, 1]);
export const PUFF = spin(8, [0, -1, 0.6, -0.8, 0.95, -0.3, 0.95, 0.3, 0.6, 0.8, 0, 1]);
export const CONE = spin(10, [0, 0, 1, 0, 0.45, 0.42, 0, 1]);
export const DRUM = spin(10, [1, 0, 1, 1, 0, 1]);
export const CRAG = spin(10, [0, -1, 0.3, -0.8, 0.5, -0.5, 0.85, -0.3, 1, 0]);

/** Spins an outline about Y. It is a radius and a height for each ring, from the bottom up. */
function spin(sides: number, outline: number[]): MeshData {
  const corner = (at: number, side: number) => {
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    return [outline[at] * Math.sin(angle), outline[at + 1], outline[at] * Math.cos(angle)];
  };
  // Triangles that share no corner are each shaded flat.
  const corners: number[][] = [];
  for (let low = 0, high = 2; high < outline.length; low = high, high += 2) {
    for (let side = 0; side < sides; side++) {
      if (outline[low] > 0) corners.push(corner(low, side), corner(low, side + 1), corner(high, side + 1));
      if (outline[high] > 0) corners.push(corner(low, side), corner(high, side + 1), corner(high, side));
    }
  }
  return { positions: corners.flat() };
}
