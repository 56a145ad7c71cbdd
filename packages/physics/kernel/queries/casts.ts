// Rays, shape casts and overlaps.
import {
  QUERY_AS_IGNORED,
  QUERY_HIDDEN_FLAGS,
  QUERY_IGNORED,
  QUERY_LAYERS,
  QUERY_MOST_TYPE,
} from '../../src/geometry/query-layout';
import { FLAGS, ID, LAYER, NONE, TYPE } from '../../src/storage/body-layout';
import { FOUND_TABLE, MOVING_TREE_TABLE, STATIC_TREE_TABLE } from '../../src/storage/memory-layout';
import { blocks } from '../broad-phase/filter';
import { ALL_BODIES, bodiesWithin, MOVING_BODIES } from '../broad-phase/pairs';
import { proxyOf } from '../broad-phase/proxy';
import { castRayAt } from '../geometry/cast-ray';
import { castShapeAt, overlaps } from '../geometry/cast-shape';
import { Figure } from '../geometry/figure';
import { Hit } from '../geometry/hit';
import { Bounds, boundShape } from '../shapes/bounds';
import { Shape } from '../shapes/shape';
import { beginSearch, nextItem, Path, TreeSearch } from '../shapes/tree-search';
import { KEYED_BYTES, sortByKey } from '../storage/list';
import { mark, release, temporary } from '../storage/memory';
import { cell, World, wholeCell } from '../storage/world';
import { figureOf, Query } from './query';

/** @noinline */
function isSeen(world: World, query: Query, slot: i32): bool {
  const layers = <i32>query.number(QUERY_LAYERS);
  const hidden = <i32>query.number(QUERY_HIDDEN_FLAGS);
  const ignored = <i32>query.number(QUERY_IGNORED);
  const properties = world.properties(slot);
  return (
    slot !== ignored &&
    (wholeCell(properties, LAYER) & layers) !== 0 &&
    (wholeCell(properties, FLAGS) & hidden) === 0 &&
    cell(properties, TYPE) <= query.number(QUERY_MOST_TYPE) &&
    (query.number(QUERY_AS_IGNORED) === 0 || blocks(world, ignored, slot))
  );
}

/**
 * Fills the query's hit, and returns its slot or NONE. With no shape it casts a ray, and then with `findsAll` it lists
 * every hit in the FOUND table instead, in no order.
 */
export function cast(world: World, query: Query, shape: Shape | null, findsAll: bool): i32 {
  const path = Path.local();
  const figure = Figure.local();
  if (shape !== null)
    path.cover(boundShape(shape, figureOf(query, shape, figure).pose, Bounds.local()), 0, query.motion);
  else {
    path.centre.copy(query.position);
    path.extent.set(0, 0, 0);
    path.motion.copy(query.motion);
  }
  const best = query.hit;
  const hit = Hit.local();
  const search = TreeSearch.local();
  const all = findsAll ? world.table(FOUND_TABLE) : null;
  if (all !== null) all.count = 0;
  let nearest = NONE;
  for (let entry = STATIC_TREE_TABLE; entry <= MOVING_TREE_TABLE; entry++) {
    if (world.table(entry).count === 0) continue;
    beginSearch(search, world.table(entry).address, path);
    for (let slot = nextItem(search, best.fraction); slot >= 0; slot = nextItem(search, best.fraction)) {
      if (!isSeen(world, query, slot)) continue;
      const obstacle = proxyOf(world, slot).figure;
      hit.fraction = best.fraction;
      hit.slot = slot;
      if (!(shape !== null ? castShapeAt(figure, obstacle, hit) : castRayAt(path, obstacle, hit, all)))
        continue;
      // The tree's order depends on history, so a tie goes to the older body.
      const isTie = nearest !== NONE && hit.fraction === best.fraction;
      if (isTie && cell(world.properties(slot), ID) > cell(world.properties(nearest), ID)) continue;
      nearest = slot;
      best.copy(hit);
    }
  }
  return nearest;
}

/** Lists the bodies that a shape overlaps in the FOUND table, in order of id, and returns how many. */
export function overlap(world: World, query: Query, shape: Shape): i32 {
  const top = mark();
  const figure = figureOf(query, shape, Figure.local());
  figure.standStill();
  const bounds = boundShape(shape, figure.pose, Bounds.local());
  const near = bodiesWithin(world, bounds.lowLanes(), bounds.highLanes(), ALL_BODIES);
  const keys = temporary(4 * near.size);
  let bytes: usize = 0;
  for (let at = near.address; at < near.end; at += 4) {
    const slot = load<i32>(at);
    if (!isSeen(world, query, slot) || !overlaps(figure, proxyOf(world, slot).figure)) continue;
    store<u64>(keys + bytes, <u64>cell(world.properties(slot), ID));
    store<i32>(keys + bytes, slot, 8);
    bytes += KEYED_BYTES;
  }
  const found = world.table(FOUND_TABLE);
  const sorted = sortByKey(keys, bytes);
  found.count = 0;
  for (let at = sorted; at < sorted + bytes; at += KEYED_BYTES) found.push(load<i32>(at, 8));
  release(top);
  return found.count;
}

/** Lists the other bodies whose bounds meet those of one in the FOUND table, ascending, and returns how many. */
export function findNear(world: World, slot: i32): i32 {
  const top = mark();
  const proxy = proxyOf(world, slot);
  const found = world.table(FOUND_TABLE);
  found.count = 0;
  if (proxy.tree === 0) return 0;
  // Static bodies never matter to each other.
  const near = bodiesWithin(
    world,
    proxy.low,
    proxy.high,
    proxy.tree === STATIC_TREE_TABLE ? MOVING_BODIES : ALL_BODIES,
  );
  for (let at = near.address; at < near.end; at += 4) if (load<i32>(at) !== slot) found.push(load<i32>(at));
  release(top);
  return found.count;
}
