import type { SavedBytes } from './bytes.js';
import { builtInName, Kind, kindOf } from './kind.js';
import {
  BARE,
  DENSE,
  examine,
  type Fields,
  hasNoSymbols,
  isStillDense,
  type Layout,
  UNKNOWN,
} from './layout.js';
import { pathTo } from './path.js';
import { CONSTANTS, protocolOf, realm, STATE, type StateProtocol } from './protocol.js';

/** What a walker remembers of one object, from walk to walk. */
export interface Visit {
  readonly value: object;
  readonly kind: Kind;
  readonly protocol: StateProtocol | undefined;
  /** As of the last read. */
  layout: Layout;
  /** The last walk that reached the object. */
  walk: number;
  /** How many objects that walk reached first, leaves aside. */
  id: number;
  /** Its place in that walk's queue. */
  index: number;
  /** The last copy of its bytes, whose unchanged pages the next copy shares. */
  bytes: SavedBytes | undefined;
}

/** Objects that have left the graph are forgotten once they outnumber those in it by this many. */
const SPARE_VISITS = 256;

/**
 * Goes breadth first through an object graph, so depth costs no stack. A graph changes little between
 * walks, which spares most of the work: the next object is usually the one that came next last time, and
 * an object whose keys are as they were needs no look at its property descriptors.
 */
export class Walker {
  /** The objects in the order reached. Callers work through it while `reach` adds to it. */
  readonly queue: Visit[] = [];
  /** How much of the queue belongs to this walk. The rest is the last walk's, and predicts this one. */
  count = 0;
  #ids = 0;
  #walk = 0;
  // Not a WeakMap: collecting garbage would scatter the visits through memory in its hash order.
  #known = new Map<object, Visit>();
  #constantsMarked: number | undefined;
  #caller = '';
  #roots: readonly unknown[] = [];

  /** Starts a walk. The arguments serve error messages. */
  begin(caller: string, roots: readonly unknown[]): void {
    const marked = realm[CONSTANTS]?.marked;
    if (marked !== this.#constantsMarked) {
      this.#constantsMarked = marked;
      this.#known.clear();
      this.count = 0;
    }
    // Setting a length is slow even when it changes nothing.
    if (this.queue.length > this.count) this.queue.length = this.count;
    if (this.#known.size > 2 * this.count + SPARE_VISITS) {
      this.#known = new Map(this.queue.map((visit) => [visit.value, visit]));
    }
    this.count = this.#ids = 0;
    this.#walk++;
    this.#caller = caller;
    this.#roots = roots;
  }

  /** Queues an object, unless this walk has already reached it. */
  reach(value: object): Visit {
    let visit = this.queue[this.count];
    if (visit === undefined || visit.value !== value) visit = this.#known.get(value) ?? this.#meet(value);
    if (visit.walk !== this.#walk) {
      visit.walk = this.#walk;
      if (visit.kind !== Kind.Leaf) visit.id = this.#ids++;
      visit.index = this.count;
      this.queue[this.count++] = visit;
    }
    return visit;
  }

  #meet(value: object): Visit {
    const kind = kindOf(value);
    if (kind === Kind.Opaque) {
      throw new TypeError(
        `${this.#caller}: ${pathTo(value, this.#roots)} is a ${builtInName(value)}, whose state cannot be read. ` +
          'Keep it out of the world, or use plain objects, arrays, Map and Set.',
      );
    }
    const visit = newVisit(value, kind);
    this.#known.set(value, visit);
    return visit;
  }
}

export function newVisit(value: object, kind: Kind): Visit {
  const protocol = kind === Kind.Packed || kind === Kind.Leaf ? protocolOf(value) : undefined;
  return { value, kind, protocol, layout: UNKNOWN, walk: 0, id: 0, index: 0, bytes: undefined };
}

/** The walker that last went through `root`, among those kept in `walkers`. */
export function walkerFor(root: unknown, walkers: WeakMap<object, Walker>): Walker {
  if (typeof root !== 'object' || !root) return new Walker();
  const walker = walkers.get(root) ?? new Walker();
  walkers.set(root, walker);
  return walker;
}

/**
 * Writes what an object holds to `out` from `start`, and returns the end: first a value for each key of
 * `visit.layout`, which it brings up to date, then the elements, entries or time. Bytes are left out.
 */
export function read(visit: Visit, out: unknown[], start: number): number {
  const { value, layout } = visit;
  if (layout === BARE && (visit.kind === Kind.Bytes || isStillBare(visit))) return start;
  let end = layout.simple ? readSimple(value as Fields, layout, out, start) : -1;
  if (end >= 0 && visit.kind === Kind.Object) return end;

  if (end < 0) {
    if (layout !== DENSE || !isStillDense(value as unknown[])) {
      visit.layout = examine(value, visit.kind === Kind.Packed ? visit.protocol : undefined);
    }
    end = start;
    for (const key of visit.layout.keys) out[end++] = (value as Fields)[key];
  }
  return readContents(visit, out, end);
}

/** Whether a packed object still has no field but those that its protocol lists. */
export function isStillBare({ value, protocol }: Visit): boolean {
  for (const key in value) if (!protocol?.covers?.includes(key)) return false;
  return Object.getOwnPropertySymbols(value).every((key) => key === STATE);
}

/** Returns −1, having read no unknown property, if the object no longer has this layout. */
function readSimple(value: Fields, { keys, prototype }: Layout, out: unknown[], start: number): number {
  let count = 0;
  for (const key in value) {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: inside `for…in`, engines make this form free.
    if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (key !== keys[count]) return -1;
    out[start + count++] = value[key];
  }
  return count === keys.length && hasNoSymbols(value) && Object.getPrototypeOf(value) === prototype
    ? start + count
    : -1;
}

// Built-in methods are called directly, since a subclass may override them.
function readContents({ value, kind, layout }: Visit, out: unknown[], start: number): number {
  let end = start;
  if (layout.dense) {
    const items = value as unknown[];
    for (let index = 0; index < items.length; index++) out[end++] = items[index];
  } else if (kind === Kind.Array) {
    out[end++] = (value as unknown[]).length;
  } else if (kind === Kind.Map) {
    for (const [key, item] of Map.prototype.entries.call(value)) {
      out[end++] = key;
      out[end++] = item;
    }
  } else if (kind === Kind.Set) {
    for (const item of Set.prototype.values.call(value)) out[end++] = item;
  } else if (kind === Kind.Date) {
    out[end++] = Date.prototype.getTime.call(value);
  } else if (kind === Kind.RegExp) {
    out[end++] = (value as RegExp).lastIndex;
    out[end++] = RegExp.prototype.toString.call(value);
  }
  return end;
}
