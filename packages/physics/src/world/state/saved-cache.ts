import type { WorldCore } from '../../dynamics/world-core.js';
import { NONE } from '../../storage/body-layout.js';
import { CONTACT_STRIDE } from '../../storage/contact-layout.js';
import { PAGE_ROWS } from '../../storage/memory-layout.js';
import type { PagedTable } from '../../storage/paged-table.js';
import { asInstance, asList, asRecord, asWhole, insist } from '../../storage/untrusted.js';
import { rowsInUse } from './check-cache.js';
import { usedRows } from './columns.js';
import { type BodyLoad, motionColumns } from './saved-bodies.js';
import { type JointLoad, jointColumns } from './saved-joints.js';
import { tablesOf } from './world-state.js';

// The cache of a save: whatever else the tables hold, as they hold it. Only this revision of the solver can read it.

const PART = 'a part of the cache';

/** The tables that a save keeps word for word. The others it makes again from the bodies and joints. */
function rawTables(core: WorldCore): PagedTable<unknown>[] {
  const { bodies, joints } = core;
  const remade: unknown[] = [bodies.properties, bodies.motion, bodies.commandTable, joints.table];
  return tablesOf(core).filter((table) => !remade.includes(table));
}

export function writeCache(core: WorldCore): unknown {
  const { bodies, contacts, joints } = core;
  const { properties } = bodies;
  const freeSlots = properties.firstFree.map((first) => {
    const slots: number[] = [];
    for (let slot = first; slot !== NONE; slot = properties.words[slot * properties.rowWords])
      slots.push(slot);
    return Int32Array.from(slots);
  });
  return {
    freeSlots,
    bodies: motionColumns.writeOthers(bodies.motion.doubles, usedRows(properties)),
    joints: jointColumns.writeOthers(joints.table.doubles, usedRows(joints.table)),
    awakeList: bodies.awake.words.subarray(0, bodies.awake.count),
    contacts: contacts.words.subarray(0, contacts.count * CONTACT_STRIDE),
    rawTables: rawTables(core).map((table) => ({
      content: table.words.subarray(0, table.rowCount * table.rowWords),
      freeLists: [...table.firstFree],
    })),
  };
}

/** Fills an emptied world's lists and raw tables. Nothing may use them before `checkCache` has passed them. */
export function readCache(
  core: WorldCore,
  cache: unknown,
  bodyCount: number,
): { bodies: BodyLoad['exact']; joints: JointLoad['exact'] } {
  const { bodies, contacts } = core;
  const saved = asRecord('the cache', cache);
  const tables = asList(PART, saved.rawTables);
  rawTables(core).forEach((table, i) => void readTable(table, tables[i]));

  const awake = asInstance(PART, saved.awakeList, Int32Array);
  for (const slot of awake) bodies.awake.push(slot);
  const words = asInstance(PART, saved.contacts, Int32Array);
  contacts.setCount(asWhole(PART, words.length / CONTACT_STRIDE));
  contacts.words.set(words);

  insist(saved.bodies !== undefined && saved.joints !== undefined, 'the cache is incomplete');
  return {
    bodies: { slots: readSlots(core, saved, bodyCount), others: saved.bodies },
    joints: { edges: rowsInUse(core.joints.graph.edges), others: saved.joints },
  };
}

function readTable(table: PagedTable<unknown>, data: unknown): void {
  const saved = asRecord(PART, data);
  const words = asInstance(PART, saved.content, Int32Array);
  const rowCount = PAGE_ROWS * asWhole(PART, words.length / (PAGE_ROWS * table.rowWords));
  table.extendTo(rowCount - 1);
  table.words.set(words);
  const firstFree = asList(PART, saved.freeLists);
  for (const list of [0, 1]) table.firstFree[list] = asWhole(PART, firstFree[list], NONE, rowCount - 1);
}

/** Frees the slots that were free, and returns the others. */
function readSlots({ bodies }: WorldCore, saved: Record<string, unknown>, bodyCount: number): Int32Array {
  const freeSlots = asList(PART, saved.freeSlots);
  const lists = [0, 1].map((list) => asInstance(PART, freeSlots[list], Int32Array));
  const slotCount = bodyCount + lists[0].length + lists[1].length;
  insist(slotCount % PAGE_ROWS === 0, 'the cache is incomplete');
  for (const table of [bodies.properties, bodies.motion, bodies.commandTable]) table.extendTo(slotCount - 1);
  for (const list of [0, 1] as const) {
    for (const slot of lists[list].slice().reverse())
      bodies.properties.release(asWhole(PART, slot, 0, slotCount - 1), list);
  }
  return rowsInUse(bodies.properties);
}
