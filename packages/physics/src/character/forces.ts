import { readCentre } from '../dynamics/inertia.js';
import { addForce, addImpulse, inverseMassAlong, pointVelocity } from '../dynamics/loads.js';
import type { WorldCore } from '../dynamics/world-core.js';
import {
  CHARACTER,
  DYNAMIC,
  MASS,
  MOTION_STRIDE,
  PROPERTY_STRIDE,
  RESTITUTION,
  ROTATION,
  SPECIAL_SURFACE,
  STATIC,
  SURFACE_VELOCITY,
} from '../storage/body-layout.js';
import { rotate } from '../storage/rotation.js';
import { Vector } from '../storage/vector.js';
import { FIRM_SPEED, LEAST_BLOW } from './character-state.js';
import type { Move } from './move.js';
import { shove, stateOf } from './shove.js';
import type { Touch } from './surroundings.js';

// The forces that a character has on bodies by its own doing. Those of bodies that strike it are in blows.ts.

/** A body bears at most this many times its own mass, or the solver could not hold it up. */
const MAX_MASS_RATIO = 10;
/** In m/s². A steady push that would accelerate a body more than this would press it into a wall behind it. */
const MAX_LEANING = 150;

const point = /* @__PURE__ */ new Float64Array(3);
const direction = /* @__PURE__ */ new Float64Array(3);
const numbers = /* @__PURE__ */ new Float64Array(3);
const velocity = /* @__PURE__ */ new Vector();
const way = /* @__PURE__ */ new Vector();

/** The velocity of a point of a body. The result is only lent. */
export function velocityAt(core: WorldCore, slot: number, at: Vector): Vector {
  if (core.bodies.type(slot) === STATIC) return velocity.set(0, 0, 0);
  at.write(point, 0);
  pointVelocity(core, slot, point, numbers);
  return velocity.read(numbers, 0);
}

/** The same of what is touched. A character's is more than its body has. */
function velocityOf(core: WorldCore, { slot, point }: Touch): Vector {
  if (!(core.bodies.flags(slot) & CHARACTER)) return velocityAt(core, slot, point);
  const { own, carried } = stateOf(core.bodies.handles[slot]);
  return velocity.copy(own).add(carried);
}

/** Adds to `out` how a conveyor's surface runs, along the level. */
export function addSurfaceVelocity({ bodies }: WorldCore, slot: number, out: Vector): void {
  if (!(bodies.flags(slot) & SPECIAL_SURFACE)) return;
  rotate(
    numbers,
    0,
    bodies.motion.doubles,
    slot * MOTION_STRIDE + ROTATION,
    bodies.properties.doubles,
    slot * PROPERTY_STRIDE + SURFACE_VELOCITY,
  );
  out.x += numbers[0];
  out.z += numbers[2];
}

/** Puts a touch of a dynamic body at the height of its centre of mass, as one would push a crate so as not to tip it. */
export function aimAtCentre({ core, capsule, position }: Move, touch: Touch): void {
  const reach = capsule.halfHeight + capsule.radius;
  readCentre(core.bodies, touch.slot, numbers, 0);
  touch.point.y = Math.max(position.y - reach, Math.min(position.y + reach, numbers[1]));
}

/**
 * A character that flies or is knocked into a dynamic body or another character trades momentum with it. One that is
 * `driven` over its ground by a kinematic body loses none. Returns the impulse.
 */
export function strike(move: Move, touch: Touch, normal: Vector, driven?: Vector): number {
  const { core, character } = move;
  const { bodies } = core;
  const { slot } = touch;
  const other = bodies.handles[slot].character && stateOf(bodies.handles[slot]);
  if (!other && bodies.type(slot) !== DYNAMIC) return 0;
  way.copy(normal).negate().write(direction, 0);
  const receding = velocityOf(core, touch).subtract(character.carried).dot(way);
  const closing = (driven ?? character.own).dot(way) - receding;
  // What comes at it is a blow.
  if (closing <= 0 || (!other && receding < -LEAST_BLOW)) return 0;
  touch.point.write(point, 0);
  inverseMassAlong(core, slot, point, direction, numbers);
  const ownMobility = driven ? 0 : 1 / character.settings.mass;
  const mobility = other ? 1 / other.settings.mass : Math.max(numbers[0], 1e-12);
  const impulse =
    ((1 + bodies.properties.doubles[slot * PROPERTY_STRIDE + RESTITUTION]) * closing) /
    (ownMobility + mobility);
  way.scale(impulse).write(direction, 0);
  addImpulse(core, slot, direction, point);
  if (other) {
    other.stagger += impulse * mobility;
    other.own.add(way.scale(mobility));
  }
  character.own.add(way.copy(normal).scale(impulse * ownMobility));
  return impulse;
}

