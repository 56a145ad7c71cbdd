// Joints are solved directly: all the constraints of a set of joined bodies make one sparse system of equations,
// which is factorised in float64 in each substep. Long chains and extreme ratios of mass are then exact.
// Where there are too many loops for that, the system holds only trees, and the joints that close the loops are loose.
// A net of ropes or ball joints is all loose, and is solved strand by strand.
import { Member } from '../islands/member';

/** One end of a joint: a dynamic body, which its joints share, or something that they cannot move. */
@unmanaged
export class Limb {
  // Six float64 each, in the order of `Line`.
  velocity0: v128;
  velocity1: v128;
  velocity2: v128;
  /** Its own inverse moments of inertia, before any bracing. */
  moments: v128;
  /** The inverse moments and the turn with which its contacts were last weighed. */
  weighedMoments: v128;
  weighedTurn: v128;
  /** How fast its spin changes by itself, as a wobbling body's does. */
  swerve: v128;
  /** Its velocities as the joints last left them. */
  writtenVelocity: v128;
  writtenSpin: v128;
  /** Its longest arm to a joint, and the greatest share of any arm that lies across its length. */
  reach: f32;
  aside: f32;
  member: Member;
  next: Limb;
  /** The address of its row. */
  row: usize;
  /** The torque that its joints' forces would exert for each radian that it turned, in N·m. */
  stiffness: f32;
  /** While joints are put in order: how far that has got with it, its first joint, and the half that led to it. */
  stage: i32;
  firstJoint: Joint;
  stem: i32;
  isAnchored: bool;
  /** While strands are found: a list of its joints, and the joint that the latest strand through it grew from. */
  joints: Joint;
  strand: Joint;
}

/** A joint, for one step. Vectors are in world axes. */
@unmanaged
export class Joint {
  // Its pose as the step began: the arms from each centre of mass, A's anchor less B's, and each one's frame.
  armA: v128;
  armB: v128;
  gap: v128;
  frameA: v128;
  frameB: v128;
  /** What it has given A in the step so far. */
  impulse: v128;
  angularImpulse: v128;
  /** The same for this substep, as of the last `sumLines`. */
  push: v128;
  twist: v128;
  /** Its row of the joint table. */
  cells: usize;
  index: i32;
  /** Not 0 for a prop, which is no joint of the world's but the address of a contact: see order.ts. */
  contact: usize;
  type: i32;
  a: Limb;
  b: Limb;
  next: Joint;
  /** While strands are found: its place in the earlier order, and in its limbs' lists. */
  nextListed: Joint;
  nextOfA: Joint;
  nextOfB: Joint;
  /** Its place in the order of solving, and the first joint that shares a dynamic body with it. */
  rank: i32;
  first: Joint;
  /** The addresses of its lines in this substep. */
  lines: usize;
  linesEnd: usize;
  /** The most lines that the joints before it can have. */
  linesBefore: i32;
  /** The lengths of its arms. */
  reachA: f32;
  reachB: f32;
  /** Of a distance joint: 1 over the most tension that its lines are braced for. */
  frailty: f32;
  /** The greatest impulse along any of its lines in this substep, or 0 for no bound. */
  grip: f32;
  /** Whether it has limits, a motor or a spring. */
  isControlled: bool;
  isBreakable: bool;
  isBroken: bool;
  /** Whether it is solved by itself or with its strand, in turn with the others. */
  isLoose: bool;
}

/** Dynamic bodies that are joined to each other, and their joints. */
@unmanaged
export class Mechanism {
  next: Mechanism;
  /** One of its bodies. */
  member: Member;
  limbs: Limb;
  joints: Joint;
  jointCount: i32;
  /** False for one so tangled, such as a large net, that some of its joints are loose. */
  isExact: bool;
  isBreakable: bool;
  isOddSubstep: bool;
  /** Whether its lines close errors at a speed worth taking out again, and whether its bodies have that speed now. */
  hasErrors: bool;
  isCorrecting: bool;
  /** Whether it is a row of bodies, or a net, that hangs between anchors. */
  isSpan: bool;
  /** Whether a limb is pressed into the ground, and needs stiffer contacts to bring it out. */
  isSunk: bool;
  lightest: f32;
  heaviest: f32;
  /** How much a line gives, as an inverse mass and an inverse inertia. */
  give: f32;
  angularGive: f32;
  /** How many times as much it gives besides, while its error is small. */
  softness: f32;
  /** The force past which its joints to a moving kinematic body give, in newtons. */
  grip: f32;
  /** In seconds. */
  h: f32;
  /** The whole step, if this is a slice of one. */
  dt: f32;
  /** The least moment of inertia of its limbs, over their stiffness, in s². */
  bracing: f32;
  lines: usize;
  linesEnd: usize;
  /** The lines of loose joints come before this address. */
  looseEnd: usize;
  /** Room for the factors, and three arrays with a float64 for each line. */
  factors: usize;
  pivots: usize;
  forward: usize;
  backward: usize;
}
