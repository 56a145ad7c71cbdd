// The pairs whose fat boxes overlap and of which one body is awake, in order. Only those of changed boxes are sought anew.
import {
  AWAKE_TABLE,
  CHANGED_TABLE,
  MOVING_TREE_TABLE,
  PAIR_TABLE,
  STATIC_TREE_TABLE,
} from '../../src/storage/memory-layout';
import { KEYED_BYTES, List, sortByKey } from '../storage/list';
import { temporary } from '../storage/memory';
import { World } from '../storage/world';
import { overlapTree } from './body-tree';
import { noteChange, proxyOf } from './proxy';

/** The list begins with how many listings there have been, and how many bodies were awake at the last. */
export const FIRST_PAIR: usize = 8;

/** The lower slot, then the higher. */
export function pairKey(a: i32, b: i32): u64 {
  return ((<u64>min(a, b)) << 32) | <u64>max(a, b);
}

/** @noinline */
export function listPairs(world: World): void {
  const pairs = world.table(PAIR_TABLE);
  const awake = world.table(AWAKE_TABLE);
  const changed = world.table(CHANGED_TABLE);
  pairs.reserve(FIRST_PAIR);
  const now = load<i32>(pairs.address) + 1;
  const wereAwake = load<i32>(pairs.address, 4);
  store<i32>(pairs.address, now);
  store<i32>(pairs.address, awake.count, 4);
  for (let i = 0; i < awake.count; i++) {
    const proxy = proxyOf(world, awake.at(i));
    if (proxy.awakeAt !== now - 1) noteChange(world, awake.at(i), proxy);
    proxy.awakeAt = now;
  }
  if (changed.count === 0 && awake.count === wereAwake) return;

  const fresh = findFresh(world, now);
  let next = sortByKey(fresh.address, fresh.size);
  const freshEnd = next + fresh.size;
  const old = temporary(pairs.count << 3);
  let oldEnd = old;
  for (let i = 0; i < pairs.count; i++) {
    const key = load<u64>(pairs.address + (i << 3), FIRST_PAIR);
    const a = proxyOf(world, <i32>(key >> 32));
    const b = proxyOf(world, <i32>key);
    store<u64>(oldEnd, key);
    oldEnd += ((<i32>(a.awakeAt === now) | <i32>(b.awakeAt === now)) & ~(a.isChanged | b.isChanged)) << 3;
  }
  pairs.count = <i32>((oldEnd - old) >> 3) + <i32>(fresh.size / KEYED_BYTES);
  pairs.reserve(FIRST_PAIR + (pairs.count << 3));
  let out = pairs.address + FIRST_PAIR;
  for (let at = old; at < oldEnd || next < freshEnd; out += 8) {
    if (at === oldEnd || (next < freshEnd && load<u64>(next) < load<u64>(at))) {
      store<u64>(out, load<u64>(next));
      next += KEYED_BYTES;
    } else {
      store<u64>(out, load<u64>(at));
      at += 8;
    }
  }
  for (let i = 0; i < changed.count; i++) proxyOf(world, changed.at(i)).isChanged = 0;
  changed.count = 0;
}

function findFresh(world: World, now: i32): List {
  const changed = world.table(CHANGED_TABLE);
  const fresh = List.empty();
  const near = List.empty();
  for (let i = 0; i < changed.count; i++) {
    const slot = changed.at(i);
    const proxy = proxyOf(world, slot);
    if (proxy.tree === 0) continue;
    near.size = 0;
    overlapTree(world.table(MOVING_TREE_TABLE), proxy.fatLow, proxy.fatHigh, near);
    if (proxy.tree === MOVING_TREE_TABLE)
      overlapTree(world.table(STATIC_TREE_TABLE), proxy.fatLow, proxy.fatHigh, near);
    for (let at = near.address; at < near.end; at += 4) {
      const other = proxyOf(world, load<i32>(at));
      // Two changed bodies find each other twice, and each finds itself.
      const isRepeat = other.isChanged && load<i32>(at) <= slot;
      if (isRepeat || (proxy.awakeAt !== now && other.awakeAt !== now)) continue;
      store<u64>(fresh.append(KEYED_BYTES), pairKey(slot, load<i32>(at)));
    }
  }
  return fresh;
}

export const STATIC_BODIES = 1;
export const MOVING_BODIES = 2;
export const ALL_BODIES = 3;

/** The slots whose bounds meet a box, ascending, as 32-bit integers. It lasts until the next call. @noinline */
export function bodiesWithin(world: World, low: v128, high: v128, which: i32): List {
  const found = List.empty();
  if (which & STATIC_BODIES) overlapTree(world.table(STATIC_TREE_TABLE), low, high, found);
  if (which & MOVING_BODIES) overlapTree(world.table(MOVING_TREE_TABLE), low, high, found);
  // Sifting and sorting take history out of the result.
  const keys = temporary(4 * found.size);
  let bytes: usize = 0;
  for (let at = found.address; at < found.end; at += 4) {
    store<u64>(keys + bytes, load<u32>(at));
    if (proxyOf(world, load<i32>(at)).meets(low, high)) bytes += KEYED_BYTES;
  }
  const sorted = sortByKey(keys, bytes);
  found.size = bytes >> 2;
  for (let at: usize = 0; at < found.size; at += 4)
    store<u32>(found.address + at, load<u32>(sorted + 4 * at));
  return found;
}
