import { Call } from '../storage/kernel.generated.js';
import { BROKEN_TABLE, DROWSY_TABLE, TUGGED_TABLE } from '../storage/memory-layout.js';
import type { Residence } from '../storage/residence.js';
import type { Table } from '../storage/table.js';
import { putToSleep, wake } from './sleep.js';
import type { WorldCore } from './world-core.js';

/** Calls the solver, which is kernel/dynamics, and does the few things that it asks for. */
export class Solver {
  /** The indices of the joints that broke in the last `run`. They are still in the world. */
  readonly broken: Table;
  readonly #tugged: Table;
  readonly #drowsy: Table;

  constructor(home: Residence) {
    this.#tugged = home.table(TUGGED_TABLE);
    this.#drowsy = home.table(DROWSY_TABLE);
    this.broken = home.table(BROKEN_TABLE);
  }

  /** Sets kinematic bodies going toward their targets, and wakes what hangs from them. */
  aimKinematics(core: WorldCore): void {
    const { home } = core;
    home.kernel.calls[Call.aimKinematicBodies](home.enter());
    home.catchUp();
    for (let i = 0; i < this.#tugged.count; i++) wake(core, this.#tugged.words[i]);
  }

  /** Moves the awake bodies through the step. */
  run({ home }: WorldCore): void {
    home.kernel.calls[Call.solveWorld](home.enter());
    home.catchUp();
  }

  sleep(core: WorldCore): void {
    putToSleep(core, this.#drowsy);
    this.#drowsy.count = 0;
  }
}
