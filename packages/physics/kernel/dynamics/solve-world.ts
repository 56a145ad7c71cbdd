// Moves the awake bodies through one step. Each substep integrates velocities, applies the last impulses, solves
// softly toward no overlap, integrates positions, and solves again without that push, so that it adds no energy.
import { SOLVING } from '../../src/storage/body-layout';
import { BODY_B } from '../../src/storage/contact-layout';
import { AWAKE_TABLE, BROKEN_TABLE, DROWSY_TABLE, JOINT_TABLE } from '../../src/storage/memory-layout';
import { word } from '../storage/lanes';
import { mark, record, release, temporary } from '../storage/memory';
import { lastTier, SUBSTEP_RATE, substepsAt, World } from '../storage/world';
import { forgetContacts, integratePositions, integrateVelocities } from './bodies/integrate';
import { advanceKinematic } from './bodies/kinematic';
import { ROW_BYTES, Row, rowAt } from './bodies/row';
import { allowForLoad, keepGain } from './bodies/strain';
import { readRow, writeDynamics, writeMovingRow, writeStillRow } from './bodies/transfer';
import { turnBodies } from './bodies/turning';
import { fallOf } from './bounce';
import { finishContacts } from './contacts/finish';
import { prepareContacts, reweighContacts } from './contacts/prepare';
import { followApproaches, sumBlows } from './contacts/rebounds';
import { scheduleContacts } from './contacts/schedule';
import { PUSH, PUSH_AGAIN, RELAX, RELAX_AGAIN, SETTLE, sweep, warmStart } from './contacts/solve';
import { noteSurface } from './contacts/surfaces';
import { followLoads } from './crushing';
import { Group, SCRATCH_BYTES, UNEVEN_TIER } from './group';
import { allowForImpacts, forgetImpact, settleImpact, shedStaleLoads } from './impacts';
import { enrol, gatherIslands, linkContacts, listDrowsy } from './islands/islands';
import { Member } from './islands/member';
import { timeRest } from './islands/rest';
import { formGroups } from './islands/tiers';
import { followLimbs } from './joints/limbs';
import { findMechanisms } from './joints/order';
import { finishJoints, holdJoints, prepareJoints, solveJoints, tallyJoints } from './joints/solve';
import { followTops, noteTop } from './tops';

/**
 * A contact is a stiff, damped spring: its frequency in cycles for each substep, and its damping ratio.
 * Much above 0.2, tall stacks shiver; much below, they lean.
 */
const CONTACT_FREQUENCY: f32 = 0.175;
const CONTACT_DAMPING: f32 = 1.5;

/** Overlapping bodies part no faster than this, in m/s. */
const MAX_PUSH_SPEED: f32 = 3;

/** Loads are followed once in so many substeps. */
const LOAD_PERIOD = 4;

/** Adds to DROWSY_TABLE the islands that may sleep, and lists in BROKEN_TABLE the joints that broke. */
export function solveWorld(world: World): void {
  const top = mark();
  world.table(BROKEN_TABLE).count = 0;
  // These lists must not move while there are temporaries.
  world.table(DROWSY_TABLE).reserve((world.table(DROWSY_TABLE).count + world.table(AWAKE_TABLE).count) << 3);
  world.table(BROKEN_TABLE).reserve(world.table(JOINT_TABLE).count << 2);
  const roster = enrol(world);
  linkContacts(roster);
  const mechanisms = findMechanisms(roster);
  gatherIslands(roster);
  for (let group = formGroups(roster, mechanisms); group; group = group.next) solveGroup(world, group);
  for (let i: u32 = 0; i < roster.count; i++) {
    const member = roster.at(i);
    if (!member.isDynamic) advanceKinematic(world, member.slot, member.isMoving);
  }
  if (world.isLastSlice) listDrowsy(roster);
  release(top);
}

