import { findContacts, finishMoves } from '../dynamics/narrow-phase.js';
import { Solver } from '../dynamics/solver.js';
import type { WorldCore } from '../dynamics/world-core.js';
import {
  BAT_SLICES,
  SHOT_SLICES,
  STRIKER_TABLE,
  WORLD_DT,
  WORLD_ELAPSED,
  WORLD_LEFT,
} from '../storage/memory-layout.js';
import type { Table } from '../storage/table.js';
import { forgetRemoved, releaseRemoved } from './bodies/remove-body.js';
import { TouchStage } from './events/touch-stage.js';
import { removeBrokenJoints } from './joints/breaking.js';
import { JOINING, LAGGING, Paces, SLICED } from './paces.js';

/** Times within a step count in these parts of it. */
const PARTS = 16;
/** Shots are common, so they get only as many slices as make about this many bodies' work. */
const SHOT_BUDGET = 128;

/**
 * The stages of a step, in order. They own scratch space, and nothing in it outlasts the step.
 *
 * Where contacts would go out of date within a step, the narrow phase names the strikers. Those, and what they come near,
 * take the step in slices, with contacts found afresh for each. Forces, targets, events and joints' loads still go by
 * the whole step.
 */
export class Stepper {
  readonly #core: WorldCore;
  readonly #touchStage = new TouchStage();
  readonly #solver: Solver;
  readonly #paces: Paces;
  readonly #strikers: Table;
  #dt = 0.5;

  constructor(core: WorldCore) {
    this.#core = core;
    this.#solver = new Solver(core.home);
    this.#paces = new Paces(core);
    this.#strikers = core.home.table(STRIKER_TABLE);
  }

  step(dt: number): void {
    const core = this.#core;
    const { home } = core;
    this.#dt = dt;
    this.#setTime(0, PARTS);
    home.doubles[BAT_SLICES] = home.doubles[SHOT_SLICES] = this.#strikers.count = 0;
    forgetRemoved(core);
    core.events.clear();
    this.#touchStage.begin(core);
    this.#solver.aimKinematics(core);
    findContacts(core);
    const isSliced = this.#strikers.count > 0;
    if (isSliced) this.#moveStrikers(home.doubles[BAT_SLICES], home.doubles[SHOT_SLICES]);
    this.#move(LAGGING);
    if (isSliced) this.#paces.reunite();
    this.#touchStage.finish(core);
    if (isSliced) this.#paces.joinSlices();
    this.#solver.sleep(core);
    releaseRemoved(core);
  }

  /** Takes them through the whole step, and leaves the others to follow. */
  #moveStrikers(forBats: number, forShots: number): void {
    const paces = this.#paces;
    for (let i = 0; i < this.#strikers.count; i++) paces.take(this.#core, this.#strikers.words[i]);
    paces.takeNeighbours(forBats > 0 ? Infinity : SHOT_BUDGET);
    if (forBats === 0 && paces.count >= SHOT_BUDGET) {
      paces.setAll(LAGGING);
      return;
    }
    for (let done = 0, hasGrown = true; done < PARTS; ) {
      if (hasGrown) {
        paces.setAll(SLICED);
        paces.select(SLICED);
      }
      // A power of two divides the usual numbers of substeps.
      const slices = Math.max(forBats, Math.min(forShots, SHOT_BUDGET / paces.count));
      let parts = PARTS;
      while (parts > 1 && parts * slices > PARTS) parts /= 2;
      parts = Math.min(parts, PARTS - done);
      this.#setTime(done, parts);
      findContacts(this.#core);
      hasGrown = paces.takeNeighbours(Infinity);
      if (!hasGrown) {
        this.#move(SLICED);
        done += parts;
      } else if (done > 0) {
        paces.select(JOINING);
        this.#setTime(0, done);
        this.#move(JOINING);
      }
    }
    paces.select(LAGGING);
    this.#setTime(0, PARTS);
  }

  #setTime(done: number, parts: number): void {
    const { doubles } = this.#core.home;
    const part = this.#dt / PARTS;
    doubles[WORLD_ELAPSED] = part * done;
    doubles[WORLD_DT] = part * parts;
    doubles[WORLD_LEFT] = part * (PARTS - done - parts);
  }

  /** Moves the awake bodies, which are those of one pace. */
  #move(pace: number): void {
    const core = this.#core;
    const paces = this.#paces;
    const { characters } = core.bodies;
    for (let i = 0; i < characters.length; i++)
      if (paces.of(characters[i].slot) === pace) characters[i].character?.beforeSolver();
    this.#solver.run(core);
    for (let i = 0; i < characters.length; i++) characters[i].character?.afterSolver();
    finishMoves(core);
    for (let i = 0; i < characters.length; i++)
      if (paces.of(characters[i].slot) === pace) characters[i].character?.afterStep();
    for (let i = 0; i < characters.length; i++)
      if (paces.of(characters[i].slot) === pace) characters[i].character?.afterRides();
    this.#touchStage.report(core, pace !== LAGGING);
    removeBrokenJoints(core, this.#solver.broken);
  }
}
