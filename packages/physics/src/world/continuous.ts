import type { BodyTable } from '../dynamics/body-table.js';
import { blocks } from '../dynamics/contacts/filter.js';
import type { WorldCore } from '../dynamics/world-core.js';
import { BOX_STRIDE, MAX } from '../geometry/broad-phase/tree-layout.js';
import { collide } from '../geometry/collision/collide.js';
import { contacts as found, POINT_SEPARATION, POINT_STRIDE } from '../geometry/collision/manifold.js';
import { Pose } from '../geometry/collision/pose.js';
import { impact, timeOfImpact } from '../geometry/collision/time-of-impact.js';
import {
  ANGULAR_VELOCITY,
  CONTINUOUS,
  DYNAMIC,
  GRAVITY_SCALE,
  INNER_RADIUS,
  LOCAL_CENTRE,
  MOTION_STRIDE,
  OUTER_RADIUS,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  PROPERTY_STRIDE,
  ROTATION,
  TURNING_REACH,
  VELOCITY,
} from '../storage/body-layout.js';
import { IntList } from '../storage/int-list.js';
import { blendPoses, invert, multiply, rotate } from '../storage/rotation.js';

/** A body is fast when its surface moves more than this many inner radii in a step. */
const FAST = 0.5;
const MAX_PIECES = 32;

/** Of the body in hand, in metres: how far turning moved its surface, and how deep it is in an obstacle. */
const sweep = { swing: 0.5, depth: 0.5 };
const obstacles = /* @__PURE__ */ new IntList();
const swept = /* @__PURE__ */ new Float64Array(BOX_STRIDE);
/** The arm from origin to centre of mass: before the step, after it, and at the impact. */
const arms = /* @__PURE__ */ new Float64Array(9);
const stopped = /* @__PURE__ */ new Float64Array(POSE_LENGTH);
const turn = /* @__PURE__ */ new Float64Array(4);
const fraction = /* @__PURE__ */ new Float64Array(1);
const start = /* @__PURE__ */ new Pose();
const end = /* @__PURE__ */ new Pose();
const obstacle = /* @__PURE__ */ new Pose();

/**
 * Takes each fast body back to where it struck a static one. It keeps its velocity, for the next step's
 * contact to stop or bounce. Contacts foresee most impacts; this catches the rest, such as a ball that is batted at a wall in the middle of a step.
 */
export function stopFastBodies(core: WorldCore): void {
  const { bodies, broadPhase } = core;
  for (let i = 0; i < bodies.awake.count; i++) {
    const slot = bodies.awake.words[i];
    if (bodies.type(slot) !== DYNAMIC || !(bodies.flags(slot) & CONTINUOUS)) continue;
    if (!measureFastSweep(bodies, slot, swept)) continue;
    const count = broadPhase.overlapStatic(swept);
    obstacles.count = 0;
    for (let k = 0; k < count; k++)
      if (blocks(core, slot, broadPhase.found[k])) obstacles.push(broadPhase.found[k]);
    if (obstacles.count > 0 && findImpact(bodies, slot)) takeBack(core, slot);
  }
}

/** Puts a body at `stopped`. It gives back the speed that it gained by falling farther. */
function takeBack({ bodies, gravity }: WorldCore, slot: number): void {
  const motion = bodies.motion.data;
  const row = slot * MOTION_STRIDE;
  let work = 0;
  let speedSquared = 0;
  for (let i = 0; i < 3; i++) {
    work += gravity[i] * (motion[row + POSITION + i] + arms[3 + i] - stopped[POSITION + i] - arms[6 + i]);
    speedSquared += motion[row + VELOCITY + i] * motion[row + VELOCITY + i];
  }
  work *= bodies.properties.data[slot * PROPERTY_STRIDE + GRAVITY_SCALE];
  const scale = work > 0 ? Math.sqrt(Math.max(0, 1 - (2 * work) / speedSquared)) : 1;
  for (let i = 0; i < 3; i++) motion[row + VELOCITY + i] *= scale;
  // The spin turns back with it, or a needle's spin about its length would become a tumble.
  invert(turn, 0, motion, row + ROTATION);
  multiply(turn, 0, stopped, ROTATION, turn, 0);
  rotate(motion, row + ANGULAR_VELOCITY, turn, 0, motion, row + ANGULAR_VELOCITY);
  motion.set(stopped, row);
}

/**
 * Leaves in `stopped` the pose at which a body struck one of the obstacles, if it did. A sweep cannot turn, so a
 * body that spins is swept in pieces, and checked after each for an end that has swung in.
 */
