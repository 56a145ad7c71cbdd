import type Pbf from 'pbf';
import { type Allowance, Cost } from './allowance.js';
import { ERROR_TYPES, Flag, Form, Lineage } from './format.js';
import type { SavedPlace } from './places.js';
import { readCount, readLength, type ValueReader } from './value-reader.js';

/** How to make one object of a save, and how far that has come. */
export class Entry {
  lineage: number = Lineage.BuiltIn;
  /** A codec's name, a pattern's source or an error's message. */
  text = '';
  /** A leaf's or a constant's digest. */
  digest = '';
  flagsOfPattern = '';
  /** Offsets into the data, from 1. */
  origin = 0;
  data = 0;
  /** Of a view or an error. */
  type = 0;
  byteOffset = 0;
  byteLength = 0;
  /** A view's buffer, or 1 more than a resizable buffer's greatest length. */
  buffer = 0;

  value: object | undefined;
  isBeingMade = false;
  /** Whether `value` is the new world's own. */
  isBorn = false;
  /** Whether `value` must stay as it is, whatever the save holds. */
  isLeftAlone = false;
  isRead = false;
  cache: Uint8Array | undefined;
  cacheRevision = 0;
  /** What `save` gave, for a packed object with no codec. */
  saved: unknown;

  constructor(
    readonly form: Form,
    readonly flags: number,
    readonly place: SavedPlace | undefined,
    /** It stands for every plain object from mid-game of its form and lineage, and has no `value`. */
    readonly isShared = false,
  ) {}
}

export function readEntries(
  input: Pbf,
  values: ValueReader,
  places: readonly SavedPlace[],
  allowance: Allowance,
): Entry[] {
  const count = readLength(input);
  allowance.spend(count * Cost.Object);
  // An entry for each would outweigh the objects themselves, and collecting them would take longer than the load.
  const shared = new Map<number, Entry>();
  return Array.from({ length: count }, () => {
    const flags = readCount(input, 127);
    const form: Form = flags & Flag.Form;
    if (form > Form.Leaf) throw new Error('an object in it is of no known kind');
    const number = readCount(input, places.length);
    if (number === 0 && flags <= Form.Date) {
      const lineage = readCount(input, 0x7fffffff);
      const key = 8 * lineage + form;
      let entry = shared.get(key);
      if (!entry) {
        entry = new Entry(form, flags, undefined, true);
        entry.lineage = lineage;
        shared.set(key, entry);
      }
      return entry;
    }
    const entry = new Entry(form, flags, number > 0 ? places[number - 1] : undefined);
    if (form !== Form.Leaf) entry.lineage = readCount(input);
    if (flags & Flag.Constant) entry.digest = values.string(input);
    if (form === Form.RegExp) {
      entry.text = values.string(input);
      entry.flagsOfPattern = values.string(input);
    } else if (form === Form.Error) {
      entry.type = readCount(input, ERROR_TYPES.length - 1);
      entry.text = values.string(input);
    } else if (form === Form.Buffer) {
      entry.byteLength = readCount(input);
      entry.buffer = readCount(input);
    } else if (form === Form.View) {
      entry.type = readCount(input);
      entry.byteOffset = readCount(input);
      entry.byteLength = readCount(input);
      entry.buffer = readCount(input, count - 1);
    } else if (form >= Form.Packed) {
      entry.text = values.string(input);
      if (form === Form.Leaf && entry.place) entry.digest = values.string(input);
      entry.origin = readCount(input);
      if (form === Form.Packed) entry.data = readCount(input);
    }
    allowance.spend(entry.byteLength);
    return entry;
  });
}
