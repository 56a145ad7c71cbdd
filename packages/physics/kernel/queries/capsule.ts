// What a character's upright capsule meets, among the neighbours that were last gathered.
// @compact
import {
  NOTHING,
  ON_EDGE,
  ON_FACE,
  QUERY_HALF_HEIGHT,
  QUERY_RADIUS,
  QUERY_REACH,
  QUERY_SKIN,
  QUERY_SLOPE_COSINE,
} from '../../src/geometry/query-layout';
import {
  CAPSULE,
  SHAPE_FORM,
  SHAPE_HEADER_BYTES,
  SHAPE_INNER_RADIUS,
  SHAPE_OUTER_RADIUS,
  SHAPE_RADIUS,
} from '../../src/shapes/shape-layout';
import {
  CHARACTER,
  DYNAMIC,
  FLAGS,
  KINEMATIC,
  SPECIAL_SURFACE,
  STATIC,
  TYPE,
} from '../../src/storage/body-layout';
import { NEIGHBOUR_TABLE } from '../../src/storage/memory-layout';
import { layersMeet } from '../broad-phase/filter';
import { ALL_BODIES, bodiesWithin } from '../broad-phase/pairs';
import { proxyOnce } from '../broad-phase/proxy';
import { advance, TOUCH } from '../geometry/advance';
import { Figure } from '../geometry/figure';
import { measureGap } from '../geometry/gap';
import { keepGap } from '../geometry/hit';
import { Pair, resize } from '../geometry/pair';
import { nextPair, PiecePairs } from '../geometry/piece-pairs';
import { rounding } from '../shapes/bounds';
import { isFaceNormal } from '../shapes/convex';
import { Shape } from '../shapes/shape';
import { add, all, max, min, sub } from '../storage/lanes';
import { mark, release } from '../storage/memory';
import { Vector } from '../storage/vector';
import { World, wholeCell } from '../storage/world';
import { figureOf, Query } from './query';

/** A dynamic body may press this far into the capsule before it moves it. The solver pushes the body out instead. */
const DYNAMIC_SLACK = 0.02;

/** @noinline */
function halfExtents(query: Query, reach: f64): v128 {
  const across = query.number(QUERY_RADIUS) + reach;
  const half = Vector.local().set(across, across + query.number(QUERY_HALF_HEIGHT), across);
  return add(half.lanes(), rounding(query.position.lanes()));
}

/** Lists what the character in `slot` can meet. Returns whether any of it can move into it and will not give way. */
export function gatherNeighbours(
  world: World,
  query: Query,
  slot: i32,
  hiddenFlags: i32,
  hiddenType: i32,
): bool {
  const top = mark();
  const centre = query.position.lanes();
  const half = halfExtents(query, query.number(QUERY_REACH));
  const near = bodiesWithin(world, sub(centre, half), add(centre, half), ALL_BODIES);
  const neighbours = world.table(NEIGHBOUR_TABLE);
  let hasKinematic = false;
  neighbours.count = 0;
  for (let at = near.address; at < near.end; at += 4) {
    const other = load<i32>(at);
    const flags = wholeCell(world.properties(other), FLAGS);
    const type = wholeCell(world.properties(other), TYPE);
    if (other === slot || flags & hiddenFlags || type === hiddenType || !layersMeet(world, slot, other))
      continue;
    neighbours.push(other);
    if (type === KINEMATIC && !(flags & CHARACTER)) hasKinematic = true;
  }
  release(top);
  return hasKinematic;
}

/** @noinline */
function capsuleOf(query: Query): Figure {
  const shape = changetype<Shape>(memory.data(SHAPE_HEADER_BYTES, 128));
  const radius = query.number(QUERY_RADIUS);
  shape.setWord(SHAPE_FORM, CAPSULE);
  shape.setNumber(SHAPE_RADIUS, radius);
  shape.setNumber(SHAPE_INNER_RADIUS, radius);
  shape.setNumber(SHAPE_OUTER_RADIUS, radius + query.number(QUERY_HALF_HEIGHT));
  shape.half.y = query.number(QUERY_HALF_HEIGHT);
  return figureOf(query, shape, Figure.local());
}

