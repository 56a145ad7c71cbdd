import type { Shape } from '../shapes/shape.js';
import {
  COMMAND_STRIDE,
  FLAGS,
  ISLAND_NEXT,
  MOTION_STRIDE,
  NONE,
  PROPERTY_STRIDE,
  TYPE,
} from '../storage/body-layout.js';
import {
  AWAKE_TABLE,
  COMMAND_TABLE,
  MOTION_TABLE,
  PAGE_ROWS,
  PROPERTY_TABLE,
} from '../storage/memory-layout.js';
import { PagedTable } from '../storage/paged-table.js';
import type { Residence } from '../storage/residence.js';
import type { Table } from '../storage/table.js';

/** What this layer needs of a `Body`. */
export interface BodyHandle {
  readonly id: number;
  /** @internal */
  slot: number;
  readonly alive: boolean;
  readonly character: CharacterLink | null;
}

/** What a step needs of a `CharacterController`. */
export interface CharacterLink {
  readonly ground: BodyHandle | null;
  /** @internal */
  beforeSolver(): void;
  /** @internal */
  afterSolver(): void;
  /** @internal Called once bodies have moved. */
  afterStep(): void;
  /** @internal Called once every character has had its `afterStep`. */
  afterRides(): void;
  /** @internal In N·s, in a move since the last step. */
  impulseAgainst(body: BodyHandle): number;
}

/** What is in a slot. Replaced, never changed, so that snapshots can share it. @inner */
export interface Occupant {
  readonly handle: BodyHandle;
  readonly shape: Shape;
}

/** The name of each value of TYPE. */
export const BODY_TYPES = ['removed', 'static', 'kinematic', 'dynamic'] as const;

/** Every body of a world, by slot. The layouts are in body-layout.ts. */
export class BodyTable {
  readonly motion: PagedTable;
  readonly properties: PagedTable<Occupant>;
  readonly commandTable: PagedTable;
  /** With `shapes`, a shortcut to each slot's occupant, which is saved with its properties. */
  readonly handles: BodyHandle[] = [];
  readonly shapes: Shape[] = [];
  /** The dynamic and kinematic bodies that a step must visit. */
  readonly awake: Table;
  /** The characters' bodies, oldest first. Replaced, never changed, so that snapshots can share it. */
  characters: readonly BodyHandle[] = [];
  count = 0;
  idCount = 0;
  sensorCount = 0;
  /** How many bodies ask for contact or impulse events. */
  listenerCount = 0;
  firstRemoved = NONE;
  /** Only saves a search: it may always be true. */
  mayHaveStaticTouches = false;

  constructor(home: Residence) {
    this.motion = new PagedTable(2 * MOTION_STRIDE, {}, home, MOTION_TABLE);
    this.properties = new PagedTable(2 * PROPERTY_STRIDE, { hasItems: true }, home, PROPERTY_TABLE);
    this.commandTable = new PagedTable(2 * COMMAND_STRIDE, {}, home, COMMAND_TABLE);
    this.awake = home.table(AWAKE_TABLE);
  }

  /** One more than the highest slot. */
  get slotCount(): number {
    return this.properties.rowCount;
  }

  type(slot: number): number {
    return this.properties.doubles[slot * PROPERTY_STRIDE + TYPE] | 0;
  }

  flags(slot: number): number {
    return this.properties.doubles[slot * PROPERTY_STRIDE + FLAGS] | 0;
  }

  /** The slot's row of properties is already written. */
  occupy(slot: number, occupant: Occupant): void {
    this.properties.items[slot] = occupant;
    this.properties.touch(slot);
    this.noteShape(slot);
  }

  /** Keeps the shortcuts in step with the occupants. */
  pageRestored(firstSlot: number): void {
    for (let slot = firstSlot; slot < firstSlot + PAGE_ROWS; slot++) this.noteShape(slot);
  }

  /** A free slot lets go of its shape, which may be a whole level. */
  noteShape(slot: number): void {
    const occupant = this.properties.items[slot];
    this.shapes[slot] = occupant?.shape as Shape;
    this.handles[slot] = occupant?.handle as BodyHandle;
    // Loading a save may have moved the handle since this snapshot.
    if (occupant) occupant.handle.slot = slot;
  }

  isAsleep(slot: number): boolean {
    return this.motion.doubles[slot * MOTION_STRIDE + ISLAND_NEXT] >= 0;
  }
}
