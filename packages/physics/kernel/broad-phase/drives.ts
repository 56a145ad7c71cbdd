// A flipper starts from rest, and is past the ball within a step. So a joined body's foreseen motion takes in what is
// about to drive it: a motor, a spring, a load, or the hand that it is welded to.
// @compact
import {
  ANGULAR_VELOCITY,
  FORCE,
  INVERSE_MASS,
  KINEMATIC,
  NONE,
  OUTER_RADIUS,
  TORQUE,
  TYPE,
  VELOCITY,
} from '../../src/storage/body-layout';
import {
  ANCHOR_A,
  BALL,
  BASIS_A,
  COORDINATE,
  FIXED,
  HINGE,
  JOINT_STRIDE,
  JOINT_TYPE,
  LOWER,
  MOTOR_FORCE,
  MOTOR_MAX_FORCE,
  MOTOR_SPEED,
  MOTOR_TARGET,
  SLIDER,
  SPRING_FORCES,
  SPRING_REST,
  SPRING_STIFFNESS,
  UPPER,
} from '../../src/storage/joint-layout';
import { JOINT_TABLE } from '../../src/storage/memory-layout';
import { Figure } from '../geometry/figure';
import { firstHalf, nextHalf, otherEnd } from '../storage/joint-graph';
import { Pose, readPose } from '../storage/pose';
import { clamp, Vector, vectorIn } from '../storage/vector';
import { cell, World, wholeCell } from '../storage/world';

/** A body that is this many times as heavy as another is a base to it, as a robot is to its hammer. */
const STOLID = 4.0;
/** A hand is looked for behind so many other welded bodies, such as a grip and a shaft. */
const GO_BETWEENS = 2;

/** Returns whether it turns about a pivot or a hand, and then gives the `spoke` from that to its centre. */
export function followDrives(world: World, slot: i32, figure: Figure, spoke: Vector): bool {
  figure.isSwung = cell(world.properties(slot), TYPE) === KINEMATIC;
  if (figure.isSwung) return false;
  const hand = world.isTowing ? handOf(world, slot, GO_BETWEENS) : NONE;
  if (hand >= 0) {
    figure.isSwung = true;
    const motion = world.motion(hand);
    figure.turn.scaled(vectorIn(motion, ANGULAR_VELOCITY << 3), world.dt);
    figure.shift.cross(figure.turn, spoke.difference(figure.centre, vectorIn(motion, 0)));
    figure.shift.sum(figure.shift, vectorIn(motion, VELOCITY << 3), world.dt);
    return true;
  }
  let isPivoted = false;
  for (let half = firstHalf(world, slot); half >= 0; half = nextHalf(world, half)) {
    const other = otherEnd(world, half);
    const baseMobility = other < 0 ? 0 : cell(world.properties(other), INVERSE_MASS);
    if (STOLID * baseMobility > cell(world.properties(slot), INVERSE_MASS)) continue;
    const cells = cellsOf(world, half);
    const type = wholeCell(cells, JOINT_TYPE);
    if (type === HINGE || type === BALL) {
      isPivoted = true;
      spoke.scaled(figure.pose.rotate(vectorIn(cells, (ANCHOR_A + 3 * (half & 1)) << 3), spoke), -1);
    }
    if (type === HINGE) figure.isSwung = true;
    if (type === HINGE || type === SLIDER) foreseeDrive(world, slot, half, type === HINGE, figure, spoke);
  }
  return isPivoted;
}

function cellsOf(world: World, half: i32): usize {
  return world.table(JOINT_TABLE).address + (half >> 1) * (JOINT_STRIDE << 3);
}

/** The kinematic body that a body is welded to, or NONE. @noinline */
function handOf(world: World, slot: i32, goBetweens: i32): i32 {
  for (let half = firstHalf(world, slot); half >= 0; half = nextHalf(world, half)) {
    const other = otherEnd(world, half);
    if (other < 0 || wholeCell(cellsOf(world, half), JOINT_TYPE) !== FIXED) continue;
    if (wholeCell(world.properties(other), TYPE) === KINEMATIC) return other;
    const hand = goBetweens > 0 ? handOf(world, other, goBetweens - 1) : NONE;
    if (hand >= 0) return hand;
  }
  return NONE;
}

/** Ways are those of the joint's coordinate, in this step. */
function foreseeDrive(
  world: World,
  slot: i32,
  half: i32,
  isHinge: bool,
  figure: Figure,
  spoke: Vector,
): void {
  const cells = cellsOf(world, half);
  const end = half & 1;
  // Only the rotation is read: the cells before it are not this end's position.
  const basis = readPose(cells + ((BASIS_A + 4 * end - 3) << 3), Pose.local());
  const axis = figure.pose.rotate(basis.axis(0), Vector.local());
  if (end) axis.scaled(axis, -1);
  const radius = cell(world.properties(slot), OUTER_RADIUS);
  const gyration = isHinge ? spoke.dot(spoke) + (radius * radius) / 3 : 1;
  const wayPerForce = (cell(world.properties(slot), INVERSE_MASS) * world.dt * world.dt) / gyration;
  const motion = isHinge ? figure.turn : figure.shift;
  const present = motion.dot(axis);
  const coordinate = cell(cells, COORDINATE);

  // What a spring exerted already is borne by something, or shows in the speed. Substeps go farther than ½ a t².
  const stiffness = cell(cells, SPRING_STIFFNESS);
  let push = vectorIn(world.commands(slot), (isHinge ? TORQUE : FORCE) << 3).dot(axis);
  if (stiffness > 0) push += stiffness * (cell(cells, SPRING_REST) - coordinate) - cell(cells, SPRING_FORCES);
  let way = present + (push * wayPerForce) / (1.5 + stiffness * wayPerForce);

  const force = cell(cells, MOTOR_MAX_FORCE);
  const target = cell(cells, MOTOR_TARGET);
  let wanted = cell(cells, MOTOR_SPEED) * world.dt;
  if (Number.isFinite(target)) wanted = clamp(target - coordinate, -abs(wanted), abs(wanted));
  // A motor that already pushes its hardest has stalled, or changes the speed only slowly.
  if (cell(cells, MOTOR_FORCE) * wanted <= 0.99 * force * abs(wanted))
    way += clamp(wanted - way, -force * wayPerForce, force * wayPerForce);

  way = clamp(way, cell(cells, LOWER) - coordinate, cell(cells, UPPER) - coordinate);
  if (abs(way) <= abs(present) && way * present >= 0) return;
  motion.sum(motion, axis.scaled(axis, way - present), 1);
  if (isHinge) figure.shift.sum(figure.shift, Vector.local().cross(axis, spoke), 1);
}
