import { withRoom } from '../../storage/growth.js';
import type { IntList } from '../../storage/int-list.js';
import { Slabs } from './slabs.js';
import { BOX_STRIDE, HEIGHT, LEFT, LINK_STRIDE, MAX, PARENT, RIGHT, SLOT } from './tree-layout.js';

/** Receives the bodies along a sweep. */
export interface SweepVisitor {
  visit(slot: number): void;
}

/** Rotations seek the least surface area, but first level siblings whose heights differ by more than this. */
const MAX_IMBALANCE = 4;

/** A bounding volume hierarchy that boxes enter and leave one at a time. */
export class AabbTree {
  boxes = new Float64Array(0);
  private links = new Int32Array(0);
  private root = -1;
  private nodeCount = 0;
  private firstFree = -1;
  private stack = new Int32Array(16);
  /** Apart from `stack`, as a visitor may look for overlaps. */
  private sweepStack = new Int32Array(16);
  private readonly slabs = new Slabs();
  private readonly areas = new Float64Array(4);

  /** Returns the leaf that holds `box`. */
  insert(slot: number, box: Float64Array): number {
    const leaf = this.allocate();
    for (let i = 0; i < BOX_STRIDE; i++) this.boxes[leaf * BOX_STRIDE + i] = box[i];
    this.links[leaf * LINK_STRIDE + SLOT] = slot;
    this.links[leaf * LINK_STRIDE + HEIGHT] = 0;
    if (this.root < 0) {
      this.replaceChild(-1, -1, leaf);
      return leaf;
    }
    const sibling = this.findSibling(leaf);
    const branch = this.allocate();
    const { links } = this;
    this.replaceChild(links[sibling * LINK_STRIDE + PARENT], sibling, branch);
    links[branch * LINK_STRIDE + LEFT] = sibling;
    links[branch * LINK_STRIDE + RIGHT] = leaf;
    links[sibling * LINK_STRIDE + PARENT] = links[leaf * LINK_STRIDE + PARENT] = branch;
    for (let node = branch; node >= 0; node = links[node * LINK_STRIDE + PARENT]) {
      this.rotate(node);
      this.refit(node);
    }
    this.stack = withRoom(this.stack, this.height(this.root) + 1);
    this.sweepStack = withRoom(this.sweepStack, this.height(this.root) + 1);
    return leaf;
  }

  remove(leaf: number): void {
    const { links } = this;
    const branch = links[leaf * LINK_STRIDE + PARENT];
    this.release(leaf);
    if (branch < 0) {
      this.root = -1;
      return;
    }
    const above = links[branch * LINK_STRIDE + PARENT];
    this.replaceChild(above, branch, this.siblingOf(branch, leaf));
    this.release(branch);
    for (let node = above; node >= 0; node = links[node * LINK_STRIDE + PARENT]) this.refit(node);
  }

  /** Appends the slot of every leaf that overlaps `box`. */
  overlap(box: Float64Array, found: IntList): void {
    if (this.root < 0) return;
    const { boxes, links, stack } = this;
    const minX = box[0];
    const minY = box[1];
    const minZ = box[2];
    const maxX = box[MAX];
    const maxY = box[MAX + 1];
    const maxZ = box[MAX + 2];
    stack[0] = this.root;
    for (let depth = 1; depth > 0; ) {
      const node = stack[--depth];
      const at = node * BOX_STRIDE;
      if (boxes[at] > maxX || boxes[at + MAX] < minX) continue;
      if (boxes[at + 2] > maxZ || boxes[at + MAX + 2] < minZ) continue;
      if (boxes[at + 1] > maxY || boxes[at + MAX + 1] < minY) continue;
      const link = node * LINK_STRIDE;
      if (links[link + HEIGHT] === 0) {
        found.push(links[link + SLOT]);
      } else {
        stack[depth++] = links[link + LEFT];
        stack[depth++] = links[link + RIGHT];
      }
    }
  }

  /** Visits the leaves that a moving box crosses before `path[PATH_FRACTION]`, which the visitor may lower. */
  sweep(path: Float64Array, visitor: SweepVisitor): void {
    if (this.root < 0) return;
    const { boxes, links, slabs, sweepStack: stack } = this;
    slabs.aim(path);
    stack[0] = this.root;
    for (let depth = 1; depth > 0; ) {
      const node = stack[--depth];
      if (!slabs.crosses(boxes, node, path)) continue;
      const link = node * LINK_STRIDE;
      if (links[link + HEIGHT] === 0) {
        visitor.visit(links[link + SLOT]);
        continue;
      }
      const left = links[link + LEFT];
      const right = links[link + RIGHT];
      const isRightBeyond = slabs.isBeyond(boxes, right, left);
      stack[depth++] = isRightBeyond ? right : left;
      stack[depth++] = isRightBeyond ? left : right;
    }
  }

