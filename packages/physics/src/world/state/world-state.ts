import type { BodyHandle } from '../../dynamics/body-table.js';
import type { EventOf } from '../../dynamics/event-list.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { CONTACT_STRIDE } from '../../storage/contact-layout.js';
import type { PagedTable, PageListener, SavedTable } from '../../storage/paged-table.js';
import type { StateHasher } from '../../storage/protocol.js';

/** A world at one moment. @inner */
export interface SavedWorld {
  readonly tables: readonly SavedTable<unknown>[];
  readonly counters: readonly number[];
  readonly awake: Int32Array;
  readonly contacts: Int32Array;
  readonly characters: readonly BodyHandle[];
  readonly events: readonly EventOf<BodyHandle>[];
  /** What it does not share with earlier snapshots. */
  readonly byteLength: number;
}

/** About what a snapshot's small objects take, and each event in it. */
const OVERHEAD_BYTES = 700;
const EVENT_BYTES = 200;

export function tablesOf({
  bodies,
  contacts,
  joints,
  touches,
  exemptions,
}: WorldCore): PagedTable<unknown>[] {
  return [
    bodies.properties,
    bodies.motion,
    bodies.commandTable,
    contacts.ofSleepers,
    joints.table,
    joints.graph.edges,
    joints.graph.heads,
    touches.edges,
    touches.heads,
    exemptions.edges,
    exemptions.heads,
  ];
}

function countersOf({ gravity, bodies, joints }: WorldCore): number[] {
  const { count, idCount, sensorCount, listenerCount, firstRemoved } = bodies;
  return [
    count,
    idCount,
    sensorCount,
    listenerCount,
    firstRemoved,
    joints.count,
    joints.idCount,
    gravity[0],
    gravity[1],
    gravity[2],
  ];
}

/** What a snapshot takes beside its pages. */
export function ownBytes({
  awake,
  contacts,
  events,
}: Pick<SavedWorld, 'awake' | 'contacts' | 'events'>): number {
  return OVERHEAD_BYTES + awake.byteLength + contacts.byteLength + events.length * EVENT_BYTES;
}

export function saveWorld(core: WorldCore): SavedWorld {
  const { bodies } = core;
  const awake = bodies.awake.words.slice(0, bodies.awake.count);
  const contacts = core.contacts.words.slice(0, core.contacts.count * CONTACT_STRIDE);
  const events = core.events.save();
  let byteLength = ownBytes({ awake, contacts, events });
  const tables = tablesOf(core).map((table) => {
    const saved = table.save();
    byteLength += table.copiedBytes;
    table.copiedBytes = 0;
    return saved;
  });
  const { characters } = bodies;
  return {
    tables,
    counters: countersOf(core),
    awake,
    contacts,
    characters,
    events,
    byteLength,
  };
}

export function restoreWorld(core: WorldCore, saved: SavedWorld): void {
  const { bodies, broadPhase, contacts, joints, gravity } = core;
  const { counters } = saved;
  // Counters come back as floats. One stored as such changes its object's shape in V8, which then
  // throws away the compiled code of the whole step. Ids may outgrow `| 0`.
  bodies.count = counters[0] | 0;
  bodies.idCount = Math.floor(counters[1]);
  bodies.sensorCount = counters[2] | 0;
  bodies.listenerCount = counters[3] | 0;
  bodies.firstRemoved = counters[4] | 0;
  joints.count = counters[5] | 0;
  joints.idCount = Math.floor(counters[6]);
  for (let i = 0; i < 3; i++) gravity[i] = counters[7 + i];

  const propertiesListener: PageListener = {
    pageRestored(firstSlot: number): void {
      bodies.pageRestored(firstSlot);
      broadPhase.pageRestored(firstSlot);
    },
  };
  tablesOf(core).forEach((table, i) => {
    const listener =
      table === bodies.properties
        ? propertiesListener
        : table === bodies.motion
          ? broadPhase
          : table === joints.table
            ? joints
            : undefined;
    table.restore(saved.tables[i], listener);
  });
  bodies.characters = saved.characters;
  bodies.mayHaveStaticTouches = true;
  // Storage never shrinks, so what it once held still fits.
  bodies.awake.words.set(saved.awake);
  bodies.awake.count = saved.awake.length;
  contacts.setCount(saved.contacts.length / CONTACT_STRIDE);
  contacts.words.set(saved.contacts);
  core.events.restore(saved.events);
}

export function hashWorld(core: WorldCore, hasher: StateHasher): void {
  const { bodies, contacts, events } = core;
  for (const counter of countersOf(core)) hasher.number(counter);
  for (const table of tablesOf(core)) table.hash(hasher);
  hasher.array(bodies.awake.words, 0, bodies.awake.count);
  hasher.array(contacts.words, 0, contacts.count * CONTACT_STRIDE);
  for (let i = 0; i < events.count; i++) {
    const { type, a, b, impulse, point, normal } = events.at(i);
    hasher.string(type);
    hasher.array(Float64Array.of(a.id, b.id, impulse, ...point, ...normal));
  }
}
