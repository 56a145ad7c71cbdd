// Bodies enter the solver as float32 rows that start from no displacement, and their float64 poses take
// only the result. Precision therefore does not depend on the distance from the origin.

/** Vectors are in world axes. A group's first row stands for every body that is at rest. */
@unmanaged
export class Row {
  velocity: v128;
  spin: v128;
  /** How far the centre of mass has moved since the step began. */
  shift: v128;
  /** The sum of its turns since then, as a rotation vector: what a contact's Jacobian multiplies. */
  turn: v128;
  /** The velocities as they would be without this substep's contacts. */
  freeVelocity: v128;
  freeSpin: v128;
  acceleration: v128;
  /** The same, or 0 if it began the step at rest. Its w is 1 if blows pass through it in waves: see bounce.ts. */
  fall: v128;
  /** The spin's acceleration by `torque`. */
  spinUp: v128;
  /** The share of its velocity, and of its spin, that damping leaves in a substep; then how far it may sag into the ground. */
  kept: v128;
  /** Along each axis. Its w is added when contacts with dynamic bodies reckon their impulses: see tiers.ts. */
  inverseMass: v128;
  /** The columns of the inverse inertia. */
  inertiaX: v128;
  inertiaY: v128;
  inertiaZ: v128;
  /** The quaternion by which it has turned since the step began, as of the last `turnBodies`. */
  rotation: v128;
  /** `turn` at that time. */
  turned: v128;
  /** The quaternion of its principal axes. */
  axes: v128;
  /** Its inverse moments of inertia about them, largest first. Its w is 1 if it may precess. */
  moments: v128;
  torque: v128;
  slot: i32;
  flags: i32;
  isDynamic: bool;
  /** In newtons. */
  islandWeight: f32;
  /** For how long its contacts' last forces act as the step begins, in seconds. */
  warmth: f32;
  /** While loads are followed, the sum of its contacts' impulses. */
  load: f32;
}

export const ROW_BYTES: usize = (offsetof<Row>() + 15) & ~15;

// For gathering four rows into lanes, in words.
export const ROW_VELOCITY = <i32>offsetof<Row>('velocity') >> 2;
export const ROW_SPIN = <i32>offsetof<Row>('spin') >> 2;
export const ROW_SHIFT = <i32>offsetof<Row>('shift') >> 2;
export const ROW_TURN = <i32>offsetof<Row>('turn') >> 2;
export const ROW_ACCELERATION = <i32>offsetof<Row>('acceleration') >> 2;
export const ROW_FALL = <i32>offsetof<Row>('fall') >> 2;
export const ROW_INVERSE_MASS = <i32>offsetof<Row>('inverseMass') >> 2;
export const ROW_AXES = <i32>offsetof<Row>('axes') >> 2;
export const ROW_MOMENTS = <i32>offsetof<Row>('moments') >> 2;

export function rowAt(address: usize): Row {
  return changetype<Row>(address);
}
