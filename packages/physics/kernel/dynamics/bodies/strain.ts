// A body under a great load is solved with more inertia, for as long as the load lasts.
//
// A contact is only as stiff as its lighter body is heavy, so a great weight would sink right through a light crate. A
// crushed body gains mass, which is still slight beside the weight's. Its own weight stays as it was.
//
// A link that hangs by its contacts is pulled straight like a spring, as a limb is: see joints/limbs.ts. Contacts are
// found only once a step, so a light link would swing wider each time, until the chain parted.
import { SOLVING } from '../../../src/storage/body-layout';
import { all, sub } from '../../storage/lanes';
import { UNEVEN_TIER } from '../group';
import { Member } from '../islands/member';
import { scale, size, xOf, yOf } from '../quads';
import { weigh } from './mobility';
import { Row, rowAt } from './row';

/** A crushed body seems to have the mass to which its contacts' forces would give this acceleration, in m/s². */
const CRUSHING: f32 = 700;
/** But it stays this many times lighter than the heaviest of its island. */
export const BORNE: f32 = 100;
/**
 * A mass that followed each tremor of its load would feed that tremor. So it fades by only this factor in a step, while
 * it is at most LINGERING times what the load needs.
 */
const FADING: f32 = 1.03;
const LINGERING: f32 = 10;
/** No weight explains forces of this much for each kilogram that a body seems to have. */
const STALE: f32 = 5e4;
/** The least moment of inertia, over stiffness × step². */
const BRACING: f32 = 2;
/** In m/s. The forces on a body whose velocity changes by more in a step are those of a blow, and no load. */
const SAGGING: f32 = 0.5;
/** In a body's motion, in bytes. */
const LAST_GAIN = (SOLVING << 3) + 4;

/** Keeps a body's gain for the next step: as an inverse, which stays small, and negative if it may not grow. */
export function keepGain(motion: usize, member: Member, tier: i32): void {
  // In a lower tier, a blow takes steps to pass through a heap.
  const isCarriedOff = tier < UNEVEN_TIER && size(member.startVelocity) > 2 * SAGGING;
  store<f32>(motion, <f32>(isCarriedOff || joltOf(member) > 0 ? -1 : 1) / member.steadyGain, LAST_GAIN);
}

/** As a step begins. */
export function allowForLoad(row: Row, member: Member, motion: usize, dt: f32): void {
  const lastGain = <f32>1 / load<f32>(motion, LAST_GAIN);
  const lingering = min(abs(lastGain) * (CRUSHING / FADING) * member.mass, LINGERING * member.load);
  const gain = gainUnder(member, lastGain < 0 ? lingering : max(member.load, lingering));
  member.gain = member.steadyGain = 1;
  // The weight has been taken away, and its last forces would throw the body.
  if (member.load > STALE * gain * member.machineMass) row.warmth = 0;
  const least = (BRACING * member.stiffness * dt * dt) / gain;
  if (gain === 1 && least * xOf(row.moments) <= 1) return;
  // With more inertia, the same spin would have more energy.
  const excess = least * yOf(row.moments);
  if (excess > 1) row.spin = row.freeSpin = scale(row.spin, 1 / sqrt<f32>(excess));
  row.moments = f32x4.pmin(row.moments, all(1 / max<f32>(least, 1e-30)));
  member.steadyGain = gain;
  harden(member, gain);
}

/** How far its velocity has changed in this step, beyond SAGGING. @noinline */
export function joltOf(member: Member): f32 {
  return max<f32>(size(sub(rowAt(member.row).velocity, member.startVelocity)) - SAGGING, 0);
}

/** For a load in newtons. @noinline */
export function gainUnder(member: Member, load: f32): f32 {
  return max<f32>(
    min(load / (CRUSHING * member.mass), member.island.heaviest / (BORNE * member.machineMass)),
    1,
  );
}

/** Makes a body seem `gain` times as heavy as it is. @noinline */
export function harden(member: Member, gain: f32): void {
  const row = rowAt(member.row);
  const change = member.gain / gain;
  member.gain = gain;
  member.change = change;
  row.inverseMass = scale(row.inverseMass, change);
  row.acceleration = scale(row.acceleration, change);
  row.moments = scale(row.moments, change);
  weigh(row);
}
