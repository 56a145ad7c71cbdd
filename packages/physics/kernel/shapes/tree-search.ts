import { Pose } from '../storage/pose';
import { Vector, vectorIn } from '../storage/vector';
import { Bounds, rounding } from './bounds';
import { MAX_WAITING, Node, nodeAt } from './tree';

/** An axis-aligned box that moves in a straight line. With no motion it is a region; with no extent, a ray. */
@unmanaged
export class Path {
  @inline static local(): Path {
    return changetype<Path>(memory.data(72, 128));
  }

  get centre(): Vector {
    return vectorIn(this, 0);
  }

  get extent(): Vector {
    return vectorIn(this, 24);
  }

  get motion(): Vector {
    return vectorIn(this, 48);
  }

  /** @noinline */
  cover(bounds: Bounds, margin: f64, motion: Vector): Path {
    const extent = this.extent.difference(bounds.high, bounds.low);
    this.centre.sum(bounds.low, extent, 0.5);
    extent.set(extent.x / 2 + margin, extent.y / 2 + margin, extent.z / 2 + margin);
    this.motion.copy(motion);
    return this;
  }
}

/** A path in the frame of `pose` that contains `path`. @noinline */
export function relatePath(path: Path, pose: Pose, out: Path): Path {
  pose.untransform(path.centre, out.centre);
  pose.unrotate(path.motion, out.motion);
  const extent = path.extent;
  for (let i = 0; i < 3; i++) {
    const axis = pose.axis(i);
    out.extent.setAt(i, abs(axis.x) * extent.x + abs(axis.y) * extent.y + abs(axis.z) * extent.z);
  }
  return out;
}

/** Covers the rounding of a time at which a box is entered. */
const LATE: f32 = 1.000002;
const WAITING = 80;

/** Yields the items whose boxes a path meets, roughly the nearest first. */
@unmanaged
export class TreeSearch {
  /** The corner of the moving box that leads, the one that trails, and 1 / motion. */
  leading: v128;
  trailing: v128;
  rate: v128;
  nodes: usize;
  /** A bit for each axis along which it moves backward. */
  backward: i32;
  /** The bytes of the stack that are in use. Each entry is a child and the time at which it is entered. */
  waiting: usize;

  @inline static local(): TreeSearch {
    return changetype<TreeSearch>(memory.data(WAITING + 8 * MAX_WAITING, 128));
  }
}

/** @noinline */
export function beginSearch(search: TreeSearch, nodes: usize, path: Path): void {
  const centre = path.centre.lanes();
  const motion = path.motion.lanes();
  const sign = v128.and(motion, i32x4.splat(1 << 31));
  const extent = f32x4.add(path.extent.lanes(), f32x4.splat(2e-6));
  const lead = v128.or(f32x4.add(extent, f32x4.add(rounding(centre), rounding(extent))), sign);
  search.leading = f32x4.add(centre, lead);
  search.trailing = f32x4.sub(centre, lead);
  search.rate = v128.or(f32x4.div(f32x4.splat(1), f32x4.pmax(f32x4.abs(motion), f32x4.splat(1e-25))), sign);
  search.backward = i32x4.bitmask(sign);
  search.nodes = nodes;
  search.waiting = 8;
  store<u64>(changetype<usize>(search), 0, WAITING);
}

/** When the moving box reaches the near or the far side of each of a node's boxes along one axis. */
function crossing(search: TreeSearch, node: Node, axis: i32, isFar: i32): v128 {
  const cell = changetype<usize>(search) + (axis << 2);
  const side = node.side(axis + 3 * (((search.backward >> axis) & 1) ^ isFar));
  return f32x4.mul(f32x4.sub(side, v128.load32_splat(cell + (isFar << 4))), v128.load32_splat(cell, 32));
}

/** The next item that is met within `fraction` of the motion, or -1. @noinline */
export function nextItem(search: TreeSearch, fraction: f64): i32 {
  const stack = changetype<usize>(search) + WAITING;
  const limit = <f32>fraction * LATE;
  const times = memory.data(16, 128);
  let top = stack + search.waiting;
  while (top > stack) {
    top -= 8;
    if (load<f32>(top, 4) > limit) continue;
    const child = load<i32>(top);
    if (child < 0) {
      search.waiting = top - stack;
      return ~child;
    }
    const node = nodeAt(search.nodes, child);
    const enters = f32x4.pmax(
      f32x4.pmax(crossing(search, node, 0, 0), crossing(search, node, 1, 0)),
      f32x4.pmax(crossing(search, node, 2, 0), f32x4.splat(0)),
    );
    const leaves = f32x4.pmin(
      f32x4.pmin(crossing(search, node, 0, 1), crossing(search, node, 1, 1)),
      f32x4.pmin(crossing(search, node, 2, 1), f32x4.splat(limit)),
    );
    v128.store(times, enters);
    const first = top;
    for (
      let met = i32x4.bitmask(f32x4.le(enters, f32x4.mul(leaves, f32x4.splat(LATE))));
      met !== 0;
      met &= met - 1
    ) {
      const time = load<f32>(times + (ctz(met) << 2));
      let at = top;
      for (; at > first && load<f32>(at - 4) < time; at -= 8) store<u64>(at, load<u64>(at - 8));
      store<u64>(at, ((<u64>reinterpret<u32>(time)) << 32) | <u64>(<u32>node.child(ctz(met))));
      top += 8;
    }
  }
  search.waiting = 0;
  return -1;
}
