import { readCentre } from '../dynamics/inertia.js';
import { readAnchor } from '../dynamics/joints/anchors.js';
import type { WorldCore } from '../dynamics/world-core.js';
import {
  CHARACTER,
  DYNAMIC,
  KINEMATIC,
  MOTION_STRIDE,
  NONE,
  REMOVED,
  SENSOR,
} from '../storage/body-layout.js';
import { checkBoolean, checkOptions, refuse } from '../storage/checks.js';
import {
  BODY_A,
  BODY_B,
  CONTACT_STRIDE,
  NORMAL,
  POINT_COUNT_MASK,
  POINT_WORDS,
  POINTS,
  POINTS_AND_COLOUR,
} from '../storage/contact-layout.js';
import { withRoom } from '../storage/growth.js';
import { Vector } from '../storage/vector.js';
import { PhysicsWorld } from '../world/physics-world.js';
import { outlineOf, placePoints } from './outline.js';

/** What `DebugLines` draws. All of it by default. */
export interface DebugLinesOptions {
  /** Static bodies, of which a large mesh makes many lines. */
  staticBodies?: boolean;
  /** The contact points of awake bodies, each with its normal. */
  contacts?: boolean;
  /** A line from each jointed body's centre of mass to its anchor. */
  joints?: boolean;
}

const COLOURS = {
  static: [0.6, 0.6, 0.6],
  kinematic: [0.3, 0.6, 1],
  moving: [0.3, 1, 0.4],
  asleep: [0.15, 0.45, 0.25],
  sensor: [1, 0.85, 0.2],
  character: [1, 1, 1],
  contact: [1, 0.25, 0.2],
  joint: [1, 0.4, 1],
};
/** In metres. */
const NORMAL_LENGTH = 0.2;

const from = /* @__PURE__ */ new Vector();
const to = /* @__PURE__ */ new Vector();
const ends = /* @__PURE__ */ new Float64Array(6);
const numbers = /* @__PURE__ */ new Float64Array(3);

/**
 * A world as lines, in the form that `renderer.drawLines` takes. Static bodies are grey, kinematic ones blue, dynamic
 * ones green (dark while asleep), sensors yellow, characters white, contacts red and joints magenta.
 */
export class DebugLines {
  /** Six numbers a line: one end, then the other. It may be longer than `count` needs. */
  positions = new Float32Array(0);
  /** Six numbers a line: the sRGB colour of each end. */
  colors = new Float32Array(0);
  /** How many lines there are. */
  count = 0;

  readonly #shown: Required<DebugLinesOptions>;
  #colour = COLOURS.static;

  constructor(options: DebugLinesOptions = {}) {
    checkOptions('DebugLines', 'options', options, ['staticBodies', 'contacts', 'joints']);
    const { staticBodies = true, contacts = true, joints = true } = options;
    this.#shown = { staticBodies, contacts, joints };
    for (const [name, value] of Object.entries(this.#shown)) checkBoolean('DebugLines', name, value);
  }

  /** Replaces the lines with those of `physics` as it is now, and returns itself. The world is not changed. */
  update(physics: PhysicsWorld): this {
    if (!(physics instanceof PhysicsWorld)) refuse('DebugLines.update', 'physics', 'a PhysicsWorld', physics);
    this.count = 0;
    this.#addBodies(physics.core);
    if (this.#shown.contacts) this.#addContacts(physics.core);
    if (this.#shown.joints) this.#addJoints(physics.core);
    return this;
  }

  readonly #addLine = (start: Vector, end: Vector): void => {
    const at = 6 * this.count++;
    this.positions = withRoom(this.positions, at + 6);
    this.colors = withRoom(this.colors, at + 6);
    start.write(ends, 0);
    end.write(ends, 3);
    for (let i = 0; i < 6; i++) {
      this.positions[at + i] = ends[i];
      this.colors[at + i] = this.#colour[i % 3];
    }
  };

  #addBodies({ bodies }: WorldCore): void {
    for (let slot = 0; slot < bodies.slotCount; slot++) {
      const type = bodies.type(slot);
      if (type === REMOVED) continue;
      if (bodies.flags(slot) & SENSOR) this.#colour = COLOURS.sensor;
      else if (bodies.flags(slot) & CHARACTER) this.#colour = COLOURS.character;
      else if (type === DYNAMIC) this.#colour = bodies.isAsleep(slot) ? COLOURS.asleep : COLOURS.moving;
      else if (type === KINEMATIC) this.#colour = COLOURS.kinematic;
      else if (this.#shown.staticBodies) this.#colour = COLOURS.static;
      else continue;
      const lines = outlineOf(bodies.shapes[slot]);
      for (let at = 0; at < lines.length; at += 6) {
        for (let i = 0; i < 6; i++) ends[i] = lines[at + i];
        placePoints(ends, 0, 6, bodies.motion.doubles, slot * MOTION_STRIDE);
        this.#addLine(from.read(ends, 0), to.read(ends, 3));
      }
    }
  }

  #addContacts({ bodies, contacts }: WorldCore): void {
    const { words, floats } = contacts;
    this.#colour = COLOURS.contact;
    for (let at = 0; at < contacts.count * CONTACT_STRIDE; at += CONTACT_STRIDE) {
      // The contacts of a removed body last until the next step.
      if (bodies.type(words[at + BODY_A]) === REMOVED || bodies.type(words[at + BODY_B]) === REMOVED)
        continue;
      readCentre(bodies, words[at + BODY_A], numbers, 0);
      for (let point = 0; point < (words[at + POINTS_AND_COLOUR] & POINT_COUNT_MASK); point++) {
        for (let i = 0; i < 3; i++) ends[i] = numbers[i] + floats[at + POINTS + point * POINT_WORDS + i];
        from.read(ends, 0);
        to.x = from.x - NORMAL_LENGTH * floats[at + NORMAL];
        to.y = from.y - NORMAL_LENGTH * floats[at + NORMAL + 1];
        to.z = from.z - NORMAL_LENGTH * floats[at + NORMAL + 2];
        this.#addLine(from, to);
      }
    }
  }

  #addJoints(core: WorldCore): void {
    const { bodies, joints } = core;
    this.#colour = COLOURS.joint;
    for (let index = 0; index < joints.table.items.length; index++) {
      if (!joints.table.items[index]) continue;
      readCentre(bodies, joints.slotOfA(index), numbers, 0);
      from.read(numbers, 0);
      readAnchor(core, index, 0, numbers);
      this.#addLine(from, to.read(numbers, 0));
      readAnchor(core, index, 1, numbers);
      this.#addLine(to, from.read(numbers, 0));
      if (joints.slotOfB(index) === NONE) continue;
      readCentre(bodies, joints.slotOfB(index), numbers, 0);
      this.#addLine(from, to.read(numbers, 0));
    }
  }
}
