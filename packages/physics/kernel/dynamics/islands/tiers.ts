// Picks for each island the fewest substeps at which light bodies bear heavy ones, and towers stand.
import {
  ANGULAR_VELOCITY,
  INVERSE_MASS,
  LOCAL_INVERSE_INERTIA,
  POSITION,
  VELOCITY,
} from '../../../src/storage/body-layout';
import {
  DISTANCE,
  JOINT_TYPE,
  SLIDER,
  SPRING_DAMPING,
  SPRING_STIFFNESS,
  UPPER,
} from '../../../src/storage/joint-layout';
import { sub } from '../../storage/lanes';
import { record, zeroed } from '../../storage/memory';
import { cell, lastTier, World } from '../../storage/world';
import { BORNE } from '../bodies/strain';
import { Group, UNEVEN_TIER } from '../group';
import { Joint, Mechanism } from '../joints/mechanism';
import { inner, sizeOnce, vectorCells } from '../quads';
import { Island, Link, Member, Roster } from './member';
import { isIdle, speedPast } from './stir';

/** Each tier has twice the substeps of the last, which makes its contacts four times as stiff. */
const LAST_TIER = 5;
/**
 * Joints are exact at any substep, so joined bodies may take half as many as the first tier, unless one turns faster
 * than BRISK, in rad/s, they bear much, or most of their mass swings as one body.
 */
const HALF_TIER = -1;
const BRISK: f32 = 20;
/** The first tier follows a joined body that turns this fast, in rad/s. */
const WHIRLING: f32 = 60;
/** And a spring whose ω² is this many times less. */
const RINGING = 6.0;
/** Fewer cost too little for it to matter. */
const FEW_JOINTS = 6;
/** A small pendulum swings too quickly for the first tier: past this g / size, in 1/s². */
const QUICK_SWING = 30.0;
/** A longer chain is under too much tension. */
const MANY_JOINTS = 64;

/** The first tier holds a body this many times as heavy as the one under it. */
const MASS_RATIO = 4.0;
/** Or as the limb that it stands on, since a joint cannot slip off as a crate can. */
const LIMB_RATIO = 16.0;
/** And a tower of this n³·g / size, in 1/s², for n layers: 14 crates of 1 m. It would buckle at 18. */
const SLENDERNESS = 28000.0;
/**
 * A larger island is a heap. It goes by its typical masses and not by its extremes, since it spreads each load over
 * many bodies.
 */
const SMALL_ISLAND = 100;
const HEAP_RATIO = 8.0;
/**
 * Strain is what an island asks of the first tier. More substeps cost too much for it to count past this, which is
 * the fourth tier's worth, or in a heap the third's, unless it would fall: see `frailtyOf`.
 */
const MOST_STRAIN = 31.0;
const MOST_HEAP_STRAIN = 7.9;
/** Even then, strain × bodies² stays under this, which bounds the cost of a step. */
const MOST_WORK = 2e7;
/** The first tier bears this many times a body's weight, times g over its thickness in 1/s², before it is squashed. */
const SQUASHING = 2400.0;
/** And the same times g × layers² × thickness / its least radius of gyration², before a column of them bends. */
const BENDING = 55000.0;
/** A heap whose bodies are faster than about this, in m/s, is falling, and has no need to stand. */
const COLLAPSING = 0.3;

/** A body that is this many times as heavy as another would be driven into it: in a heap, if it falls this fast, in m/s. */
const CRUSHING_RATIO: f32 = 50;
const PLUNGING: f32 = 0.7;

/**
 * When many contacts share one body, as crates do a raft, each in turn undoes the last, and a wave runs round them for
 * ever. Past this sum of their shares in its motion, each contact reckons with only a part of the body's mass.
 */
const CROWD: f32 = 4;

/** A body that is this far past it carries a heap, and is never lost among the typical masses. */
const RAFT: f32 = 12;

/** In a net, one body's weight on a joint for each so many joints. */
const JOINTS_A_LOAD: f32 = 8;

/** A group takes no more islands once it has this many bodies, so that its substeps run in the processor's cache. */
const FULL = 128;
/** An impact has its whole group swept until it settles, which takes long between uneven masses. */
const UNEVEN_FULL = 8;

