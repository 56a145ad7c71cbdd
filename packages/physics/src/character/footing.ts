import { DYNAMIC } from '../storage/body-layout.js';
import { Vector } from '../storage/vector.js';
import { strike } from './forces.js';
import type { Move } from './move.js';
import { moveUntilTouch, slide, slideToGround } from './slide.js';
import { isBrink, isStep, STEP_TOLERANCE } from './steps.js';
import { Touch } from './surroundings.js';
import { walk } from './walk.js';

/** Below a normal's y of this, a surface is a ceiling that ends a jump, not an overhang that deflects it. */
const CEILING = -0.7;
/** Below this it is a wall that was brushed on the way down, not ground that was climbed. */
const LEANING_WALL = 0.1;

const FALLS = 0;
const STANDS = 1;
const TOO_STEEP = 2;
type Footing = typeof FALLS | typeof STANDS | typeof TOO_STEEP;

const start = /* @__PURE__ */ new Vector();
const steep = /* @__PURE__ */ new Touch();
const probe = /* @__PURE__ */ new Vector();
const rest = /* @__PURE__ */ new Vector();
const motion = /* @__PURE__ */ new Vector();
const touch = /* @__PURE__ */ new Touch();

/** Walks a character that is on the ground. False if that takes it off the ground. */
export function walkOnGround(move: Move): boolean {
  const { position } = move;
  start.copy(position);
  walk(move, null);
  let outcome = followGround(move);
  if (outcome === TOO_STEEP) {
    // Ground that was walkable where it began to climb has curved past the limit. It would slip, land and try again.
    position.copy(start);
    walk(move, steep);
    outcome = followGround(move);
  }
  if (outcome === TOO_STEEP) {
    position.copy(start);
    outcome = followGround(move);
  }
  return outcome === STANDS;
}

/** Puts the character back on the ground, if that has dropped no more than a slope and a step can. */
function followGround(move: Move): Footing {
  const { position, ground, capsule } = move;
  const { foothold, settings } = move.character;
  const { normal } = ground;
  const x = position.x - start.x;
  const z = position.z - start.z;
  const drop = capsule.stepHeight + Math.sqrt(x * x + z * z) * capsule.slopeTangent + 2 * STEP_TOLERANCE;
  const lifted = Math.max(0, position.y - start.y);
  motion.x = motion.z = 0;
  motion.y = -lifted - drop;
  if (!moveUntilTouch(move, probe.copy(position), motion, ground)) return FALLS;

  let stands = normal.y >= capsule.slopeCosine || isStep(move, probe, ground);
  if (!stands && probe.y > start.y + 1e-4 && x * normal.x + z * normal.z < 0 && normal.y > LEANING_WALL) {
    steep.copy(ground);
    return TOO_STEEP;
  }
  if (!stands && slideToGround(move, rest.copy(probe), motion, ground)) {
    // It only brushed a wall on the way down, or is wedged.
    const aside = Math.abs(rest.x - probe.x) + Math.abs(rest.z - probe.z);
    const onward = (rest.x - probe.x) * x + (rest.z - probe.z) * z;
    stands = aside <= Math.abs(x) + Math.abs(z) + STEP_TOLERANCE && onward <= 0.25 * (x * x + z * z) + 1e-6;
    if (stands) probe.copy(rest);
  }
  if (stands && ground.point.y < start.y + foothold.y - drop) stands = false;
  if (stands && !ground.onFace && normal.y < 0.9999) {
    // Running off an edge, it flies clear as soon as gravity could not hold it to the curve of its own foot.
    const outward = (x * normal.x + z * normal.z) / (move.dt * Math.sqrt(1 - normal.y * normal.y));
    stands = outward <= Math.sqrt(1.5 * settings.gravity * capsule.radius) || !isBrink(move, ground);
  }
  if (stands) position.copy(probe);
  else position.y = Math.max(probe.y, position.y - lifted);
  return stands ? STANDS : FALLS;
}

/** Falls by `move.travel`. True if it lands. */
export function fall(move: Move): boolean {
  const { position, ground, capsule } = move;
  motion.x = motion.z = 0;
  motion.y = move.travel;
  if (!moveUntilTouch(move, position, motion, ground)) return false;
  if (ground.normal.y >= capsule.slopeCosine || isStep(move, position, ground)) return true;
  motion.y = Math.min(motion.y * (1 - ground.fraction), -1e-5);
  return slideToGround(move, position, motion, ground);
}

/** Rises by `move.travel`. False if a ceiling ends the rise. A dynamic body overhead only slows it. */
export function ascend(move: Move): boolean {
  const { position } = move;
  motion.x = motion.z = 0;
  motion.y = move.travel;
  if (!moveUntilTouch(move, position, motion, touch)) return true;
  const isLoose = move.core.bodies.type(touch.slot) === DYNAMIC;
  if (isLoose) strike(move, touch, touch.normal);
  if (touch.normal.y < CEILING) return isLoose;
  const height = position.y;
  motion.y *= 1 - touch.fraction;
  slide(move, position, motion, touch);
  return position.y - height >= 0.25 * motion.y;
}
