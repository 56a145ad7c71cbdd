// How joints to the scenery change a body's foreseen motion.
// @compact
import { INVERSE_MASS, OUTER_RADIUS, STATIC, TYPE } from '../../src/storage/body-layout';
import {
  ANCHOR_A,
  BALL,
  BASIS_A,
  COORDINATE,
  HINGE,
  JOINT_STRIDE,
  JOINT_TYPE,
  LOWER,
  MOTOR_FORCE,
  MOTOR_MAX_FORCE,
  MOTOR_SPEED,
  MOTOR_TARGET,
  SLIDER,
  UPPER,
} from '../../src/storage/joint-layout';
import { JOINT_TABLE } from '../../src/storage/memory-layout';
import { Figure } from '../geometry/figure';
import { firstHalf, nextHalf, otherEnd } from '../storage/joint-graph';
import { Pose, readPose } from '../storage/pose';
import { clamp, Vector, vectorIn } from '../storage/vector';
import { cell, World, wholeCell } from '../storage/world';

/** Adds what motors are about to do, and returns whether a hinge or a ball joint holds one of its points still. */
export function followPivots(world: World, slot: i32, figure: Figure): bool {
  let isPivoted = false;
  for (let half = firstHalf(world, slot); half >= 0; half = nextHalf(world, half)) {
    const other = otherEnd(world, half);
    if (other >= 0 && wholeCell(world.properties(other), TYPE) !== STATIC) continue;
    const cells = world.table(JOINT_TABLE).address + (half >> 1) * (JOINT_STRIDE << 3);
    const type = wholeCell(cells, JOINT_TYPE);
    if (type === HINGE || type === BALL) isPivoted = true;
    if ((type === HINGE || type === SLIDER) && cell(cells, MOTOR_MAX_FORCE) > 0)
      foreseeMotor(world, slot, cells, half & 1, type === HINGE, figure);
  }
  return isPivoted;
}

/** A flipper starts from rest, and is past the ball within a step. `end` is 0 for the joint's A, and 1 for its B. */
function foreseeMotor(world: World, slot: i32, cells: usize, end: i32, isHinge: bool, figure: Figure): void {
  const coordinate = cell(cells, COORDINATE);
  const target = cell(cells, MOTOR_TARGET);
  let way = cell(cells, MOTOR_SPEED) * world.dt;
  if (Number.isFinite(target)) way = clamp(target - coordinate, -abs(way), abs(way));
  way = clamp(way, cell(cells, LOWER) - coordinate, cell(cells, UPPER) - coordinate);
  const force = cell(cells, MOTOR_MAX_FORCE);
  // One that already pushes its hardest has stalled, or changes the speed only slowly.
  if (cell(cells, MOTOR_FORCE) * way > 0.99 * force * abs(way)) return;
  // Only the rotation is read: the cells before it are not this end's position.
  const basis = readPose(cells + ((BASIS_A + 4 * end - 3) << 3), Pose.local());
  const axis = figure.pose.rotate(basis.axis(0), Vector.local());
  const motion = isHinge ? figure.turn : figure.shift;
  const present = motion.dot(axis);
  if (abs(way) <= abs(present)) return;
  const arm = figure.pose.rotate(vectorIn(cells, (ANCHOR_A + 3 * end) << 3), Vector.local());
  const radius = cell(world.properties(slot), OUTER_RADIUS);
  const gyration = isHinge ? arm.dot(arm) + (radius * radius) / 3 : 1;
  const reach = (force * cell(world.properties(slot), INVERSE_MASS) * world.dt * world.dt) / gyration;
  axis.scaled(axis, clamp((end ? -way : way) - present, -reach, reach));
  motion.sum(motion, axis, 1);
  if (isHinge) figure.shift.sum(figure.shift, Vector.local().cross(arm, axis), 1);
}
