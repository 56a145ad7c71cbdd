import { addImpulse, inverseMassAlong } from '../dynamics/loads.js';
import { DYNAMIC, PROPERTY_STRIDE, RESTITUTION } from '../storage/body-layout.js';
import { Vector } from '../storage/vector.js';
import { LEAST_BLOW } from './blows.js';
import { velocityOf } from './forces.js';
import type { Move } from './move.js';
import { stateOf } from './shove.js';
import type { Touch } from './surroundings.js';

const way = /* @__PURE__ */ new Vector();
const point = /* @__PURE__ */ new Float64Array(3);
const direction = /* @__PURE__ */ new Float64Array(3);
const numbers = /* @__PURE__ */ new Float64Array(3);

/**
 * A character that flies or is knocked into a dynamic body or another character trades momentum with it. One that is
 * `driven` at a velocity by a kinematic body loses none. Returns the impulse.
 */
export function strike(move: Move, touch: Touch, normal: Vector, driven?: Vector): number {
  const { core, character } = move;
  const { bodies } = core;
  const { slot } = touch;
  const other = bodies.handles[slot].character && stateOf(bodies.handles[slot]);
  if (!other && bodies.type(slot) !== DYNAMIC) return 0;
  way.copy(normal).negate().write(direction, 0);
  const receding = velocityOf(core, touch).dot(way);
  const closing = (driven ? driven.dot(way) : character.own.dot(way) + character.carried.dot(way)) - receding;
  // What comes at it is a blow.
  if (closing <= 0 || (!other && receding < -LEAST_BLOW)) return 0;
  touch.point.write(point, 0);
  inverseMassAlong(core, slot, point, direction, numbers);
  const ownMobility = driven ? 0 : 1 / character.settings.mass;
  const mobility = other ? 1 / other.settings.mass : Math.max(numbers[0], 1e-12);
  const impulse = ((1 + bodies.properties.doubles[slot * PROPERTY_STRIDE + RESTITUTION]) * closing) / (ownMobility + mobility);
  way.scale(impulse).write(direction, 0);
  addImpulse(core, slot, direction, point);
  if (other) {
    other.stagger += impulse * mobility;
    other.own.add(way.scale(mobility));
  }
  character.own.add(way.copy(normal).scale(impulse * ownMobility));
  return impulse;
}
