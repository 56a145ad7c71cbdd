import { findContacts, finishMoves } from '../dynamics/narrow-phase.js';
import { Solver } from '../dynamics/solver.js';
import type { WorldCore } from '../dynamics/world-core.js';
import { WANTED_SLICES, WORLD_DT, WORLD_SLICE, WORLD_SLICES } from '../storage/memory-layout.js';
import { forgetRemoved, releaseRemoved } from './bodies/remove-body.js';
import { TouchStage } from './events/touch-stage.js';
import { removeBrokenJoints } from './joints/breaking.js';
import { PreviousPoses } from './previous-poses.js';

const MOST_SLICES = 16;

/**
 * The stages of a step, in order. They own scratch space, and nothing in it outlasts the step.
 *
 * A step is nearly always one slice. Where contacts would go out of date within it, the narrow phase asks for more, and
 * finds them afresh for each. Forces, targets, events and joints' loads still go by the whole step.
 */
export class Stepper {
  readonly #touchStage = new TouchStage();
  readonly #previousPoses = new PreviousPoses();
  readonly #solver: Solver;

  constructor({ home }: WorldCore) {
    this.#solver = new Solver(home);
  }

  step(core: WorldCore, dt: number): void {
    const { home } = core;
    home.doubles[WORLD_DT] = dt;
    home.doubles[WANTED_SLICES] = 1;
    forgetRemoved(core);
    core.events.clear();
    this.#solver.aim(core);
    findContacts(core);
    // A power of two divides the usual numbers of substeps.
    let slices = 1;
    while (slices < home.doubles[WANTED_SLICES] && slices < MOST_SLICES) slices *= 2;
    home.doubles[WORLD_SLICES] = slices;
    home.doubles[WORLD_DT] /= slices;
    for (let slice = 0; ; slice++) {
      home.doubles[WORLD_SLICE] = slice;
      if (slices > 1) findContacts(core);
      this.#move(core);
      if (slices > 1) this.#previousPoses.follow(core.bodies, slice + 1 === slices);
      if (slice + 1 === slices) break;
      removeBrokenJoints(core, this.#solver.broken);
    }
    this.#touchStage.finish(core);
    removeBrokenJoints(core, this.#solver.broken);
    this.#solver.sleep(core);
    releaseRemoved(core);
  }

  #move(core: WorldCore): void {
    const { characters } = core.bodies;
    for (let i = 0; i < characters.length; i++) characters[i].character?.beforeSolver();
    this.#solver.run(core);
    for (let i = 0; i < characters.length; i++) characters[i].character?.afterSolver();
    finishMoves(core);
    for (let i = 0; i < characters.length; i++) characters[i].character?.afterStep();
    this.#touchStage.reportContacts(core);
  }
}
