// Writes manifolds into the records of src/storage/contact-layout.ts.
// @compact
import { FRICTION, RESTITUTION } from '../../src/storage/body-layout';
import {
  BODY_A,
  BODY_B,
  CENTRE_OFFSET,
  COLOUR_SHIFT,
  CONTACT_STRIDE,
  FRICTION_FORCE,
  MAX_POINTS,
  NO_COLOUR,
  NORMAL,
  NORMAL_FORCES,
  POINT_COUNT_MASK,
  POINT_WORDS,
  POINTS,
  POINTS_AND_COLOUR,
  SEPARATION,
} from '../../src/storage/contact-layout';
import { pairKey } from '../broad-phase/pairs';
import { Manifold } from '../geometry/manifold';
import { add, all, mul, quad, setQuad, sub } from '../storage/lanes';
import { Vector } from '../storage/vector';
import { cell } from '../storage/world';

export const CONTACT_BYTES: usize = CONTACT_STRIDE << 2;
/** Forces carry over to a new manifold only if its normal is within about 30° of the old one. */
const SAME_NORMAL = 0.87;

@unmanaged
export class Contact {
  word(field: i32): i32 {
    return load<i32>(changetype<usize>(this) + (field << 2));
  }

  setWord(field: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + (field << 2), value);
  }

  quad(field: i32): v128 {
    return quad(changetype<usize>(this), field);
  }

  setQuad(field: i32, value: v128): void {
    setQuad(changetype<usize>(this), field, value);
  }

  get key(): u64 {
    return pairKey(this.word(BODY_A), this.word(BODY_B));
  }

  get count(): i32 {
    return this.word(POINTS_AND_COLOUR) & POINT_COUNT_MASK;
  }

  /** @noinline */
  copy(other: Contact): void {
    for (let field = 0; field < CONTACT_STRIDE; field += 4) this.setQuad(field, other.quad(field));
  }

  /** Of its nearest point. It is negative if that is in. @noinline */
  separation(): f32 {
    let least = all(Infinity);
    for (let i = 0; i < this.count; i++) least = f32x4.pmin(least, this.quad(POINTS + i * POINT_WORDS));
    return f32x4.extract_lane(least, <u8>SEPARATION);
  }
}

export function blankContact(contact: Contact, a: i32, b: i32): void {
  for (let field = 0; field < CONTACT_STRIDE; field += 4) contact.setQuad(field, all(0));
  contact.setWord(BODY_A, a);
  contact.setWord(BODY_B, b);
  contact.setWord(POINTS_AND_COLOUR, NO_COLOUR << COLOUR_SHIFT);
}

/** Higher the more an old contact is like a manifold of the same pair. */
export function likeness(contact: Contact, manifold: Manifold, size: f64): f64 {
  const old = Vector.local();
  const alignment = old.fromLanes(contact.quad(NORMAL)).dot(manifold.normal);
  old.difference(old.fromLanes(contact.quad(POINTS)), manifold.point(0));
  return alignment - (0.05 * (abs(old.x) + abs(old.y) + abs(old.z))) / size;
}

/** Two contacts take a manifold's points in turns. Each then spans it, and can take over the forces of either. */
export function contactsOf(manifold: Manifold): i32 {
  return manifold.count > MAX_POINTS ? 2 : 1;
}

/** Replaces a contact's geometry with its part of a manifold, and hands each old point's force to the nearest. */
export function writeContact(
  contact: Contact,
  manifold: Manifold,
  part: i32,
  propertiesA: usize,
  propertiesB: usize,
): void {
  const stride = contactsOf(manifold);
  const count = (manifold.count - part + stride - 1) >> (stride - 1);
  const first = pointLanes(manifold, part);
  const second = pointLanes(manifold, part + stride);
  const third = pointLanes(manifold, part + 2 * stride);
  const fourth = pointLanes(manifold, part + 3 * stride);
  let forces = all(0);
  if (Vector.local().fromLanes(contact.quad(NORMAL)).dot(manifold.normal) <= SAME_NORMAL) {
    contact.setQuad(FRICTION_FORCE, all(0));
  } else {
    const low = f32x4.shuffle(first, second, 0, 4, 1, 5);
    const high = f32x4.shuffle(third, fourth, 0, 4, 1, 5);
    const x = f32x4.shuffle(low, high, 0, 1, 4, 5);
    const y = f32x4.shuffle(low, high, 2, 3, 6, 7);
    const z = f32x4.shuffle(
      f32x4.shuffle(first, second, 2, 6, 2, 6),
      f32x4.shuffle(third, fourth, 2, 6, 2, 6),
      0,
      1,
      4,
      5,
    );
    const lanes = i32x4(0, 1, 2, 3);
    const unused = v128.and(i32x4.ge_s(lanes, i32x4.splat(count)), i32x4.splat(0x7fffffff));
    for (let old = 0; old < contact.count; old++) {
      const at = changetype<usize>(contact) + ((POINTS + old * POINT_WORDS) << 2);
      const dx = sub(x, v128.load32_splat(at));
      const dy = sub(y, v128.load32_splat(at, 4));
      const dz = sub(z, v128.load32_splat(at, 8));
      // Squares order as integers do. With its lane in the last bits of each, no two are equal.
      const squared = v128.or(add(add(mul(dx, dx), mul(dy, dy)), mul(dz, dz)), unused);
      const keys = v128.or(v128.and(squared, i32x4.splat(0x7ffffffc)), lanes);
      let nearest = i32x4.min_s(keys, i32x4.shuffle(keys, keys, 2, 3, 0, 1));
      nearest = i32x4.min_s(nearest, i32x4.shuffle(nearest, nearest, 1, 0, 3, 2));
      const force = v128.load32_splat(changetype<usize>(contact) + ((NORMAL_FORCES + old) << 2));
      forces = add(forces, v128.and(force, i32x4.eq(keys, nearest)));
    }
  }
  const frictionA = manifold.frictionA < 0 ? cell(propertiesA, FRICTION) : manifold.frictionA;
  const frictionB = manifold.frictionB < 0 ? cell(propertiesB, FRICTION) : manifold.frictionB;
  const restitution = Math.max(cell(propertiesA, RESTITUTION), cell(propertiesB, RESTITUTION));
  contact.setWord(POINTS_AND_COLOUR, (contact.word(POINTS_AND_COLOUR) & ~POINT_COUNT_MASK) | count);
  contact.setQuad(NORMAL, f32x4.replace_lane(manifold.normal.lanes(), 3, <f32>sqrt(frictionA * frictionB)));
  contact.setQuad(CENTRE_OFFSET, f32x4.replace_lane(manifold.offset.lanes(), 3, <f32>restitution));
  contact.setQuad(NORMAL_FORCES, forces);
  contact.setQuad(POINTS, first);
  contact.setQuad(POINTS + POINT_WORDS, second);
  contact.setQuad(POINTS + 2 * POINT_WORDS, third);
  contact.setQuad(POINTS + 3 * POINT_WORDS, fourth);
}

/** All 0 for a point that is not used. */
function pointLanes(manifold: Manifold, index: i32): v128 {
  const point = manifold.point(index);
  const xy = f32x4.demote_f64x2_zero(f64x2(point.x, point.y));
  const rest = f32x4.demote_f64x2_zero(f64x2(point.z, point.at(SEPARATION)));
  return v128.and(f32x4.shuffle(xy, rest, 0, 1, 4, 5), i32x4.splat(-(<i32>(index < manifold.count))));
}
