import type { Vec3 } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { CRATE_HALF, ORB_COUNT } from './arena.js';

/** Lays out the same rounds, in the same order, on every machine. */
export const SEED = 2026;

// Rounds only choose among these places. Each can be reached with no crate's help, so every round can
// be won.
const STRAIGHT_AHEAD: Vec3 = [0, 0.9, 2.5];
const LOW_SPOTS: Vec3[] = [
  [-10, 0.9, 2.5],
  [-9.5, 0.9, 9.5],
  [3, 0.9, 10.5],
  [10.5, 0.9, 5.5],
  [5.5, 0.9, -10],
  [-5.5, 0.9, -10],
  [7, 0.9, -2],
  [-3, 0.9, -3.5],
];
const HIGH_SPOTS: Vec3[] = [
  [0, 3.3, -10],
  [-10, 1.7, -3],
  [-10, 2.5, -6],
  [10.5, 1.7, -4],
  [10.5, 1.7, 10],
  [6.5, 2.6, 1.5],
];
const HARD_SPOTS: Vec3[] = [
  [-10, 3.3, -10],
  [-5.25, 3.4, -6.25],
  [10.5, 3.3, -10],
];

/** Open floor, as [x, z], with room to shove crates about. */
const YARDS = [
  [-5, 0.5],
  [-5.5, 6],
  [5.5, 6.5],
  [4.5, -4.5],
];

export interface CratePlace {
  position: Vec3;
  /** The tangent of half its turn about Y. */
  turn: number;
}

export interface Layout {
  seconds: number;
  orbs: Vec3[];
  crates: CratePlace[];
}

// #region layout
/** Later rounds have less time, and more of their orbs up high. */
export function layOutRound(round: number, sessionSeed: number): Layout {
  const random = mulberry32(SEED + sessionSeed + Math.imul(round - 1, 0x9e3779b1));
  const choose = <Item>(items: readonly Item[], count: number) => random.shuffle([...items]).slice(0, count);

  const [fort, pyramid, ...scattered] = choose(YARDS, YARDS.length);
  const orbs: Vec3[] = round === 1 ? [STRAIGHT_AHEAD] : [];
  orbs.push([fort[0], 0.7, fort[1]]);
  orbs.push(...choose(HARD_SPOTS, Math.min(Math.floor(round / 2), HARD_SPOTS.length)));
  orbs.push(...choose(HIGH_SPOTS, 3));
  orbs.push(...choose(LOW_SPOTS, ORB_COUNT - orbs.length));

  const crates = [
    ...cratesAt(fort, FORT),
    ...cratesAt(pyramid, PYRAMID),
    ...scattered.flatMap((yard) => cratesAt(yard, [[random.range(-1, 1), 0, random.range(-1, 1)]], 0.4)),
  ].map(({ position, turn }) => ({ position, turn: turn * random.range(-1, 1) }));

  return { seconds: Math.max(95 - 5 * round, 45), orbs, crates };
}
// #endregion layout

// Heaps of crates, as [x, storey, z] from the middle of a yard. The fort walls an orb in.
const FORT = [
  [-1.1, 0, 0],
  [1.1, 0, 0],
  [0, 0, -1.1],
  [0, 0, 1.1],
];
const PYRAMID = [
  [-0.52, 0, 0],
  [0.52, 0, 0],
  [0, 1, 0],
];

function cratesAt([yardX, yardZ]: number[], heap: number[][], turn = 0.05): CratePlace[] {
  return heap.map(([x, storey, z]) => ({
    position: [yardX + x, CRATE_HALF * (1 + 2 * storey), yardZ + z],
    turn,
  }));
}
