import { BroadPhase } from '../geometry/broad-phase/broad-phase.js';
import { ContactCache } from '../storage/contact-cache.js';
import { WORLD_DT } from '../storage/memory-layout.js';
import { PairGraph } from '../storage/pair-graph.js';
import { Residence } from '../storage/residence.js';
import { PhysicsEvents } from '../world/events/physics-events.js';
import { BodyTable } from './body-table.js';
import { JointTable } from './joints/joint-table.js';

/** What a world holds. All but `broadPhase` and `dt` is state, which state/world-state.ts saves. */
export class WorldCore {
  readonly home = new Residence();
  readonly bodies = new BodyTable(this.home);
  readonly contacts = new ContactCache(this.home);
  readonly joints = new JointTable(this.home);
  /** The pairs that touch and have a sensor or a body that asks for events. */
  readonly touches = new PairGraph();
  readonly events = new PhysicsEvents();
  readonly broadPhase = new BroadPhase(this.bodies);

  /** In its first three cells. Like every view of a table, it may be replaced. */
  get gravity(): Float64Array {
    return this.home.doubles;
  }

  /** The length of the step under way, in seconds. */
  get dt(): number {
    return this.home.doubles[WORLD_DT];
  }
  set dt(seconds: number) {
    this.home.doubles[WORLD_DT] = seconds;
  }
}
