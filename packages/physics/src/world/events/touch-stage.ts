import { readCentre } from '../../dynamics/inertia.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import {
  PASSED_THROUGH,
  QUERY_REACH,
  TOUCH_A,
  TOUCH_B,
  TOUCH_GAP,
  TOUCH_KIND,
  TOUCH_NORMAL,
  TOUCH_POINT,
  TOUCH_STRIDE,
} from '../../geometry/query-layout.js';
import {
  CHARACTER,
  DYNAMIC,
  NEXT_REMOVED,
  NONE,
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
  TOUCH_BEGIN,
  TOUCH_END,
} from '../../storage/contact-layout.js';
import { Call } from '../../storage/kernel.generated.js';
import { listens } from '../bodies/settings.js';
import { REPORT_IMPULSE, REPORT_NORMAL, REPORT_POINT, TouchLog } from './touch-log.js';

// When in a step the touches are probed.
const BEFORE = 0;
const IN_PASSING = 1;
const AFTER = 2;

/** Finds what touches what at the end of a step. Pairs of bodies at rest stay as they were, at no cost. */
export class TouchStage {
  readonly #log = new TouchLog();

  /** Before the bodies move, while what a character has just pushed is still at hand. */
  begin(core: WorldCore): void {
    if (core.bodies.listenerCount * core.bodies.characters.length > 0) this.#probe(core, BEFORE);
  }

  /** After each move. A slice's own way counts, since a body that bounces does not go straight through the step. */
  report(core: WorldCore, isSlice: boolean): void {
    if (core.bodies.listenerCount > 0)
      for (let i = 0; i < core.contacts.count; i++) this.#reportContact(core, i);
    if (isSlice) this.#probe(core, IN_PASSING);
  }

  /** After the last. */
  finish(core: WorldCore): void {
    const { bodies, touches } = core;
    if (bodies.sensorCount + bodies.listenerCount + touches.edges.pageCount === 0) return;
    const properties = bodies.properties.doubles;
    for (
      let slot = bodies.firstRemoved;
      slot !== NONE;
      slot = properties[slot * PROPERTY_STRIDE + NEXT_REMOVED] | 0
    ) {
      while (touches.first(slot) >= 0) this.#log.end(core, touches.first(slot) >> 1);
    }
    this.#probe(core, AFTER);
    const { words: awake, count } = bodies.awake;
    for (let i = 0; i < count; i++) this.#endUnreported(core, awake[i]);
    // `setType` may have left two static bodies touching, which nothing else would visit.
    for (let slot = 0; bodies.mayHaveStaticTouches && slot < touches.heads.rowCount; slot++)
      if (bodies.type(slot) === STATIC) this.#endUnreported(core, slot, true);
    bodies.mayHaveStaticTouches = false;
    this.#log.flush(core);
  }

  #reportContact(core: WorldCore, contact: number): void {
    const { words, floats } = core.contacts;
    const at = contact * CONTACT_STRIDE;
    const a = words[at + BODY_A];
    const b = words[at + BODY_B];
    if (!listens(core.bodies.flags(a) | core.bodies.flags(b))) return;
    const end = at + POINTS + (words[at + POINTS_AND_COLOUR] & POINT_COUNT_MASK) * POINT_WORDS;
    let gap = Infinity;
    for (let point = at + POINTS; point < end; point += POINT_WORDS)
      gap = Math.min(gap, floats[point + SEPARATION]);
    // A character may have walked on by the next step, so a blow that has only begun cannot wait for that.
    const impulse = floats[at + STEP_IMPULSE];
    const blow = Math.max(impulse, core.bodies.flags(b) & CHARACTER ? -impulse : 0);
    const isTouching = blow > 0 || gap < TOUCH_BEGIN || (gap < TOUCH_END && core.touches.find(a, b) >= 0);
    if (!isTouching) return;

    const { draft } = this.#log;
    readCentre(core.bodies, a, draft, REPORT_POINT);
    draft[REPORT_IMPULSE] = blow;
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
    this.#log.report(core, a, b);
  }

  /** Reports the pairs that the solver never sees: those with a sensor or a character. */
  #probe(core: WorldCore, when: number): void {
    const { bodies, broadPhase, home } = core;
    if (bodies.sensorCount + bodies.listenerCount * bodies.characters.length === 0) return;
    const { query, results } = broadPhase;
    const { draft } = this.#log;
    // A character keeps a small gap from all that it touches.
    query.doubles[QUERY_REACH] = TOUCH_END;
    const count = home.kernel.calls[Call.findTouches](
      broadPhase.enter(),
      query.address,
      bodies.sensorCount > 0 ? 1 : 0,
    );
    home.catchUp();
    const found = results.doubles;
    for (let at = 0; at < count * TOUCH_STRIDE; at += TOUCH_STRIDE) {
      const a = found[at + TOUCH_A] | 0;
      const b = found[at + TOUCH_B] | 0;
      const isPassing = when === IN_PASSING || found[at + TOUCH_KIND] === PASSED_THROUGH;
      draft[REPORT_IMPULSE] = 0;
      if (when === BEFORE) {
        const first = bodies.handles[a];
        const second = bodies.handles[b];
        draft[REPORT_IMPULSE] =
          (first.character?.impulseAgainst(second) ?? 0) + (second.character?.impulseAgainst(first) ?? 0);
        if (isPassing || draft[REPORT_IMPULSE] === 0) continue;
      } else if (core.touches.find(a, b) >= 0 ? isPassing : found[at + TOUCH_GAP] > TOUCH_BEGIN) continue;
      for (let i = 0; i < 3; i++) {
        draft[REPORT_POINT + i] = found[at + TOUCH_POINT + i];
        draft[REPORT_NORMAL + i] = found[at + TOUCH_NORMAL + i];
      }
      this.#log.report(core, a, b);
    }
  }

  #endUnreported(core: WorldCore, slot: number, onlyStatic = false): void {
    const { bodies, touches } = core;
    for (let half = touches.first(slot); half >= 0; ) {
      const next = touches.next(half);
      const other = touches.other(half);
      const wasProbed = ((bodies.flags(slot) | bodies.flags(other)) & (SENSOR | CHARACTER)) !== 0;
      // A sleeper's contacts are put away, and so go unreported.
      const isPutAway = !wasProbed && bodies.type(other) === DYNAMIC && bodies.isAsleep(other);
      const isKept = onlyStatic ? bodies.type(other) !== STATIC : isPutAway;
      if (!isKept && !this.#log.isReported(half >> 1)) this.#log.end(core, half >> 1);
      half = next;
    }
  }
}
