import { readCentre } from '../dynamics/inertia.js';
import { addForce, inverseMassAlong, pointVelocity } from '../dynamics/loads.js';
import type { WorldCore } from '../dynamics/world-core.js';
import { Vector } from '../geometry/collision/vector.js';
import { DYNAMIC, MASS, PROPERTY_STRIDE, STATIC } from '../storage/body-layout.js';
import { capsule } from './capsule.js';
import type { CharacterState } from './character-state.js';
import { mover } from './mover.js';
import type { Touch } from './surroundings.js';

// A character's capsule cannot be moved by the solver, so these are the only forces that it has on bodies.

/** A body bears at most this many times its own mass, or the solver could not hold it up. */
const MAX_MASS_RATIO = 10;
/** In m/s². A steady push that would accelerate a body more than this would press it into a wall behind it. */
const MAX_LEANING = 150;

const point = new Float64Array(3);
const direction = new Float64Array(3);
const numbers = new Float64Array(3);
const velocity = new Vector();

/** What `standOn` reads: the speed at which the character lands or takes off, and the ground's vertical acceleration. */
export const footfall = { speed: 0, acceleration: 0 };

/** The velocity of a point of a body. The result is only lent. */
export function velocityAt(core: WorldCore, slot: number, at: Vector): Vector {
  if (core.bodies.type(slot) === STATIC) return velocity.set(0, 0, 0);
  at.write(point, 0);
  pointVelocity(core, slot, point, numbers);
  return velocity.read(numbers, 0);
}

/** Leans on a wall whose level normal is `wall`. One that moves away holds the character back only to its own speed. */
export function pushAgainst(core: WorldCore, character: CharacterState, touch: Touch, wall: Vector): void {
  const { bodies } = core;
  const { slot } = touch;
  const { wanted, position, dt } = mover;
  const { own, carried } = character;
  const isDynamic = bodies.type(slot) === DYNAMIC;
  if (isDynamic) {
    // At the height of the centre of mass, as one would push a crate so as not to tip it.
    const reach = capsule.halfHeight + capsule.radius;
    readCentre(bodies, slot, numbers, 0);
    touch.point.y = Math.max(position.y - reach, Math.min(position.y + reach, numbers[1]));
  }
  const { x, z } = velocityAt(core, slot, touch.point);
  const receding = (carried.x - x) * wall.x + (carried.z - z) * wall.z;
  const speed = -(own.x * wall.x + own.z * wall.z);
  const { impulses } = character;
  let yielding = receding;
  // Its feet would push back on what it stands on, as hard as its hands.
  if (slot !== character.ground?.slot && impulses.begin(slot)) {
    let impulse = character.settings.mass * Math.max(0, speed - receding);
    if (isDynamic) {
      // Just the force that brings the point up to the character's speed, so that nothing light is sent flying.
      const isLeaning = impulses.touchedBefore(slot);
      const shortfall = Math.max(0, Math.max(speed, -(wanted.x * wall.x + wanted.z * wall.z)) - receding);
      velocity.copy(wall).negate().write(direction, 0);
      inverseMassAlong(core, slot, point, direction, numbers);
      const inverseMass = Math.max(numbers[0], 1e-12);
      const force = Math.min(
        mover.strength,
        Math.min(shortfall / dt, isLeaning ? MAX_LEANING : Infinity) / inverseMass,
      );
      mover.strength -= force;
      impulse = force * dt;
      // It does not break its stride for what it knocks aside.
      if (!isLeaning) yielding += impulse * inverseMass;
      for (let i = 0; i < 3; i++) direction[i] *= force;
      addForce(core, slot, direction, point, true);
    }
    impulses.values[impulses.count - 1] = impulse;
  }
  if (bodies.type(slot) === STATIC) return;
  const excess = Math.max(0, speed - Math.max(0, yielding));
  own.x += excess * wall.x;
  own.z += excess * wall.z;
}

/** Puts the character's weight, and the shock of a landing or a take-off, on `mover.ground`. */
export function standOn(core: WorldCore, character: CharacterState, wakes: boolean): void {
  const { bodies } = core;
  const { ground, dt } = mover;
  const { slot } = ground;
  const { impulses, settings } = character;
  let force = settings.mass * (settings.gravity + footfall.speed / dt);
  if (bodies.type(slot) === DYNAMIC) {
    ground.point.write(point, 0);
    direction[0] = direction[2] = 0;
    direction[1] = -1;
    inverseMassAlong(core, slot, point, direction, numbers);
    const mass = Math.min(
      settings.mass,
      MAX_MASS_RATIO * bodies.properties.data[slot * PROPERTY_STRIDE + MASS],
    );
    const share = mass / (1 + mass * numbers[0]);
    // One round of a contact solver in each step. The load settles on the character's weight where the body is held
    // up, and on nothing where it falls away.
    const gravity = Math.max(0, -core.gravity[1]);
    const needed = gravity + footfall.acceleration - character.load / mass;
    const load = Math.max(0, Math.min(2 * mass * gravity, character.load + share * needed));
    const isSettling = Math.abs(load - character.load) > 0.01 * mass * gravity;
    character.load = load;
    force = load + (share * footfall.speed) / dt;
    direction[1] = -force;
    addForce(core, slot, direction, point, wakes || isSettling);
  }
  if (impulses.begin(slot)) impulses.values[impulses.count - 1] = force * dt;
}
