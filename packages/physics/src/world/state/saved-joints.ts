import type { WorldCore } from '../../dynamics/world-core.js';
import { MAX_SPEED, NONE } from '../../storage/body-layout.js';
import { MAX_COORDINATE, MAX_MAGNITUDE } from '../../storage/checks.js';
import {
  ANCHOR_A,
  ANCHOR_B,
  BASIS_A,
  BASIS_B,
  BREAK_FORCE,
  BREAK_TORQUE,
  COLLIDES,
  COORDINATE,
  JOINT_ID,
  JOINT_STRIDE,
  JOINT_TYPE,
  LOWER,
  MEAN_FORCE,
  MEAN_TORQUE,
  MOTOR_MAX_FORCE,
  MOTOR_SPEED,
  MOTOR_TARGET,
  SPRING_DAMPING,
  SPRING_REST,
  SPRING_STIFFNESS,
  SWING_LIMIT,
  UPPER,
} from '../../storage/joint-layout.js';
import { asList, asNumbers, asRecord, asWhole, insist, insistOnRotation } from '../../storage/untrusted.js';
import type { Body } from '../bodies/body.js';
import { JOINT_TYPES } from '../joints/add-joint.js';
import { Joint } from '../joints/joint.js';
import type { JointType } from '../joints/joint-options.js';
import { Columns, type Term, usedRows } from './columns.js';
import { liveBody } from './saved-bodies.js';

/** Anchors are from each body's centre of mass and, like the frames, in its own axes. */
const JOINT_TERMS: Record<string, Term> = {
  id: { at: JOINT_ID },
  collide: { at: COLLIDES, least: 0, most: 1 },
  anchorA: { at: ANCHOR_A, length: 3 },
  anchorB: { at: ANCHOR_B, length: 3 },
  frameA: { at: BASIS_A, length: 4 },
  frameB: { at: BASIS_B, length: 4 },
  position: { at: COORDINATE },
  lowerLimit: { at: LOWER, least: -Infinity, most: MAX_COORDINATE },
  upperLimit: { at: UPPER, least: -MAX_COORDINATE, most: Infinity },
  swingLimit: { at: SWING_LIMIT, least: 0, most: 4 },
  motorSpeed: { at: MOTOR_SPEED, least: -MAX_SPEED, most: MAX_SPEED },
  motorMaxForce: { at: MOTOR_MAX_FORCE, least: 0, most: MAX_MAGNITUDE },
  motorTarget: { at: MOTOR_TARGET, least: -MAX_COORDINATE, most: Infinity },
  springStiffness: { at: SPRING_STIFFNESS, least: 0, most: MAX_MAGNITUDE, fallback: 0 },
  springDamping: { at: SPRING_DAMPING, least: 0, most: MAX_MAGNITUDE, fallback: 0 },
  springRest: { at: SPRING_REST, least: -MAX_COORDINATE, most: MAX_COORDINATE, fallback: 0 },
  breakForce: { at: BREAK_FORCE, least: 0, most: Infinity, fallback: Infinity },
  breakTorque: { at: BREAK_TORQUE, least: 0, most: Infinity, fallback: Infinity },
  force: { at: MEAN_FORCE, length: 3, fallback: 0 },
  torque: { at: MEAN_TORQUE, length: 3, fallback: 0 },
};

export const jointColumns = /* @__PURE__ */ new Columns(JOINT_STRIDE, JOINT_TERMS, [JOINT_TYPE]);

/** What a load knows beside the joints' own data. @inner */
export interface JointLoad {
  readonly former: ReadonlyMap<number, Joint>;
  readonly bodies: ReadonlyMap<number, Body>;
  /** From the cache, which has already filled the graph: each joint's edge, and the other cells of its row. */
  readonly exact: { readonly edges: Int32Array; readonly others: unknown } | null;
}

export function writeJoints({ joints }: WorldCore): unknown {
  const indices = usedRows(joints.table);
  const handles = Array.from(indices, (index) => joints.table.items[index] as Joint);
  return {
    nextId: joints.idCount,
    type: handles.map(({ type }) => type),
    a: Float64Array.from(handles, ({ a }) => a.id),
    b: Float64Array.from(handles, ({ b }) => b?.id ?? NONE),
    ...jointColumns.write(joints.table.doubles, indices),
  };
}

/** Returns the handles by id. */
export function readJoints(
  core: WorldCore,
  data: unknown,
  { former, bodies, exact }: JointLoad,
): Map<number, Joint> {
  const { joints } = core;
  const saved = asRecord('joints', data);
  const types = asList('joints.type', saved.type) as JointType[];
  const idsOfA = asNumbers('joints.a', saved.a, types.length);
  const idsOfB = asNumbers('joints.b', saved.b, types.length);
  const rows = jointColumns.read('joints', saved, types.length, exact?.others);
  insist(!exact || exact.edges.length === types.length, 'the cache has other joints');
  joints.idCount = asWhole('joints.nextId', saved.nextId);
  const handles = new Map<number, Joint>();
  types.forEach((type, i) => {
    const row = rows.subarray(i * JOINT_STRIDE, (i + 1) * JOINT_STRIDE);
    const id = asWhole("a joint's id", row[JOINT_ID], 0, joints.idCount - 1);
    const a = liveBody(bodies, idsOfA[i]);
    const b = idsOfB[i] === NONE ? null : liveBody(bodies, idsOfB[i]);
    row[JOINT_TYPE] = JOINT_TYPES.indexOf(type);
    insist(
      row[JOINT_TYPE] >= 0 && a !== b && row[LOWER] <= row[UPPER] && !handles.has(id),
      `joint ${id} is impossible`,
    );
    insistOnRotation('frameA', row, BASIS_A);
    insistOnRotation('frameB', row, BASIS_B);
    const slotOfB = b ? b.slot : NONE;
    const index = exact ? exact.edges[i] : joints.graph.add(a.slot, slotOfB);
    insist(
      joints.slotOfA(index) === a.slot && joints.slotOfB(index) === slotOfB,
      'the cache has other joints',
    );
    const last = former.get(id);
    const joint =
      last?.type === type && last.a === a && last.b === b ? last : new Joint(core, index, id, type, a, b);
    joint.index = index;
    joints.table.extendTo(index);
    joints.table.doubles.set(row, index * JOINT_STRIDE);
    joints.table.items[index] = joint;
    joints.table.touch(index);
    joints.count++;
    handles.set(id, joint);
  });
  joints.table.extendTo(joints.graph.edges.rowCount - 1);
  return handles;
}
