import { restoreBytes, type SavedBytes } from './bytes.js';
import { Kind } from './kind.js';
import { BARE, DENSE, examine, type Fields, hasNoSymbols, isStillDense, type Layout } from './layout.js';
import { pathTo } from './path.js';
import type { StateProtocol } from './protocol.js';
import { RECORD_HEADER, type Records, type SavedGraph } from './save.js';
import { isStillBare, type Visit } from './walker.js';

type Refusal = [value: object, cause: unknown];

/**
 * Writes a saved graph back in place. Only what differs is written, so frozen objects are left alone.
 * An object that refuses is reported once all the others are restored.
 */
export function restoreGraph({ pages, roots }: SavedGraph): void {
  const refusals: Refusal[] = [];
  for (const page of pages) restorePage(page, refusals);
  for (const [value, cause] of refusals) {
    throw new TypeError(`restore: ${pathTo(value, roots)} cannot be put back as it was (${cause})`, {
      cause,
    });
  }
}

function restorePage(records: Records, refusals: Refusal[]): void {
  for (let header = 0; header < records.length; ) {
    const visit = records[header] as Visit;
    const layout = records[header + 1] as Layout;
    const end = records[header + 2] as number;
    const start = header + RECORD_HEADER;
    try {
      if (visit.kind === Kind.Packed) {
        visit.protocol?.restore?.(visit.value, records[end - 1]);
        if (layout !== BARE || !isStillBare(visit)) {
          rebuildProperties(visit.value as Fields, layout, records, start, visit.protocol);
        }
      } else if (layout.dense) restoreElements(visit.value as unknown[], layout, records, start, end);
      else {
        if (layout.simple ? !restoreSimple(visit.value as Fields, layout, records, start) : layout !== BARE) {
          rebuildProperties(visit.value as Fields, layout, records, start);
        }
        if (visit.kind !== Kind.Object) restoreContents(visit, records, start + layout.keys.length, end);
      }
      visit.layout = layout;
    } catch (cause) {
      refusals.push([visit.value, cause]);
    }
    header = end;
  }
}

/** Returns false if the object no longer has this layout. */
function restoreSimple(value: Fields, { keys, prototype }: Layout, records: Records, start: number): boolean {
  let count = 0;
  for (const key in value) {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: inside `for…in`, engines make this form free.
    if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (key !== keys[count]) return false;
    const saved = records[start + count++];
    if (!Object.is(value[key], saved)) value[key] = saved;
  }
  return count === keys.length && hasNoSymbols(value) && Object.getPrototypeOf(value) === prototype;
}

/** Keys can only be added at the end, so all those from the first that is out of place are laid anew. */
export function rebuildProperties(
  value: Fields,
  { keys, accessors, prototype }: Layout,
  records: Records,
  start: number,
  protocol?: StateProtocol,
): void {
  if (prototype !== undefined) Object.setPrototypeOf(value, prototype);
  for (const [key, accessor] of accessors) Object.defineProperty(value, key, accessor);
  const layout = examine(value, protocol);
  const present = layout.dense ? Object.keys(value).slice(0, value.length as number) : layout.keys;
  let inPlace = 0;
  while (inPlace < keys.length && keys[inPlace] === present[inPlace]) inPlace++;
  for (let index = present.length - 1; index >= inPlace; index--) delete value[present[index]];

  keys.forEach((key, index) => {
    const saved = records[start + index];
    if (index >= inPlace) {
      // Assignment could run an inherited setter, such as `__proto__`.
      Object.defineProperty(value, key, {
        value: saved,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    } else if (!Object.is(value[key], saved)) value[key] = saved;
  });
}

export function restoreElements(
  array: unknown[],
  layout: Layout,
  records: Records,
  start: number,
  end: number,
): void {
  if (layout !== DENSE || !isStillDense(array)) {
    rebuildProperties(array as unknown as Fields, layout, records, start);
    array.length = 0;
  }
  const length = end - start;
  if (array.length > length) array.length = length;
  for (let index = 0; index < length; index++) {
    const saved = records[start + index];
    if (index === array.length || !Object.is(array[index], saved)) array[index] = saved;
  }
}

export function restoreContents(visit: Visit, records: Records, start: number, end: number): void {
  const { value, kind } = visit;
  const first = records[start];
  if (kind === Kind.Map) {
    const { clear, set } = Map.prototype;
    clear.call(value);
    for (let slot = start; slot < end; slot += 2) set.call(value, records[slot], records[slot + 1]);
  } else if (kind === Kind.Set) {
    const { clear, add } = Set.prototype;
    clear.call(value);
    for (let slot = start; slot < end; slot++) add.call(value, records[slot]);
  } else if (kind === Kind.Date) {
    Date.prototype.setTime.call(value, first as number);
  } else if (kind === Kind.Bytes) {
    visit.bytes = first as SavedBytes;
    restoreBytes(value, visit.bytes);
  } else {
    const key = kind === Kind.Array ? 'length' : 'lastIndex';
    if ((value as Fields)[key] !== first) (value as Fields)[key] = first;
  }
}