export function addToIsland(world: World, island: Island, member: Member): void {
  const motion = world.motion(member.slot);
  const mass = member.mass;
  const excess: f32 = member.crowding > CROWD ? 2 * (member.crowding - CROWD) : 0;
  const height = -(
    world.gravityX * cell(motion, POSITION) +
    world.gravityY * cell(motion, POSITION + 1) +
    world.gravityZ * cell(motion, POSITION + 2)
  );
  member.crowding = excess / mass;
  if (island.bodyCount++ === 0) {
    island.lightest = island.leastMass = Infinity;
    island.lowest = height;
  }
  island.tier = max(island.tier, lastTier(motion));
  if (member.isHeld) island.isHeld = true;
  island.totalMass += mass;
  island.tangles += member.tangles;
  island.totalSize += 2 * member.innerRadius;
  island.totalNarrowness += mass * <f32>cell(world.properties(member.slot), LOCAL_INVERSE_INERTIA);
  island.massMoment += mass * height;
  const seeming = mass / (<f32>1 + excess);
  const velocity = vectorCells(motion, VELOCITY);
  const spin = vectorCells(motion, ANGULAR_VELOCITY);
  member.startVelocity = velocity;
  if (member.isJoined) island.spinSquared = max(island.spinSquared, inner(spin, spin));
  island.totalSpeedSquared += inner(velocity, velocity);
  island.stir = max(island.stir, max(member.stir, speedPast(world, member, member.parent.startVelocity)));
  island.totalInverseMass += <f32>1 / seeming;
  if (member.contactCount + <i32>member.isJoined > 1 && seeming < island.lightest) island.lightest = seeming;
  if (excess > RAFT && <f32>1 / seeming > island.raftMobility) island.raftMobility = <f32>1 / seeming;
  island.leastMass = min(island.leastMass, mass);
  if (mass > island.heaviest) {
    island.heaviest = mass;
    island.plunge = inner(velocity, vectorCells(changetype<usize>(world), 0));
  }
  if (height < island.lowest) island.lowest = height;
}

export function isHeap(island: Island): bool {
  return island.bodyCount > SMALL_ISLAND && 2 * island.jointCount < island.bodyCount;
}

function isUneven(island: Island): bool {
  return island.heaviest > CRUSHING_RATIO * island.lightest;
}

/** Whether a far heavier body is falling on a heap that is at rest. One that only ploughs through it needs no more care. */
function isPlungedInto(heap: Island, gravity: f64): bool {
  const count = <f32>heap.bodyCount;
  const speed = heap.plunge / <f32>gravity;
  return (
    speed > PLUNGING &&
    heap.heaviest * heap.totalInverseMass > CRUSHING_RATIO * count &&
    heap.totalSpeedSquared < 2 * speed * speed + count * <f32>(COLLAPSING * COLLAPSING)
  );
}

/** The strain at which a stack of thin or narrow bodies would stand, whatever that costs. */
function frailtyOf(island: Island, burden: f64, layers: f64, size: f64): f64 {
  const slenderness = (layers * layers * size * island.totalNarrowness) / island.bodyCount;
  return min<f64>(burden * layers, BORNE) * (slenderness / BENDING + 1 / SQUASHING / size);
}

function chooseTier(island: Island, gravity: f64): i32 {
  if (island.bodyCount === 1 && island.jointCount === 0) return 0;
  const count = <f64>island.bodyCount;
  const isLimbed = 2 * island.jointCount >= island.bodyCount;
  const heap = isHeap(island);
  const burden = island.totalMass / count / (heap ? count / island.totalInverseMass : island.lightest);
  let strain = heap
    ? max(burden / HEAP_RATIO, (<f64>island.heaviest * island.raftMobility) / MASS_RATIO)
    : <f64>island.heaviest / island.lightest / (isLimbed ? LIMB_RATIO : MASS_RATIO);
  const isFalling =
    island.stir > COLLAPSING &&
    island.totalSpeedSquared > count * COLLAPSING * COLLAPSING * (island.tier > 0 ? 4 : 1);
  let most = island.bodyCount > SMALL_ISLAND ? MOST_HEAP_STRAIN : MOST_STRAIN;
  if (gravity > 0 && !isLimbed && !(heap && isFalling)) {
    const size = island.totalSize / count;
    const rise = (island.massMoment / island.totalMass - island.lowest) / gravity;
    const layers = min(count, (2 * rise) / size + 1);
    strain = max(strain, (burden * layers * layers * layers * gravity) / size / SLENDERNESS);
    if (!isFalling)
      most = max(most, min(gravity * frailtyOf(island, burden, layers, size), MOST_WORK / count / count));
  }
  island.isCrushed = heap ? isPlungedInto(island, gravity) : isUneven(island);
  if (heap && island.isCrushed) strain = MOST_HEAP_STRAIN;
  // Bodies that are spawned inside each other would all seem to be rafts, but bear nothing.
  if (heap && island.tangles > 2 * island.bodyCount) strain = 0;
  strain = max<f64>(strain, island.spinSquared / (WHIRLING * WHIRLING));
  if (isLimbed && island.jointCount < FEW_JOINTS)
    strain = max(strain, (gravity * count) / island.totalSize / QUICK_SWING);
  strain = min(strain, most);
  const isCalm =
    isLimbed &&
    !island.isBrisk &&
    island.spinSquared <= BRISK * BRISK &&
    island.jointCount >= FEW_JOINTS &&
    <f64>island.heaviest * 2 < island.totalMass &&
    strain <= 1;
  let tier = isCalm ? HALF_TIER : 0;
  // A change of tier changes how far contacts give, which jolts a heap. So it keeps its tier until well clear of it.
  for (; !isCalm && strain > (tier < island.tier ? 0.5 : 1) && tier < LAST_TIER; strain /= 4) tier++;
  // A step starts from the last one's forces, and those of a blow would throw the bodies if they lasted much longer.
  return max(tier, island.tier - 1);
}

