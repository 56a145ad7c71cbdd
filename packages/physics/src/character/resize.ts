import { capsuleShape, sphereShape } from '../shapes/round.js';
import type { Shape } from '../shapes/shape.js';
import { Vector } from '../storage/vector.js';
import { remake } from '../world/bodies/remake.js';
import { Capsule, SKIN } from './capsule.js';
import type { CharacterSettings } from './character-options.js';
import type { CharacterState } from './character-state.js';
import { beginMove } from './move.js';
import { Touch } from './surroundings.js';

const overlap = /* @__PURE__ */ new Touch();
const centre = /* @__PURE__ */ new Vector();

export function shapeFor({ radius, halfHeight }: CharacterSettings): Shape {
  return halfHeight > 1e-6 ? capsuleShape(radius, halfHeight) : sphereShape(radius);
}

/** Gives a character the size in `next`, with its feet where they are. False, with nothing changed, if it does not fit. */
export function resize(character: CharacterState, next: CharacterSettings): boolean {
  const { settings, position, body } = character;
  const wider = next.radius - settings.radius;
  const taller = wider + next.halfHeight - settings.halfHeight;
  if (wider === 0 && taller === 0) return true;
  centre.copy(position).y += taller;
  if (body?.alive) {
    // A narrower capsule has squarer shoulders, so only a shorter one of the same radius is sure to fit.
    if ((wider !== 0 || taller > 0) && !findRoom(character, next, body.slot)) return false;
    remake(body.core, body.slot, shapeFor(next));
  }
  const rise = centre.y - position.y;
  character.settings = next;
  character.previous.y += rise;
  character.foothold.y -= rise;
  position.copy(centre);
  character.placeBody();
  return true;
}

/** On a slope, a wider foot needs `centre` a little higher. */
function findRoom(character: CharacterState, next: CharacterSettings, slot: number): boolean {
  const { core } = character.body as NonNullable<CharacterState['body']>;
  const { surroundings, capsule: last, position } = beginMove(core, slot, character);
  const capsule = new Capsule(next);
  const wider = Math.max(0, capsule.radius - last.radius);
  const highest = centre.y + wider / capsule.slopeCosine;
  surroundings.range = 2 * (Math.abs(centre.y - position.y) + wider / capsule.slopeCosine);
  surroundings.gather(slot, position);
  // What is pressed into it already does not stop it standing up.
  const slack =
    SKIN + (surroundings.deepestOverlap(position, overlap) ? Math.min(overlap.depth, 0.1 * last.radius) : 0);
  surroundings.capsule = capsule;
  let fits = false;
  for (let tries = 0; tries < 3 && !fits && centre.y <= highest; tries++) {
    fits = !surroundings.deepestOverlap(centre, overlap) || overlap.depth <= slack;
    if (!fits)
      centre.y += overlap.normal.y >= capsule.slopeCosine ? overlap.depth / overlap.normal.y : Infinity;
  }
  return fits;
}
