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
import type { Body } from '../world/bodies/body.js';

/** The name of each value of TYPE. */
export const BODY_TYPES = ['removed', 'static', 'kinematic', 'dynamic'] as const;

/** Every body of a world, by slot. The layouts are in body-layout.ts. */
export class BodyTable {
  readonly motion: PagedTable;
  readonly properties: PagedTable<Body>;
  readonly commands: PagedTable;
  /** The handle of each slot, saved with its properties. */
  readonly handles: Body[];
  /** The shape of each slot: a shortcut to its handle's. */
  readonly shapes: Shape[] = [];
  /** The dynamic and kinematic bodies that a step must visit. */
  readonly awake: Table;
  /** The characters' bodies, oldest first. Replaced, never changed, so that snapshots can share it. */
  characters: readonly Body[] = [];
  count = 0;
  nextId = 0;
  sensorCount = 0;
  /** How many bodies ask for contact or impulse events. */
  listenerCount = 0;
  firstRemoved = NONE;

  constructor(home: Residence) {
    this.motion = new PagedTable(2 * MOTION_STRIDE, {}, home, MOTION_TABLE);
    this.properties = new PagedTable(2 * PROPERTY_STRIDE, { hasItems: true }, home, PROPERTY_TABLE);
    this.commands = new PagedTable(2 * COMMAND_STRIDE, {}, home, COMMAND_TABLE);
    this.handles = this.properties.items as Body[];
    this.awake = home.table(AWAKE_TABLE);
  }

  /** One more than the highest slot. */
  get slotCount(): number {
    return this.properties.rowCount;
  }

  type(slot: number): number {
    return this.properties.data[slot * PROPERTY_STRIDE + TYPE] | 0;
  }

  flags(slot: number): number {
    return this.properties.data[slot * PROPERTY_STRIDE + FLAGS] | 0;
  }

  /** Keeps `shapes` in step with the handles. */
  pageRestored(firstSlot: number): void {
    for (let slot = firstSlot; slot < firstSlot + PAGE_ROWS; slot++) this.noteShape(slot);
  }

  /** A free slot lets go of its shape, which may be a whole level. */
  noteShape(slot: number): void {
    this.shapes[slot] = this.handles[slot]?.form;
  }

  isAsleep(slot: number): boolean {
    return this.motion.data[slot * MOTION_STRIDE + ISLAND_NEXT] >= 0;
  }
}
