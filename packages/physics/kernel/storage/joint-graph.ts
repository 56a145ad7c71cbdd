// Reads the graph of joints that src/storage/pair-graph.ts keeps.
import { NONE } from '../../src/storage/body-layout';
import { HALF_NEXT, HALF_OTHER, HALF_STRIDE } from '../../src/storage/joint-layout';
import { JOINT_EDGE_TABLE, JOINT_HEAD_TABLE } from '../../src/storage/memory-layout';
import { World } from './world';

/** @noinline */
export function firstHalf(world: World, slot: i32): i32 {
  const heads = world.table(JOINT_HEAD_TABLE);
  return slot < heads.count ? heads.at(slot) : NONE;
}

export function nextHalf(world: World, half: i32): i32 {
  return world.table(JOINT_EDGE_TABLE).at(half * HALF_STRIDE + HALF_NEXT);
}

/** @noinline */
export function otherEnd(world: World, half: i32): i32 {
  return world.table(JOINT_EDGE_TABLE).at(half * HALF_STRIDE + HALF_OTHER);
}
