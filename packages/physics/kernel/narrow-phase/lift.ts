// Moves a body out of static ones directly, where contacts cannot.
// @compact
import {
  ANGULAR_VELOCITY,
  FLAGS,
  GRAVITY_SCALE,
  INNER_RADIUS,
  LOCAL_INVERSE_INERTIA,
  LOCK_POSITION_X,
  MASS,
  VELOCITY,
} from '../../src/storage/body-layout';
import { STATIC_BODIES } from '../broad-phase/pairs';
import { placeAtRest, proxyOnce } from '../broad-phase/proxy';
import { mark, release } from '../storage/memory';
import { Vector, vectorIn } from '../storage/vector';
import { cell, World, wholeCell } from '../storage/world';
import { listOverlaps, OVERLAP_BYTES, Overlap } from './overlaps';

/** The depth that is left to contacts, in inner radii. */
const SHALLOW = 0.1;

/**
 * A contact takes its point to move in a straight line, so over a large turn it misses the next corner, and pushes a
 * body out by a tilt that the spin then undoes. Lifts such a body clear, and returns whether it needed that.
 */
export function liftSpinner(world: World, slot: i32): bool {
  const top = mark();
  const allowed = SHALLOW * cell(world.properties(slot), INNER_RADIUS);
  const overlaps = listOverlaps(world, slot, STATIC_BODIES);
  const lift = Vector.local().set(0, 0, 0);
  for (let at = overlaps.address; at < overlaps.end; at += OVERLAP_BYTES) {
    const overlap = changetype<Overlap>(at);
    const depth = lift.dot(overlap) + overlap.depth;
    if (depth > allowed) lift.sum(lift, overlap, -depth);
  }
  release(top);
  if (lift.dot(lift) === 0) return false;
  liftBy(world, slot, lift);
  return true;
}

/** Moves a body, along the axes that are not locked. @noinline */
export function liftBy(world: World, slot: i32, lift: Vector): void {
  const position = vectorIn(world.motion(slot), 0);
  position.sum(position, obeyLocks(world, slot, lift), 1);
  payForLift(world, slot, lift);
}

/** Takes out of `way` the axes that a body cannot move along. @noinline */
export function obeyLocks(world: World, slot: i32, way: Vector): Vector {
  for (let axis = 0; axis < 3; axis++)
    if (wholeCell(world.properties(slot), FLAGS) & (LOCK_POSITION_X << axis)) way.setAt(axis, 0);
  return way;
}

/** Follows a change of position. The body pays for any height with its spin, and with its vertical speed. @noinline */
export function payForLift(world: World, slot: i32, lift: Vector): void {
  const properties = world.properties(slot);
  const velocity = vectorIn(world.motion(slot), VELOCITY << 3);
  const spin = vectorIn(world.motion(slot), ANGULAR_VELOCITY << 3);
  const work = Math.max(0, -vectorIn(world, 0).dot(lift) * cell(properties, GRAVITY_SCALE));
  const down = Vector.local().copy(vectorIn(world, 0));
  down.normalise();
  const speed = velocity.dot(down);
  // Twice their energy for each kilogram is at least this.
  const energy =
    speed * speed + spin.dot(spin) / (cell(properties, MASS) * cell(properties, LOCAL_INVERSE_INERTIA));
  const kept = sqrt(Math.max(0, 1 - (2 * work) / Math.max(1e-30, energy)));
  velocity.sum(velocity, down, (kept - 1) * speed);
  spin.scaled(spin, kept);
  placeAtRest(world, slot, proxyOnce(world, slot));
}
