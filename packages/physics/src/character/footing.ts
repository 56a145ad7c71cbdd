import { Vector } from '../collision/vector.js';
import { capsule } from './capsule.js';
import { mover } from './mover.js';
import { moveUntilTouch, slide, slideToGround } from './slide.js';
import { isBrink, isStep, STEP_TOLERANCE } from './steps.js';
import { Touch } from './surroundings.js';

/** What the functions below read. */
export const footing = {
  /** Where the walk began, and the height of the ground there. */
  start: new Vector(),
  level: 0.5,
  gravity: 0.5,
  /** How far to rise, or if negative to fall. */
  travel: 0.5,
};

/** Below a normal's y of this, a surface is a ceiling that ends a jump, not an overhang that deflects it. */
const CEILING = -0.7;

const probe = new Vector();
const rest = new Vector();
const motion = new Vector();
const touch = new Touch();

/** After a walk, puts the character back on the ground if that has dropped no more than a slope and a step can. */
export function followGround(): boolean {
  const { position, ground } = mover;
  const { start } = footing;
  const { normal } = ground;
  const x = position.x - start.x;
  const z = position.z - start.z;
  const drop = capsule.stepHeight + Math.sqrt(x * x + z * z) * capsule.slopeTangent + 2 * STEP_TOLERANCE;
  const lifted = Math.max(0, position.y - start.y);
  motion.x = motion.z = 0;
  motion.y = -lifted - drop;
  if (!moveUntilTouch(probe.copy(position), motion, ground)) return false;

  let stands = normal.y >= capsule.slopeCosine || isStep(probe, ground);
  if (!stands && slideToGround(rest.copy(probe), motion, ground)) {
    // It only brushed a wall on the way down, or is wedged.
    const aside = Math.abs(rest.x - probe.x) + Math.abs(rest.z - probe.z);
    stands = aside <= Math.abs(x) + Math.abs(z) + STEP_TOLERANCE;
    if (stands) probe.copy(rest);
  }
  if (stands && ground.point.y < footing.level - drop) stands = false;
  if (stands && !ground.onFace && normal.y < 0.9999) {
    // Running off an edge, it flies clear as soon as gravity could not hold it to the curve of its own foot.
    const outward = (x * normal.x + z * normal.z) / (mover.dt * Math.sqrt(1 - normal.y * normal.y));
    stands = outward <= Math.sqrt(1.5 * footing.gravity * capsule.radius) || !isBrink(ground);
  }
  if (stands) position.copy(probe);
  else position.y = Math.max(probe.y, position.y - lifted);
  return stands;
}

/** Falls by `footing.travel`. True if it lands. */
export function fall(): boolean {
  const { position, ground } = mover;
  motion.x = motion.z = 0;
  motion.y = footing.travel;
  if (!moveUntilTouch(position, motion, ground)) return false;
  if (ground.normal.y >= capsule.slopeCosine || isStep(position, ground)) return true;
  motion.y = Math.min(motion.y * (1 - ground.fraction), -1e-5);
  return slideToGround(position, motion, ground);
}

/** Rises by `footing.travel`. False if a ceiling ends the rise. */
export function ascend(): boolean {
  const { position } = mover;
  motion.x = motion.z = 0;
  motion.y = footing.travel;
  if (!moveUntilTouch(position, motion, touch)) return true;
  if (touch.normal.y < CEILING) return false;
  const height = position.y;
  motion.y *= 1 - touch.fraction;
  slide(position, motion, touch);
  return position.y - height >= 0.25 * motion.y;
}
