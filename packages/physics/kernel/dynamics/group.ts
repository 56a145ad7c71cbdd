import { Link, Member } from './islands/member';
import { Mechanism } from './joints/mechanism';

/** Room for this many sets of four lanes. */
export const SCRATCH_BYTES: usize = 48 << 4;

/** From this tier on, a heavy body on a light one would ring like a spring unless its contacts were relaxed twice. */
export const UNEVEN_TIER = 2;

/** Whole islands that take the same substeps, and are solved together. */
@unmanaged
export class Group {
  next: Group;
  tier: i32;
  hasHeap: bool;
  /** Whether a light body may yield to a far heavier one, and whether its blow gets the larger budget. */
  mayYield: bool;
  isCrushed: bool;
  /** Whether any contact has restitution. */
  isBouncy: bool;
  /** Whether a motor or a kinematic body may drive any of its mechanisms. */
  isDriven: bool;
  /** Whether any passes a blow on in waves, and whether any has a special surface. */
  hasWaves: bool;
  hasSurfaces: bool;
  /** See bodies/tops.ts. */
  hasTops: bool;
  /** Whether the joints have changed a body's inertia in the middle of this substep. */
  isRebraced: bool;
  /** Whether a joint may break among loose ones, which take many sweeps to make up for it. */
  mayTear: bool;
  /** How many more sweeps impacts may take to settle in this step, and the speed in m/s that makes one. */
  patience: i32;
  impactSpeed: f32;
  /** The speed of the fastest impact that rebounds, in m/s. */
  blowSpeed: f32;
  /** The sweeps of an impact's stage, after each of which jammed bodies are hardened. */
  stage: i32;
  bodyCount: i32;
  contactCount: i32;
  /** Lists of its dynamic bodies, of its contacts, and of its sets of joined bodies. */
  members: Member;
  links: Link;
  mechanisms: Mechanism;

  /** A substep, in seconds. */
  h: f32;
  /** How softly contacts push overlapping bodies apart. */
  biasRate: f32;
  massScale: f32;
  pushSpeed: f32;

  // Addresses. The rows of joined bodies come first.
  rows: usize;
  joinedEnd: usize;
  rowsEnd: usize;
  schedule: usize;
  scheduleEnd: usize;
  batches: usize;
  scratch: usize;
}
