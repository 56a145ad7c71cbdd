import { Digest } from '../state/digest.js';
import { isObject, Kind, kindOf } from '../state/kind.js';
import { protocolOf } from '../state/protocol.js';
import { newVisit, read } from '../state/walker.js';
import type { Atlas } from './atlas.js';
import { leafDigest } from './leaf-digest.js';

// A patch that adds to one of the builder's lists moves the later elements. A mark tells them apart, so that a saved
// element still gets its own arrow functions, and a saved reference its own constant. Files hold marks.

const MOST_SLOTS = 64;
const MARK_BITS = 0xffffff;

/** A digest of an object's own primitives as it was built; or, if it has none, of those one level down. */
export function markOf(value: object, atlas: Atlas, mayDescend = true): number {
  const born = atlas.bornAs(value);
  const kind = born?.kind ?? kindOf(value);
  if (kind === Kind.Leaf && protocolOf(value)) return Number.parseInt(leafDigest(value), 16) & MARK_BITS;
  if (kind > Kind.Packed) return 0;
  const { layout, held } = born ?? readNow(value, kind);
  let own: number | undefined;
  for (let slot = 0; slot < held.length && slot < MOST_SLOTS; slot++) {
    // A sum, as compilers differ on the order of a class's fields.
    if (!isObject(held[slot])) own = (own ?? 0) + digestOf(layout.keys[slot] ?? slot, held[slot]);
  }
  if (own !== undefined || !mayDescend) return (own ?? 0) & MARK_BITS;
  const children = held.slice(0, MOST_SLOTS) as object[];
  return children.reduce((sum: number, child) => sum + markOf(child, atlas, false), 0) & MARK_BITS;
}

function readNow(value: object, kind: Kind): { layout: { keys: readonly unknown[] }; held: unknown[] } {
  const visit = newVisit(value, kind);
  const held: unknown[] = [];
  read(visit, held, 0);
  return { layout: visit.layout, held };
}

function digestOf(key: unknown, value: unknown): number {
  const digest = new Digest();
  digest.primitive(key);
  digest.primitive(value);
  digest.mix(0);
  return digest.low;
}

/**
 * Finds where a list's saved elements are in the new world's. One whose mark is gone was changed or removed: it moves
 * as its neighbour did, unless another belongs there.
 *
 * @returns For each saved index the new one, or −1.
 */
export function alignElements(
  savedMarks: ReadonlyMap<number, number>,
  markAt: (index: number) => number | undefined,
  indicesByMark: () => ReadonlyMap<number, readonly number[]>,
): Map<number, number> {
  const moves = new Map<number, number>();
  for (const [index, mark] of savedMarks) if (markAt(index) === mark) moves.set(index, index);
  if (moves.size === savedMarks.size) return moves;

  const taken = new Set(moves.values());
  const tried = new Map<number, number>();
  const inOrder = [...savedMarks].sort(([a], [b]) => a - b);
  for (const [index, mark] of inOrder) {
    if (moves.has(index)) continue;
    const alike = indicesByMark().get(mark) ?? [];
    let next = tried.get(mark) ?? 0;
    while (taken.has(alike[next])) next++;
    tried.set(mark, next);
    if (next === alike.length) continue;
    moves.set(index, alike[next]);
    taken.add(alike[next]);
  }
  let shift = 0;
  for (const [index] of inOrder) {
    const found = moves.get(index);
    if (found !== undefined) shift = found - index;
    else moves.set(index, taken.has(index + shift) ? -1 : index + shift);
    taken.add(index + shift);
  }
  return moves;
}
