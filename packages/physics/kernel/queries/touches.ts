// The touches that the solver never sees: those with a sensor or a character.
// @compact
import {
  AGAINST_CHARACTER,
  INSIDE_SENSOR,
  PASSED_THROUGH,
  QUERY_REACH,
  TOUCH_A,
  TOUCH_B,
  TOUCH_GAP,
  TOUCH_KIND,
  TOUCH_NORMAL,
  TOUCH_POINT,
  TOUCH_STRIDE,
} from '../../src/geometry/query-layout';
import {
  ANGULAR_VELOCITY,
  CHARACTER,
  CONTACT_EVENTS,
  FLAGS,
  IMPULSE_EVENTS,
  INNER_RADIUS,
  KINEMATIC,
  PREVIOUS_POSE,
  SENSOR,
  STATIC,
  TURNING_REACH,
  TYPE,
} from '../../src/storage/body-layout';
import { AWAKE_TABLE, FOUND_TABLE, PAIR_TABLE } from '../../src/storage/memory-layout';
import { layersMeet } from '../broad-phase/filter';
import { ALL_BODIES, FIRST_PAIR, listPairs } from '../broad-phase/pairs';
import { proxyOnce } from '../broad-phase/proxy';
import { castShapeAt, overlaps } from '../geometry/cast-shape';
import { Collision, collide, isSearched } from '../geometry/collide';
import { Figure } from '../geometry/figure';
import { Hit } from '../geometry/hit';
import { SEPARATION } from '../geometry/patch';
import { bodiesOnWay, FAST, readLastMove } from '../narrow-phase/continuous';
import { mark, release } from '../storage/memory';
import { Vector, vectorIn } from '../storage/vector';
import { cell, setCell, World, wholeCell } from '../storage/world';
import { Query } from './query';

/** Lists those of the awake bodies in the FOUND table, and returns how many. A character touches within the query's reach. */
export function findTouches(world: World, query: Query, hasSensors: bool): i32 {
  const top = mark();
  listPairs(world);
  world.table(FOUND_TABLE).count = 0;
  const collision = Collision.local(query.number(QUERY_REACH));
  const pairs = world.table(PAIR_TABLE);
  for (let i = 0; i < pairs.count; i++) {
    const a = load<i32>(pairs.address + (i << 3), FIRST_PAIR + 4);
    const b = load<i32>(pairs.address + (i << 3), FIRST_PAIR);
    const flags = wholeCell(world.properties(a), FLAGS) | wholeCell(world.properties(b), FLAGS);
    const first = proxyOnce(world, a);
    const second = proxyOnce(world, b);
    if (!(flags & (SENSOR | CHARACTER)) || !first.meets(second.low, second.high)) continue;
    if (flags & SENSOR) {
      if (senses(world, a, b) && overlaps(first.figure, second.figure)) addTouch(world, a, b, INSIDE_SENSOR);
    } else if (feels(world, a, b)) {
      if (collide(first.figure, second.figure, collision) === 0) continue;
      const touch = addTouch(world, a, b, AGAINST_CHARACTER);
      vectorIn(touch, TOUCH_POINT << 3).sum(first.figure.centre, collision.manifold(0).point(0), 1);
      vectorIn(touch, TOUCH_NORMAL << 3).copy(collision.manifold(0).normal);
      setCell(touch, TOUCH_GAP, collision.manifold(0).point(0).at(SEPARATION));
    }
  }
  const awake = world.table(AWAKE_TABLE);
  for (let i = 0; i < awake.count; i++) {
    if (hasSensors || wholeCell(world.properties(awake.at(i)), TYPE) === KINEMATIC)
      followWay(world, awake.at(i));
  }
  release(top);
  return world.table(FOUND_TABLE).count;
}

/** Whether one of two bodies is a sensor that reports the other. @noinline */
function senses(world: World, a: i32, b: i32): bool {
  const flags = wholeCell(world.properties(a), FLAGS);
  if (!((flags ^ wholeCell(world.properties(b), FLAGS)) & SENSOR)) return false;
  return wholeCell(world.properties(flags & SENSOR ? b : a), TYPE) !== STATIC && layersMeet(world, a, b);
}

/** Whether a character and another body report their touches. @noinline */
function feels(world: World, a: i32, b: i32): bool {
  const flags = wholeCell(world.properties(a), FLAGS) | wholeCell(world.properties(b), FLAGS);
  return (
    (flags & (SENSOR | CHARACTER)) === CHARACTER &&
    (flags & (CONTACT_EVENTS | IMPULSE_EVENTS)) !== 0 &&
    layersMeet(world, a, b)
  );
}

/** Within one step, a fast body may pass right through a sensor, and a kinematic one may sweep through a character. */
function followWay(world: World, slot: i32): void {
  const motion = world.motion(slot);
  const properties = world.properties(slot);
  const shift = Vector.local().difference(vectorIn(motion, 0), vectorIn(motion, PREVIOUS_POSE << 3));
  const swing = vectorIn(motion, ANGULAR_VELOCITY << 3).length() * world.dt * cell(properties, TURNING_REACH);
  if (shift.length() + swing <= FAST * cell(properties, INNER_RADIUS)) return;
  const mayCut = wholeCell(properties, TYPE) === KINEMATIC && !(wholeCell(properties, FLAGS) & CHARACTER);
  const figure = readLastMove(world, slot, Figure.local());
  const near = bodiesOnWay(world, slot, figure, ALL_BODIES);
  const hit = Hit.local();
  for (let at = near.address; at < near.end; at += 4) {
    const passed = load<i32>(at);
    if (!senses(world, slot, passed) && !(mayCut && feels(world, slot, passed))) continue;
    const other = readLastMove(world, passed, Figure.local());
    const isReversed = isSearched(figure.shape, other.shape);
    hit.fraction = 1;
    if (!castShapeAt(isReversed ? other : figure, isReversed ? figure : other, hit)) continue;
    // A hit's normal runs from the second figure to the first.
    const touch = addTouch(world, isReversed ? slot : passed, isReversed ? passed : slot, PASSED_THROUGH);
    vectorIn(touch, TOUCH_POINT << 3).copy(hit.point);
    vectorIn(touch, TOUCH_NORMAL << 3).copy(hit.normal);
  }
}

/** @noinline */
function addTouch(world: World, a: i32, b: i32, kind: i32): usize {
  const found = world.table(FOUND_TABLE);
  found.reserve((found.count + 1) * (TOUCH_STRIDE << 3));
  const touch = found.address + found.count++ * (TOUCH_STRIDE << 3);
  memory.fill(touch, 0, TOUCH_STRIDE << 3);
  setCell(touch, TOUCH_A, a);
  setCell(touch, TOUCH_B, b);
  setCell(touch, TOUCH_KIND, kind);
  return touch;
}
