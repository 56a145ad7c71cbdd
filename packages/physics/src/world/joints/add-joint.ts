import { readCentre } from '../../dynamics/inertia.js';
import { disturbUnlessStatic } from '../../dynamics/sleep.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { MOTION_STRIDE, NONE, ROTATION } from '../../storage/body-layout.js';
import {
  checkBoolean,
  checkOptions,
  checkRange,
  MAX_COORDINATE,
  readNumbers,
  refuse,
} from '../../storage/checks.js';
import {
  ANCHOR_A,
  ANCHOR_B,
  BASIS_A,
  BASIS_B,
  BREAK_FORCE,
  BREAK_TORQUE,
  COLLIDES,
  JOINT_ID,
  JOINT_STRIDE,
  JOINT_TYPE,
  LOWER,
  SWING_LIMIT,
  UPPER,
} from '../../storage/joint-layout.js';
import { invert, multiply, normalise, rotate } from '../../storage/rotation.js';
import { type Body, checkBody } from '../bodies/body.js';
import { Joint } from './joint.js';
import { checkStrength, readLimits, readMotor, readSpring } from './joint-controls.js';
import type { DistanceJointOptions, JointControls, JointOptions, JointType } from './joint-options.js';

const CALLER = 'addJoint';
/** The options of each type besides its bodies, in the order of the values of JOINT_TYPE. */
const KEYS: Record<JointType, readonly string[]> = {
  fixed: ['anchor'],
  ball: ['anchor', 'axis', 'swingLimit', 'limits', 'motor', 'spring'],
  hinge: ['anchor', 'axis', 'limits', 'motor', 'spring'],
  slider: ['anchor', 'axis', 'limits', 'motor', 'spring'],
  distance: ['anchorA', 'anchorB', 'length', 'limits', 'motor', 'spring'],
};

export const JOINT_TYPES = /* @__PURE__ */ Object.keys(KEYS);

export function addJoint(core: WorldCore, options: JointOptions): Joint {
  if (typeof options !== 'object' || options === null) refuse(CALLER, 'options', 'an object', options);
  const types = JOINT_TYPES;
  if (!types.includes(options.type)) refuse(CALLER, 'type', `one of ${types.join(', ')}`, options.type);
  checkOptions(CALLER, 'options', options, [
    'type',
    'a',
    'b',
    'collide',
    'breakForce',
    'breakTorque',
    ...KEYS[options.type],
  ]);
  const { a, b = null, collide = false, breakForce = Infinity, breakTorque = Infinity } = options;
  checkBody(core, CALLER, 'a', a);
  if (b !== null) checkBody(core, CALLER, 'b', b);
  if (a === b) refuse(CALLER, 'b', 'another body than a', `body ${b.id}`);
  if (a.type !== 'dynamic' && b?.type !== 'dynamic') refuse(CALLER, 'a or b', 'a dynamic body', a.type);

  const draft = new Float64Array(JOINT_STRIDE);
  const controls: JointControls = options.type === 'fixed' ? {} : options;
  draft[JOINT_TYPE] = types.indexOf(options.type);
  draft[COLLIDES] = Number(checkBoolean(CALLER, 'collide', collide));
  draft[SWING_LIMIT] = Math.PI;
  draft[BREAK_FORCE] = checkStrength(CALLER, 'breakForce', breakForce);
  draft[BREAK_TORQUE] = checkStrength(CALLER, 'breakTorque', breakTorque);
  readSpring(CALLER, controls.spring ?? null, 0, draft);
  readLimits(CALLER, controls.limits ?? null, options.type === 'distance', draft);
  readMotor(CALLER, controls.motor ?? null, draft);
  if (options.type === 'ball' && options.swingLimit !== undefined) {
    draft[SWING_LIMIT] = checkRange(CALLER, 'swingLimit', options.swingLimit, 0, Math.PI);
  }

  const centreA = centreOf(core, a);
  let anchorA = centreA;
  let anchorB = centreA;
  let axis: Float64Array = Float64Array.of(1, 0, 0);
  if (options.type === 'distance') {
    if (options.anchorA !== undefined) anchorA = readPoint('anchorA', options.anchorA);
    anchorB = options.anchorB === undefined && b ? centreOf(core, b) : readPoint('anchorB', options.anchorB);
    readLength(options, lengthOf(anchorA.map((value, i) => value - anchorB[i])), draft);
  } else {
    if (options.anchor !== undefined || options.type === 'ball' || options.type === 'hinge') {
      anchorA = anchorB = readPoint('anchor', options.anchor);
    }
    if (options.type === 'ball' && options.axis === undefined) {
      const arm = centreA.map((value, i) => value - anchorA[i]);
      axis = lengthOf(arm) > 1e-9 ? arm : Float64Array.of(0, 1, 0);
    } else if (options.type !== 'fixed') {
      axis = readPoint('axis', options.axis);
      if (lengthOf(axis) < 1e-9) refuse(CALLER, 'axis', 'a direction whose length is not 0', options.axis);
    }
  }
  const basis = basisAlong(axis);
  attach(core, a, anchorA, basis, draft.subarray(ANCHOR_A), draft.subarray(BASIS_A));
  attach(core, b, anchorB, basis, draft.subarray(ANCHOR_B), draft.subarray(BASIS_B));

  const { joints } = core;
  const index = joints.graph.add(a.slot, b ? b.slot : NONE);
  const joint = new Joint(core, index, joints.idCount++, options.type, a, b);
  draft[JOINT_ID] = joint.id;
  joints.table.extendTo(index);
  joints.table.doubles.set(draft, index * JOINT_STRIDE);
  joints.table.items[index] = joint;
  joints.table.touch(index);
  joints.count++;
  disturbEnds(core, index);
  return joint;
}

