import type { CharacterLink, Occupant } from '../../dynamics/body-table.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import type { Shape } from '../../shapes/shape.js';
import { readNumbers } from '../../storage/checks.js';
import { asList, asNumbers, asRecord, asWhole, insist, LOADING } from '../../storage/untrusted.js';
import { flagExempt } from '../bodies/exemptions.js';
import type { Joint } from '../joints/joint.js';
import { checkCache } from './check-cache.js';
import { loadedHandles } from './handle-origin.js';
import { readBodies, writeBodies } from './saved-bodies.js';
import { readCache } from './saved-cache.js';
import { readJoints, writeJoints } from './saved-joints.js';
import { readEvents, readPairs, writeEvents, writePairs } from './saved-pairs.js';
import { restoreWorld, type SavedWorld, saveWorld } from './world-state.js';

export const MAX_GRAVITY = 1e6;

/** A world in the manual's terms, which every later solver can read. */
export function writeWorld(core: WorldCore): unknown {
  const { bodies, events } = core;
  // Those that step come first, in their order. The others are removed, but events may yet name them.
  const characters = new Set(bodies.characters);
  for (const body of bodies.handles) if (body?.character) characters.add(body);
  for (const { a, b } of events) for (const body of [a, b]) if (body.character) characters.add(body);
  return {
    gravity: core.gravity.slice(0, 3),
    bodies: writeBodies(core),
    characters: Array.from(characters, ({ id, character }) => ({ id, character })),
    joints: writeJoints(core),
    touching: writePairs(core, core.touches),
    ignoring: writePairs(core, core.exemptions),
    events: writeEvents(core),
  };
}

/** Replaces a world with a saved one, or throws and leaves it as it was. `empty` is a snapshot of a new world. */
export function readWorld(core: WorldCore, data: unknown, cache: unknown, empty: SavedWorld): void {
  const before = saveWorld(core);
  const occupants = new Map<number, Occupant>();
  const joints = new Map<number, Joint>();
  for (const occupant of core.bodies.properties.items)
    if (occupant) occupants.set(occupant.handle.id, occupant);
  for (const joint of core.joints.table.items) if (joint) joints.set(joint.id, joint as Joint);
  try {
    restoreWorld(core, empty);
    fill(core, asRecord('a world', data), cache, occupants, joints);
  } catch (error) {
    restoreWorld(core, before);
    throw error;
  }
}

function fill(
  core: WorldCore,
  saved: Record<string, unknown>,
  cache: unknown,
  formerBodies: ReadonlyMap<number, Occupant>,
  formerJoints: ReadonlyMap<number, Joint>,
): void {
  readNumbers(LOADING, 'gravity', saved.gravity as Float64Array, 3, MAX_GRAVITY, core.gravity);
  const characters = readCharacters(saved.characters);
  const { length } = asNumbers('bodies.id', asRecord('bodies', saved.bodies).id);
  const exact = cache === undefined ? null : readCache(core, cache, length);
  const bodies = readBodies(core, saved.bodies, {
    former: formerBodies,
    characters,
    exact: exact?.bodies ?? null,
  });
  const joints = readJoints(core, saved.joints, {
    former: formerJoints,
    bodies,
    exact: exact?.joints ?? null,
  });
  if (!exact) {
    readPairs(core.touches, saved.touching, bodies);
    readPairs(core.exemptions, saved.ignoring, bodies);
  }
  checkCache(core);
  for (const { slot } of bodies.values()) if (core.exemptions.first(slot) >= 0) flagExempt(core, slot);
  core.bodies.characters = [...characters.keys()]
    .flatMap((id) => bodies.get(id) ?? [])
    .filter((body) => body.alive);
  readEvents(core, saved.events, bodies, characters, joints, formerJoints);
  loadedHandles.set(core.owner, { core, bodies, joints });
}

function readCharacters(data: unknown): Map<number, CharacterLink> {
  return new Map(
    asList('characters', data).map((entry) => {
      const { id, character } = asRecord('a character', entry);
      // A save holds no functions, so only a real one has this method.
      insist(
        typeof (character as Partial<CharacterLink> | null)?.afterStep === 'function',
        'a character is missing',
      );
      return [asWhole("a character's body", id), character as CharacterLink];
    }),
  );
}

/** The shapes that a save refers to and does not store, as the nth of their kind. A few sizes cost less than a key. */
export function* partsOf({ bodies }: WorldCore): Iterable<readonly [string, object]> {
  const handles = bodies.handles.filter((body) => body?.alive).sort((a, b) => a.id - b.id);
  const shapes = new Set<Shape>(handles.map(({ slot }) => bodies.shapes[slot]));
  const counts: Record<string, number> = {};
  for (const shape of shapes) {
    const { kind, numbers, parts = [] } = shape.source;
    for (const part of parts) shapes.add(part);
    if (numbers.length <= 3) continue;
    counts[kind] = (counts[kind] ?? -1) + 1;
    yield [`${kind} ${counts[kind]}`, shape];
  }
}
