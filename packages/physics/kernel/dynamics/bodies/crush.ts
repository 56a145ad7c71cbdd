// A contact is only as stiff as its lighter body is heavy, so a great weight would sink right through a light crate.
// While a body is crushed, it is solved with more inertia. That is still slight beside the weight's, and its own weight
// stays as it was.
import { all, mul } from '../../storage/lanes';
import { Member } from '../islands/member';
import { weigh } from './mobility';
import { Row } from './row';

/** A body is crushed while its contacts' forces add up to this much for each of its kilograms, in N. */
const CRUSHED: f32 = 2000;
/** It then counts as only this many times lighter than the heaviest of its island. With less, a weight that lands would hop. */
const BORNE: f32 = 700;

/** A limb goes by the heaviest `mass` of its machine, whose own weight its joints and props bear. */
export function hardenIfCrushed(row: Row, member: Member, mass: f32): void {
  const share = (BORNE * mass) / member.island.heaviest;
  if (share >= 1 || member.load <= CRUSHED * member.mass) return;
  row.inverseMass = mul(row.inverseMass, all(share));
  row.acceleration = mul(row.acceleration, all(share));
  row.moments = mul(row.moments, all(share));
  weigh(row);
}
