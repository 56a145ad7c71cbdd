import type { BodyTable } from '../dynamics/body-table.js';
import { DYNAMIC, MASS, PROPERTY_STRIDE } from '../storage/body-layout.js';
import { Vector } from '../storage/vector.js';
import type { CharacterSettings } from './character-options.js';
import type { Move } from './move.js';
import { moveUntilTouch, slide, slideToGround } from './slide.js';
import { Touch } from './surroundings.js';

/** In metres: a ledge of just the step height is a step, whatever rounding did to it. */
export const STEP_TOLERANCE = 1e-3;

const below = /* @__PURE__ */ new Touch();
const probe = /* @__PURE__ */ new Vector();
const motion = /* @__PURE__ */ new Vector();
const landing = /* @__PURE__ */ new Vector();

/**
 * Whether a touch that is too steep to stand on is part of a step: there is ground at its foot, and ground no more than
 * the step height above that just beyond it. Stairs, bevels, logs and knife edges all pass; ramps and walls do not.
 * It needs no memory of how the character got there, so it holds going up, going down, at rest and on landing.
 */
export function isStep(move: Move, position: Vector, touch: Touch): boolean {
  const { capsule, stepTop: top } = move;
  const { radius, stepHeight, halfHeight } = capsule;
  const { normal, point } = touch;
  const feet = position.y - halfHeight - radius;
  if (normal.y < -1e-3 || point.y > feet + stepHeight + 0.5 * radius) return false;

  const across = Math.sqrt(normal.x * normal.x + normal.z * normal.z);
  probe.copy(position);
  if (!touch.onFace) {
    // Just clear of the edge. A slide would leave along its tangent, and miss a narrow tread.
    const clear = (radius * (1.001 - across)) / across;
    motion.x = clear * normal.x;
    motion.y = 0;
    motion.z = clear * normal.z;
    moveUntilTouch(move, probe, motion, below);
  }
  // Sliding down a face covers only the square of its sine, so this reaches a step's foot on any that is too steep.
  motion.x = motion.z = 0;
  motion.y = -(stepHeight + radius) / Math.max(0.25, capsule.slopeSine * capsule.slopeSine);
  if (!slideToGround(move, probe, motion, below)) return false;
  let level = below.normal.y === 1 && !below.onFace ? probe.y - halfHeight - radius : below.point.y;
  if (below.onFace) {
    level -=
      (below.normal.x * (point.x - below.point.x) + below.normal.z * (point.z - below.point.z)) /
      below.normal.y;
  }
  const highest = level + stepHeight + STEP_TOLERANCE;
  if (point.y > highest) return false;

  motion.y = Math.max(0, highest - feet) + STEP_TOLERANCE;
  moveUntilTouch(move, probe.copy(position), motion, top);
  // First to just where an edge would be walkable, as a narrow tread has no more room; then over the touch, and beyond.
  let offset = radius * across;
  for (let attempt = 0; attempt < 3; attempt++) {
    const next = attempt === 0 ? 0.85 * radius * capsule.slopeSine : (1 - attempt) * 0.5 * radius;
    motion.x = ((next - offset) * normal.x) / across;
    motion.y = 0;
    motion.z = ((next - offset) * normal.z) / across;
    offset = next;
    slide(move, probe, motion, top);
    motion.x = motion.z = 0;
    motion.y = position.y - probe.y - STEP_TOLERANCE;
    if (!moveUntilTouch(move, landing.copy(probe), motion, top) || top.point.y > highest) return false;
    if (top.normal.y >= capsule.slopeCosine) return top.point.y > point.y - 0.1 * radius;
  }
  return false;
}

/** Balls and light debris are kicked along rather than stepped on. */
export function bearsWeight(bodies: BodyTable, slot: number, settings: CharacterSettings): boolean {
  if (bodies.type(slot) !== DYNAMIC) return true;
  return (
    bodies.shapes[slot].kind !== 'sphere' &&
    bodies.properties.doubles[slot * PROPERTY_STRIDE + MASS] >= 0.03 * settings.mass
  );
}

/** Whether the edge that the capsule rests on has nothing beyond it that could be stepped down to. */
export function isBrink({ capsule, surroundings }: Move, edge: Touch): boolean {
  const { radius } = capsule;
  const { normal, point } = edge;
  const clear = (1.01 * radius) / Math.sqrt(normal.x * normal.x + normal.z * normal.z);
  probe.x = point.x + clear * normal.x;
  probe.y = point.y + capsule.halfHeight + radius + STEP_TOLERANCE;
  probe.z = point.z + clear * normal.z;
  motion.x = motion.z = 0;
  motion.y = -Math.max(capsule.stepHeight, radius * Math.max(1, capsule.slopeTangent)) - 3 * STEP_TOLERANCE;
  return !surroundings.sweep(probe, motion, below);
}