/** As a spin squared, what an undamped spring asks of the substeps: with too few for each bounce, it would die down. */
function ringingOf(world: World, joint: Joint): f32 {
  if (joint.contact || cell(joint.cells, SPRING_DAMPING) > 0) return 0;
  const field = joint.type < SLIDER ? LOCAL_INVERSE_INERTIA + 2 : INVERSE_MASS;
  let mobility = 0.0;
  if (joint.a.member.isDynamic) mobility += cell(world.properties(joint.a.member.slot), field);
  if (joint.b.member.isDynamic) mobility += cell(world.properties(joint.b.member.slot), field);
  return <f32>(RINGING * cell(joint.cells, SPRING_STIFFNESS) * mobility);
}

/** Packs whole islands of one tier into groups, and returns the list of those. */
export function formGroups(roster: Roster, mechanisms: Mechanism): Group {
  const world = roster.world;
  const gravity = sqrt(
    world.gravityX * world.gravityX + world.gravityY * world.gravityY + world.gravityZ * world.gravityZ,
  );
  for (let mechanism = mechanisms; mechanism; mechanism = mechanism.next) {
    const island = mechanism.member.island;
    island.jointCount += mechanism.jointCount;
    if (mechanism.isSpan || mechanism.isSunk || !mechanism.isExact || mechanism.jointCount > MANY_JOINTS)
      island.isBrisk = true;
    for (let joint = mechanism.joints; joint; joint = joint.next) {
      if (mechanism.jointCount < FEW_JOINTS)
        island.spinSquared = max(island.spinSquared, ringingOf(world, joint));
      // A rod or a rope may whirl though its bodies do not turn.
      if (cell(joint.cells, JOINT_TYPE) !== DISTANCE || joint.b.member.isMoving || joint.a.member.isMoving)
        continue;
      const rate =
        sizeOnce(sub(joint.a.member.startVelocity, joint.b.member.startVelocity)) /
        <f32>(cell(joint.cells, UPPER) + 1e-3);
      island.spinSquared = max(island.spinSquared, rate * rate);
    }
    if (mechanism.isExact) continue;
    // Loose joints give like contacts, and each bears the weight of many bodies.
    island.lightest = min(island.lightest, (mechanism.lightest / <f32>mechanism.jointCount) * JOINTS_A_LOAD);
  }
  // For each tier, the group that is being filled.
  const open = zeroed((LAST_TIER - HALF_TIER + 1) << 2);
  let groups = changetype<Group>(0);
  for (let island = roster.islands; island; island = island.next) {
    const tier = chooseTier(island, gravity);
    island.tier = tier;
    island.weight = <f32>(island.totalMass * gravity);
    const place = open + ((tier - HALF_TIER) << 2);
    let group = load<Group>(place);
    if (!group || group.bodyCount + island.bodyCount > (tier < UNEVEN_TIER ? FULL : UNEVEN_FULL)) {
      group = record<Group>();
      group.tier = tier;
      group.next = groups;
      groups = group;
      store<Group>(place, group);
    }
    group.bodyCount += island.bodyCount;
    if (isHeap(island)) group.hasHeap = true;
    if (tier >= UNEVEN_TIER && isUneven(island)) group.mayYield = true;
    if (island.isCrushed) group.isCrushed = true;
    island.group = changetype<usize>(group);
  }
  deal(roster, mechanisms, <f32>gravity);
  return groups;
}

function groupOf(member: Member): Group {
  return changetype<Group>(member.island.group);
}

/** Goes backwards, so that the lists run forwards. */
function deal(roster: Roster, mechanisms: Mechanism, gravity: f32): void {
  for (let i = <i32>roster.count - 1; i >= 0; i--) {
    const member = roster.at(i);
    if (!member.isDynamic) continue;
    const group = groupOf(member);
    member.next = group.members;
    group.members = member;
  }
  for (let at = roster.linksEnd; at > roster.links; ) {
    at -= offsetof<Link>();
    const link = changetype<Link>(at);
    if (isIdle(link, <f32>roster.world.dt, gravity)) continue;
    const group = groupOf(link.a);
    link.next = group.links;
    group.links = link;
    group.contactCount++;
  }
  for (let mechanism = mechanisms; mechanism; ) {
    const next = mechanism.next;
    const group = groupOf(mechanism.member);
    mechanism.next = group.mechanisms;
    group.mechanisms = mechanism;
    mechanism = next;
  }
}
