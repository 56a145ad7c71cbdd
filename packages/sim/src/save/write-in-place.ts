import type { Born } from '../state/birth.js';
import { Kind } from '../state/kind.js';
import { BARE, DENSE, examine, type Fields, type Key, sameKeys } from '../state/layout.js';
import { protocolOf, STATE } from '../state/protocol.js';
import { rebuildProperties, restoreContents, restoreElements } from '../state/restore.js';
import { newVisit } from '../state/walker.js';
import { defineField } from './value-reader.js';

/** One list of keys, which many objects of a save share. */
export class KeyList {
  #assignableOn: object | null | undefined;

  constructor(readonly keys: readonly Key[]) {
    const areKeys = keys.every(
      (key) => typeof key === 'string' || (typeof key === 'symbol' && key !== STATE),
    );
    if (!areKeys || new Set(keys).size < keys.length) throw new Error('an object in it has the wrong keys');
  }

  /** Whether plain assignment would meet no setter, which is much the quickest way to fill an object. */
  isAssignable(target: object): boolean {
    const prototype: object | null = Object.getPrototypeOf(target);
    if (prototype === this.#assignableOn) return true;
    if (prototype && this.keys.some((key) => key in prototype)) return false;
    this.#assignableOn = prototype;
    return true;
  }
}

/** What a save holds for one object: a value for each key, then its elements or entries. */
export interface Contents {
  /** `undefined` for a dense array. */
  readonly keyList: KeyList | undefined;
  readonly lostKeys: readonly unknown[];
  readonly values: unknown[];
}

export function checkContents(kind: Kind, { keyList, values }: Contents): void {
  if (!keyList && kind === Kind.Array) return;
  const rest = keyList ? values.length - keyList.keys.length : -1;
  const first = values[values.length - rest];
  const holds =
    kind === Kind.Map
      ? rest % 2 === 0
      : kind === Kind.Array || kind === Kind.Date
        ? rest === 1 && typeof first === 'number'
        : kind === Kind.Set || rest === (kind === Kind.RegExp ? 2 : 0);
  if (rest < 0 || !holds) throw new Error('an object in it has the wrong contents');
}

/** Fills an object that the loader has just made. */
export function fillNew(target: object, kind: Kind, { keyList, values }: Contents): void {
  if (!keyList) {
    for (let index = 0; index < values.length; index++) (target as unknown[])[index] = values[index];
    return;
  }
  const { keys } = keyList;
  for (let index = 0; index < keys.length; index++) defineField(target, keys[index], values[index]);
  fillRest(target, kind, values, keys.length);
}

export function holdsAlready({ layout, held }: Born, { keyList, values }: Contents): boolean {
  if (keyList ? layout.dense || !sameKeys(layout.keys, keyList.keys) : !layout.dense) return false;
  return held.length === values.length && held.every((value, index) => Object.is(value, values[index]));
}

/** Writes into an object that a builder or a codec made. Fields that the save has not heard of stay. */
export function fillExisting(target: object, kind: Kind, contents: Contents, born: Born | undefined): void {
  const { keyList, lostKeys, values } = contents;
  if (!keyList) {
    restoreElements(target as unknown[], DENSE, values, 0, values.length);
    return;
  }
  const fields = target as Fields;
  const protocol = kind === Kind.Packed ? protocolOf(target) : undefined;
  const present = (born && !protocol ? born.layout : examine(target, protocol)).keys;
  if (sameKeys(present, keyList.keys) && !(kind === Kind.Array && born?.layout.dense)) {
    present.forEach((key, index) => {
      if (!Object.is(fields[key], values[index])) fields[key] = values[index];
    });
  } else {
    const isField = new Set(present);
    const merged = new Map<Key, unknown>();
    keyList.keys.forEach((key, index) => {
      if (protocol?.covers?.includes(key as string)) return;
      // What is not state in the new world, such as a hidden field, is not the save's to set.
      const property = isField.has(key) ? undefined : Object.getOwnPropertyDescriptor(target, key);
      if (!property || (property.enumerable && (property.configurable || 'value' in property))) {
        merged.set(key, values[index]);
      }
    });
    for (const key of lostKeys) isField.delete(key as Key);
    if (kind !== Kind.Array) for (const key of isField) if (!merged.has(key)) merged.set(key, fields[key]);
    const layout = { ...BARE, keys: [...merged.keys()] };
    rebuildProperties(fields, layout, [...merged.values()], 0, protocol);
  }
  fillRest(target, kind, values, keyList.keys.length);
}

function fillRest(target: object, kind: Kind, values: unknown[], start: number): void {
  if (kind > Kind.Object && kind < Kind.Bytes)
    restoreContents(newVisit(target, kind), values, start, values.length);
}
