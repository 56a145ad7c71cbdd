import { World } from '../../storage/world';

/** An awake body, for one step. */
@unmanaged
export class Member {
  /** As the step began. */
  startVelocity: v128;
  /** Its velocities before a bounce. */
  stoppedVelocity: v128;
  stoppedSpin: v128;
  /** And as the last stage of an impact began. */
  stagedVelocity: v128;
  stagedSpin: v128;
  slot: i32;
  isDynamic: bool;
  /** Of a kinematic body. */
  isMoving: bool;
  isJoined: bool;
  /** See bodies/tops.ts. */
  isTop: bool;
  /** Whether it touches, or is joined to, something that is not dynamic. */
  isHeld: bool;
  /** And how fast it moves over that. */
  stir: f32;
  contactCount: i32;
  mass: f32;
  innerRadius: f32;
  /** Of the heaviest body that it is joined to, or its own. A machine's joints and props bear its own weight. */
  machineMass: f32;
  /** How many times its mass it seems to have: now, and outside an impact. See bodies/strain.ts. */
  gain: f32;
  steadyGain: f32;
  /** What the last change of that multiplied its inverse mass by. */
  change: f32;
  /** The sum of its contacts' last forces. */
  load: f32;
  /** The torque that they would exert for each radian that it turned, in N·m. It is positive if it hangs by them. */
  stiffness: f32;
  /** How many of them are deep, of those in which it is A. */
  tangles: i32;
  /** The sum of its contacts' shares in its motion; later, the inverse mass that it seems to have beyond its own. */
  crowding: f32;
  /** A bit for each colour that its contacts have. */
  colours: i32;
  /** In the union-find forest. Once islands are found, each member points straight at its island's root. */
  parent: Member;
  island: Island;
  /** In its group, and in its island. */
  next: Member;
  nextInIsland: Member;
  /** The addresses of the last group that needed it, and of its row there. */
  seatedIn: usize;
  row: usize;
  /** The address of the first of its links to bodies at rest, or 0. */
  footing: usize;
  /** The address of its limb, or 0. */
  limb: usize;
}

/** Awake dynamic bodies that touch or are joined. Heights are along gravity, times its strength. */
@unmanaged
export class Island {
  totalMass: f64;
  totalSize: f64;
  massMoment: f64;
  lowest: f64;
  totalSpeedSquared: f32;
  /** See stir.ts. */
  stir: f32;
  totalInverseMass: f32;
  /** The sum of 1 / k², for each body's least radius of gyration k. */
  totalNarrowness: f32;
  /** How many of its contacts are deep. */
  tangles: i32;
  /** The greatest seeming inverse mass of a body that very many others touch. */
  raftMobility: f32;
  /** Of its fastest joined body. */
  spinSquared: f32;
  weight: f32;
  heaviest: f32;
  /** How fast that body falls, times the strength of gravity. */
  plunge: f32;
  leastMass: f32;
  /** Of the bodies that may bear a load: those between two contacts, a contact and a joint, or loosely solved joints. */
  lightest: f32;
  /** The energy that it has lost in the step, which is infinite if something may drive it; and what a bounce gives it. */
  lost: f32;
  regained: f32;
  /** The two sides of OVERTHROW in bounce.ts. */
  brought: f32;
  thrown: f32;
  bodyCount: i32;
  /** The highest tier that any of its bodies had in the last step, and then its own. */
  tier: i32;
  jointCount: i32;
  members: Member;
  /** The address of its group. */
  group: usize;
  next: Island;
  isRestless: bool;
  isHeld: bool;
  /** Whether its joints need the full number of substeps. */
  isBrisk: bool;
  /** Whether a far heavier body may be driven into light ones. */
  isCrushed: bool;
}

/** A contact and its ends. */
@unmanaged
export class Link {
  contact: usize;
  a: Member;
  b: Member;
  next: Link;
  /** The next of A's links to bodies at rest. */
  nextFooting: Link;
  /** Whether both are dynamic, and farther apart than A's inner radius. */
  isFar: bool;
}

/** The members of a step, in the order of the awake list. */
@unmanaged
export class Roster {
  world: World;
  members: usize;
  count: u32;
  /** By slot, each member's index. Other slots hold anything, so that a step costs nothing for static bodies. */
  indices: usize;
  /** Stands for every body that is at rest. */
  still: Member;
  links: usize;
  linksEnd: usize;
  islands: Island;

  at(index: u32): Member {
    return changetype<Member>(this.members + index * offsetof<Member>());
  }

  /** `slot` may be NONE. */
  find(slot: i32): Member {
    const index = load<u32>(this.indices + (slot << 2));
    return index < this.count && this.at(index).slot === slot ? this.at(index) : this.still;
  }
}
