import { layersMeet } from '../../dynamics/contacts/filter.js';
import { readCentre } from '../../dynamics/inertia.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { BOX_STRIDE } from '../../geometry/broad-phase/tree-layout.js';
import { cast, castShapes } from '../../geometry/collision/cast-shapes.js';
import { collide } from '../../geometry/collision/collide.js';
import { contacts as found } from '../../geometry/collision/manifold.js';
import { shapesOverlap } from '../../geometry/collision/overlap.js';
import { Pose } from '../../geometry/collision/pose.js';
import {
  CHARACTER,
  DYNAMIC,
  MOTION_STRIDE,
  NEXT_REMOVED,
  NONE,
  PREVIOUS_POSE,
  PROPERTY_STRIDE,
  SENSOR,
  STATIC,
} from '../../storage/body-layout.js';
import {
  BODY_A,
  BODY_B,
  CONTACT_STRIDE,
  NORMAL,
  POINT_COUNT_MASK,
  POINT_WORDS,
  POINTS,
  POINTS_AND_COLOUR,
  SEPARATION,
  STEP_IMPULSE,
} from '../../storage/contact-layout.js';
import { listens } from '../bodies/settings.js';
import { measureFastSweep } from '../continuous.js';
import { REPORT_IMPULSE, REPORT_NORMAL, REPORT_POINT, TouchLog } from './touch-log.js';

/** Bodies begin to touch within the first distance, in metres, and end beyond the second, so that they do not flicker. */
const TOUCH_BEGIN = 0.002;
const TOUCH_END = 0.01;

/** Finds what touches what at the end of a step. Pairs of bodies at rest stay as they were, at no cost. */
export class TouchStage {
  private readonly log = new TouchLog();
  private readonly poseA = new Pose();
  private readonly poseB = new Pose();
  private readonly swept = new Float64Array(BOX_STRIDE);

  run(core: WorldCore): void {
    const { bodies, touches, broadPhase } = core;
    const { words: awake, count } = bodies.awake;
    core.events.clear();
    if (bodies.sensorCount + bodies.listenerCount + touches.edges.pageCount === 0) return;
    const properties = bodies.properties.data;
    for (
      let slot = bodies.firstRemoved;
      slot !== NONE;
      slot = properties[slot * PROPERTY_STRIDE + NEXT_REMOVED] | 0
    ) {
      while (touches.first(slot) >= 0) this.log.end(core, touches.first(slot) >> 1);
    }
    if (bodies.listenerCount > 0) for (let i = 0; i < core.contacts.count; i++) this.reportContact(core, i);
    if (bodies.sensorCount > 0 || (bodies.listenerCount > 0 && bodies.characters.length > 0)) {
      broadPhase.sync();
      for (let i = 0; i < count; i++) this.probe(core, awake[i]);
    }
    for (let i = 0; i < count; i++) this.endUnreported(core, awake[i]);
    this.log.flush(core);
  }

  private reportContact(core: WorldCore, contact: number): void {
    const { words, floats } = core.contacts;
    const at = contact * CONTACT_STRIDE;
    const a = words[at + BODY_A];
    const b = words[at + BODY_B];
    if (!listens(core.bodies.flags(a) | core.bodies.flags(b))) return;
    const end = at + POINTS + (words[at + POINTS_AND_COLOUR] & POINT_COUNT_MASK) * POINT_WORDS;
    let gap = Number.POSITIVE_INFINITY;
    for (let point = at + POINTS; point < end; point += POINT_WORDS)
      gap = Math.min(gap, floats[point + SEPARATION]);
    const isTouching =
      floats[at + STEP_IMPULSE] > 0 || gap < TOUCH_BEGIN || (gap < TOUCH_END && core.touches.find(a, b) >= 0);
    if (!isTouching) return;

    const { draft } = this.log;
    readCentre(core.bodies, a, draft, REPORT_POINT);
    draft[REPORT_IMPULSE] = floats[at + STEP_IMPULSE];
    for (let i = 0; i < 3; i++) {
      let sum = 0;
      let count = 0;
      for (let point = at + POINTS; point < end; point += POINT_WORDS) {
        if (floats[point + SEPARATION] > gap + TOUCH_BEGIN) continue;
        sum += floats[point + i];
        count++;
      }
      draft[REPORT_POINT + i] += sum / count;
      draft[REPORT_NORMAL + i] = floats[at + NORMAL + i];
    }
    this.log.report(core, a, b);
  }

