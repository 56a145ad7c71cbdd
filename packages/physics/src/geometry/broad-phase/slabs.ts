import { BOX_STRIDE, MAX, PATH_DISPLACEMENT, PATH_FRACTION, PATH_HALF_EXTENTS, TINY } from './tree-layout.js';

/**
 * The slab test of a moving box along one axis. These sums are kept out of the loop that walks the tree: V8 may compile
 * a loop without the start of its function, where each number would then be allocated.
 */
class Slab {
  start = 0.5;
  displacement = 0.5;
  perDisplacement = 0.5;
  /** From the moving box's centre to its leading side. */
  lead = 0.5;
  /** Where a node's box has the side that is met first, and the other. */
  near = 0;
  far = 0;

  aim(path: Float64Array, axis: number): void {
    const displacement = path[PATH_DISPLACEMENT + axis] || TINY;
    this.start = path[axis];
    this.displacement = displacement;
    this.perDisplacement = 1 / displacement;
    this.lead = Math.sign(displacement) * path[PATH_HALF_EXTENTS + axis];
    this.near = displacement > 0 ? axis : MAX + axis;
    this.far = displacement > 0 ? MAX + axis : axis;
  }
}

/** Tests a moving box against the nodes of a tree, each grown by that box. */
export class Slabs {
  private readonly x = new Slab();
  private readonly y = new Slab();
  private readonly z = new Slab();

  aim(path: Float64Array): void {
    this.x.aim(path, 0);
    this.y.aim(path, 1);
    this.z.aim(path, 2);
  }

  crosses(boxes: Float64Array, node: number, path: Float64Array): boolean {
    const { x, y, z } = this;
    const at = node * BOX_STRIDE;
    const enter = Math.max(
      (boxes[at + x.near] - x.start - x.lead) * x.perDisplacement,
      (boxes[at + y.near] - y.start - y.lead) * y.perDisplacement,
      (boxes[at + z.near] - z.start - z.lead) * z.perDisplacement,
    );
    const leave = Math.min(
      (boxes[at + x.far] - x.start + x.lead) * x.perDisplacement,
      (boxes[at + y.far] - y.start + y.lead) * y.perDisplacement,
      (boxes[at + z.far] - z.start + z.lead) * z.perDisplacement,
    );
    return !(enter > leave || leave < 0 || enter > path[PATH_FRACTION]);
  }

  /** Whether `node` begins farther along the path than `other`. */
  isBeyond(boxes: Float64Array, node: number, other: number): boolean {
    const { x, y, z } = this;
    const a = node * BOX_STRIDE;
    const b = other * BOX_STRIDE;
    const ahead =
      (boxes[a + x.near] - boxes[b + x.near]) * x.displacement +
      (boxes[a + y.near] - boxes[b + y.near]) * y.displacement +
      (boxes[a + z.near] - boxes[b + z.near]) * z.displacement;
    return ahead > 0;
  }
}