export function removeJoint(core: WorldCore, joint: Joint): void {
  if (!(joint instanceof Joint)) refuse('removeJoint', 'joint', 'a Joint', joint);
  if (core.joints.table.items[joint.index] !== joint) {
    throw new Error(
      `removeJoint: joint ${joint.id} is not in this world: it has been removed, or is another's`,
    );
  }
  disturbEnds(core, joint.index);
  core.joints.remove(joint.index);
}

function disturbEnds(core: WorldCore, index: number): void {
  disturbUnlessStatic(core, core.joints.slotOfA(index));
  disturbUnlessStatic(core, core.joints.slotOfB(index));
}

/** With no limits, motor or spring, a distance joint is a rod. */
function readLength(options: DistanceJointOptions, present: number, draft: Float64Array): void {
  readSpring(CALLER, options.spring ?? null, present, draft);
  if (!options.limits && !options.motor && !options.spring) {
    draft[LOWER] = draft[UPPER] = checkRange(
      CALLER,
      'length',
      options.length ?? present,
      0.001,
      MAX_COORDINATE,
    );
  } else if (options.length !== undefined) {
    refuse(CALLER, 'length', 'left out when there are limits, a motor or a spring', options.length);
  }
}

/** Expresses a world point and basis in a body's frame. */
function attach(
  core: WorldCore,
  body: Body | null,
  point: Float64Array,
  basis: Float64Array,
  outAnchor: Float64Array,
  outBasis: Float64Array,
): void {
  const inverse = Float64Array.of(0, 0, 0, 1);
  if (body) invert(inverse, 0, core.bodies.motion.doubles, body.slot * MOTION_STRIDE + ROTATION);
  const arm = body ? centreOf(core, body).map((value, i) => point[i] - value) : point;
  rotate(outAnchor, 0, inverse, 0, arm, 0);
  multiply(outBasis, 0, inverse, 0, basis, 0);
}

/** The shortest rotation that takes X to `axis`. */
function basisAlong(axis: Float64Array): Float64Array {
  const basis = Float64Array.of(0, -axis[2], axis[1], lengthOf(axis) + axis[0]);
  if (basis[3] <= 1e-14 * lengthOf(axis)) return Float64Array.of(0, 1, 0, 0);
  normalise(basis, 0);
  return basis;
}

function readPoint(name: string, value: ArrayLike<number> | undefined): Float64Array {
  return readNumbers(CALLER, name, value as ArrayLike<number>, 3, MAX_COORDINATE, new Float64Array(3));
}

function centreOf(core: WorldCore, body: Body): Float64Array {
  const centre = new Float64Array(3);
  readCentre(core.bodies, body.slot, centre, 0);
  return centre;
}

function lengthOf([x, y, z]: Float64Array): number {
  return Math.sqrt(x * x + y * y + z * z);
}