  /** Walks down toward the child that grows least, and returns the node beside which the leaf adds least area. */
  private findSibling(leaf: number): number {
    const { links, areas } = this;
    this.measure(0, leaf, leaf);
    const leafArea = areas[0];
    let node = this.root;
    let best = node;
    this.measure(0, node, leaf);
    this.measure(1, node, node);
    let bestCost = areas[0];
    let inherited = areas[0] - areas[1];
    while (links[node * LINK_STRIDE + HEIGHT] > 0 && inherited + leafArea < bestCost) {
      const left = links[node * LINK_STRIDE + LEFT];
      const right = links[node * LINK_STRIDE + RIGHT];
      this.measure(0, left, leaf);
      this.measure(1, left, left);
      this.measure(2, right, leaf);
      this.measure(3, right, right);
      if (inherited + Math.min(areas[0], areas[2]) < bestCost) {
        bestCost = inherited + Math.min(areas[0], areas[2]);
        best = areas[0] <= areas[2] ? left : right;
      }
      const leftGrowth = areas[0] - areas[1];
      const rightGrowth = areas[2] - areas[3];
      const goLeft = leftGrowth === rightGrowth ? areas[0] <= areas[2] : leftGrowth < rightGrowth;
      inherited += goLeft ? leftGrowth : rightGrowth;
      node = goLeft ? left : right;
    }
    return best;
  }

  /** Swaps one child of `node` with a grandchild under the other, where that levels or shrinks the tree. */
  private rotate(node: number): void {
    const { links, areas } = this;
    let bestGain = 0;
    let bestChild = -1;
    let bestGrandchild = -1;
    for (let side = LEFT; side <= RIGHT; side++) {
      const child = links[node * LINK_STRIDE + side];
      const uncle = this.siblingOf(node, child);
      if (this.height(uncle) === 0) continue;
      const isLopsided = this.height(uncle) - this.height(child) > MAX_IMBALANCE;
      this.measure(0, uncle, uncle);
      for (let under = LEFT; under <= RIGHT; under++) {
        const raised = links[uncle * LINK_STRIDE + under];
        const kept = this.siblingOf(uncle, raised);
        const lowered = 1 + Math.max(this.height(child), this.height(kept));
        if (!isLopsided && lowered - this.height(raised) > MAX_IMBALANCE) continue;
        this.measure(1, child, kept);
        const gain = isLopsided ? 1e30 * (1 + this.height(raised)) : areas[0] - areas[1];
        if (gain <= bestGain) continue;
        bestGain = gain;
        bestChild = child;
        bestGrandchild = raised;
      }
    }
    if (bestChild < 0) return;
    const uncle = this.siblingOf(node, bestChild);
    this.replaceChild(node, bestChild, bestGrandchild);
    this.replaceChild(uncle, bestGrandchild, bestChild);
    this.refit(uncle);
  }

  /** Leaves half the surface area of the box round two nodes in `areas[index]`: a returned double would be boxed. */
  private measure(index: number, first: number, second: number): void {
    const { boxes } = this;
    const a = first * BOX_STRIDE;
    const b = second * BOX_STRIDE;
    const x = Math.max(boxes[a + MAX], boxes[b + MAX]) - Math.min(boxes[a], boxes[b]);
    const y = Math.max(boxes[a + MAX + 1], boxes[b + MAX + 1]) - Math.min(boxes[a + 1], boxes[b + 1]);
    const z = Math.max(boxes[a + MAX + 2], boxes[b + MAX + 2]) - Math.min(boxes[a + 2], boxes[b + 2]);
    this.areas[index] = x * y + y * z + z * x;
  }

  private refit(node: number): void {
    const { boxes, links } = this;
    const left = links[node * LINK_STRIDE + LEFT];
    const right = links[node * LINK_STRIDE + RIGHT];
    links[node * LINK_STRIDE + HEIGHT] = 1 + Math.max(this.height(left), this.height(right));
    for (let axis = 0; axis < 3; axis++) {
      const at = node * BOX_STRIDE + axis;
      const l = left * BOX_STRIDE + axis;
      const r = right * BOX_STRIDE + axis;
      boxes[at] = Math.min(boxes[l], boxes[r]);
      boxes[at + MAX] = Math.max(boxes[l + MAX], boxes[r + MAX]);
    }
  }

  private height(node: number): number {
    return this.links[node * LINK_STRIDE + HEIGHT];
  }

  private siblingOf(parent: number, child: number): number {
    return this.links[parent * LINK_STRIDE + LEFT] ^ this.links[parent * LINK_STRIDE + RIGHT] ^ child;
  }

  private replaceChild(parent: number, child: number, replacement: number): void {
    const { links } = this;
    links[replacement * LINK_STRIDE + PARENT] = parent;
    if (parent < 0) this.root = replacement;
    else
      links[parent * LINK_STRIDE + (links[parent * LINK_STRIDE + LEFT] === child ? LEFT : RIGHT)] =
        replacement;
  }

  private allocate(): number {
    const node = this.firstFree;
    if (node >= 0) {
      this.firstFree = this.links[node * LINK_STRIDE + PARENT];
      return node;
    }
    this.boxes = withRoom(this.boxes, (this.nodeCount + 1) * BOX_STRIDE);
    this.links = withRoom(this.links, (this.nodeCount + 1) * LINK_STRIDE);
    return this.nodeCount++;
  }

  private release(node: number): void {
    this.links[node * LINK_STRIDE + PARENT] = this.firstFree;
    this.firstFree = node;
  }
}
