import { NarrowPhase } from '../dynamics/contacts/narrow-phase.js';
import { aimAtTarget, isMoving } from '../dynamics/kinematic.js';
import { wake } from '../dynamics/sleep.js';
import { Islands } from '../dynamics/solver/islands.js';
import { Solver } from '../dynamics/solver/solver.js';
import type { WorldCore } from '../dynamics/world-core.js';
import { KINEMATIC } from '../storage/body-layout.js';
import { forgetRemoved, releaseRemoved } from './bodies/remove-body.js';
import { stopFastBodies } from './continuous.js';
import { endStaticTouches } from './events/static-touches.js';
import { TouchStage } from './events/touch-stage.js';

/** The stages of a step, in order. They own scratch space, and nothing in it outlasts the step. */
export class Stepper {
  private readonly narrowPhase = new NarrowPhase();
  private readonly islands = new Islands();
  private readonly solver = new Solver();
  private readonly touchStage = new TouchStage();

  step(core: WorldCore): void {
    const { characters } = core.bodies;
    core.home.enter();
    forgetRemoved(core);
    lookAhead(core);
    this.narrowPhase.run(core);
    for (let i = 0; i < characters.length; i++) characters[i].character?.beforeSolver();
    this.islands.build(core);
    this.solver.run(core, this.islands);
    for (let i = 0; i < characters.length; i++) characters[i].character?.afterSolver();
    stopFastBodies(core);
    for (let i = 0; i < characters.length; i++) characters[i].character?.afterStep();
    this.touchStage.run(core);
    endStaticTouches(core);
    this.islands.sleep(core);
    releaseRemoved(core);
  }
}

/** Sets kinematic bodies going, and tells the broad phase where every awake body is heading. */
function lookAhead(core: WorldCore): void {
  const { bodies, broadPhase } = core;
  const { graph } = core.joints;
  for (let i = 0; i < bodies.awake.count; i++) {
    const slot = bodies.awake.words[i];
    if (bodies.type(slot) === KINEMATIC) {
      aimAtTarget(core, slot);
      for (let half = graph.first(slot); half >= 0 && isMoving(bodies, slot); half = graph.next(half)) {
        wake(core, graph.other(half));
      }
    }
    broadPhase.predict(slot, core);
  }
  broadPhase.sync();
}
