import type { Path } from '../geometry/collision/path.js';

// A node's box.
const CENTRE = 0;
const EXTENT = 3;
const NODE_STRIDE = 6;

/** Below this depth items are halved as they come, so that no spacing can make building slow. */
const MAX_SPATIAL_DEPTH = 40;
/** Relative padding that covers the rounding of a box to float32. */
const ROUNDING = 3e-7;

/** A fixed tree of boxes, laid out depth first so that it is walked without a stack. */
export class Bvh {
  private readonly boxes: Float32Array;
  /** For a leaf, the complement of its item. For a branch, the first node after its subtree. */
  private readonly links: Int32Array;

  /** `bounds` has six numbers for each item: its least corner, then its greatest. Reorders `items`. */
  constructor(bounds: Float64Array, items: Int32Array) {
    this.links = new Int32Array(2 * items.length - 1);
    this.boxes = new Float32Array(NODE_STRIDE * this.links.length);
    this.build(0, bounds, items, 0, items.length, 0);
  }

  /** The first leaf from `node` on that `path` meets, or -1. Go on from that leaf + 1. */
  nextLeaf(path: Path, node: number): number {
    const { boxes, links } = this;
    const { centre, extent, motion, fraction } = path;
    const halfX = (motion.x * fraction) / 2;
    const halfY = (motion.y * fraction) / 2;
    const halfZ = (motion.z * fraction) / 2;
    const spanX = Math.abs(halfX);
    const spanY = Math.abs(halfY);
    const spanZ = Math.abs(halfZ);
    while (node < links.length) {
      const at = node * NODE_STRIDE;
      const x = centre.x - boxes[at + CENTRE];
      const y = centre.y - boxes[at + CENTRE + 1];
      const z = centre.z - boxes[at + CENTRE + 2];
      const reachX = extent.x + boxes[at + EXTENT];
      const reachY = extent.y + boxes[at + EXTENT + 1];
      const reachZ = extent.z + boxes[at + EXTENT + 2];
      // The six axes that can part a segment from a box.
      const meets =
        Math.abs(x + halfX) <= reachX + spanX &&
        Math.abs(z + halfZ) <= reachZ + spanZ &&
        Math.abs(y + halfY) <= reachY + spanY &&
        Math.abs(y * halfZ - z * halfY) <= reachY * spanZ + reachZ * spanY &&
        Math.abs(z * halfX - x * halfZ) <= reachZ * spanX + reachX * spanZ &&
        Math.abs(x * halfY - y * halfX) <= reachX * spanY + reachY * spanX;
      const link = links[node];
      if (link < 0 && meets) return node;
      node = link < 0 || meets ? node + 1 : link;
    }
    return -1;
  }

  itemAt(leaf: number): number {
    return ~this.links[leaf];
  }

  private build(
    node: number,
    bounds: Float64Array,
    items: Int32Array,
    start: number,
    end: number,
    depth: number,
  ): void {
    let widest = -1;
    let splitAxis = 0;
    let splitSum = 0;
    for (let axis = 0; axis < 3; axis++) {
      let least = Infinity;
      let greatest = -Infinity;
      // A sum is twice an item's centre.
      let leastSum = Infinity;
      let greatestSum = -Infinity;
      for (let i = start; i < end; i++) {
        const low = bounds[6 * items[i] + axis];
        const high = bounds[6 * items[i] + axis + 3];
        if (low < least) least = low;
        if (high > greatest) greatest = high;
        if (low + high < leastSum) leastSum = low + high;
        if (low + high > greatestSum) greatestSum = low + high;
      }
      const padding = ROUNDING * (1 + Math.abs(least) + Math.abs(greatest));
      this.boxes[node * NODE_STRIDE + CENTRE + axis] = (least + greatest) / 2;
      this.boxes[node * NODE_STRIDE + EXTENT + axis] = (greatest - least) / 2 + padding;
      if (greatestSum - leastSum > widest) {
        widest = greatestSum - leastSum;
        splitAxis = axis;
        splitSum = (leastSum + greatestSum) / 2;
      }
    }
    if (end - start === 1) {
      this.links[node] = ~items[start];
      return;
    }
    let middle = start;
    for (let i = start; i < end; i++) {
      const item = items[i];
      if (bounds[6 * item + splitAxis] + bounds[6 * item + splitAxis + 3] < splitSum) {
        items[i] = items[middle];
        items[middle++] = item;
      }
    }
    if (middle === start || middle === end || depth > MAX_SPATIAL_DEPTH) middle = (start + end) >> 1;
    this.links[node] = node + 2 * (end - start) - 1;
    this.build(node + 1, bounds, items, start, middle, depth + 1);
    this.build(node + 2 * (middle - start), bounds, items, middle, end, depth + 1);
  }
}
