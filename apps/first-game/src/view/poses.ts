import type { OrbRun } from '../rules/index.js';

// Each thing that moves has a number that stays the same through a round. A crate's is its index.
export const FERRY_KEY = -1;
export const SEESAW_KEY = -2;
export const runnerKey = (seat: number): number => -3 - seat;

const matrix = new Float32Array(16);

/** Lists where everything that moves is now. Online play compares these across a rollback. */
export function poses(world: OrbRun, pose: (key: number, matrix: Float32Array) => void): void {
  pose(FERRY_KEY, world.ferry.interpolate(1, matrix));
  pose(SEESAW_KEY, world.seesaw.interpolate(1, matrix));
  for (const [index, crate] of world.crates.entries()) pose(index, crate.interpolate(1, matrix));
  for (const runner of world.runners) {
    if (runner) pose(runnerKey(runner.seat), runner.character.interpolate(1, matrix));
  }
}
