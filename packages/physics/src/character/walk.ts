import { STATIC } from '../storage/body-layout.js';
import { Vector } from '../storage/vector.js';
import { pushAgainst } from './forces.js';
import type { Move } from './move.js';
import { MAX_PLANES, Planes } from './planes.js';
import { moveUntilTouch } from './slide.js';
import { bearsWeight, isStep } from './steps.js';
import { Touch } from './surroundings.js';

const walls = /* @__PURE__ */ new Planes();
const fixedWalls = /* @__PURE__ */ new Planes();
const touch = /* @__PURE__ */ new Touch();
const overhead = /* @__PURE__ */ new Touch();
const remaining = /* @__PURE__ */ new Vector();
const motion = /* @__PURE__ */ new Vector();
const wall = /* @__PURE__ */ new Vector();

/**
 * The level part of a move. Walkable ground lifts the capsule without turning or slowing it, a step lifts it if it is
 * on the ground, and all else is a wall, so that no push can win height on steep ground. So is `barred`, if given.
 */
export function walk(move: Move, barred: Touch | null): void {
  const { character } = move;
  walls.count = fixedWalls.count = 0;
  if (barred) {
    wall.copy(barred.normal).y = 0;
    wall.normalise();
    walls.add(wall);
    fixedWalls.add(wall);
  }
  advanceAlongWalls(move);
  // Against all walls at once: one after another, they would fling it back out of a corner.
  fixedWalls.clip(character.own);
}

function advanceAlongWalls(move: Move): void {
  const { core, character, capsule, position, dt } = move;
  const { own } = character;
  const onGround = character.ground !== null;
  const { normal } = touch;
  remaining.x = own.x * dt;
  remaining.z = own.z * dt;
  // The rise for each metre along x and z.
  let riseX = 0;
  let riseZ = 0;
  // A fast move meets more on its way.
  const stretches = Math.ceil((Math.abs(remaining.x) + Math.abs(remaining.z)) / capsule.radius);
  for (let touches = 0; touches < MAX_PLANES * stretches && walls.count < MAX_PLANES; touches++) {
    walls.clip(motion.copy(remaining));
    motion.y = riseX * motion.x + riseZ * motion.z;
    if (!moveUntilTouch(move, position, motion, touch)) return;
    remaining.x *= 1 - touch.fraction;
    remaining.z *= 1 - touch.fraction;
    motion.x *= 1 - touch.fraction;
    motion.z *= 1 - touch.fraction;

    if (normal.y >= capsule.slopeCosine) {
      riseX = -normal.x / normal.y;
      riseZ = -normal.z / normal.y;
    } else if (
      onGround &&
      bearsWeight(core.bodies, touch.slot, character.settings) &&
      isStep(move, position, touch) &&
      rise(move)
    ) {
      riseX = riseZ = 0;
    } else {
      // As the motion follows the ground, a ceiling or a slope bars the level direction in which it closes in.
      wall.x = normal.x + normal.y * riseX;
      wall.z = normal.z + normal.y * riseZ;
      if (!wall.normalise()) return;
      walls.add(wall);
      pushAgainst(move, touch, wall);
      if (core.bodies.type(touch.slot) === STATIC) fixedWalls.add(wall);
    }
  }
}

/** Lifts the capsule just enough to finish its motion over a step, so that it fits under a low ceiling. */
function rise(move: Move): boolean {
  const { position, capsule } = move;
  const { normal } = touch;
  const { radius } = capsule;
  const across = Math.sqrt(normal.x * normal.x + normal.z * normal.z);
  const approach = -(motion.x * normal.x + motion.z * normal.z) / across;
  const offset = Math.max(0, radius * across - approach);
  const overEdge =
    move.stepTop.point.y + Math.sqrt(radius * radius - offset * offset) + capsule.halfHeight - position.y;
  const alongTangent = (approach * across) / Math.max(normal.y, 1e-9);
  const start = position.y;
  motion.x = motion.z = 0;
  motion.y = Math.max(0, Math.min(overEdge, alongTangent)) + 1e-4;
  moveUntilTouch(move, position, motion, overhead);
  return position.y > start + 1e-5;
}
