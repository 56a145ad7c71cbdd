import type { BodyTable, CharacterLink, Occupant } from '../../dynamics/body-table.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import type { Shape } from '../../shapes/shape.js';
import {
  ANGULAR_VELOCITY,
  COMMAND,
  COMMAND_STRIDE,
  DYNAMIC,
  FORCE,
  ID,
  KINEMATIC,
  LOADED,
  MASS,
  MOTION_STRIDE,
  NEXT_REMOVED,
  NONE,
  POSE_LENGTH,
  POSITION,
  PROPERTY_STRIDE,
  REMOVED,
  ROTATION,
  STATIC,
  TARGET,
  TARGET_REACHED,
  TARGET_SET,
  TORQUE,
  TYPE,
  VELOCITY,
  WAS_STATIC,
} from '../../storage/body-layout.js';
import {
  asInstance,
  asList,
  asNumbers,
  asRecord,
  asWhole,
  insist,
  insistOnRotation,
  LOADING,
} from '../../storage/untrusted.js';
import { allocateSlot, beginMotion, installBody } from '../bodies/add-body.js';
import { Body } from '../bodies/body.js';
import type { BodyOptions } from '../bodies/body-options.js';
import { draftProperties, optionsOf } from '../bodies/draft.js';
import { markRemoved } from '../bodies/remove-body.js';
import { Columns, usedRows } from './columns.js';

// Bodies in a save: for each its id, its pose, its velocities, and which set of `addBody`'s options makes it. Those that
// have been removed since the last step are there too, as the next one tells of their touches.

export const motionColumns = /* @__PURE__ */ new Columns(MOTION_STRIDE, {
  position: { at: POSITION, length: 3 },
  rotation: { at: ROTATION, length: 4 },
  velocity: { at: VELOCITY, length: 3 },
  angularVelocity: { at: ANGULAR_VELOCITY, length: 3 },
});

/** What a load knows beside the bodies' own data. @inner */
export interface BodyLoad {
  /** The world's occupants before the load, by id. Closures may hold their handles. */
  readonly former: ReadonlyMap<number, Occupant>;
  readonly characters: ReadonlyMap<number, CharacterLink>;
  /** From the cache: where each body goes, and the other cells of its motion. */
  readonly exact: { readonly slots: Int32Array; readonly others: unknown } | null;
}

export function writeBodies({ bodies }: WorldCore): unknown {
  const slots = usedRows(bodies.properties);
  const properties = bodies.properties.doubles;
  const id = new Float64Array(slots.length);
  const optionsIndex = new Uint32Array(slots.length);
  const options: BodyOptions[] = [];
  const commands: unknown[] = [];
  // The last body of each shape, whose options the next is likely to share.
  const models = new Map<Shape, number>();
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i];
    const row = slot * PROPERTY_STRIDE;
    const shape = bodies.shapes[slot];
    const model = i > 0 && bodies.shapes[slots[i - 1]] === shape ? i - 1 : models.get(shape);
    id[i] = properties[row + ID];
    if (model !== undefined && isAlike(bodies, slot, slots[model])) optionsIndex[i] = optionsIndex[model];
    else {
      const own = properties.subarray(row, row + PROPERTY_STRIDE);
      optionsIndex[i] = options.push(optionsOf(own, typeInLife(bodies, slot), shape)) - 1;
      models.set(shape, i);
    }
    if (bodies.commandTable.doubles[slot * COMMAND_STRIDE + COMMAND] !== 0)
      commands.push(writeCommand(bodies, slot));
  }
  const removed: number[] = [];
  for (
    let slot = bodies.firstRemoved;
    slot !== NONE;
    slot = properties[slot * PROPERTY_STRIDE + NEXT_REMOVED] | 0
  ) {
    removed.push(bodies.handles[slot].id);
  }
  const motion = motionColumns.write(bodies.motion.doubles, slots);
  return {
    nextId: bodies.idCount,
    id,
    options,
    optionsIndex,
    ...motion,
    commands,
    removed: removed.reverse(),
  };
}

function isAlike(bodies: BodyTable, a: number, b: number): boolean {
  const { words, rowWords } = bodies.properties;
  const offset = (b - a) * rowWords;
  let differences = 0;
  for (let at = a * rowWords + 2 * (ID + 1), end = (a + 1) * rowWords; at < end; at += 2)
    differences |= (words[at] ^ words[at + offset]) | (words[at + 1] ^ words[at + offset + 1]);
  return differences === 0;
}

