import { elementsOf } from './bytes.js';
import { Digest, Tag } from './digest.js';
import { isObject, Kind } from './kind.js';
import { BARE, compareKeys, type Layout } from './layout.js';
import { type Names, nameOf, namesIn, type Registry } from './registry.js';
import { read, type Visit, type Walker, walkerFor } from './walker.js';

/** Hashes the objects of one walk. An object met again counts as the order in which it was first met. */
export class GraphHasher {
  digest = new Digest();
  readonly #values: unknown[] = [];

  constructor(
    protected readonly walker: Walker,
    private readonly names: Names | undefined,
  ) {}

  /** Adds a value. An object's content follows when the queue comes to it. */
  value(value: unknown): void {
    if (!isObject(value)) {
      this.digest.primitive(value);
      return;
    }
    const visit = this.walker.reach(value);
    if (visit.kind !== Kind.Leaf) {
      this.reference(visit);
      return;
    }
    if (this.names) this.#name(value, this.names);
    if (!visit.protocol) this.digest.mix(Tag.Function);
    else {
      this.digest.mix(Tag.Leaf);
      visit.protocol.hash(value, this.digest);
    }
  }

  protected reference(visit: Visit): void {
    this.digest.mix(Tag.Reference, visit.id);
  }

  content(visit: Visit): void {
    const { digest } = this;
    const { kind } = visit;
    if (kind === Kind.Leaf) return;
    if (this.names) this.#name(visit.value, this.names);
    const values = this.#values;
    const count = read(visit, values, 0);
    if (kind === Kind.Packed) {
      digest.mix(kind);
      visit.protocol?.hash(visit.value, digest);
      if (visit.layout === BARE) return;
    }
    const { order, high, low } = visit.layout.sorted ?? sortKeys(visit.layout);
    digest.mix(high ^ kind, low ^ count);
    for (let index = 0; index < count; index++) {
      const value = values[index < order.length ? order[index] : index];
      if (typeof value === 'number') digest.number(value);
      else this.value(value);
    }
    if (kind === Kind.Bytes) digest.array(elementsOf(visit.value));
  }

  #name(value: object, names: Names): void {
    const name = nameOf(value, names);
    if (name !== undefined) this.digest.string(name);
  }
}

// Compilers differ on the order in which they define a class's fields, so that order must not count.
export function sortKeys(layout: Layout): NonNullable<Layout['sorted']> {
  const { keys } = layout;
  const order = keys.map((_, index) => index).sort((a, b) => compareKeys(keys[a], keys[b]));
  const digest = new Digest();
  digest.primitive(layout.dense);
  for (const index of order) digest.primitive(keys[index]);
  layout.sorted = { order, high: digest.high, low: digest.low };
  return layout.sorted;
}

export function hashGraph(caller: string, roots: readonly unknown[], walker: Walker, names?: Names): string {
  walker.begin(caller, roots);
  const hasher = new GraphHasher(walker, names);
  for (const root of roots) hasher.value(root);
  for (let next = 0; next < walker.count; next++) hasher.content(walker.queue[next]);
  return hasher.digest.finish();
}

const walkers = /* @__PURE__ */ new WeakMap<object, Walker>();

/**
 * Hashes everything reachable from `root` to 16 hex digits, the same in every JS engine. Keys, values,
 * the order of arrays, maps and sets, and which objects are shared all count. The order of an object's
 * keys does not. 0 and −0 differ, and all NaNs are one. Classes and functions count by their names in
 * `registry`, and are otherwise all alike.
 */
export function hashState(root: unknown, registry?: Registry): string {
  return hashGraph('hashState', [root], walkerFor(root, walkers), namesIn('hashState', registry));
}
