// A body that is struck within a step goes on into its neighbours, which its own velocity does not foretell. So it is
// given the shift with which it would keep clear of the striker, and is collided again.
// @compact
import { INVERSE_MASS } from '../../src/storage/body-layout';
import { BODY_A, BODY_B, CONTACT_MARGIN, NORMAL } from '../../src/storage/contact-layout';
import { CONTACT_TABLE, MOVING_TREE_TABLE } from '../../src/storage/memory-layout';
import { keepInTree, proxyOnce, SHOVED } from '../broad-phase/proxy';
import { add, all } from '../storage/lanes';
import { Vector, vectorIn } from '../storage/vector';
import { cell, World } from '../storage/world';
import { CONTACT_BYTES, Contact } from './contact';

/** A shorter shove ends within the contact margin. */
export const LEAST_SHOVE = CONTACT_MARGIN;
/** A body that is over this many times as heavy as the striker hardly moves. */
const STOLID = 4.0;
/** Each carries a shove at least one body farther along a row. */
const MOST_SWEEPS = 16;

/** Returns whether any body is shoved. */
export function foreseeShoves(world: World): bool {
  const contacts = world.table(CONTACT_TABLE);
  let sweeps = 0;
  for (let isNew = true; isNew && sweeps < MOST_SWEEPS; sweeps += <i32>isNew) {
    isNew = false;
    for (let i = 0; i < contacts.count; i++)
      if (shove(world, changetype<Contact>(contacts.address + i * CONTACT_BYTES))) isNew = true;
  }
  return sweeps > 0;
}

function shove(world: World, contact: Contact): bool {
  const a = contact.word(BODY_A);
  const b = contact.word(BODY_B);
  const normal = Vector.local().fromLanes(contact.quad(NORMAL));
  const ofA = proxyOnce(world, a).figure.shift.dot(normal);
  const ofB = -proxyOnce(world, b).figure.shift.dot(normal);
  if (ofA + ofB < LEAST_SHOVE) return false;
  const closing = ofA + ofB - max<f32>(contact.separation(), 0);
  if (closing < LEAST_SHOVE) return false;
  const struck = ofA > ofB ? b : a;
  normal.scaled(normal, ofA > ofB ? closing : -closing);
  // What is struck from above has the ground under it, or is falling too.
  const gravity = vectorIn(world, 0);
  const isDownward = 2 * normal.dot(gravity) > closing * gravity.length();
  const mobility = cell(world.properties(struck), INVERSE_MASS);
  if (isDownward || STOLID * mobility <= cell(world.properties(a ^ b ^ struck), INVERSE_MASS)) return false;
  const proxy = proxyOnce(world, struck);
  proxy.figure.shift.sum(proxy.figure.shift, normal, 1);
  proxy.low = add(proxy.low, f32x4.pmin(normal.lanes(), all(0)));
  proxy.high = add(proxy.high, f32x4.pmax(normal.lanes(), all(0)));
  proxy.hasMoved = SHOVED;
  keepInTree(world, struck, proxy, MOVING_TREE_TABLE, false);
  return true;
}
