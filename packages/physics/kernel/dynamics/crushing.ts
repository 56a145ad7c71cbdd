// Hardens light bodies in the middle of a step, when a weight comes down on them: see bodies/strain.ts.
import { all, plus, sub, word } from '../storage/lanes';
import { rowAt } from './bodies/row';
import { gainUnder, harden, joltOf } from './bodies/strain';
import { pointCount, pointOf, rowOf } from './contacts/batch';
import { IMPULSE, LANE_BODY_A, SCHEDULE_BYTES } from './contacts/batch-layout';
import { reweighContacts } from './contacts/prepare';
import { Group } from './group';
import { reweighJoints } from './joints/solve';

/** A body is yielding while its contacts' forces would give the mass that it seems to have this acceleration, in m/s². */
const YIELDING: f32 = 1500;
/** It has then taken up only a part of the weight, and gets ready for this many times its load. */
const HEADROOM: f32 = 20;
/** After a blow, it gets ready for a load that would give the same impulse in this many seconds. */
const AFTERMATH: f32 = 0.05;
/**
 * A body that is only being pushed along must gain no mass, which would slow the pusher. So this many times the impulse
 * that has changed its own velocity is no load: after a blow, and in a substep.
 */
const PUSHED_BY_BLOW: f32 = 100;
const PUSHED: f32 = 30;
/** A blow jams a body whose contacts' impulses would change its speed by JAMMING × (its own change + STIRRED m/s). */
const JAMMING: f32 = 12;
const STIRRED: f32 = 2;
/** Each stage that fails to settle the blow makes such a body this many times as heavy. */
const HARDENING: f32 = 16;

/**
 * Between the stages of an impact. The mass that a body had gained in the last one has taken up momentum, which the body
 * gets back here to pass on.
 */
export function hardenForBlow(group: Group, isStuck: bool): void {
  sumLoads(group);
  for (let member = group.members; member; member = member.next) {
    const row = rowAt(member.row);
    const isJammed = isStuck && row.load > JAMMING * (joltOf(member) + STIRRED) * member.gain * member.mass;
    row.load = 0;
    const gain = isJammed
      ? min(HARDENING * member.gain, member.island.heaviest / member.machineMass)
      : member.gain;
    const owed = all((member.gain - member.steadyGain) / gain);
    const velocity = row.velocity;
    const spin = row.spin;
    row.velocity = plus(velocity, sub(velocity, member.stagedVelocity), owed);
    row.spin = plus(spin, sub(spin, member.stagedSpin), owed);
    member.stagedVelocity = velocity;
    member.stagedSpin = spin;
    harden(member, gain);
  }
  reweigh(group);
}

/** Gives each body the mass that its load needs after a blow, or else only those that yield. Returns whether any changed. @noinline */
export function followLoads(group: Group, isAfterBlow: bool): bool {
  sumLoads(group);
  let hasChanged = false;
  for (let member = group.members; member; member = member.next) {
    const row = rowAt(member.row);
    const borne = row.load - (isAfterBlow ? PUSHED_BY_BLOW : PUSHED) * joltOf(member) * member.mass;
    const gain = gainUnder(member, borne * (isAfterBlow ? 1 / AFTERMATH : HEADROOM / group.h));
    const yields = gain > member.gain && borne > YIELDING * group.h * member.gain * member.mass;
    row.load = 0;
    member.change = 1;
    if (!isAfterBlow && !yields) continue;
    member.steadyGain = gain;
    harden(member, gain);
    hasChanged = true;
  }
  if (hasChanged) reweigh(group);
  return hasChanged;
}

function reweigh(group: Group): void {
  reweighJoints(group);
  reweighContacts(group);
}

/** @noinline */
function sumLoads(group: Group): void {
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    const count = pointCount(batch);
    // Each point has eight rows: the four of A, and then those of B.
    for (let i = 0; i < 8 * count; i++) {
      const impulse = load<f32>(rowOf(pointOf(batch, i >> 3), IMPULSE) + ((i & 3) << 2));
      rowAt(word(lanes + LANE_BODY_A, i & 7)).load += impulse;
    }
    batch = pointOf(batch, count);
  }
}
