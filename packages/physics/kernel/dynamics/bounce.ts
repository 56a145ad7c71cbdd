// Each point leaves an impact at a share of the speed at which it came. With friction, or with several points, that
// can add up to more energy than the impact took. So an island gets only as much of its bounce as it has energy for.
import { ANGULAR_VELOCITY, VELOCITY } from '../../src/storage/body-layout';
import { add, all, div, plus, sub } from '../storage/lanes';
import { World } from '../storage/world';
import { forgetContacts } from './bodies/integrate';
import { Row, rowAt } from './bodies/row';
import { BOUNCE, sweep } from './contacts/solve';
import { Group } from './group';
import { conjugate, inner, rotate, vectorCells } from './quads';

/** Enough for a box that lands flat to leave flat. */
const PASSES = 6;
/** A heavy body's trembling must not take a light one's bounce: a lift in metres, and a share of its energy. */
const SLACK: f32 = 1e-4;
const ROUNDING: f32 = 1e-5;

export function bounce(world: World, group: Group): void {
  forgetContacts(group);
  for (let i = 0; i < PASSES; i++) sweep(group, BOUNCE);
  for (let member = group.members; member; member = member.next) {
    const row = rowAt(member.row);
    const island = member.island;
    const motion = world.motion(member.slot);
    const work = member.mass * inner(row.acceleration, row.shift) + inner(row.torque, row.turn);
    const before = energyOf(row, member.mass, row.freeVelocity, row.freeSpin);
    const start = energyOf(
      row,
      member.mass,
      vectorCells(motion, VELOCITY),
      vectorCells(motion, ANGULAR_VELOCITY),
    );
    // What a heavy body gains as it rises from a sag must not count against a light one's bounce.
    island.lost += max<f32>(start + work - before, 0) + ROUNDING * before;
    island.regained += energyOf(row, member.mass, row.velocity, row.spin) - before;
  }
  for (let member = group.members; member; member = member.next) {
    const island = member.island;
    const spare = island.lost + SLACK * island.weight;
    if (island.regained <= spare) continue;
    // Energy is convex, so this share of the bounce regains no more than this share of its energy.
    const kept = all(spare / island.regained);
    const row = rowAt(member.row);
    row.velocity = plus(row.freeVelocity, sub(row.velocity, row.freeVelocity), kept);
    row.spin = plus(row.freeSpin, sub(row.spin, row.freeSpin), kept);
  }
}

/** A character's inverse moments are 0, and so is its spin. @noinline */
function energyOf(row: Row, mass: f32, velocity: v128, spin: v128): f32 {
  const own = rotate(conjugate(row.axes), spin);
  return (mass * inner(velocity, velocity) + inner(own, div(own, add(row.moments, all(1e-30))))) / 2;
}
