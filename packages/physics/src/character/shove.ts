import type { BodyHandle } from '../dynamics/body-table.js';
import { Vector } from '../storage/vector.js';
import type { CharacterState } from './character-state.js';
import type { Move } from './move.js';
import { Touch } from './surroundings.js';

const stride = /* @__PURE__ */ new Vector();
const touch = /* @__PURE__ */ new Touch();

/** Shoves a character that is within a stride. Were it to wait for a touch, the two would go in jerks. */
export function shoveAhead({ core, character, surroundings, position, dt }: Move): void {
  if (!surroundings.sweep(position, stride.copy(character.wanted).add(character.shove).scale(dt), touch))
    return;
  const body = core.bodies.handles[touch.slot];
  touch.normal.y = 0;
  if (body.character && body !== character.ground && touch.normal.normalise())
    shove(character, stateOf(body), touch.normal);
}

export function stateOf({ character }: BodyHandle): CharacterState {
  return (character as unknown as { readonly state: CharacterState }).state;
}

/**
 * Has `other`, whose level normal is `wall`, go in its next move at the mean by mass of the speeds that the two want.
 * A shove that `character` is getting itself passes on, so a queue moves as one.
 */
export function shove(character: CharacterState, other: CharacterState, wall: Vector): void {
  const { wanted, settings } = character;
  const own = -(wanted.x * wall.x + wanted.z * wall.z);
  const speed = own + Math.max(0, -(character.shove.x * wall.x + character.shove.z * wall.z));
  const theirs = -(other.wanted.x * wall.x + other.wanted.z * wall.z);
  const given = -(other.shove.x * wall.x + other.shove.z * wall.z);
  const more =
    ((speed - theirs) * settings.mass) / (settings.mass + other.settings.mass) - Math.max(0, given);
  if (more <= 0) return;
  other.shove.x -= more * wall.x;
  other.shove.z -= more * wall.z;
}
