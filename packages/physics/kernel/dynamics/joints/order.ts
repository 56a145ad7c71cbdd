// Finds the mechanisms, and puts their joints in an order that keeps the factors sparse: from the tips inward.
import { INNER_RADIUS, NONE } from '../../../src/storage/body-layout';
import { BALL, DISTANCE, JOINT_STRIDE, JOINT_TYPE } from '../../../src/storage/joint-layout';
import { JOINT_TABLE } from '../../../src/storage/memory-layout';
import { proxyOnce } from '../../broad-phase/proxy';
import { Contact } from '../../narrow-phase/contact';
import { SUNK } from '../../narrow-phase/continuous';
import { firstHalf, nextHalf, otherEnd } from '../../storage/joint-graph';
import { record, temporary, zeroed } from '../../storage/memory';
import { cell, wholeCell } from '../../storage/world';
import { unite } from '../islands/islands';
import { Link, Member, Roster } from '../islands/member';
import { hasSpring } from './controls';
import { Joint, Limb, Mechanism } from './mechanism';
import { listStrands } from './strands';

/** The most products of one joint's block by another's that factorising may take: for each joint, and besides. */
const WORK_PER_JOINT = 60;
const SPARE_WORK = 2000;

/** In bodies. With fewer, such as a linkage of three bars, there are no waves to die down. */
const SHORTEST_SPAN = 4;

/**
 * A contact reckons only with the body that it touches, and cannot stop a machine that is this many times as heavy.
 * So such a limb's contacts with the ground also join the system, as props that hold once they have sagged.
 */
const PROPPED: f32 = 32;
/** So do those of a limb that is SUNK, or is so thin that this many metres would sink it. */
const THIN = 0.002;

// Values of a limb's `stage`.
const FOUND = 0;
const WAITING = 1;
const DONE = 2;

/** Returns the list of them, and joins their bodies' islands. */
export function findMechanisms(roster: Roster): Mechanism {
  const world = roster.world;
  if (world.table(JOINT_TABLE).count === 0) return changetype<Mechanism>(0);
  const waiting = temporary(roster.count << 2);
  let mechanisms = changetype<Mechanism>(0);
  for (let i: u32 = 0; i < roster.count; i++) {
    const member = roster.at(i);
    if (!member.isDynamic || member.limb || firstHalf(world, member.slot) === NONE) continue;
    const mechanism = record<Mechanism>();
    mechanism.member = member;
    mechanism.next = mechanisms;
    mechanisms = mechanism;
    explore(roster, mechanism, waiting);
  }
  return mechanisms;
}

/** @noinline */
function limbOf(member: Member): Limb {
  const limb = record<Limb>();
  limb.member = member;
  if (member.isDynamic) member.limb = changetype<usize>(limb);
  return limb;
}

/** Goes breadth first through the bodies, and so ends at a far one, which is a good place to start the order from. */
function explore(roster: Roster, mechanism: Mechanism, waiting: usize): void {
  const world = roster.world;
  let last = limbOf(mechanism.member);
  let anchored = changetype<Limb>(0);
  let loops = 1;
  let bodyCount = 0;
  let hasTwoEnds = false;
  mechanism.limbs = last;
  mechanism.lightest = Infinity;
  for (let limb = mechanism.limbs; limb; limb = limb.next) {
    const member = limb.member;
    member.isJoined = true;
    mechanism.lightest = min(mechanism.lightest, member.mass);
    mechanism.heaviest = max(mechanism.heaviest, member.mass);
    loops--;
    bodyCount++;
    for (let half = firstHalf(world, member.slot); half !== NONE; half = nextHalf(world, half)) {
      const other = roster.find(otherEnd(world, half));
      if (!other.isDynamic) {
        if (anchored && anchored !== limb) hasTwoEnds = true;
        anchored = limb;
        limb.isAnchored = true;
        unite(world, member, other);
        continue;
      }
      loops += half & 1;
      if (other.limb) continue;
      unite(world, member, other);
      last = last.next = limbOf(other);
    }
  }
  // A platform that rose against an anchored machine would tear it apart.
  for (let limb = mechanism.limbs; limb && anchored; limb = limb.next)
    proxyOnce(world, limb.member.slot).platform = NONE;
  mechanism.isSpan = hasTwoEnds && bodyCount >= SHORTEST_SPAN;
  mechanism.isExact = true;
  listJoints(roster, mechanism, anchored && loops === 0 ? anchored : last, loops === 0, waiting);
  if (isAffordable(mechanism)) return;

  let stiffness = 0;
  for (let joint = mechanism.joints; joint; joint = joint.next) {
    const type = wholeCell(joint.cells, JOINT_TYPE);
    if (!joint.contact) stiffness += type === DISTANCE || (type === BALL && !hasSpring(joint.cells)) ? -1 : 1;
  }
  if (stiffness > 0) {
    // The shortest ways to the anchors bear most of the load, and make trees, which are cheap to solve exactly.
    const root = anchored ? changetype<Limb>(0) : last;
    listJoints(roster, mechanism, root, false, waiting);
    mechanism.isExact = false;
    listJoints(roster, mechanism, root, true, waiting);
    if (isAffordable(mechanism)) return;
  }
  mechanism.isExact = false;
  listStrands(world, mechanism);
}

