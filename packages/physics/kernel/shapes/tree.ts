// A bounding volume hierarchy, four wide and in float32. Meshes, compounds and the broad phase all use it.
import { Table } from '../storage/world';

export const NODE_BYTES = 128;
/** No tree is so deep that a search has more nodes waiting than this. */
export const MAX_WAITING = 512;
/** What `build` takes: a box's least corner, with its item in the last lane, then its greatest. */
export const ITEM_BYTES: usize = 32;
/** Below this depth items are halved as they come, so that no spacing can make building slow or the tree deep. */
const MAX_SPATIAL_DEPTH = 20;

const CHILDREN = 96;
export const EMPTY = 0;

/** Four boxes: all least x, y and z, then all greatest. A child is a node's index, the complement of an item, or EMPTY. */
@unmanaged
export class Node {
  side(index: i32): v128 {
    return v128.load(changetype<usize>(this) + (index << 4));
  }

  child(lane: i32): i32 {
    return load<i32>(changetype<usize>(this) + (lane << 2), CHILDREN);
  }

  setChild(lane: i32, child: i32): void {
    store<i32>(changetype<usize>(this) + (lane << 2), child, CHILDREN);
  }

  /** `first` is 0 for a least corner and 3 for a greatest. */
  corner(lane: i32, first: i32): v128 {
    const at = changetype<usize>(this) + (lane << 2) + (first << 4);
    return f32x4(load<f32>(at), load<f32>(at, 16), load<f32>(at, 32), 0);
  }

  setBox(lane: i32, low: v128, high: v128): void {
    const at = changetype<usize>(this) + (lane << 2);
    v128.store32_lane(at, low, 0);
    v128.store32_lane(at, low, 1, 16);
    v128.store32_lane(at, low, 2, 32);
    v128.store32_lane(at, high, 0, 48);
    v128.store32_lane(at, high, 1, 64);
    v128.store32_lane(at, high, 2, 80);
  }

  vacate(lane: i32): void {
    this.setChild(lane, EMPTY);
    this.setBox(lane, f32x4.splat(Infinity), f32x4.splat(-Infinity));
  }

  /** Its place in its parent: 4 × the node + the lane. For the root and for free nodes, the next free node. */
  get link(): i32 {
    return load<i32>(changetype<usize>(this), 112);
  }
  set link(link: i32) {
    store<i32>(changetype<usize>(this), link, 112);
  }

  /** How much more change it takes before all below it is built again. */
  get patience(): i32 {
    return load<i32>(changetype<usize>(this), 116);
  }
  set patience(patience: i32) {
    store<i32>(changetype<usize>(this), patience, 116);
  }
}

/** The root is node 0. */
export function nodeAt(nodes: usize, index: i32): Node {
  return changetype<Node>(nodes + index * NODE_BYTES);
}

/** A node that holds anything. It may move the table. @noinline */
export function newNode(tree: Table): i32 {
  const free = tree.count > 0 ? nodeAt(tree.address, 0).link : 0;
  if (free > 0) {
    nodeAt(tree.address, 0).link = nodeAt(tree.address, free).link;
    return free;
  }
  tree.reserve((tree.count + 1) * NODE_BYTES);
  nodeAt(tree.address, tree.count).link = 0;
  return tree.count++;
}

export function writeItem(at: usize, item: i32, low: v128, high: v128): void {
  v128.store(at, i32x4.replace_lane(low, 3, item));
  v128.store(at, high, 16);
}

/** Fills a node, and as many new ones as it takes, with the items from `start` to `end`, which it reorders. @noinline */
export function build(tree: Table, index: i32, start: usize, end: usize, depth: i32): void {
  let second = min(start + ITEM_BYTES, end);
  let third = min(second + ITEM_BYTES, end);
  let fourth = min(third + ITEM_BYTES, end);
  if (end - start > 4 * ITEM_BYTES) {
    third = split(start, end, depth);
    second = split(start, third, depth);
    fourth = split(third, end, depth);
  }
  nodeAt(tree.address, index).patience = 16 + <i32>((end - start) / ITEM_BYTES) * 8;
  for (let lane = 0; lane < 4; lane++) {
    const to = lane === 0 ? second : lane === 1 ? third : lane === 2 ? fourth : end;
    let low = f32x4.splat(Infinity);
    let high = f32x4.splat(-Infinity);
    for (let item = start; item < to; item += ITEM_BYTES) {
      low = f32x4.pmin(low, v128.load(item));
      high = f32x4.pmax(high, v128.load(item, 16));
    }
    let child = to === start ? EMPTY : ~load<i32>(start, 12);
    if (to - start > ITEM_BYTES) {
      child = newNode(tree);
      nodeAt(tree.address, child).link = 4 * index + lane;
      build(tree, child, start, to, depth + 1);
    }
    nodeAt(tree.address, index).setChild(lane, child);
    nodeAt(tree.address, index).setBox(lane, low, high);
    start = to;
  }
}

/** Parts items at the middle of their widest spread, and returns where the second group begins. @noinline */
function split(start: usize, end: usize, depth: i32): usize {
  const halfway = start + ((end - start) / (2 * ITEM_BYTES)) * ITEM_BYTES;
  if (depth > MAX_SPATIAL_DEPTH || end - start <= 2 * ITEM_BYTES) return halfway;
  // A sum is twice an item's centre.
  let low = f32x4.splat(Infinity);
  let high = f32x4.splat(-Infinity);
  for (let item = start; item < end; item += ITEM_BYTES) {
    const sum = f32x4.add(v128.and(v128.load(item), i32x4(-1, -1, -1, 0)), v128.load(item, 16));
    low = f32x4.pmin(low, sum);
    high = f32x4.pmax(high, sum);
  }
  const cells = memory.data(32, 128);
  v128.store(cells, f32x4.sub(high, low));
  v128.store(cells, f32x4.add(high, low), 16);
  let axis: usize = load<f32>(cells, 4) > load<f32>(cells) ? 4 : 0;
  if (load<f32>(cells, 8) > load<f32>(cells + axis)) axis = 8;
  const middle = load<f32>(cells + axis, 16) * 0.5;
  // Every item is swapped, as a branch could not be predicted.
  let border = start;
  for (let item = start; item < end; item += ITEM_BYTES) {
    const isBelow = load<f32>(item + axis) + load<f32>(item + axis, 16) < middle;
    const itemLow = v128.load(item);
    const itemHigh = v128.load(item, 16);
    v128.store(item, v128.load(border));
    v128.store(item, v128.load(border, 16), 16);
    v128.store(border, itemLow);
    v128.store(border, itemHigh, 16);
    border += <usize>isBelow * ITEM_BYTES;
  }
  return border === start || border === end ? halfway : border;
}
