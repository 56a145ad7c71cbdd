import { BodyTable } from '../bodies/body-table.js';
import { BroadPhase } from '../broad-phase/broad-phase.js';
import { ContactCache } from '../contacts/contact-cache.js';
import { PhysicsEvents } from '../events/physics-events.js';
import { JointTable } from '../joints/joint-table.js';
import { PairGraph } from '../state/pair-graph.js';

/** What a world holds. All but `broadPhase` and `dt` is state, which state/world-state.ts saves. */
export class WorldCore {
  readonly gravity = new Float64Array(3);
  readonly bodies = new BodyTable();
  readonly contacts = new ContactCache();
  readonly joints = new JointTable();
  /** The pairs that touch and have a sensor or a body that asks for events. */
  readonly touches = new PairGraph();
  readonly events = new PhysicsEvents();
  readonly broadPhase = new BroadPhase(this.bodies);
  /** The length of the step under way, in seconds. */
  dt = 1 / 60;
}
