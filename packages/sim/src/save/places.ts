import type Pbf from 'pbf';
import { type Allowance, Cost } from './allowance.js';
import type { Atlas, Place, Segment } from './atlas.js';
import { alignElements, markOf } from './marks.js';
import { readCount, readLength, type ValueReader } from './value-reader.js';

/** A path in a save, and what the new world has there. */
export interface SavedPlace {
  readonly parent: SavedPlace | undefined;
  readonly segment: Segment;
  found: Place | undefined;
}

export function readPlaces(
  input: Pbf,
  values: ValueReader,
  atlas: Atlas,
  allowance: Allowance,
): SavedPlace[] {
  const places: SavedPlace[] = [];
  const marksOfLists = new Map<SavedPlace | undefined, Map<number, number>>();
  for (let left = readLength(input); left > 0; left--) {
    allowance.spend(Cost.Value);
    const number = readCount(input, places.length);
    const parent = number > 0 ? places[number - 1] : undefined;
    const segment = values.value(input);
    if (typeof segment === 'string' || (typeof segment === 'number' && segment >= 0)) {
      places.push({ parent, segment, found: undefined });
    } else if (typeof segment === 'number' && typeof parent?.segment === 'number') {
      const marks = marksOfLists.get(parent.parent) ?? new Map<number, number>();
      marksOfLists.set(parent.parent, marks.set(parent.segment, -1 - segment));
    } else throw new Error('a path in it is no path');
  }

  const movesInLists = new Map<SavedPlace | undefined, Map<Segment, number>>();
  const indices = new Map<object, Map<number, number[]>>();
  for (const place of places) {
    const { parent, segment } = place;
    if (parent && !parent.found) continue;
    place.found = atlas.step(parent?.found, movesInLists.get(parent)?.get(segment) ?? segment);
    const marks = marksOfLists.get(place);
    if (marks && place.found) movesInLists.set(place, findMoves(place.found, marks, atlas, indices));
  }
  return places;
}

/** `indices` keeps each list's elements by their marks, since a hostile file may name one list many times. */
function findMoves(
  list: Place,
  savedMarks: ReadonlyMap<number, number>,
  atlas: Atlas,
  indices: Map<object, Map<number, number[]>>,
): Map<number, number> {
  const markAt = (index: number): number | undefined => {
    const element = atlas.step(list, index);
    return element && markOf(element.value, atlas);
  };
  return alignElements(savedMarks, markAt, () => {
    let byMark = indices.get(list.value);
    if (byMark) return byMark;
    byMark = new Map();
    indices.set(list.value, byMark);
    const length = Array.isArray(list.value) ? list.value.length : 0;
    for (let index = 0; index < length; index++) {
      const mark = markAt(index);
      if (mark !== undefined && !byMark.get(mark)?.push(index)) byMark.set(mark, [index]);
    }
    return byMark;
  });
}

export function showPlace(place: SavedPlace | undefined): string {
  let path = '';
  for (let at = place; at && path.length < 200; at = at.parent) {
    path = (typeof at.segment === 'number' ? `[${at.segment}]` : at.segment.slice(0, 80)) + path;
  }
  return path.replace(/^\./, '') || 'the world';
}