  /** Tests the pairs that the solver never sees: those with a sensor or a character. */
  private probe(core: WorldCore, slot: number): void {
    const { bodies, broadPhase } = core;
    const motion = bodies.motion.data;
    const count = broadPhase.near(slot);
    for (let i = 0; i < count; i++) {
      const other = broadPhase.found[i];
      const flags = bodies.flags(slot) | bodies.flags(other);
      if (flags & SENSOR ? !this.senses(core, slot, other) : !(flags & CHARACTER && listens(flags))) continue;
      // Two awake bodies find each other twice.
      if (other < slot && bodies.type(other) !== STATIC && !bodies.isAsleep(other)) continue;
      this.poseA.read(motion, slot * MOTION_STRIDE);
      this.poseB.read(motion, other * MOTION_STRIDE);
      if (!(flags & SENSOR)) this.probeCharacter(core, slot, other);
      else if (shapesOverlap(bodies.shapes[slot], this.poseA, bodies.shapes[other], this.poseB)) {
        this.reportOverlap(core, slot, other);
      }
    }
    if (bodies.sensorCount > 0 && measureFastSweep(bodies, slot, this.swept)) this.probePath(core, slot);
  }

  /** A fast body may pass right through a sensor within one step. */
  private probePath(core: WorldCore, slot: number): void {
    const { bodies, broadPhase } = core;
    const { poseA, poseB } = this;
    const motion = bodies.motion.data;
    const count = broadPhase.overlap(this.swept);
    poseA.read(motion, slot * MOTION_STRIDE + PREVIOUS_POSE);
    for (let i = 0; i < count; i++) {
      const other = broadPhase.found[i];
      if (!this.senses(core, slot, other) || core.touches.find(slot, other) >= 0) continue;
      poseB.read(motion, other * MOTION_STRIDE + PREVIOUS_POSE);
      const { motion: way } = cast;
      way.read(motion, slot * MOTION_STRIDE);
      way.x -= poseA.x + motion[other * MOTION_STRIDE] - poseB.x;
      way.y -= poseA.y + motion[other * MOTION_STRIDE + 1] - poseB.y;
      way.z -= poseA.z + motion[other * MOTION_STRIDE + 2] - poseB.z;
      cast.fraction = 1;
      if (castShapes(bodies.shapes[slot], poseA, bodies.shapes[other], poseB))
        this.reportOverlap(core, slot, other);
    }
  }

  /** Whether one of two bodies is a sensor that reports the other. */
  private senses(core: WorldCore, a: number, b: number): boolean {
    const { bodies } = core;
    if (!((bodies.flags(a) ^ bodies.flags(b)) & SENSOR)) return false;
    return bodies.type(bodies.flags(a) & SENSOR ? b : a) !== STATIC && layersMeet(core, a, b);
  }

  private reportOverlap(core: WorldCore, a: number, b: number): void {
    this.log.draft.fill(0);
    this.log.report(core, a, b);
  }

  /** A character keeps a small gap from all that it touches. */
  private probeCharacter(core: WorldCore, a: number, b: number): void {
    const { bodies } = core;
    found.margin = TOUCH_END;
    if (!layersMeet(core, a, b) || collide(bodies.shapes[a], this.poseA, bodies.shapes[b], this.poseB) === 0)
      return;
    const { draft } = this.log;
    const manifold = found.manifolds[0];
    const first = bodies.handles[a];
    const second = bodies.handles[b];
    draft[REPORT_IMPULSE] =
      (first.character?.impulseAgainst(second) ?? 0) + (second.character?.impulseAgainst(first) ?? 0);
    for (let i = 0; i < 3; i++) draft[REPORT_POINT + i] = manifold.points[i];
    draft[REPORT_NORMAL] = manifold.normalX;
    draft[REPORT_NORMAL + 1] = manifold.normalY;
    draft[REPORT_NORMAL + 2] = manifold.normalZ;
    this.log.report(core, a, b);
  }

  private endUnreported(core: WorldCore, slot: number): void {
    const { bodies, touches } = core;
    for (let half = touches.first(slot); half >= 0; ) {
      const next = touches.next(half);
      const other = touches.other(half);
      const wasProbed = ((bodies.flags(slot) | bodies.flags(other)) & (SENSOR | CHARACTER)) !== 0;
      // A sleeper's contacts are put away, and so go unreported.
      const isPutAway = !wasProbed && bodies.type(other) === DYNAMIC && bodies.isAsleep(other);
      if (!isPutAway && !this.log.isReported(half >> 1)) this.log.end(core, half >> 1);
      half = next;
    }
  }
}
