import { Session } from '@drift/sim';
import { saveGame } from '@drift/sim/save';
import fc from 'fast-check';
import { playOn, yard } from './yard.js';

export const YARD = new URL('./yard.ts', import.meta.url);

/** Random yards and scripts, each saved at a random tick, with the hashes that the unbroken run went on to. */
export function savedRuns(numRuns) {
  const runs = [];
  const hashes = [];
  for (const [worldSeed, seed, tick] of fc.sample(fc.tuple(fc.nat(), fc.nat(), fc.nat(200)), {
    seed: 14,
    numRuns,
  })) {
    const session = new Session({ ...yard, seed: worldSeed });
    playOn(session, seed, tick);
    runs.push({ bytes: [...saveGame(session, yard)], seed, end: tick + 40 });
    hashes.push(playOn(session, seed, tick + 40));
  }
  return { runs, hashes };
}
