import { NONE } from '../storage/body-layout.js';
import { Call } from '../storage/kernel.generated.js';
import { wake } from './sleep.js';
import type { WorldCore } from './world-core.js';

/** A shove is followed over a gap in each round, or in two if it wakes a body. */
const SHOVING_ROUNDS = 12;

/** Brings the contacts up to date for the coming step, and wakes whatever a moving body touches. */
export function findContacts(core: WorldCore): void {
  const { bodies, broadPhase, home } = core;
  const { calls } = home.kernel;
  for (let i = 0; i < bodies.characters.length; i++) {
    const { slot, character } = bodies.characters[i];
    calls[Call.setGround](broadPhase.enter(), slot, character?.ground?.alive ? character.ground.slot : NONE);
  }
  for (let first = 0, round = 0; ; round++) {
    const seen = bodies.awake.count;
    const struck = calls[Call.findContacts](broadPhase.enter(), first, Number(round < SHOVING_ROUNDS));
    home.catchUp();
    if (struck === NONE) return;
    for (let i = 0; i < struck; i++) wake(core, broadPhase.found[i]);
    first = seen;
  }
}

/** After the solver: takes fast bodies back to where they struck static ones, and tells geometry where all now are. */
export function finishMoves({ broadPhase, home }: WorldCore): void {
  home.kernel.calls[Call.finishMoves](broadPhase.enter());
  home.catchUp();
}
