import { readCentre } from '../../dynamics/inertia.js';
import { disturbSurroundings, wake } from '../../dynamics/sleep.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import type { Shape } from '../../shapes/shape.js';
import {
  ANGULAR_VELOCITY,
  AWAKE,
  ISLAND_NEXT,
  LOCAL_CENTRE,
  LOCK_POSITION_X,
  MASS,
  MAX_SPEED,
  MAX_SPIN,
  MOTION_STRIDE,
  NEVER_AWAKE,
  POSE_LENGTH,
  PREVIOUS_POSE,
  PROPERTY_STRIDE,
  STATIC,
  TYPE,
  VELOCITY,
} from '../../storage/body-layout.js';
import { BODY_A, BODY_B, CONTACT_STRIDE } from '../../storage/contact-layout.js';
import { ANCHOR_A, ANCHOR_B, JOINT_STRIDE } from '../../storage/joint-layout.js';
import { cross } from '../../storage/rotation.js';
import { deriveMass } from './mass.js';

/** Contacts start each step from their last forces, which would throw a body whose mass fell by more than this. */
const MASS_JUMP = 2;

const next = /* @__PURE__ */ new Float64Array(PROPERTY_STRIDE);
const centre = /* @__PURE__ */ new Float64Array(3);
const arm = /* @__PURE__ */ new Float64Array(3);

/** Gives a body another type, mass, centre of mass or shape. `edit` changes a copy of its row of properties. */
export function remake(
  core: WorldCore,
  slot: number,
  shape: Shape,
  edit?: (row: Float64Array) => void,
): void {
  const { bodies } = core;
  const row = slot * PROPERTY_STRIDE;
  const last = bodies.properties.doubles.slice(row, row + PROPERTY_STRIDE);
  next.set(last);
  edit?.(next);
  deriveMass(next, shape);
  const isNewShape = shape !== bodies.shapes[slot];
  if (!isNewShape && next.every((value, i) => value === last[i])) return;

  disturbSurroundings(core, slot);
  readCentre(bodies, slot, centre, 0);
  bodies.properties.doubles.set(next, row);
  bodies.occupy(slot, { handle: bodies.handles[slot], shape });
  const isNewType = next[TYPE] !== last[TYPE];
  if (isNewType) changeType(core, slot, last[TYPE]);
  const isNewCentre = [0, 1, 2].some((i) => next[LOCAL_CENTRE + i] !== last[LOCAL_CENTRE + i]);
  if (isNewCentre) moveCentre(core, slot, last);
  if (isNewType || isNewCentre) limitVelocity(core, slot);
  if (isNewType || isNewShape || isNewCentre || next[MASS] * MASS_JUMP < last[MASS]) dropContacts(core, slot);
  core.broadPhase.invalidate(slot);
  disturbSurroundings(core, slot);
}

/** The body is awake, or was static. */
function changeType(core: WorldCore, slot: number, lastType: number): void {
  const { bodies } = core;
  const { awake } = bodies;
  const motion = bodies.motion.doubles;
  const row = slot * MOTION_STRIDE;
  bodies.commandTable.clear(slot);
  bodies.motion.touch(slot);
  if (lastType === STATIC) {
    motion[row + ISLAND_NEXT] = AWAKE;
    awake.push(slot);
    wake(core, slot);
  } else if (bodies.type(slot) === STATIC) {
    motion[row + ISLAND_NEXT] = NEVER_AWAKE;
    motion.fill(0, row + VELOCITY, row + VELOCITY + 6);
    motion.copyWithin(row + PREVIOUS_POSE, row, row + POSE_LENGTH);
    const at = awake.words.indexOf(slot);
    awake.words.copyWithin(at, at + 1, awake.count--);
    bodies.mayHaveStaticTouches = true;
  }
}

/** Velocities and joints' anchors are reckoned from the centre of mass, and must go on meaning the same. */
function moveCentre(core: WorldCore, slot: number, last: Float64Array): void {
  const { bodies, joints } = core;
  const motion = bodies.motion.doubles;
  const row = slot * MOTION_STRIDE;
  readCentre(bodies, slot, arm, 0);
  for (let i = 0; i < 3; i++) arm[i] -= centre[i];
  cross(arm, 0, motion, row + ANGULAR_VELOCITY, arm, 0);
  for (let i = 0; i < 3; i++) motion[row + VELOCITY + i] += arm[i];
  for (let half = joints.graph.first(slot); half >= 0; half = joints.graph.next(half)) {
    const anchor = (half >> 1) * JOINT_STRIDE + (half & 1 ? ANCHOR_B : ANCHOR_A);
    for (let i = 0; i < 3; i++)
      joints.table.doubles[anchor + i] += last[LOCAL_CENTRE + i] - next[LOCAL_CENTRE + i];
    joints.table.touch(half >> 1);
  }
}

/** A kinematic body may have moved along an axis that is now locked, or faster than the solver can follow. */
function limitVelocity({ bodies }: WorldCore, slot: number): void {
  const motion = bodies.motion.doubles;
  const at = slot * MOTION_STRIDE + VELOCITY;
  for (let i = 0; i < 6; i++) {
    const most = i < 3 ? MAX_SPEED : MAX_SPIN;
    const isLocked = bodies.flags(slot) & (LOCK_POSITION_X << i);
    motion[at + i] = isLocked ? 0 : Math.max(-most, Math.min(most, motion[at + i]));
  }
}

/** All of them are awake, as the body's surroundings are. */
function dropContacts({ contacts }: WorldCore, slot: number): void {
  for (let contact = contacts.count - 1; contact >= 0; contact--) {
    const at = contact * CONTACT_STRIDE;
    if (contacts.words[at + BODY_A] === slot || contacts.words[at + BODY_B] === slot)
      contacts.remove(contact);
  }
}
