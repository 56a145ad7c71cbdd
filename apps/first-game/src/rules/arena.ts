// The level, in metres, shared by the rules, the view and the bot. The floor's top is y = 0, and the
// camera looks from +Z.

/** Half the width of the floor. */
export const ARENA = 12;
export const ORB_COUNT = 8;
export const CRATE_HALF = 0.45;

/** A box that stands on the floor. */
export interface Block {
  readonly minX: number;
  readonly maxX: number;
  readonly minZ: number;
  readonly maxZ: number;
  readonly top: number;
}

function block(minX: number, maxX: number, minZ: number, maxZ: number, top: number): Block {
  return { minX, maxX, minZ, maxZ, top };
}

export const TERRACE = block(-3, 3, -12, -8, 2.4);
export const TOWER = block(8.5, 12, -12, -8, 2.4);
export const PILLAR = block(-6, -4.5, -7, -5.5, 1.6);
export const MIDDLE_LEDGE = block(-12, -8, -8, -4.5, 1.6);

// A jump rises about 1 m, so each ledge is 0.8 m above the last.
export const LEDGES: readonly Block[] = [
  TERRACE,
  TOWER,
  PILLAR,
  block(-12, -8.5, -4.5, -1.5, 0.8),
  MIDDLE_LEDGE,
  block(-12, -8, -12, -8, 2.4),
  block(9, 12, -5.5, -2.5, 0.8),
  block(9, 12, 8.5, 12, 0.8),
];

export const STAIRS: readonly Block[] = [0, 1, 2, 3, 4, 5, 6].map((step) =>
  block(-1.5, 1.5, -5 - step / 2, -4.5 - step / 2, 0.3 * (step + 1)),
);

/** Where the first player starts. */
export const PODIUM = block(-1, 1, 6, 8, 0.28);

export const BLOCKS: readonly Block[] = [...LEDGES, ...STAIRS, PODIUM];

/** The height of the floor, or of the block that stands there. */
export function groundAt(x: number, z: number): number {
  return BLOCKS.find((it) => x >= it.minX && x <= it.maxX && z >= it.minZ && z <= it.maxZ)?.top ?? 0;
}

/** The moving platform between the terrace and the tower. It clears the heads of those below. */
export const FERRY = {
  half: [1.1, 0.12, 1.3],
  fromX: 4.15,
  toX: 7.35,
  y: 2.28,
  z: -10,
  /** For one crossing, with the wait at its end. */
  seconds: 2.5,
} as const;

export const SEESAW = { half: [2.75, 0.1, 0.9], pivot: [6.5, 0.65, 1.5], tilt: 0.19 } as const;
