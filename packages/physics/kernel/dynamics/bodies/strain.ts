// A body under a great load is solved with more inertia, for as long as the load lasts.
//
// A contact is only as stiff as its lighter body is heavy, so a great weight would sink right through a light crate. A
// crushed body gains mass, which is still slight beside the weight's. Its own weight stays as it was.
//
// A link that hangs by its contacts is pulled straight like a spring, as a limb is: see joints/limbs.ts. Contacts are
// found only once a step, so a light link would swing wider each time, until the chain parted.
import { all, min, mul } from '../../storage/lanes';
import { Member } from '../islands/member';
import { scale, xOf, yOf } from '../quads';
import { weigh } from './mobility';
import { Row } from './row';

/** A crushed body counts as only this many times lighter than the heaviest of its island. With less, a weight that lands would hop. */
const BORNE: f32 = 700;
/** A link is thin where it hangs, and must give less. */
const HUNG: f32 = 100;
/** A body is crushed while its contacts' forces would give that many times its mass this acceleration, in m/s². */
const CRUSHED: f32 = 3;
/** No weight explains forces of this much for each kilogram that a body seems to have. */
const STALE: f32 = 5e4;
/** The least moment of inertia, over stiffness × step². */
const BRACING: f32 = 2;

/** A limb goes by the heaviest `mass` of its machine, whose own weight its joints and props bear. */
export function allowForLoad(row: Row, member: Member, mass: f32, dt: f32): void {
  const ratio = member.stiffness > 0 ? HUNG : BORNE;
  let share = (ratio * mass) / member.island.heaviest;
  if (share > 1 || member.load <= CRUSHED * ratio * member.mass) share = 1;
  // The weight has been taken away, and its last forces would throw the body.
  if (share * member.load > STALE * mass) row.warmth = 0;
  const least = BRACING * member.stiffness * dt * dt;
  if (share === 1 && least * xOf(row.moments) <= 1) return;
  // With more inertia, the same spin would have more energy.
  const excess = least * share * yOf(row.moments);
  if (excess > 1) row.spin = row.freeSpin = scale(row.spin, 1 / sqrt<f32>(excess));
  row.inverseMass = scale(row.inverseMass, share);
  row.acceleration = scale(row.acceleration, share);
  row.moments = min(mul(row.moments, all(share)), all(1 / max<f32>(least, 1e-30)));
  weigh(row);
}