/** @noinline */
function keep(query: Query, pair: Pair, slot: i32): i32 {
  keepGap(pair, query.hit);
  query.hit.slot = slot;
  return isFaceNormal(pair.b, pair.normal) ? ON_FACE : ON_EDGE;
}

/** Finds the first thing on the capsule's way. With `byCentre`, only its centre goes, and through what it starts inside. */
export function sweepCapsule(world: World, query: Query, ignored: i32, byCentre: bool): i32 {
  const capsule = capsuleOf(query);
  const motion = query.motion;
  const length = abs(motion.x) + abs(motion.y) + abs(motion.z);
  const tie = (4 * TOUCH) / length;
  const graze = length * sqrt((4 * TOUCH) / query.number(QUERY_RADIUS));
  const half = halfExtents(query, 0);
  const low = add(sub(query.position.lanes(), half), min(motion.lanes(), all(0)));
  const high = add(add(query.position.lanes(), half), max(motion.lanes(), all(0)));
  const neighbours = world.table(NEIGHBOUR_TABLE);
  const pairs = PiecePairs.local();
  let found = NOTHING;
  let first: f64 = 1;
  let until: f64 = 1;
  let bestClosing: f64 = 0;
  for (let i = 0; i < neighbours.count; i++) {
    const proxy = proxyOnce(world, neighbours.at(i));
    if (neighbours.at(i) === ignored || !proxy.meets(low, high)) continue;
    // A belt or a turntable that is set into a floor wins over it.
    const properties = world.properties(neighbours.at(i));
    const carries = (wholeCell(properties, FLAGS) & SPECIAL_SURFACE) | (wholeCell(properties, TYPE) - STATIC);
    const favour = carries ? 1.001 : 1;
    const pair = pairs.begin(capsule, proxy.figure, TOUCH);
    while (nextPair(pairs, until)) {
      if (byCentre && !shrinkToCentre(pair, query.number(QUERY_SKIN))) continue;
      if (!advance(pair, until, TOUCH)) continue;
      // Of touches at one moment, the most head-on wins: the floor, not the slope beside it.
      const closing = -pair.normal.dot(pair.motion) * favour;
      // Gliding along a surface, it comes within a hair of the edge of each next tile or triangle.
      if (pair.time > 0 && closing < graze && !isFaceNormal(pair.b, pair.normal)) continue;
      const isTie = found !== NOTHING && pair.time > first - tie;
      first = Math.min(first, pair.time);
      until = Math.min(1, first + tie);
      if (isTie && closing <= bestClosing) continue;
      bestClosing = closing;
      found = keep(query, pair, neighbours.at(i));
    }
  }
  query.hit.fraction = first;
  return found;
}

/** False if the whole capsule is inside the piece. */
function shrinkToCentre(pair: Pair, skin: f64): bool {
  resize(pair, 1);
  measureGap(pair, 0);
  if (pair.distance < -skin) return false;
  resize(pair, 0);
  pair.radiusA = skin;
  return true;
}

/** Finds the capsule's deepest overlap, and gives its depth as the hit's fraction. The query must have no motion. */
export function overlapCapsule(world: World, query: Query): i32 {
  const capsule = capsuleOf(query);
  const half = halfExtents(query, 0);
  const neighbours = world.table(NEIGHBOUR_TABLE);
  const pairs = PiecePairs.local();
  let found = NOTHING;
  let deepest = 10 * TOUCH;
  for (let i = 0; i < neighbours.count; i++) {
    const slot = neighbours.at(i);
    const proxy = proxyOnce(world, slot);
    if (!proxy.meets(sub(query.position.lanes(), half), add(query.position.lanes(), half))) continue;
    const isDynamic = wholeCell(world.properties(slot), TYPE) === DYNAMIC;
    const pair = pairs.begin(capsule, proxy.figure, TOUCH);
    while (nextPair(pairs, 0)) {
      measureGap(pair, 0);
      const isGround = pair.normal.dot(pair.relative.axis(1)) >= query.number(QUERY_SLOPE_COSINE);
      const depth = -pair.distance - (isDynamic && !isGround ? DYNAMIC_SLACK : 0);
      if (depth <= deepest) continue;
      deepest = depth;
      found = keep(query, pair, slot);
    }
  }
  query.hit.fraction = deepest;
  return found;
}
