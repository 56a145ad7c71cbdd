import { CHARACTER, DYNAMIC } from '../storage/body-layout.js';
import { Vector } from '../storage/vector.js';
import { SKIN } from './capsule.js';
import { aimAtCentre, strike, velocityAt } from './forces.js';
import { beginMove, type Move } from './move.js';
import { stateOf } from './shove.js';
import { moveUntilTouch, slide } from './slide.js';
import { Touch } from './surroundings.js';

/** In m/s: how quickly a character leaves an overlap that nothing is driving it into. */
export const RECOVERY_SPEED = 3;

/** In m/s: how much faster than a kinematic body it may drive what is behind it, to get clear of that body. */
const CATCHING_UP = 0.5;
const LONGEST_ROW = 16;

/** Up, to the four sides, and down, which counts as twice as far. */
const WAYS_OUT = /* @__PURE__ */ Float64Array.of(0, 1, 0, 1, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, -1, 0, -0.5, 0);
/** In radii, as is the stride. A capsule that is pinned deeper than this is buried. */
const PINNED = 0.4;
const ESCAPE_STRIDE = 0.25;
const ESCAPE_STRIDES = 40;

const overlap = /* @__PURE__ */ new Touch();
const touch = /* @__PURE__ */ new Touch();
const motion = /* @__PURE__ */ new Vector();
const probe = /* @__PURE__ */ new Vector();

/** Pushes the capsule out of what it overlaps. False if it is buried: pinned, or so deep that no surface tells the way out. */
export function recover(move: Move): boolean {
  const { core, character, position, capsule, surroundings } = move;
  const { normal } = overlap;
  move.liftSpeed = move.driveSpeed = 0;
  for (let pass = 0; pass < 4 && surroundings.deepestOverlap(position, overlap); pass++) {
    const isDeep = overlap.depth >= PINNED * capsule.radius;
    const velocity = velocityAt(core, overlap.slot, overlap.point);
    const approach = Math.max(0, velocity.dot(normal));
    const isGround = normal.y >= capsule.slopeCosine;
    const driven = isGround || core.bodies.type(overlap.slot) !== DYNAMIC ? 1.5 * approach * move.dt : 0;
    // On its way out through a mesh's face, that face would push it back in.
    if (overlap.depth >= (character.isBuried ? PINNED : 0.999) * capsule.radius + driven) return false;
    const distance = Math.min(overlap.depth, move.allowance + driven);
    move.allowance -= Math.max(0, distance - driven);
    if (distance <= 0) break;
    if (isGround) move.liftSpeed = Math.max(move.liftSpeed, velocity.y);
    // Ground lifts it straight up, or it would creep downhill.
    if (isGround) motion.set(0, distance / normal.y, 0);
    else motion.copy(normal).scale(distance);
    if (driven > 0 && !isGround) {
      move.driveSpeed = approach + CATCHING_UP;
      if (waitsForRoom(move)) break;
    }
    probe.copy(position);
    slide(move, position, motion, touch);
    const { x, y, z } = probe.subtract(position);
    if (isDeep && Math.abs(x) + Math.abs(y) + Math.abs(z) < 0.1 * distance) return false;
  }
  return true;
}

/** Drives along what is loose in the way of `motion`. Returns whether the character must wait for that to make room. */
function waitsForRoom(move: Move): boolean {
  const isBarred = moveUntilTouch(move, probe.copy(move.position), motion, touch);
  touch.normal.y = 0;
  if (!isBarred || move.core.bodies.type(touch.slot) !== DYNAMIC || !touch.normal.normalise()) return false;
  aimAtCentre(move, touch);
  motion.normalise();
  strike(
    move,
    touch,
    touch.normal,
    motion.scale(Math.min(move.driveSpeed, overlap.depth / move.dt)).subtract(move.character.carried),
  );
  move.position.copy(probe);
  return true;
}

/** Moves on the character that this one has been pushed into, and so on down the row. */
export function shunt(move: Move): void {
  const { core, position, surroundings } = move;
  surroundings.range = move.capsule.radius;
  for (let count = 0; count < LONGEST_ROW; count++) {
    surroundings.gather(move.slot, position);
    if (!surroundings.deepestOverlap(position, overlap)) return;
    const other = core.bodies.handles[overlap.slot];
    if (!other.character) return;
    beginMove(core, overlap.slot, stateOf(other));
    surroundings.gather(move.slot, position, CHARACTER);
    motion.copy(overlap.normal).scale(-overlap.depth - SKIN).y = 0;
    const waits = move.driveSpeed > 0 && waitsForRoom(move);
    if (!waits) slide(move, position, motion, touch);
    move.character.position.copy(position);
    move.character.placeBody();
    if (waits) return;
  }
}

/** Moves a buried capsule towards the nearest open space that it can reach without entering anything else. */
export function escapeBurial(move: Move): void {
  const { position, capsule, surroundings } = move;
  const stride = ESCAPE_STRIDE * capsule.radius;
  surroundings.range = stride * ESCAPE_STRIDES;
  surroundings.gather(move.slot, position);
  surroundings.ignoresOverlaps = true;
  let way = -1;
  for (let strides = 1; strides <= ESCAPE_STRIDES && way < 0; strides++) {
    for (let at = 0; at < WAYS_OUT.length && way < 0; at += 3) {
      motion.read(WAYS_OUT, at).scale(strides * stride);
      const isOpen =
        !surroundings.deepestOverlap(probe.copy(position).add(motion), overlap) || overlap.depth < SKIN;
      if (isOpen && !surroundings.sweep(position, motion, touch)) way = at;
    }
  }
  surroundings.ignoresOverlaps = false;
  motion.read(WAYS_OUT, Math.max(way, 0)).normalise();
  position.add(motion.scale(Math.min(RECOVERY_SPEED * move.dt, 0.5 * capsule.radius)));
}
