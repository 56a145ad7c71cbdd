import { findContacts, finishMoves } from '../dynamics/narrow-phase.js';
import { Solver } from '../dynamics/solver.js';
import type { WorldCore } from '../dynamics/world-core.js';
import { forgetRemoved, releaseRemoved } from './bodies/remove-body.js';
import { endStaticTouches } from './events/static-touches.js';
import { TouchStage } from './events/touch-stage.js';
import { removeBrokenJoints } from './joints/breaking.js';

/** The stages of a step, in order. They own scratch space, and nothing in it outlasts the step. */
export class Stepper {
  readonly #touchStage = new TouchStage();
  readonly #solver: Solver;

  constructor({ home }: WorldCore) {
    this.#solver = new Solver(home);
  }

  step(core: WorldCore): void {
    const { characters } = core.bodies;
    forgetRemoved(core);
    this.#solver.aim(core);
    findContacts(core);
    for (let i = 0; i < characters.length; i++) characters[i].character?.beforeSolver();
    this.#solver.run(core);
    for (let i = 0; i < characters.length; i++) characters[i].character?.afterSolver();
    finishMoves(core);
    for (let i = 0; i < characters.length; i++) characters[i].character?.afterStep();
    this.#touchStage.run(core);
    endStaticTouches(core);
    removeBrokenJoints(core, this.#solver.broken);
    this.#solver.sleep(core);
    releaseRemoved(core);
  }
}
