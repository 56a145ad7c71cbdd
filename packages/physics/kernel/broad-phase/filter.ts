import { CHARACTER, EXEMPT, FLAGS, LAYER, MASK, SENSOR } from '../../src/storage/body-layout';
import { COLLIDES, HALF_NEXT, HALF_OTHER, HALF_STRIDE, JOINT_STRIDE } from '../../src/storage/joint-layout';
import { EXEMPTION_EDGE_TABLE, JOINT_EDGE_TABLE, JOINT_TABLE } from '../../src/storage/memory-layout';
import { cell, World, wholeCell } from '../storage/world';
import { proxyOf } from './proxy';

/** Whether each body's layer is in the other's mask, and they have not been told to ignore each other. @noinline */
export function layersMeet(world: World, a: i32, b: i32): bool {
  const first = world.properties(a);
  const second = world.properties(b);
  if ((wholeCell(first, LAYER) & wholeCell(second, MASK)) === 0) return false;
  if ((wholeCell(second, LAYER) & wholeCell(first, MASK)) === 0) return false;
  return !(
    wholeCell(first, FLAGS) & wholeCell(second, FLAGS) & EXEMPT &&
    areLinked(world, EXEMPTION_EDGE_TABLE, a, b)
  );
}

/** Whether the dynamic body `a` is stopped by `b`. @noinline */
export function blocks(world: World, a: i32, b: i32): bool {
  const flags = wholeCell(world.properties(b), FLAGS);
  if ((wholeCell(world.properties(a), FLAGS) | flags) & SENSOR || !layersMeet(world, a, b)) return false;
  // A character presses on its ground with its own weight, not as an immovable body.
  if (flags & CHARACTER && proxyOf(world, b).ground === a) return false;
  return world.table(JOINT_EDGE_TABLE).count === 0 || !areLinked(world, JOINT_EDGE_TABLE, a, b);
}

/** Whether a graph of pairs has an edge between two bodies, other than a joint that lets them collide. @noinline */
function areLinked(world: World, entry: i32, a: i32, b: i32): bool {
  const edges = world.table(entry);
  const heads = world.table(entry + 2);
  if (max(a, b) >= heads.count) return false;
  // Both lists are walked in step, so the shorter one sets the cost.
  let half = heads.at(a);
  let otherHalf = heads.at(b);
  for (let wanted = b; half >= 0 && otherHalf >= 0; wanted ^= a ^ b) {
    if (edges.at(half * HALF_STRIDE + HALF_OTHER) === wanted) {
      if (entry !== JOINT_EDGE_TABLE) return true;
      if (cell(world.table(JOINT_TABLE).address + (half >> 1) * (JOINT_STRIDE << 3), COLLIDES) === 0)
        return true;
    }
    const next = edges.at(half * HALF_STRIDE + HALF_NEXT);
    half = otherHalf;
    otherHalf = next;
  }
  return false;
}

export function setGround(world: World, slot: i32, ground: i32): void {
  proxyOf(world, slot).ground = ground;
}
