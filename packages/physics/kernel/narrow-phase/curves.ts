// Contacts are found along a straight way, so a marble that runs round a tight curve meets facets that they miss. To
// stop it at the first would slow it to a crawl. It runs on in short strides, and each facet turns it.
// @compact
import { CYLINDER, SPHERE } from '../../src/shapes/shape-layout';
import {
  CONTINUOUS,
  FLAGS,
  GRAVITY_SCALE,
  INNER_RADIUS,
  OFF_CENTRE,
  STATIC,
  TYPE,
  VELOCITY,
} from '../../src/storage/body-layout';
import { ALL_BODIES } from '../broad-phase/pairs';
import { placeAtRest, proxyOnce } from '../broad-phase/proxy';
import { Figure, sweepOf } from '../geometry/figure';
import { firstHalf } from '../storage/joint-graph';
import { mark, release } from '../storage/memory';
import { Vector, vectorIn } from '../storage/vector';
import { cell, World, wholeCell } from '../storage/world';
import { obeyLocks } from './lift';
import { listOverlaps, OVERLAP_BYTES, Overlap } from './overlaps';

/** The sine of the steepest angle at which a facet only turns a body. Anything else stops it, for a contact to meet. */
export const GLANCING = 0.4;
/** In inner radii. A longer one could take its centre through a wall. */
const STRIDE = 0.7;
const MOST_STRIDES = 100;
/** In radii a step. */
const RUNNING = 0.75;
/** In radians a step. */
const TUMBLING = 0.1;

/** Whether a body is a loose ball or puck, which needs no turning to follow a curve, and is fast enough to miss a facet. */
export function isRunning(world: World, slot: i32, figure: Figure): bool {
  const shape = figure.shape;
  return (
    (shape.form === SPHERE || (shape.form === CYLINDER && shape.half.x >= shape.half.y)) &&
    figure.shift.length() > RUNNING * shape.outerRadius &&
    sweepOf(figure) < TUMBLING &&
    (wholeCell(world.properties(slot), FLAGS) & (OFF_CENTRE | CONTINUOUS)) === CONTINUOUS &&
    firstHalf(world, slot) < 0
  );
}

/** Whether the solver has only bent a body's way, which began along `heading`. One that was struck or bounced is not running. */
export function isSwerving(heading: Vector, velocity: Vector): bool {
  return heading.dot(velocity) > (1 - GLANCING * GLANCING) * heading.length() * velocity.length();
}

/** Takes a body back by the `share` of its last `shift` that was through the scenery, and runs it on for that time. */
export function runOn(world: World, slot: i32, shift: Vector, share: f64): void {
  const position = vectorIn(world.motion(slot), 0);
  const velocity = vectorIn(world.motion(slot), VELOCITY << 3);
  const end = Vector.local().copy(position);
  const last = Vector.local();
  const stride = (STRIDE * cell(world.properties(slot), INNER_RADIUS)) / velocity.length();
  position.sum(position, shift, -share);
  for (let left = Math.min(share * world.dt, MOST_STRIDES * stride); left > 0; left -= stride) {
    position.sum(last.copy(position), velocity, Math.min(left, stride));
    if (glance(world, slot)) continue;
    position.copy(last);
    break;
  }
  // Its speed is the one for the height at which the solver left it.
  const work =
    vectorIn(world, 0).dot(end.difference(position, end)) * cell(world.properties(slot), GRAVITY_SCALE);
  velocity.scaled(velocity, sqrt(Math.max(0, 1 + (2 * work) / velocity.dot(velocity))));
  placeAtRest(world, slot, proxyOnce(world, slot));
}

/** Lifts and turns a body out of the scenery, and returns false if it has struck anything harder than that. */
function glance(world: World, slot: i32): bool {
  const top = mark();
  const position = vectorIn(world.motion(slot), 0);
  const velocity = vectorIn(world.motion(slot), VELOCITY << 3);
  const start = Vector.local().copy(position);
  const overlaps = listOverlaps(world, slot, ALL_BODIES);
  let at = overlaps.address;
  for (; at < overlaps.end; at += OVERLAP_BYTES) {
    const overlap = changetype<Overlap>(at);
    const normal = obeyLocks(world, slot, overlap);
    const closing = velocity.dot(normal) - vectorIn(world.motion(overlap.other), VELOCITY << 3).dot(normal);
    if (closing > GLANCING * velocity.length()) break;
    if (wholeCell(world.properties(overlap.other), TYPE) !== STATIC) continue;
    velocity.sum(velocity, normal, -Math.max(closing, 0));
    position.sum(position, normal, -Math.max(position.dot(normal) - start.dot(normal) + overlap.depth, 0));
  }
  release(top);
  return at === overlaps.end;
}
