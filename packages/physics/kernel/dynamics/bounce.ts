// The substeps stop an impact dead, and then it rebounds. Between bouncy bodies of like mass it does so in waves: what
// only passed the blow on gives that back, and rebounds in the next wave, as the balls of a Newton's cradle do. Other
// bodies take the blow together, since a light one would rattle between heavy ones without end.
//
// Each point leaves at a share of the speed at which it came. With friction, or with several points, that can add up
// to more energy than the impact took. So an island gets only as much of its bounce as it has energy for.
import { ANGULAR_VELOCITY, VELOCITY } from '../../src/storage/body-layout';
import { add, all, div, plus, sub } from '../storage/lanes';
import { World } from '../storage/world';
import { Row, rowAt } from './bodies/row';
import { findRebounds } from './contacts/rebounds';
import { BOUNCE, RELAX_AGAIN, sweep } from './contacts/solve';
import { Group } from './group';
import { settleImpact } from './impacts';
import { Island } from './islands/member';
import { isHeap } from './islands/tiers';
import { conjugate, innerOnce, rotateOnce, sizeOnce, vectorCells } from './quads';

/** Enough to cross any island that is not a heap. Later waves wait for the next step. */
const MOST_WAVES = 100;
/** The most sweeps for a wave, which each tier doubles. Those of a heap are enough for a box that lands flat to leave flat. */
const SWEEPS = 32;
const HEAP_SWEEPS = 6;
/** The greatest ratio of masses that are alike. A body with one contact is never too light for waves. */
const EVEN: f32 = 16;
/** A body that is slower than this, in m/s, is borne by something. */
const AT_REST: f32 = 0.01;
/** A heavy body's trembling must not take a light one's bounce: a lift in metres, and a share of its energy. */
const SLACK: f32 = 1e-4;
const ROUNDING: f32 = 1e-5;

/**
 * A kinematic body or a motor has any energy to give, and a jam would seem a blow. So the change of velocities in a
 * bounce has at most this many times the energy that they had, and would have at the speed of the blow.
 */
const OVERTHROW: f32 = 4;

/** For `Row.fall`. */
export function fallOf(row: Row, island: Island): v128 {
  const isEven = island.heaviest <= EVEN * island.lightest && !isHeap(island);
  const isMoving = innerOnce(row.velocity, row.velocity) > AT_REST * AT_REST;
  return f32x4.replace_lane(isMoving ? row.acceleration : all(0), 3, <f32>isEven);
}

/** Follows the first `findRebounds`. */
export function bounce(world: World, group: Group): void {
  for (let member = group.members; member; member = member.next) {
    const row = rowAt(member.row);
    const motion = world.motion(member.slot);
    const work = member.mass * innerOnce(row.acceleration, row.shift) + innerOnce(row.torque, row.turn);
    // A limb's axes have turned since the step began.
    const startSpin = rotateOnce(row.rotation, vectorCells(motion, ANGULAR_VELOCITY));
    const start = energyOf(row, member.mass, vectorCells(motion, VELOCITY), startSpin);
    const stopped = energyOf(row, member.mass, row.velocity, row.spin);
    const lost = start + work - stopped;
    // What a heavy body gains as it rises from a sag must not count against a light one's bounce.
    const isHeavy = member.mass > EVEN * member.island.leastMass;
    const slack = isHeavy ? SLACK * member.mass * sizeOnce(row.acceleration) - min<f32>(lost, 0) : 0;
    member.island.lost += lost + slack + ROUNDING * stopped;
    member.island.regained -= stopped;
    member.island.brought += start + (member.mass * group.blowSpeed * group.blowSpeed) / 2;
    member.stoppedVelocity = row.velocity;
    member.stoppedSpin = row.spin;
  }
  sendWaves(group);
  for (let member = group.members; member; member = member.next) {
    const row = rowAt(member.row);
    // Velocities are half a substep old. That flatters a rising body, which must not keep the difference as it turns.
    const change = sub(row.velocity, vectorCells(world.motion(member.slot), VELOCITY));
    member.island.lost -= max<f32>((group.h / 2) * member.mass * innerOnce(row.acceleration, change), 0);
    member.island.regained += energyOf(row, member.mass, row.velocity, row.spin);
    member.island.thrown += energyOf(
      row,
      member.mass,
      sub(row.velocity, member.stoppedVelocity),
      sub(row.spin, member.stoppedSpin),
    );
  }
  for (let member = group.members; member; member = member.next) {
    const island = member.island;
    const spare = max<f32>(island.lost, 0);
    const most = sqrt<f32>((OVERTHROW * island.brought) / (island.thrown + <f32>1e-30));
    // Energy is convex, so this share of the bounce regains no more than this share of its energy.
    const share = island.regained > spare ? min(spare / island.regained, most) : most;
    if (share >= 1) continue;
    const kept = all(share);
    const row = rowAt(member.row);
    row.velocity = plus(member.stoppedVelocity, sub(row.velocity, member.stoppedVelocity), kept);
    row.spin = plus(member.stoppedSpin, sub(row.spin, member.stoppedSpin), kept);
  }
}

function sendWaves(group: Group): void {
  let wavesLeft = group.hasWaves ? MOST_WAVES : 1;
  do {
    group.patience = group.hasHeap ? HEAP_SWEEPS : SWEEPS << max(group.tier, 0);
    settleImpact(group, BOUNCE);
  } while (--wavesLeft > 0 && findRebounds(group, false));
  // Stops what is closing too slowly to rebound.
  if (wavesLeft > 0) sweep(group, RELAX_AGAIN);
}

/** A character's inverse moments are 0, and so is its spin. @noinline */
function energyOf(row: Row, mass: f32, velocity: v128, spin: v128): f32 {
  const own = rotateOnce(conjugate(row.axes), spin);
  return (mass * innerOnce(velocity, velocity) + innerOnce(own, div(own, add(row.moments, all(1e-30))))) / 2;
}
