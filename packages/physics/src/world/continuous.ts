import {
  CONTINUOUS,
  DYNAMIC,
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
} from '../bodies/body-layout.js';
import type { BodyTable } from '../bodies/body-table.js';
import { blendPoses, rotate } from '../bodies/rotation.js';
import { BOX_STRIDE, MAX } from '../broad-phase/tree-layout.js';
import { Pose } from '../collision/pose.js';
import { impact, timeOfImpact } from '../collision/time-of-impact.js';
import { blocks } from '../contacts/filter.js';
import type { WorldCore } from './world-core.js';

/** A body is fast when its surface moves more than this many inner radii in a step. */
const FAST = 0.5;

const swept = /* @__PURE__ */ new Float64Array(BOX_STRIDE);
/** The arm from origin to centre of mass: before the step, after it, and at the impact. */
const arms = /* @__PURE__ */ new Float64Array(9);
const stopped = /* @__PURE__ */ new Float64Array(POSE_LENGTH);
const fraction = /* @__PURE__ */ new Float64Array(1);
const start = /* @__PURE__ */ new Pose();
const end = /* @__PURE__ */ new Pose();
const obstacle = /* @__PURE__ */ new Pose();

/**
 * Takes each fast body back to where it struck a static one. Contacts foresee most impacts; this
 * catches the rest, such as a ball that is batted at a wall in the middle of a step.
 */
export function stopFastBodies(core: WorldCore): void {
  const { bodies, broadPhase } = core;
  const motion = bodies.motion.data;
  for (let i = 0; i < bodies.awake.count; i++) {
    const slot = bodies.awake.values[i];
    if (bodies.type(slot) !== DYNAMIC || !(bodies.flags(slot) & CONTINUOUS)) continue;
    if (!measureFastSweep(bodies, slot, swept)) continue;
    const count = broadPhase.overlapStatic(swept);
    start.read(motion, slot * MOTION_STRIDE + PREVIOUS_POSE);
    end.read(motion, slot * MOTION_STRIDE);
    impact.fraction = 1;
    for (let k = 0; k < count; k++) {
      const other = broadPhase.found[k];
      if (!blocks(core, slot, other)) continue;
      obstacle.read(motion, other * MOTION_STRIDE);
      timeOfImpact(bodies.shapes[slot], start, end, bodies.shapes[other], obstacle);
    }
    if (impact.fraction < 1) stopAtImpact(bodies, slot);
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
  const travel = Math.sqrt(shiftSquared) + chord * properties[own + TURNING_REACH];
  if (travel <= FAST * properties[own + INNER_RADIUS]) return false;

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

/** The body keeps its velocity, for the next step's contact to stop or bounce. */
function stopAtImpact(bodies: BodyTable, slot: number): void {
  const motion = bodies.motion.data;
  const row = slot * MOTION_STRIDE;
  fraction[0] = impact.fraction;
  blendPoses(stopped, motion, row + PREVIOUS_POSE, row, fraction);
  // It is the centre of mass, not the origin, that went in a straight line.
  rotate(arms, 6, stopped, ROTATION, bodies.properties.data, slot * PROPERTY_STRIDE + LOCAL_CENTRE);
  for (let i = 0; i < 3; i++)
    stopped[POSITION + i] += arms[i] + (arms[3 + i] - arms[i]) * fraction[0] - arms[6 + i];
  motion.set(stopped, row);
}