function findImpact(bodies: BodyTable, slot: number): boolean {
  const motion = bodies.motion.data;
  const shape = bodies.shapes[slot];
  const pieces = Math.max(1, Math.min(MAX_PIECES, Math.ceil(sweep.swing / shape.innerRadius)));
  end.read(motion, slot * MOTION_STRIDE + PREVIOUS_POSE);
  if (pieces > 1) measureDepth(bodies, slot);
  const deepest = sweep.depth + FAST * shape.innerRadius;
  for (let piece = 0; piece < pieces; piece++) {
    start.copy(end);
    fraction[0] = (piece + 1) / pieces;
    poseAtFraction(bodies, slot);
    end.read(stopped, 0);
    impact.fraction = 1;
    for (let i = 0; i < obstacles.count; i++) {
      obstacle.read(motion, obstacles.values[i] * MOTION_STRIDE);
      timeOfImpact(shape, start, end, bodies.shapes[obstacles.values[i]], obstacle);
    }
    if (impact.fraction < 1) {
      fraction[0] = (piece + impact.fraction) / pieces;
      poseAtFraction(bodies, slot);
      return true;
    }
    if (piece === pieces - 1) break;
    measureDepth(bodies, slot);
    if (sweep.depth > deepest) return true;
  }
  return false;
}

/** Sets `sweep.depth` to how far a body at the pose `end` is sunk in the obstacles. */
function measureDepth(bodies: BodyTable, slot: number): void {
  sweep.depth = found.margin = 0;
  for (let i = 0; i < obstacles.count; i++) {
    obstacle.read(bodies.motion.data, obstacles.values[i] * MOTION_STRIDE);
    const count = collide(bodies.shapes[slot], end, bodies.shapes[obstacles.values[i]], obstacle);
    for (let k = 0; k < count; k++) {
      const { points, count: pointCount } = found.manifolds[k];
      for (let at = 0; at < pointCount * POINT_STRIDE; at += POINT_STRIDE) {
        sweep.depth = Math.max(sweep.depth, -points[at + POINT_SEPARATION]);
      }
    }
  }
}

/** If a body was fast in the last step, writes a box round its path and returns true. */
export function measureFastSweep(bodies: BodyTable, slot: number, out: Float64Array): boolean {
  const motion = bodies.motion.data;
  const properties = bodies.properties.data;
  const row = slot * MOTION_STRIDE;
  const own = slot * PROPERTY_STRIDE;
  let shiftSquared = 0;
  let alignment = motion[row + ROTATION + 3] * motion[row + PREVIOUS_POSE + ROTATION + 3];
  for (let i = 0; i < 3; i++) {
    const shift = motion[row + POSITION + i] - motion[row + PREVIOUS_POSE + i];
    shiftSquared += shift * shift;
    alignment += motion[row + ROTATION + i] * motion[row + PREVIOUS_POSE + ROTATION + i];
  }
  const chord = 2 * Math.sqrt(Math.max(0, 1 - alignment * alignment));
  sweep.swing = chord * properties[own + TURNING_REACH];
  if (Math.sqrt(shiftSquared) + sweep.swing <= FAST * properties[own + INNER_RADIUS]) return false;

  rotate(arms, 0, motion, row + PREVIOUS_POSE + ROTATION, properties, own + LOCAL_CENTRE);
  rotate(arms, 3, motion, row + ROTATION, properties, own + LOCAL_CENTRE);
  for (let i = 0; i < 3; i++) {
    const from = motion[row + PREVIOUS_POSE + i] + arms[i];
    const to = motion[row + POSITION + i] + arms[3 + i];
    out[i] = Math.min(from, to) - properties[own + OUTER_RADIUS];
    out[MAX + i] = Math.max(from, to) + properties[own + OUTER_RADIUS];
  }
  return true;
}

/** Writes to `stopped` the body's pose at `fraction[0]` of the step. */
function poseAtFraction(bodies: BodyTable, slot: number): void {
  const motion = bodies.motion.data;
  const row = slot * MOTION_STRIDE;
  blendPoses(stopped, motion, row + PREVIOUS_POSE, row, fraction);
  // It is the centre of mass, not the origin, that went in a straight line.
  rotate(arms, 6, stopped, ROTATION, bodies.properties.data, slot * PROPERTY_STRIDE + LOCAL_CENTRE);
  for (let i = 0; i < 3; i++)
    stopped[POSITION + i] += arms[i] + (arms[3 + i] - arms[i]) * fraction[0] - arms[6 + i];
}
