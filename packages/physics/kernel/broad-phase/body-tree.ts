// A tree whose leaves come, go and move. It is only refitted, and a branch is built again once it has changed by about
// as much as it holds, which costs little on average and keeps any order of insertion from making it deep.
import { PROXY_STRIDE } from '../../src/geometry/query-layout';
import { build, EMPTY, ITEM_BYTES, MAX_WAITING, Node, newNode, nodeAt, writeItem } from '../shapes/tree';
import { add, all, max, min, mul, plus, sub } from '../storage/lanes';
import { List } from '../storage/list';
import { mark, release } from '../storage/memory';
import { Table } from '../storage/world';

// What each change takes from a node's patience, which is 8 for each of its leaves.
const INSERTION_COST = 16;
const MOVE_COST = 4;

/** Where each slot notes the place of its leaf. */
@unmanaged
export class Homes {
  set(slot: i32, leaf: i32): void {
    store<i32>(changetype<usize>(this) + slot * (PROXY_STRIDE << 2), leaf);
  }
}

export function insertLeaf(tree: Table, homes: Homes, slot: i32, low: v128, high: v128): void {
  if (tree.count === 0) build(tree, newNode(tree), 0, 0, 0);
  let index = 0;
  let worn = -1;
  while (true) {
    const node = nodeAt(tree.address, index);
    node.patience -= INSERTION_COST;
    if (node.patience < 0 && worn < 0) worn = index;
    const lane = cheapestLane(node, low, high);
    const child = node.child(lane);
    const oldLow = node.corner(lane, 0);
    const oldHigh = node.corner(lane, 3);
    node.setBox(lane, min(oldLow, low), max(oldHigh, high));
    if (child === EMPTY) {
      node.setChild(lane, ~slot);
      homes.set(slot, 4 * index + lane);
      break;
    }
    if (child < 0) {
      // The leaf moves down into a node of its own, which then has room.
      const branch = newNode(tree);
      const item = memory.data(ITEM_BYTES, 128);
      writeItem(item, ~child, oldLow, oldHigh);
      build(tree, branch, item, item + ITEM_BYTES, 0);
      homes.set(~child, 4 * branch);
      nodeAt(tree.address, branch).link = 4 * index + lane;
      nodeAt(tree.address, branch).patience = 4 * INSERTION_COST;
      nodeAt(tree.address, index).setChild(lane, branch);
    }
    index = nodeAt(tree.address, index).child(lane);
  }
  if (worn >= 0) rebuild(tree, homes, worn);
}

/** An empty lane, or else the one whose box would grow least. */
function cheapestLane(node: Node, low: v128, high: v128): i32 {
  for (let lane = 0; lane < 4; lane++) if (node.child(lane) === EMPTY) return lane;
  const grown = area(
    sub(
      max(node.side(3), f32x4.shuffle(high, high, 0, 0, 0, 0)),
      min(node.side(0), f32x4.shuffle(low, low, 0, 0, 0, 0)),
    ),
    sub(
      max(node.side(4), f32x4.shuffle(high, high, 1, 1, 1, 1)),
      min(node.side(1), f32x4.shuffle(low, low, 1, 1, 1, 1)),
    ),
    sub(
      max(node.side(5), f32x4.shuffle(high, high, 2, 2, 2, 2)),
      min(node.side(2), f32x4.shuffle(low, low, 2, 2, 2, 2)),
    ),
  );
  const present = area(span(node, 0), span(node, 1), span(node, 2));
  const costs = sub(grown, mul(present, all(0.99)));
  return ctz(i32x4.bitmask(f32x4.eq(costs, smallest(costs)))) & 3;
}

function span(node: Node, axis: i32): v128 {
  return max(sub(node.side(3 + axis), node.side(axis)), all(0));
}

function area(x: v128, y: v128, z: v128): v128 {
  return plus(mul(x, y), add(x, y), z);
}

/** The smallest lane, in every lane. */
function smallest(lanes: v128): v128 {
  const pairs = min(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return min(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2));
}

