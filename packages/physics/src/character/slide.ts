import { NONE } from '../storage/body-layout.js';
import { Vector } from '../storage/vector.js';
import type { Move } from './move.js';
import { MAX_PLANES, Planes } from './planes.js';
import { Touch } from './surroundings.js';

const planes = /* @__PURE__ */ new Planes();
/** The flattest side of a groove. */
const bearer = /* @__PURE__ */ new Touch();
const remaining = /* @__PURE__ */ new Vector();
const motion = /* @__PURE__ */ new Vector();

/** Moves as far along `motion` as is free. True if something stopped it, which `touch` then describes. */
export function moveUntilTouch(move: Move, position: Vector, motion: Vector, touch: Touch): boolean {
  const hit = move.surroundings.sweep(position, motion, touch);
  const fraction = hit ? touch.fraction : 1;
  position.x += fraction * motion.x;
  position.y += fraction * motion.y;
  position.z += fraction * motion.z;
  return hit;
}

/** Moves by `wanted`, along whatever is in the way. */
export function slide(move: Move, position: Vector, wanted: Vector, touch: Touch): void {
  planes.count = 0;
  motion.copy(remaining.copy(wanted));
  while (planes.count < MAX_PLANES && moveUntilTouch(move, position, motion, touch)) {
    const { normal } = touch;
    // An overhang would wedge it down into the ground that it rides, which sweeps then pass through.
    if (move.surroundings.ignored !== NONE && normal.y < 0) normal.set(normal.x, 0, normal.z).normalise();
    deflect(touch);
  }
}

/** Falls by `wanted`, down any steep ground. True if it comes to rest, on the `ground` that it then describes. */
export function slideToGround(move: Move, position: Vector, wanted: Vector, ground: Touch): boolean {
  const { capsule } = move;
  planes.count = 0;
  motion.copy(remaining.copy(wanted));
  bearer.normal.y = -Infinity;
  while (planes.count < MAX_PLANES) {
    if (!moveUntilTouch(move, position, motion, ground)) return false;
    if (ground.normal.y >= capsule.slopeCosine) return true;
    if (ground.normal.y > bearer.normal.y) bearer.copy(ground);
    deflect(ground);
    // Steep sides hold it up too, where the groove between them is level enough to walk along.
    if (planes.count > 1 && motion.y > remaining.y * capsule.slopeSine * capsule.slopeSine) break;
  }
  ground.copy(bearer);
  ground.normal.set(0, 1, 0);
  ground.onFace = false;
  return true;
}

function deflect({ normal, fraction }: Touch): void {
  planes.add(normal);
  planes.clip(motion.copy(remaining.scale(1 - fraction)));
}
