import { JOINT_STRIDE } from '../../storage/joint-layout.js';
import { JOINT_EDGE_TABLE, JOINT_TABLE, PAGE_ROWS } from '../../storage/memory-layout.js';
import { PagedTable } from '../../storage/paged-table.js';
import { PairGraph } from '../../storage/pair-graph.js';
import type { Residence } from '../../storage/residence.js';

/** What this layer needs of a `Joint`. */
export interface JointHandle {
  readonly id: number;
  /** @internal */
  index: number;
}

/** Every joint of a world. The layout is in joint-layout.ts. */
export class JointTable {
  readonly graph: PairGraph;
  readonly table: PagedTable<JointHandle>;
  count = 0;
  idCount = 0;

  constructor(home: Residence) {
    this.graph = new PairGraph(home, JOINT_EDGE_TABLE);
    this.table = new PagedTable(2 * JOINT_STRIDE, { hasItems: true }, home, JOINT_TABLE);
  }

  slotOfA(index: number): number {
    return this.graph.other(2 * index + 1);
  }

  /** NONE for a joint to the world. */
  slotOfB(index: number): number {
    return this.graph.other(2 * index);
  }

  /** Loading a save may have moved a handle since this snapshot. */
  pageRestored(first: number): void {
    for (let index = first; index < first + PAGE_ROWS; index++) {
      const handle = this.table.items[index];
      if (handle) handle.index = index;
    }
  }

  remove(index: number): void {
    this.graph.remove(index);
    this.table.clear(index);
    this.count--;
  }
}