export function removeLeaf(tree: Table, homes: Homes, leaf: i32): void {
  nodeAt(tree.address, leaf >> 2).setChild(leaf & 3, EMPTY);
  moveLeaf(tree, homes, leaf, all(Infinity), all(-Infinity));
}

/** @noinline */
export function moveLeaf(tree: Table, homes: Homes, leaf: i32, low: v128, high: v128): void {
  let node = nodeAt(tree.address, leaf >> 2);
  node.setBox(leaf & 3, low, high);
  while (leaf >= 4) {
    leaf = node.link;
    const parent = nodeAt(tree.address, leaf >> 2);
    for (let axis = 0; axis < 3; axis++) {
      const at = changetype<usize>(parent) + (axis << 4) + ((leaf & 3) << 2);
      v128.store32_lane(at, smallest(node.side(axis)), 0);
      v128.store32_lane(at, f32x4.neg(smallest(f32x4.neg(node.side(3 + axis)))), 0, 48);
    }
    node = parent;
  }
  node.patience -= MOVE_COST;
  if (node.patience < 0) rebuild(tree, homes, 0);
}

/** @noinline */
function rebuild(tree: Table, homes: Homes, index: i32): void {
  const top = mark();
  const items = List.empty();
  takeApart(tree, index, items);
  build(tree, index, items.address, items.end, 0);
  noteHomes(tree, homes, index);
  release(top);
}

/** Lists the leaves below a node, and frees the nodes between. @noinline */
function takeApart(tree: Table, index: i32, items: List): void {
  const node = nodeAt(tree.address, index);
  for (let lane = 0; lane < 4; lane++) {
    const child = node.child(lane);
    if (child < 0) writeItem(items.append(ITEM_BYTES), ~child, node.corner(lane, 0), node.corner(lane, 3));
    if (child <= 0) continue;
    takeApart(tree, child, items);
    nodeAt(tree.address, child).link = nodeAt(tree.address, 0).link;
    nodeAt(tree.address, 0).link = child;
  }
}

/** @noinline */
function noteHomes(tree: Table, homes: Homes, index: i32): void {
  for (let lane = 0; lane < 4; lane++) {
    const child = nodeAt(tree.address, index).child(lane);
    if (child < 0) homes.set(~child, 4 * index + lane);
    else if (child > 0) noteHomes(tree, homes, child);
  }
}

/** Appends the slot of every leaf that overlaps a box, as 32-bit integers. @noinline */
export function overlapTree(tree: Table, low: v128, high: v128, found: List): void {
  if (tree.count === 0) return;
  const nodes = tree.address;
  const stack = memory.data(4 * MAX_WAITING, 128);
  store<i32>(stack, 0);
  for (let top = stack + 4; top > stack; ) {
    top -= 4;
    const node = nodeAt(nodes, load<i32>(top));
    const inX = within(node, 0, f32x4.shuffle(low, low, 0, 0, 0, 0), f32x4.shuffle(high, high, 0, 0, 0, 0));
    const inY = within(node, 1, f32x4.shuffle(low, low, 1, 1, 1, 1), f32x4.shuffle(high, high, 1, 1, 1, 1));
    const inZ = within(node, 2, f32x4.shuffle(low, low, 2, 2, 2, 2), f32x4.shuffle(high, high, 2, 2, 2, 2));
    const met = i32x4.bitmask(v128.and(v128.and(inX, inY), inZ));
    const leaves = i32x4.bitmask(node.side(6));
    // Every child is written, and the top moves past those that count, as a branch could not be predicted.
    const branches = met & ~leaves;
    for (let lane = 0; lane < 4; lane++) {
      store<i32>(top, node.child(lane));
      top += ((branches >> lane) & 1) << 2;
    }
    for (let left = met & leaves; left !== 0; left &= left - 1)
      store<i32>(found.append(4), ~node.child(ctz(left)));
  }
}

function within(node: Node, axis: i32, low: v128, high: v128): v128 {
  return v128.and(f32x4.le(node.side(axis), high), f32x4.ge(node.side(3 + axis), low));
}
