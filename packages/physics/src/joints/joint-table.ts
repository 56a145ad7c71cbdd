import { PagedTable } from '../state/paged-table.js';
import { PairGraph } from '../state/pair-graph.js';
import type { Joint } from './joint.js';
import { COLLIDES, JOINT_STRIDE } from './joint-layout.js';

/** Every joint of a world. The layout is in joint-layout.ts. */
export class JointTable {
  readonly graph = new PairGraph();
  readonly table = new PagedTable<Float64Array, Joint>(Float64Array, JOINT_STRIDE, { hasItems: true });
  count = 0;
  nextId = 0;

  slotOfA(index: number): number {
    return this.graph.other(2 * index + 1);
  }

  /** NONE for a joint to the world. */
  slotOfB(index: number): number {
    return this.graph.other(2 * index);
  }

  /** Whether a joint between two bodies stops them colliding. */
  keepsApart(a: number, b: number): boolean {
    const { graph } = this;
    if (this.count === 0 || graph.first(b) < 0) return false;
    for (let half = graph.first(a); half >= 0; half = graph.next(half)) {
      if (graph.other(half) === b && this.table.data[(half >> 1) * JOINT_STRIDE + COLLIDES] === 0)
        return true;
    }
    return false;
  }

  remove(index: number): void {
    this.graph.remove(index);
    this.table.clear(index);
    this.count--;
  }
}
