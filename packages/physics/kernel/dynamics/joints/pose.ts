// Where a joint's two ends are.
import { FLAGS, LOCAL_CENTRE, NONE, OFF_CENTRE, POSITION, ROTATION } from '../../../src/storage/body-layout';
import {
  ANCHOR_A,
  ANCHOR_B,
  BALL,
  BASIS_A,
  BASIS_B,
  COORDINATE,
  DISTANCE,
  FIXED,
  JOINT_STRIDE,
  JOINT_TYPE,
  LOWER,
  SLIDER,
  UPPER,
} from '../../../src/storage/joint-layout';
import { JOINT_TABLE } from '../../../src/storage/memory-layout';
import { otherEnd } from '../../storage/joint-graph';
import { add, all, sub } from '../../storage/lanes';
import { mark, record, release } from '../../storage/memory';
import { cell, World, wholeCell } from '../../storage/world';
import {
  angleOf,
  composeOnce,
  conjugate,
  narrow,
  rotateOnce,
  rotationCells,
  sizeOnce,
  vectorCells,
  wOf,
  xOf,
} from '../quads';
import { Joint } from './mechanism';

/** Fills in the type and pose of a joint that has its index and cells. @noinline */
export function readPose(world: World, joint: Joint): void {
  const cells = joint.cells;
  const a = otherEnd(world, 2 * joint.index + 1);
  const b = otherEnd(world, 2 * joint.index);
  const rotationA = rotationCells(world.motion(a), ROTATION);
  joint.type = wholeCell(cells, JOINT_TYPE);
  joint.armA = rotateOnce(rotationA, vectorCells(cells, ANCHOR_A));
  joint.frameA = composeOnce(rotationA, rotationCells(cells, BASIS_A));
  joint.frameB = rotationCells(cells, BASIS_B);
  let apart = add(joint.armA, centreArm(world, a, rotationA));
  let pointB = cells + (ANCHOR_B << 3);
  if (b !== NONE) {
    const rotationB = rotationCells(world.motion(b), ROTATION);
    joint.armB = rotateOnce(rotationB, vectorCells(cells, ANCHOR_B));
    joint.frameB = composeOnce(rotationB, joint.frameB);
    apart = sub(apart, add(joint.armB, centreArm(world, b, rotationB)));
    pointB = world.motion(b) + (POSITION << 3);
  }
  const pointA = world.motion(a) + (POSITION << 3);
  const xy = f64x2.sub(v128.load(pointA), v128.load(pointB));
  joint.gap = add(apart, narrow(xy, f64x2(cell(pointA, 2) - cell(pointB, 2), 0)));
}

/** @noinline */
function centreArm(world: World, slot: i32, rotation: v128): v128 {
  const properties = world.properties(slot);
  return wholeCell(properties, FLAGS) & OFF_CENTRE
    ? rotateOnce(rotation, vectorCells(properties, LOCAL_CENTRE))
    : all(0);
}

/** The free coordinate. `relative` is A's frame in B's. @noinline */
export function coordinateOf(joint: Joint, gap: v128, frameB: v128, relative: v128): f64 {
  if (joint.type === FIXED) return 0;
  if (joint.type === DISTANCE) return sizeOnce(gap);
  if (joint.type === SLIDER) return xOf(rotateOnce(conjugate(frameB), gap));
  // The twist about X, plus the whole turns that bring it nearest the last angle.
  const twist = angleOf(xOf(relative), wOf(relative));
  let last = cell(joint.cells, COORDINATE);
  // A ball joint's twist jumps as it swings over, so it goes by its limits, where those allow less than a turn.
  const span = cell(joint.cells, UPPER) - cell(joint.cells, LOWER);
  if (joint.type === BALL && span < 2 * Math.PI) last = cell(joint.cells, LOWER) + 0.5 * span;
  return twist + 2 * Math.PI * nearest((last - twist) / (2 * Math.PI));
}

/** The free coordinate in the pose that `readPose` found. @noinline */
export function startCoordinate(joint: Joint): f64 {
  return coordinateOf(joint, joint.gap, joint.frameB, composeOnce(conjugate(joint.frameB), joint.frameA));
}

/** A joint's free coordinate, with its bodies where they are now. */
export function measureJoint(world: World, index: i32): f64 {
  const top = mark();
  const joint = record<Joint>();
  joint.index = index;
  joint.cells = world.table(JOINT_TABLE).address + index * (JOINT_STRIDE << 3);
  readPose(world, joint);
  release(top);
  return startCoordinate(joint);
}
