// A loose body's inertia is taken as fixed for a step. A top stands only by how that turns with it, so it is followed in
// every substep, as a limb is.
import { TWIRLING } from '../../storage/world';
import { Group } from '../group';
import { Member } from '../islands/member';
import { inner, xOf, zOf } from '../quads';
import { weigh } from './mobility';
import { ROW_BYTES, rowAt } from './row';
import { turnBodies } from './turning';

/** Its moments of inertia are within this ratio: a needle would swing away from its contacts. */
const STOUT: f32 = 4;
/** In a larger island it is only debris. */
const FEW_BODIES = 4;

export function noteTop(group: Group, member: Member, dt: f32): void {
  const row = rowAt(member.row);
  if (member.contactCount === 0 || member.isJoined || member.island.bodyCount > FEW_BODIES) return;
  const twist = (inner(row.spin, row.acceleration) * dt) / TWIRLING;
  const spread = xOf(row.moments) / zOf(row.moments);
  if (twist * twist > inner(row.acceleration, row.acceleration) && spread > 1 && spread < STOUT)
    member.isTop = group.hasTops = true;
}

/** Returns whether the contacts need weighing anew. */
export function followTops(group: Group): bool {
  for (let member = group.members; member && group.hasTops; member = member.next) {
    if (!member.isTop) continue;
    turnBodies(group, member.row, member.row + ROW_BYTES);
    weigh(rowAt(member.row));
  }
  return group.hasTops;
}
