import type { Occupant } from '../../dynamics/body-table.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { blocksOf } from '../../shapes/shape-state.js';
import type { SavedTable } from '../../storage/paged-table.js';
import type { NoteBlock } from '../../storage/protocol.js';
import { ownBytes, type SavedWorld, tablesOf } from './world-state.js';

type Chapter = SavedTable<unknown>['chapters'][number];
type Block = { readonly byteLength: number };

/** About what a live world takes beside its tables, mostly in views of them, and for each slot. Tables may yet grow. */
const WORLD_BYTES = 70_000;
const SLOT_BYTES = 400;
const BYTES_PER_PAGE = 150;

const chapterBlocks = /* @__PURE__ */ new WeakMap<Chapter, readonly Block[]>();

/** Notes all the memory that a snapshot keeps alive: itself, its pages, their shapes, and the live world. */
export function noteWorld(core: WorldCore, saved: SavedWorld, note: NoteBlock): void {
  const tables = tablesOf(core);
  let live = 0;
  for (const { words } of new Set([...core.home.tables, ...tables.map(({ storage }) => storage)]))
    live += words.byteLength;
  note(core, WORLD_BYTES + SLOT_BYTES * core.bodies.slotCount + live);
  note(saved, ownBytes(saved));
  saved.tables.forEach(({ chapters }, i) => {
    for (const chapter of chapters) {
      note(chapter, BYTES_PER_PAGE * chapter.length, blocksIn(chapter, tables[i] === core.bodies.properties));
    }
  });
}

function blocksIn(chapter: Chapter, hasShapes: boolean): readonly Block[] {
  const known = chapterBlocks.get(chapter);
  if (known) return known;
  const blocks = new Set<Block>();
  for (const { words, items = [] } of chapter) {
    blocks.add(words);
    if (!hasShapes) continue;
    for (const occupant of items as (Occupant | undefined)[]) {
      if (occupant) for (const block of blocksOf(occupant.shape)) blocks.add(block);
    }
  }
  const all = [...blocks];
  chapterBlocks.set(chapter, all);
  return all;
}