/** Leans on a wall whose level normal is `wall`. One that moves away holds the character back only to its own speed. */
export function pushAgainst(move: Move, touch: Touch, wall: Vector): void {
  const { core, character, dt } = move;
  const { bodies } = core;
  const { slot } = touch;
  const { own, carried, wanted } = character;
  const isDynamic = bodies.type(slot) === DYNAMIC;
  if (isDynamic) aimAtCentre(move, touch);
  const isThrown = character.stagger > FIRM_SPEED || (isDynamic && !character.ground);
  const struck = isThrown ? strike(move, touch, wall) : 0;
  if (bodies.flags(slot) & CHARACTER && character.settings.shoves)
    shove(character, stateOf(bodies.handles[slot]), wall);
  const { x, z } = velocityOf(core, touch);
  const receding = (carried.x - x) * wall.x + (carried.z - z) * wall.z;
  const speed = -(own.x * wall.x + own.z * wall.z);
  const { impulses } = character;
  let yielding = receding;
  // Its feet would push back on what it stands on, as hard as its hands.
  if (slot !== character.ground?.slot && impulses.begin(bodies.handles[slot].id)) {
    let impulse = character.settings.mass * Math.max(0, speed - receding);
    if (isDynamic) {
      // Just the force that brings the point up to the character's speed, so that nothing light is sent flying.
      const isLeaning = impulses.touchedBefore(bodies.handles[slot].id);
      // What flies at it is stopped or bounced by a blow, to which a push would only add.
      const isOncoming = !isLeaning && receding < -LEAST_BLOW;
      if (isOncoming) yielding = 0;
      const shortfall = Math.max(0, Math.max(speed, -(wanted.x * wall.x + wanted.z * wall.z)) - yielding);
      velocity.copy(wall).negate().write(direction, 0);
      inverseMassAlong(core, slot, point, direction, numbers);
      const inverseMass = Math.max(numbers[0], 1e-12);
      const force = Math.min(
        move.strength,
        Math.min(shortfall / dt, isLeaning ? MAX_LEANING : Infinity) / inverseMass,
      );
      move.strength -= force;
      impulse = force * dt;
      // It does not break its stride for what it knocks aside.
      if (!isLeaning) yielding += impulse * inverseMass;
      for (let i = 0; i < 3; i++) direction[i] *= force;
      if (!isOncoming) addForce(core, slot, direction, point, true);
    }
    impulses.cells[impulses.newest] = struck + impulse;
  }
  if (bodies.type(slot) === STATIC) return;
  const excess = Math.max(0, speed - Math.max(0, yielding));
  own.x += excess * wall.x;
  own.z += excess * wall.z;
}

/** Puts the character's weight, and the shock of a landing or a take-off, on `move.ground`. */
export function standOn(move: Move, wakes: boolean): void {
  const { core, character, ground, dt } = move;
  const { bodies } = core;
  const { slot } = ground;
  const { impulses, settings } = character;
  let force = settings.mass * (settings.gravity + move.footfallSpeed / dt);
  if (bodies.type(slot) === DYNAMIC) {
    ground.point.write(point, 0);
    direction[0] = direction[2] = 0;
    direction[1] = -1;
    inverseMassAlong(core, slot, point, direction, numbers);
    const mass = Math.min(
      settings.mass,
      MAX_MASS_RATIO * bodies.properties.doubles[slot * PROPERTY_STRIDE + MASS],
    );
    const share = mass / (1 + mass * numbers[0]);
    // One round of a contact solver in each step. The load settles on the character's weight where the body is held
    // up, and on nothing where it falls away.
    const gravity = Math.max(0, -core.gravity[1]);
    const needed = gravity + move.groundAcceleration - character.load / mass;
    const load = Math.max(0, Math.min(2 * mass * gravity, character.load + share * needed));
    const isSettling = Math.abs(load - character.load) > 0.01 * mass * gravity;
    character.load = load;
    force = load + (share * move.footfallSpeed) / dt;
    direction[1] = -force;
    addForce(core, slot, direction, point, wakes || isSettling);
  }
  if (impulses.begin(bodies.handles[slot].id)) impulses.cells[impulses.newest] = force * dt;
}