function solveGroup(world: World, group: Group): void {
  const top = mark();
  const substeps = max(1, substepsAt(world, substepRate(group)));
  group.h = <f32>(world.dt / substeps);
  group.scratch = temporary(SCRATCH_BYTES);
  writeRows(world, group);
  prepareJoints(world, group);
  const hasContacts = group.contactCount > 0;
  if (hasContacts) {
    tuneContacts(group);
    scheduleContacts(group);
    prepareContacts(world, group);
    allowForImpacts(group);
  }

  let startsAfresh = true;
  for (let substep = 1; substep <= substeps; substep++) {
    integrateVelocities(group);
    if (startsAfresh) warmStart(group);
    followApproaches(group, -1);
    solveJoints(group);
    followApproaches(group, 1);
    if (group.isRebraced) reweighContacts(group);
    group.isRebraced = false;
    const isImpact = sweep(group, PUSH);
    if (isImpact) {
      settleImpact(group, SETTLE);
      sweep(group, PUSH_AGAIN);
    }
    // Joints have the last word: a contact that gives is only pressed in a little, but a joint would be torn.
    if (hasContacts) holdJoints(group, true);
    integratePositions(group);
    holdJoints(group, false);
    const isStruck = sweep(group, RELAX) || isImpact;
    // A blow that has only begun would leave the next step a heap that seems to be falling.
    if (isStruck && substep === substeps && group.hasHeap) settleImpact(group, SETTLE);
    if (hasContacts && group.tier >= UNEVEN_TIER) {
      holdJoints(group, false);
      sweep(group, RELAX_AGAIN);
    }
    tallyJoints(group, isStruck);
    if (group.isBouncy) sumBlows(group);
    if (isStruck) forgetImpact(group);
    turnBodies(group, group.rows + ROW_BYTES, substep < substeps ? group.joinedEnd : group.rows);
    const isStale = substep < substeps && followLimbs(group) | followTops(group);
    if (isStale) reweighContacts(group);
    startsAfresh =
      (group.tier >= UNEVEN_TIER && !group.hasHeap && shedStaleLoads(group)) || isStruck || isStale;
    // What a blow leaves on the contacts is no load.
    if (isStruck) group.mayYield = false;
    if (group.mayYield && substep % LOAD_PERIOD === 0 && followLoads(group, false)) startsAfresh = true;
    if (startsAfresh) forgetContacts(group);
  }
  finishContacts(world, group);
  turnBodies(group, group.rows + ROW_BYTES, group.rowsEnd);

  for (let member = group.members; member; member = member.next) {
    store<i32>(world.motion(member.slot), group.tier, SOLVING << 3);
    keepGain(world.motion(member.slot), member, group.tier);
    timeRest(world, member);
    readRow(world, rowAt(member.row));
  }
  finishJoints(world, group);
  release(top);
}

function substepRate(group: Group): i32 {
  return (SUBSTEP_RATE / 2) << (group.tier + 1);
}

/** An implicit spring and damper, whatever the masses. It is the same spring at any `dt`. */
function tuneContacts(group: Group): void {
  const omega = <f32>2 * Mathf.PI * CONTACT_FREQUENCY * <f32>substepRate(group);
  const damping = <f32>2 * CONTACT_DAMPING + group.h * omega;
  // A heavy body on a light limb keeps some of its push, which relaxing takes only slowly out of it.
  group.pushSpeed = group.tier >= UNEVEN_TIER && group.mechanisms ? MAX_PUSH_SPEED / 3 : MAX_PUSH_SPEED;
  group.biasRate = omega / damping;
  group.massScale = 1 - 1 / (1 + group.h * omega * damping);
}

function writeRows(world: World, group: Group): void {
  group.rows = group.rowsEnd = mark();
  writeStillRow(rowAt(addRow(group)));
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    for (let limb = mechanism.limbs; limb; limb = limb.next)
      seat(world, group, limb.member, mechanism.heaviest);
  }
  group.joinedEnd = group.rowsEnd;
  for (let member = group.members; member; member = member.next) {
    seat(world, group, member, 0);
    noteSurface(world, group, member.slot, member.island);
  }
  for (let link = group.links; link; link = link.next) {
    if (link.b.isDynamic) continue;
    seat(world, group, link.b, 0);
    noteSurface(world, group, <i32>word(link.contact, BODY_B), link.a.island);
    if (link.b.isMoving) link.a.island.lost = Infinity;
  }
}

/** Gives a body a row in this group, unless it has one or is at rest. @noinline */
function seat(world: World, group: Group, member: Member, machineMass: f32): void {
  if (member.seatedIn === changetype<usize>(group)) return;
  member.seatedIn = changetype<usize>(group);
  member.row = group.rows;
  if (!member.isDynamic && !member.isMoving) return;
  member.row = addRow(group);
  const row = rowAt(member.row);
  writeMovingRow(world, member.slot, row);
  if (!member.isDynamic) return;
  writeDynamics(world, row, group.h);
  row.inverseMass = f32x4.replace_lane(row.inverseMass, 3, member.crowding);
  row.fall = fallOf(row, member.island);
  row.islandWeight = member.island.weight;
  // Limbs may be in the middle of a blow, which would throw them if it went on for a longer substep.
  const isCoarser = group.tier < lastTier(world.motion(member.slot));
  row.warmth = isCoarser && member.island.jointCount > 0 ? group.h / 2 : group.h;
  noteTop(world, group, member);
  member.machineMass = max(member.mass, machineMass);
  allowForLoad(row, member, world.motion(member.slot), <f32>world.dt);
}

function addRow(group: Group): usize {
  const row = changetype<usize>(record<Row>());
  group.rowsEnd = mark();
  return row;
}
