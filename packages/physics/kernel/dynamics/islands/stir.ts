// An island's stir is about the greatest speed at which its bodies, and what holds them, move past each other. A stack
// that rides on a lift has none.
import { ANGULAR_VELOCITY, TURNING_REACH, VELOCITY } from '../../../src/storage/body-layout';
import { Contact } from '../../narrow-phase/contact';
import { sub } from '../../storage/lanes';
import { cell, World } from '../../storage/world';
import { size, vectorCells } from '../quads';
import { Link, Member } from './member';

/** How fast a body's surface may move past something that has this velocity. @noinline */
export function speedPast(world: World, member: Member, velocity: v128): f32 {
  const motion = world.motion(member.slot);
  const reach = <f32>cell(world.properties(member.slot), TURNING_REACH);
  return (
    size(sub(vectorCells(motion, VELOCITY), velocity)) + size(vectorCells(motion, ANGULAR_VELOCITY)) * reach
  );
}

/** Whether nothing in its island could close a contact within a step. A coin in a stack has dozens of such contacts. */
export function isIdle(link: Link, dt: f32, gravity: f32): bool {
  return (
    link.isFar &&
    link.a.island.jointCount === 0 &&
    changetype<Contact>(link.contact).separation() > dt * (2 * link.a.island.stir + (gravity * dt) / 2)
  );
}
