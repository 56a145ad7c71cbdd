import { Digest, Tag } from './digest.js';
import { GraphHasher, hashState, sortKeys } from './hash.js';
import { isObject, Kind, kindOf } from './kind.js';
import { compareKeys } from './layout.js';
import { type Child, pathsFrom, showPath } from './path.js';
import { type Names, namesIn, type Registry } from './registry.js';
import { read, type Visit, type Walker, walkerFor } from './walker.js';

/** The entry that hashes an object, and the object's number there. */
interface Owner {
  readonly entry: string;
  readonly id: number;
}

const walkers = /* @__PURE__ */ new WeakMap<object, Walker>();

const bySegment = (children: Child[]): Child[] => children.sort(([a], [b]) => compareKeys(a, b));

/** Numbers objects within each entry, so that a change in one field leaves the others' hashes alone. */
class FieldHasher extends GraphHasher {
  /** By `Visit.id`. */
  readonly #owners: Owner[] = [];
  /** Entries whose object is hashed nowhere else. Nested packed objects join as they are met. */
  readonly heads = new Map<string, Visit>();
  #entry = '';
  #ids = 0;
  #paths: Map<unknown, string> | undefined;

  constructor(
    walker: Walker,
    private readonly root: object,
    names: Names | undefined,
  ) {
    super(walker, names);
  }

  /** Gives an object an entry of its own, unless it has one. */
  claim(entry: string, visit: Visit): void {
    if (visit.kind === Kind.Leaf || this.#owners[visit.id]) return;
    this.#owners[visit.id] = { entry, id: 0 };
    if (visit.value !== this.root) this.heads.set(entry, visit);
  }

  hashEntry(entry: string, value: unknown): string {
    const { walker } = this;
    this.digest = new Digest();
    this.#entry = entry;
    this.#ids = 0;
    const first = walker.count;
    const head = this.heads.get(entry);
    if (head) this.content(head);
    else this.value(value);
    for (let next = first; next < walker.count; next++) {
      const visit = walker.queue[next];
      if (visit.kind !== Kind.Leaf && this.#owners[visit.id].entry === entry) this.content(visit);
    }
    return this.digest.finish();
  }

  protected override reference(visit: Visit): void {
    // A generator is packed too, but a crowd with one each should not mean an entry each.
    if (!this.#owners[visit.id] && visit.kind === Kind.Packed && typeof visit.value !== 'function') {
      this.#paths ??= pathsFrom(this.root, bySegment);
      this.claim(showPath(this.#paths.get(visit.value) ?? ''), visit);
    }
    this.#owners[visit.id] ??= { entry: this.#entry, id: ++this.#ids };
    const { entry, id } = this.#owners[visit.id];
    this.digest.mix(Tag.Reference, id);
    if (entry !== this.#entry) this.digest.string(entry);
  }
}

/**
 * A hash for each top-level field, to say where two runs part. Each object counts in one entry: the
 * field that holds it, or else the first by name that reaches it. A packed object, such as a physics
 * world, is an entry of its own, named by its path. A root that is no ordinary object is one entry.
 */
export function hashFields(root: unknown, registry?: Registry): Record<string, string> {
  if (!isObject(root) || kindOf(root) !== Kind.Object) return { [showPath('')]: hashState(root, registry) };

  const walker = walkerFor(root, walkers);
  walker.begin('hashFields', [root]);
  const hasher = new FieldHasher(walker, root, namesIn('hashFields', registry));
  const rootVisit = walker.reach(root);
  hasher.claim(showPath(''), rootVisit);

  const values: unknown[] = [];
  read(rootVisit, values, 0);
  const { layout } = rootVisit;
  const { order } = layout.sorted ?? sortKeys(layout);
  // Plain loops, because a recorder calls this too seldom for it ever to be optimised.
  for (let place = 0; place < order.length; place++) {
    const value = values[order[place]];
    if (isObject(value)) hasher.claim(String(layout.keys[order[place]]), walker.reach(value));
  }

  // With no prototype yet, a field named `__proto__` is a key like any other.
  const hashes: Record<string, string> = Object.setPrototypeOf({}, null);
  for (let place = 0; place < order.length; place++) {
    const name = String(layout.keys[order[place]]);
    hashes[name] = hasher.hashEntry(name, values[order[place]]);
  }
  hasher.heads.forEach((visit, path) => {
    hashes[path] ??= hasher.hashEntry(path, visit.value);
  });
  return Object.setPrototypeOf(hashes, Object.prototype);
}