function typeInLife(bodies: BodyTable, slot: number): number {
  if (bodies.type(slot) !== REMOVED) return bodies.type(slot);
  if (bodies.flags(slot) & WAS_STATIC) return STATIC;
  return bodies.properties.doubles[slot * PROPERTY_STRIDE + MASS] > 0 ? DYNAMIC : KINEMATIC;
}

function writeCommand(bodies: BodyTable, slot: number): unknown {
  const { id } = bodies.handles[slot];
  const row = bodies.commandTable.doubles.subarray(slot * COMMAND_STRIDE);
  if (row[COMMAND] === LOADED)
    return { id, force: row.slice(FORCE, FORCE + 3), torque: row.slice(TORQUE, TORQUE + 3) };
  return { id, target: row.slice(TARGET, TARGET + POSE_LENGTH), hasArrived: row[COMMAND] === TARGET_REACHED };
}

/** Fills an emptied world, and returns the handles by id. */
export function readBodies(
  core: WorldCore,
  data: unknown,
  { former, characters, exact }: BodyLoad,
): Map<number, Body> {
  const { bodies } = core;
  const saved = asRecord('bodies', data);
  const ids = asNumbers('bodies.id', saved.id);
  const optionsIndex = asInstance('bodies.optionsIndex', saved.optionsIndex, Uint32Array);
  const motion = motionColumns.read('bodies', saved, ids.length, exact?.others);
  const options = asList('bodies.options', saved.options) as BodyOptions[];
  insist(options.length <= ids.length, 'there are more options than bodies');
  insist(!exact || exact.slots.length === ids.length, 'the cache has other bodies');
  const drafts = new Float64Array(options.length * PROPERTY_STRIDE);
  const rows = options.map((own, i) => {
    const row = drafts.subarray(i * PROPERTY_STRIDE, (i + 1) * PROPERTY_STRIDE);
    asRecord("a body's options", own);
    draftProperties(LOADING, own, row);
    return row;
  });

  bodies.idCount = asWhole('bodies.nextId', saved.nextId);
  const handles = new Map<number, Body>();
  for (let i = 0; i < ids.length; i++) {
    const id = asWhole("a body's id", ids[i], 0, bodies.idCount - 1);
    const index = asWhole("a body's options", optionsIndex[i], 0, options.length - 1);
    const { shape } = options[index];
    const isStatic = rows[index][TYPE] === STATIC;
    const character = characters.get(id) ?? null;
    const ownMotion = motion.subarray(i * MOTION_STRIDE, (i + 1) * MOTION_STRIDE);
    insist(!handles.has(id), 'two bodies have one id');
    insist(!character || rows[index][TYPE] === KINEMATIC, "a character's body is not kinematic");
    insistOnRotation('a rotation', ownMotion, ROTATION);
    if (!exact) beginMotion(ownMotion, isStatic);
    const slot = exact ? exact.slots[i] : allocateSlot(core, isStatic);
    // A patched builder may have given the id to quite another body.
    const last = former.get(id);
    const isSame = last?.handle.character === character && (exact || last.shape.kind === shape.kind);
    const handle = isSame ? (last.handle as Body) : new Body(core, slot, id, character);
    installBody(core, slot, { handle, shape }, rows[index], ownMotion);
    if (!exact && !isStatic) bodies.awake.push(slot);
    handles.set(id, handle);
  }
  for (const command of asList('bodies.commandTable', saved.commands)) readCommand(bodies, handles, command);
  for (const id of asList('bodies.removed', saved.removed)) markRemoved(core, liveBody(handles, id).slot);
  return handles;
}

export function liveBody(handles: ReadonlyMap<unknown, Body>, id: unknown): Body {
  const body = handles.get(id);
  insist(body?.alive === true, `body ${Number(id)} is missing`);
  return body;
}

function readCommand(bodies: BodyTable, handles: ReadonlyMap<number, Body>, command: unknown): void {
  const { id, force, torque, target, hasArrived } = asRecord('a command', command);
  const { slot } = liveBody(handles, id);
  const row = bodies.commandTable.doubles.subarray(slot * COMMAND_STRIDE);
  insist(bodies.type(slot) === (target ? KINEMATIC : DYNAMIC), 'a command does not suit its body');
  if (target) {
    row.set(asNumbers('a target', target, POSE_LENGTH), TARGET);
    insistOnRotation('a target', row, TARGET + ROTATION);
    row[COMMAND] = hasArrived ? TARGET_REACHED : TARGET_SET;
  } else {
    row.set(asNumbers('a force', force, 3), FORCE);
    row.set(asNumbers('a torque', torque, 3), TORQUE);
    row[COMMAND] = LOADED;
  }
  bodies.commandTable.touch(slot);
}
