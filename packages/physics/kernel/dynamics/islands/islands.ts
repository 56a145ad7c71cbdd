// Islands are worked out afresh in each step.
import {
  DYNAMIC,
  INNER_RADIUS,
  MASS,
  NONE,
  REST_TIME,
  TYPE,
  VELOCITY,
} from '../../../src/storage/body-layout';
import {
  BODY_A,
  BODY_B,
  CENTRE_OFFSET,
  CONTACT_STRIDE,
  NORMAL,
  NORMAL_FORCES,
  POINTS,
  SEPARATION,
} from '../../../src/storage/contact-layout';
import { AWAKE_TABLE, CONTACT_TABLE, DROWSY_TABLE, PROPERTY_TABLE } from '../../../src/storage/memory-layout';
import { all, quad, sub, word } from '../../storage/lanes';
import { record, temporary, zeroed } from '../../storage/memory';
import { cell, setCell, World } from '../../storage/world';
import { isMoving } from '../bodies/kinematic';
import { inner, scale, size, vectorCells, withoutW } from '../quads';
import { Island, Link, Member, Roster } from './member';
import { speedPast } from './stir';
import { addToIsland } from './tiers';

/** In metres. Bodies that overlap by more than this are tangled. */
const DEEP: f32 = 0.01;

export function enrol(world: World): Roster {
  const awake = world.table(AWAKE_TABLE);
  const roster = record<Roster>();
  roster.world = world;
  roster.count = awake.count;
  roster.members = zeroed(awake.count * offsetof<Member>());
  // With a place for NONE.
  roster.indices = temporary((world.table(PROPERTY_TABLE).count + 1) << 2) + 4;
  roster.still = record<Member>();
  roster.still.slot = NONE;
  for (let i = 0; i < awake.count; i++) {
    const slot = awake.at(i);
    const member = roster.at(i);
    const properties = world.properties(slot);
    store<i32>(roster.indices + (slot << 2), i);
    member.slot = slot;
    member.parent = member;
    member.mass = <f32>cell(properties, MASS);
    member.innerRadius = <f32>cell(properties, INNER_RADIUS);
    member.isDynamic = cell(properties, TYPE) === DYNAMIC;
    member.isMoving = !member.isDynamic && isMoving(world.motion(slot));
  }
  return roster;
}

export function linkContacts(roster: Roster): void {
  const contacts = roster.world.table(CONTACT_TABLE);
  let at = temporary(contacts.count * offsetof<Link>());
  roster.links = at;
  for (let i = 0; i < contacts.count; i++) {
    const link = changetype<Link>(at);
    const contact = contacts.address + i * (CONTACT_STRIDE << 2);
    const a = roster.find(<i32>word(contact, BODY_A));
    const b = roster.find(<i32>word(contact, BODY_B));
    if (!a.isDynamic) continue;
    link.contact = contact;
    link.a = a;
    link.b = b;
    at += offsetof<Link>();
    a.contactCount++;
    b.contactCount++;
    noteLoad(link);
    unite(roster.world, a, b);
    if (!b.isDynamic && !b.isMoving) {
      link.nextFooting = changetype<Link>(a.footing);
      a.footing = changetype<usize>(link);
    }
    // In a stack of coins, each is near many that it cannot touch.
    link.isFar = b.isDynamic && firstGapOf(contact) > a.innerRadius;
    if (!b.isDynamic || link.isFar) continue;
    const share = b.mass / (a.mass + b.mass);
    a.crowding += share;
    b.crowding += 1 - share;
  }
  roster.linksEnd = at;
}

function firstGapOf(contact: usize): f32 {
  return load<f32>(contact, (POINTS + SEPARATION) << 2);
}

/** Adds what a contact bore in the last substep to both its bodies. */
function noteLoad(link: Link): void {
  const contact = link.contact;
  const a = link.a;
  const b = link.b;
  a.tangles += <i32>(firstGapOf(contact) < -DEEP);
  const force = inner(quad(contact, NORMAL_FORCES), all(1));
  a.load += force;
  b.load += force;
  const pull = scale(withoutW(quad(contact, NORMAL)), force);
  a.stiffness -= inner(quad(contact, POINTS), pull);
  b.stiffness += inner(sub(quad(contact, POINTS), quad(contact, CENTRE_OFFSET)), pull);
}

/** `a` is dynamic. A kinematic body that moves keeps it awake. @noinline */
export function unite(world: World, a: Member, b: Member): void {
  if (b.isMoving) setCell(world.motion(a.slot), REST_TIME, 0);
  if (!b.isDynamic) {
    const velocity = vectorCells(world.motion(a.slot), VELOCITY);
    a.stir = max(a.stir, b.isMoving ? speedPast(world, b, velocity) : size(velocity));
    a.isHeld = true;
    return;
  }
  const rootA = rootOf(a);
  const rootB = rootOf(b);
  rootA.parent = rootB.parent = changetype<Member>(min(changetype<usize>(rootA), changetype<usize>(rootB)));
}

function rootOf(member: Member): Member {
  let node = member;
  while (node.parent !== node) node = node.parent = node.parent.parent;
  return node;
}

export function gatherIslands(roster: Roster): void {
  for (let i: u32 = 0; i < roster.count; i++) {
    const member = roster.at(i);
    if (!member.isDynamic) continue;
    // A parent comes before its children.
    if (member.parent === member) {
      member.island = record<Island>();
      member.island.next = roster.islands;
      roster.islands = member.island;
    }
    const island = member.parent.island;
    member.island = island;
    member.nextInIsland = island.members;
    island.members = member;
    addToIsland(roster.world, island, member);
  }
}

/** Lists in DROWSY_TABLE the islands that have rested long enough, and the kinematic bodies that have stopped. */
export function listDrowsy(roster: Roster): void {
  const drowsy = roster.world.table(DROWSY_TABLE);
  for (let island = roster.islands; island; island = island.next) {
    if (island.isRestless) continue;
    for (let member = island.members; member; member = member.nextInIsland) drowsy.push(member.slot);
    drowsy.push(NONE);
  }
  for (let i: u32 = 0; i < roster.count; i++) {
    const member = roster.at(i);
    if (member.isDynamic || member.isMoving) continue;
    drowsy.push(member.slot);
    drowsy.push(NONE);
  }
}