/**
 * Lists the joints in the reverse of the order in which they are met: depth first in a tree, or else breadth first.
 * With no `root`, it starts from every anchored limb. In an inexact mechanism the tree is the one that the last
 * listing went by, and the other joints are loose, and come first. @noinline
 */
function listJoints(roster: Roster, mechanism: Mechanism, root: Limb, isTree: bool, waiting: usize): void {
  const world = roster.world;
  let head = waiting;
  let tail = waiting;
  let loose = changetype<Joint>(0);
  let lastLoose = loose;
  mechanism.limbs = changetype<Limb>(mechanism.member.limb);
  mechanism.joints = loose;
  mechanism.jointCount = 0;
  for (let limb = mechanism.limbs; limb; limb = limb.next) {
    limb.firstJoint = loose;
    limb.stage = FOUND;
    if (root ? limb !== root : !limb.isAnchored) continue;
    limb.stage = WAITING;
    store<Limb>(tail, limb);
    tail += 4;
  }
  while (head < tail) {
    const limb = load<Limb>(isTree ? tail - 4 : head);
    if (isTree) tail -= 4;
    else head += 4;
    limb.stage = DONE;
    addProps(roster, mechanism, limb);
    for (let half = firstHalf(world, limb.member.slot); half !== NONE; half = nextHalf(world, half)) {
      const member = roster.find(otherEnd(world, half));
      let other = changetype<Limb>(member.limb);
      let closesLoop = false;
      if (!member.isDynamic) {
        other = limbOf(member);
        other.next = mechanism.limbs;
        mechanism.limbs = other;
      } else if (other.stage === DONE) {
        continue;
      } else if (other.stage === FOUND && (mechanism.isExact || other.stem === half)) {
        other.stage = WAITING;
        other.stem = half;
        store<Limb>(tail, other);
        tail += 4;
      } else {
        closesLoop = true;
      }
      const joint = record<Joint>();
      joint.index = half >> 1;
      joint.cells = world.table(JOINT_TABLE).address + joint.index * (JOINT_STRIDE << 3);
      joint.a = half & 1 ? other : limb;
      joint.b = half & 1 ? limb : other;
      mechanism.jointCount++;
      joint.isLoose = closesLoop && !mechanism.isExact;
      if (joint.isLoose) {
        if (!loose) lastLoose = joint;
        joint.next = loose;
        loose = joint;
      } else {
        joint.next = mechanism.joints;
        mechanism.joints = joint;
      }
    }
  }
  if (!loose) return;
  lastLoose.next = mechanism.joints;
  mechanism.joints = loose;
}

function addProps(roster: Roster, mechanism: Mechanism, limb: Limb): void {
  const isLight = mechanism.heaviest > PROPPED * limb.member.mass;
  const deepest = SUNK * cell(roster.world.properties(limb.member.slot), INNER_RADIUS);
  for (let link = changetype<Link>(limb.member.footing); link; link = link.nextFooting) {
    if (changetype<Contact>(link.contact).separation() < -deepest) mechanism.isSunk = true;
    else if (!isLight && deepest > THIN) continue;
    const prop = record<Joint>();
    prop.contact = link.contact;
    prop.cells = zeroed(JOINT_STRIDE << 3);
    prop.a = limb;
    prop.b = limbOf(roster.still);
    prop.b.next = mechanism.limbs;
    mechanism.limbs = prop.b;
    prop.next = mechanism.joints;
    mechanism.joints = prop;
  }
}

/** Ranks the joints, and says whether the whole system is cheap enough to factorise. @noinline */
function isAffordable(mechanism: Mechanism): bool {
  let rank = 0;
  let work = 0;
  for (let joint = mechanism.joints; joint; joint = joint.next) {
    joint.first = joint;
    if (joint.isLoose) continue;
    joint.rank = rank++;
    if (!joint.a.firstJoint) joint.a.firstJoint = joint;
    if (!joint.b.firstJoint) joint.b.firstJoint = joint;
    const ofA = joint.a.firstJoint;
    const ofB = joint.b.firstJoint;
    const first = ofA.rank < ofB.rank ? ofA : ofB;
    joint.first = first;
    for (let other = first; other !== joint; other = other.next) {
      work += other.rank - max(first.rank, other.first.rank) + 1;
    }
    if (work > WORK_PER_JOINT * max(rank, mechanism.jointCount) + SPARE_WORK) return false;
  }
  return true;
}
