import { BroadPhase } from '../geometry/broad-phase.js';
import { ContactCache } from '../storage/contact-cache.js';
import { EXEMPTION_EDGE_TABLE, WORLD_DT, WORLD_ELAPSED } from '../storage/memory-layout.js';
import { PairGraph } from '../storage/pair-graph.js';
import { Residence } from '../storage/residence.js';
import { type BodyHandle, BodyTable } from './body-table.js';
import { EventList } from './event-list.js';
import { JointTable } from './joints/joint-table.js';

/** The game's own objects in a world. `@drift/sim` walks them as ordinary state, in a field of `PhysicsWorld`. */
export interface Kept {
  readonly data: Map<BodyHandle, unknown>;
  /** The bodies that the last step let go of. Their data lasts as long as its events. */
  readonly departed: BodyHandle[];
  /** So that a character rewinds even if nothing else holds it. */
  readonly characters: Set<object>;
}

/** What a world holds. All but `broadPhase` and `dt` is state, which state/world-state.ts saves. */
export class WorldCore {
  readonly home = new Residence();
  readonly bodies = new BodyTable(this.home);
  readonly contacts = new ContactCache(this.home);
  readonly joints = new JointTable(this.home);
  /** The pairs that touch and have a sensor or a body that asks for events. */
  readonly touches = new PairGraph();
  /** The pairs that pass through each other. */
  readonly exemptions = new PairGraph(this.home, EXEMPTION_EDGE_TABLE);
  readonly events = new EventList<BodyHandle>();
  readonly broadPhase = new BroadPhase(this.home, this.bodies.shapes);

  /** `owner` is the `PhysicsWorld`, by which a save finds the world of a handle. */
  constructor(readonly owner: { readonly kept: Kept }) {}

  get kept(): Kept {
    return this.owner.kept;
  }

  /** In its first three cells. Like every view of a table, it may be replaced. */
  get gravity(): Float64Array {
    return this.home.doubles;
  }

  /** The length of the step under way, or of its slice, in seconds. */
  get dt(): number {
    return this.home.doubles[WORLD_DT];
  }

  /** The time of the step that lies before that slice. */
  get elapsed(): number {
    return this.home.doubles[WORLD_ELAPSED];
  }
}
