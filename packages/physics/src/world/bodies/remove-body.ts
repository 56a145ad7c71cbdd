import { disturbSurroundings } from '../../dynamics/sleep.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import {
  FLAGS,
  ISLAND_NEXT,
  MOTION_STRIDE,
  NEVER_AWAKE,
  NEXT_REMOVED,
  NONE,
  PROPERTY_STRIDE,
  REMOVED,
  SENSOR,
  STATIC,
  TYPE,
  WAS_STATIC,
} from '../../storage/body-layout.js';
import { type Body, checkBody } from './body.js';
import { setExempt } from './exemptions.js';
import { listens } from './settings.js';

/** Takes a body out at once. Its slot waits for the next step, which ends its contacts and touches all in one pass. */
export function removeBody(core: WorldCore, body: Body): void {
  checkBody(core, 'removeBody', 'body', body);
  const { bodies, joints, exemptions } = core;
  const { slot } = body;
  disturbSurroundings(core, slot);
  while (joints.graph.first(slot) >= 0) joints.remove(joints.graph.first(slot) >> 1);
  while (exemptions.first(slot) >= 0) setExempt(core, slot, exemptions.other(exemptions.first(slot)), false);
  markRemoved(core, slot);
  if (!body.character) return;
  bodies.characters = bodies.characters.filter((other) => other !== body);
  core.kept.characters.delete(body.character);
}

export function markRemoved(core: WorldCore, slot: number): void {
  const { bodies } = core;
  const flags = bodies.flags(slot);
  const properties = bodies.properties.doubles;
  if (bodies.type(slot) === STATIC) properties[slot * PROPERTY_STRIDE + FLAGS] |= WAS_STATIC;
  properties[slot * PROPERTY_STRIDE + TYPE] = REMOVED;
  properties[slot * PROPERTY_STRIDE + NEXT_REMOVED] = bodies.firstRemoved;
  bodies.properties.touch(slot);
  bodies.motion.doubles[slot * MOTION_STRIDE + ISLAND_NEXT] = NEVER_AWAKE;
  bodies.firstRemoved = slot;
  bodies.count--;
  if (flags & SENSOR) bodies.sensorCount--;
  bodies.listenerCount -= listens(flags);
  core.broadPhase.invalidate(slot);
}

/** Begins a step: takes removed bodies off the awake list, and drops the data of those that are gone. */
export function forgetRemoved({ bodies, kept: { data, departed } }: WorldCore): void {
  while (departed.length > 0) data.delete(departed.pop() as Body);
  if (bodies.firstRemoved === NONE) return;
  const { awake } = bodies;
  let kept = 0;
  for (let i = 0; i < awake.count; i++) {
    if (bodies.type(awake.words[i]) !== REMOVED) awake.words[kept++] = awake.words[i];
  }
  awake.count = kept;
}

/** Ends a step: frees the slots of removed bodies. */
export function releaseRemoved({ bodies, kept }: WorldCore): void {
  while (bodies.firstRemoved !== NONE) {
    const slot = bodies.firstRemoved;
    bodies.firstRemoved = bodies.properties.doubles[slot * PROPERTY_STRIDE + NEXT_REMOVED] | 0;
    if (kept.data.has(bodies.handles[slot])) kept.departed.push(bodies.handles[slot]);
    bodies.properties.release(slot, bodies.flags(slot) & WAS_STATIC ? 0 : 1);
    bodies.motion.clear(slot);
    bodies.commandTable.clear(slot);
    bodies.noteShape(slot);
  }
}
