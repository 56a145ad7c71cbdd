// A world's record and its tables, as src/storage/memory-layout.ts lays them out.
import { COMMAND_STRIDE, MOTION_STRIDE, PROPERTY_STRIDE, SOLVING } from '../../src/storage/body-layout';
import {
  COMMAND_TABLE,
  HAS_MOVED,
  MOTION_TABLE,
  PAGE_SHIFT,
  PROPERTY_TABLE,
  TABLE_STRIDE,
  WORLD_TABLES,
} from '../../src/storage/memory-layout';
import { allocate } from './memory';

/** The first tier of islands has at least this many substeps to the second. */
export const SUBSTEP_RATE = 240;

/** How many substeps a step takes at so many to the second. */
export function substepsAt(world: World, rate: i32): i32 {
  return <i32>ceil(world.dt * rate - 0.01);
}

@unmanaged
export class Table {
  address: usize;
  capacity: usize;
  count: i32;

  /** Makes room for so many bytes, which may change `address`. New ones are 0. */
  reserve(bytes: usize): void {
    if (bytes > this.capacity) growTable(this, bytes);
  }

  /** Of a list of integers. */
  at(index: i32): i32 {
    return load<i32>(this.address + (index << 2));
  }

  /** @noinline */
  push(value: i32): void {
    this.reserve((this.count + 1) << 2);
    store<i32>(this.address + (this.count++ << 2), value);
  }

  /** Of a paged table: whoever writes a row calls this, or snapshots and hashes miss the change. */
  touch(row: i32): void {
    const changes = changetype<Table>(changetype<usize>(this) + (TABLE_STRIDE << 2));
    store<u8>(changes.address + (row >> PAGE_SHIFT), 1);
  }
}

/** @noinline */
function growTable(table: Table, bytes: usize): void {
  const capacity = (2 * bytes + 15) & ~15;
  const address = allocate(capacity);
  memory.copy(address, table.address, table.capacity);
  memory.fill(address + table.capacity, 0, capacity - table.capacity);
  table.address = address;
  table.capacity = capacity;
  store<i32>(HAS_MOVED << 2, 1);
}

@unmanaged
export class World {
  gravityX: f64;
  gravityY: f64;
  gravityZ: f64;
  dt: f64;
  elapsed: f64;
  left: f64;
  batSlices: f64;
  shotSlices: f64;
  /** Whether a kinematic body that moves in this step has a joint. */
  isTowing: bool;

  get isLastSlice(): bool {
    return this.left === 0;
  }

  table(entry: i32): Table {
    return changetype<Table>(changetype<usize>(this) + ((WORLD_TABLES + entry * TABLE_STRIDE) << 2));
  }

  motion(slot: i32): usize {
    return this.table(MOTION_TABLE).address + slot * (MOTION_STRIDE << 3);
  }

  properties(slot: i32): usize {
    return this.table(PROPERTY_TABLE).address + slot * (PROPERTY_STRIDE << 3);
  }

  commands(slot: i32): usize {
    return this.table(COMMAND_TABLE).address + slot * (COMMAND_STRIDE << 3);
  }
}

/** One float64 of a row. */
export function cell(row: usize, field: i32): f64 {
  return load<f64>(row + (field << 3));
}

/** Of the body's island in the last step. */
export function lastTier(motion: usize): i32 {
  return load<i32>(motion, SOLVING << 3);
}

export function setCell(row: usize, field: i32, value: f64): void {
  store<f64>(row + (field << 3), value);
}

/** A cell that holds a whole number, such as a type or flags. */
export function wholeCell(row: usize, field: i32): i32 {
  return <i32>cell(row, field);
}
