import Pbf from 'pbf';
import type { Born } from '../state/birth.js';
import { bytesOf, isTypedArray } from '../state/bytes.js';
import type { StateCodec } from '../state/codec.js';
import { constantOf } from '../state/constant.js';
import { builtInName, isObject, Kind, plainKindOf } from '../state/kind.js';
import { inheritsProtocol, type Key, type Layout, sameKeys } from '../state/layout.js';
import { pathTo } from '../state/path.js';
import { protocolOf, type StateProtocol } from '../state/protocol.js';
import { type Names, namesIn } from '../state/registry.js';
import { newVisit, read, type Visit, type Walker } from '../state/walker.js';
import { type Allowance, Cost } from './allowance.js';
import type { Atlas, Place } from './atlas.js';
import { ERROR_TYPES, Flag, Form, Keys, Lineage, viewTypeOf } from './format.js';
import { leafDigest } from './leaf-digest.js';
import { classOf, hasPrivateMembers, isBuiltIn } from './lineage.js';
import { PlaceWriter } from './place-writer.js';
import { type Scratch, varints, writtenTo } from './scratch.js';
import { Unsaveable, ValueWriter, writeBytes } from './value-writer.js';

/** A leaf that a new world holds is stored as well if it is this small, in case a patch drops it. */
const SMALL_LEAF_VALUES = 32;
const MOST_PROBLEMS = 20;

type Resizable = ArrayBuffer & { readonly resizable?: boolean; readonly maxByteLength?: number };

/** Writes an object graph as `format.ts` lays it out. It changes nothing in the graph. */
export class GraphWriter {
  readonly #names: Names;
  readonly #values: ValueWriter;
  readonly #places: PlaceWriter;
  readonly #data: Pbf;
  readonly #objects: Pbf;
  readonly #contents: Pbf;
  readonly #caches: Pbf;
  /** What goes before each cache, and where it ends. Its length is known only once it has been written. */
  readonly #cacheMarks: { heading: Uint8Array; end: number }[] = [];
  readonly #keyLists = new Map<readonly Key[], number>();
  readonly #keySpellings = new Map<string, number>();
  /** Buffers that the state holds itself. Of any other, only what its views show is state. */
  readonly #heldBuffers = new Set<object>();
  readonly #held: unknown[] = [];
  /** The lineage of each layout of plain objects from mid-game that has passed its checks. */
  readonly #plainLineages = new Map<Layout, number>();
  #handleCodec: StateCodec | undefined;
  #handleName = 0;

  constructor(
    private readonly caller: string,
    private readonly atlas: Atlas,
    private readonly walker: Walker,
    private readonly allowance: Allowance,
    scratch: Scratch,
  ) {
    this.#data = scratch.take();
    this.#objects = scratch.take();
    this.#contents = scratch.take();
    this.#caches = scratch.take();

    this.#names = namesIn(caller, atlas.registry) ?? new Map();
    this.#values = new ValueWriter(this.#names, allowance, (value) => {
      const visit = walker.reach(value);
      if (visit.kind === Kind.Bytes && !ArrayBuffer.isView(value)) this.#heldBuffers.add(value);
      return visit.index;
    });
    this.#places = new PlaceWriter(scratch.take(), this.#values, allowance);
  }

  /** The pieces of the graph's section, and of the caches'. */
  write(roots: readonly [world: unknown, carry: unknown]): { graph: Uint8Array[]; caches: Uint8Array[] } {
    const { walker } = this;
    walker.begin(this.caller, roots);
    const problems = new Map<string, object | undefined>();
    try {
      for (const root of roots) this.#values.value(this.#contents, root);
    } catch (error) {
      noteProblem(problems, error, undefined);
    }
    for (let next = 0; next < walker.count && problems.size < MOST_PROBLEMS; next++) {
      const visit = walker.queue[next];
      try {
        this.#object(visit);
      } catch (error) {
        noteProblem(problems, error, visit.value);
        // Going on finds all that must be registered at once.
        const count = visit.kind === Kind.Leaf ? 0 : read(visit, this.#held, 0);
        for (const child of this.#held.slice(0, count)) if (isObject(child)) walker.reach(child);
      }
    }
    if (problems.size > 0) {
      const lines = [...problems].map(
        ([problem, value]) => `${value ? pathTo(value, roots) : 'carry'} ${problem}.`,
      );
      throw new TypeError(`${this.caller}: ${lines.join('\n')}`);
    }
    const buffers = new Pbf();
    for (const buffer of this.#heldBuffers) {
      if (this.atlas.placeOf(buffer)?.isFixed) continue;
      buffers.writeVarint(walker.reach(buffer).index);
      writeBytes(buffers, bytesOf(buffer));
    }
    const block = (stream: Pbf, count = stream.pos): Uint8Array[] => [varints(count), writtenTo(stream)];
    const placeCount = this.#places.finish(this.atlas);
    const graph = [
      this.#values.stringTable(),
      ...block(this.#places.out, placeCount),
      ...block(this.#data),
      ...block(this.#objects, walker.count),
      writtenTo(this.#contents),
      buffers.finish(),
    ];
    const caches = this.#cacheMarks.flatMap(({ heading, end }, index, marks) => [
      heading,
      this.#caches.buf.subarray(marks[index - 1]?.end ?? 0, end),
    ]);
    return { graph, caches };
  }

  #object(visit: Visit): void {
    this.allowance.spend(Cost.Object);
    const { value, kind, protocol } = visit;
    if (protocol?.codec?.isHandle) {
      this.#handle(value, protocol.codec);
      return;
    }
    const place = this.atlas.placeOf(value);
    const born = place && this.atlas.bornAs(value);
    const mark = kind === Kind.Leaf ? constantOf(value) : undefined;
    if (mark && !place?.isFixed && born?.kind !== Kind.Leaf) {
      this.#ordinary(newVisit(value, plainKindOf(value)), place, born, mark.digest);
    } else if (kind === Kind.Leaf || (place?.isFixed && kind !== Kind.Packed)) this.#leaf(visit, place);
    else if (protocol) this.#packed(visit, protocol, place?.isFixed && !born ? undefined : place, born);
    else this.#ordinary(visit, place, born);
  }

  #begin(form: number, place: Place | undefined): void {
    this.#objects.writeVarint(form);
    this.#objects.writeVarint(this.#places.numberOf(place));
  }

  /** A leaf that is never found by its place. There are often thousands of one kind in a row. */
  #handle(value: object, codec: StateCodec): void {
    if (codec !== this.#handleCodec) {
      this.#checkKnown(codec.origin && codec, value);
      this.#handleCodec = codec;
      this.#handleName = this.#values.stringNumber(codec.name);
    }
    this.#begin(Form.Leaf, undefined);
    this.#objects.writeVarint(this.#handleName);
    this.#offset(true, codec.origin?.(value));
  }

  #leaf({ value, protocol }: Visit, place: Place | undefined): void {
    const codec = protocol?.codec;
    if (!place && !codec?.origin) throw unregistered(value);
    const origin = codec?.origin?.(value);
    const isStored = !place || (!!codec?.origin && countValues(origin) <= SMALL_LEAF_VALUES);
    if (place) this.#places.noteUnique(place);
    else this.#checkKnown(codec, value);
    this.#begin(Form.Leaf, place);
    this.#string(codec?.name ?? '');
    if (place) this.#string(leafDigest(value));
    this.#offset(isStored, origin);
  }

  #packed(visit: Visit, protocol: StateProtocol, place: Place | undefined, born: Born | undefined): void {
    const { value } = visit;
    const { codec } = protocol;
    if (!place) {
      if (!codec) {
        throw new Unsaveable('saves itself and was made in mid-game, so its protocol needs a codec');
      }
      this.#checkKnown(codec, value);
    }
    const count = read(visit, this.#held, 0);
    const lostKeys = lostKeysOf(visit.layout, born);
    this.#begin(Form.Packed | (lostKeys ? Flag.LostKeys : 0), place);
    this.#objects.writeVarint(inheritsProtocol(value) ? this.#lineage(value, born) : Lineage.BuiltIn);
    this.#string(codec?.name ?? '');
    this.#offset(!!codec?.origin, codec?.origin?.(value));
    this.#offset(!!codec?.write, codec?.write?.(value));
    this.#fields(visit.layout, lostKeys, count);
    // What `save` gives may hold the world's own objects, so it goes into the graph with them.
    if (!codec?.write) this.#values.value(this.#contents, protocol.save?.(value));
    if (!codec?.writeCache) return;
    const caches = this.#caches;
    const start = caches.pos;
    this.#values.tree(caches, codec.writeCache(value));
    const heading = varints(visit.index, codec.cacheRevision ?? 0, caches.pos - start);
    this.#cacheMarks.push({ heading, end: caches.pos });
  }

  #ordinary(visit: Visit, place: Place | undefined, born: Born | undefined, digest?: string): void {
    const { value, kind } = visit;
    const out = this.#objects;
    const count = read(visit, this.#held, 0);
    const { layout } = visit;
    const isPlain = !place && !digest && kind === Kind.Object && layout.simple;
    const knownLineage = isPlain ? this.#plainLineages.get(layout) : undefined;
    if (knownLineage !== undefined && Object.getOwnPropertyNames(value).length === count) {
      this.#begin(Form.Object, undefined);
      out.writeVarint(knownLineage);
      this.#fields(layout, undefined, count);
      return;
    }
    const form = formOf(value, kind);
    const lostKeys = lostKeysOf(layout, born);
    const flags =
      (born && kind !== Kind.Bytes && this.#isUnchanged(born, layout, count) ? Flag.Unchanged : 0) |
      (digest ? Flag.Constant : 0) |
      (lostKeys ? Flag.LostKeys : 0);
    const lineage = this.#lineage(value, born);
    if (!place) checkCanBeMade(value, form, layout);
    else if (
      lineage === Lineage.Builder ||
      layout.accessors.length > 0 ||
      hasPrivateMembers(layout.prototype ?? null)
    ) {
      this.#places.noteUnique(place);
    }
    if (isPlain && form === Form.Object) this.#plainLineages.set(layout, lineage);
    this.#begin(form | flags, place);
    out.writeVarint(lineage);
    if (digest) this.#string(digest);

    if (form === Form.RegExp) {
      this.#string(Reflect.get(RegExp.prototype, 'source', value));
      this.#string(Reflect.get(RegExp.prototype, 'flags', value));
    } else if (form === Form.Error) {
      out.writeVarint(Math.max(0, ERROR_TYPES.indexOf(Object.getPrototypeOf(value).name)));
      this.#string(`${(value as Error).message}`);
    } else if (form === Form.Buffer) {
      const { byteLength, resizable, maxByteLength = 0 } = value as Resizable;
      this.allowance.spend(byteLength);
      out.writeVarint(byteLength);
      out.writeVarint(resizable ? maxByteLength + 1 : 0);
    } else if (form === Form.View) {
      const view = value as ArrayBufferView;
      out.writeVarint(viewTypeOf(view));
      out.writeVarint(view.byteOffset);
      out.writeVarint(view.byteLength);
      out.writeVarint(this.walker.reach(view.buffer).index);
      this.allowance.spend(view.byteLength);
    }
    this.#fields(layout, lostKeys, count);
    if (form === Form.View) writeBytes(this.#contents, bytesOf(value));
  }

  /** Writes the keys, and the `count` values that were last read. */
  #fields({ keys, dense }: Layout, lostKeys: Key[] | undefined, count: number): void {
    if (dense) this.#contents.writeVarint(Keys.Dense);
    else this.#keys(keys);
    if (lostKeys) this.#list(lostKeys, lostKeys.length);
    this.#list(this.#held, count);
  }

  /** Equal lists are one, whether or not their objects share a layout, so one state always gives the same bytes. */
  #keys(keys: readonly Key[]): void {
    let number = this.#keyLists.get(keys);
    if (number === undefined) {
      const spelling = JSON.stringify(
        keys.map((key) => (typeof key === 'string' ? key : [Symbol.keyFor(key), this.#names.get(key)])),
      );
      const known = this.#keySpellings.get(spelling);
      number = known ?? this.#keySpellings.size;
      this.#keyLists.set(keys, number);
      if (known === undefined) {
        this.#keySpellings.set(spelling, number);
        this.#contents.writeVarint(Keys.New);
        this.#list(keys, keys.length);
        return;
      }
    }
    this.#contents.writeVarint(Keys.Known + number);
  }

  #list(values: readonly unknown[], count: number): void {
    this.#contents.writeVarint(count);
    for (let index = 0; index < count; index++) this.#values.value(this.#contents, values[index]);
  }

  #isUnchanged(born: Born, layout: Layout, count: number): boolean {
    if (count !== born.held.length || !sameKeys(layout.keys, born.layout.keys)) return false;
    for (let index = 0; index < count; index++)
      if (!Object.is(this.#held[index], born.held[index])) return false;
    return true;
  }

  #lineage(value: object, born: Born | undefined): number {
    const prototype: object | null = Object.getPrototypeOf(value);
    if (prototype === null) return Lineage.None;
    if (prototype === Object.prototype || prototype === Array.prototype) return Lineage.BuiltIn;
    const name = this.#names.get(prototype);
    if (name !== undefined) return Lineage.Named + this.#values.stringNumber(name);
    if (isBuiltIn(prototype)) return Lineage.BuiltIn;
    if (born && (born.layout.prototype ?? prototype) === prototype) return Lineage.Builder;
    throw unregistered(value);
  }

  #checkKnown(codec: StateCodec | undefined, value: object): void {
    if (!codec || !this.atlas.codec(codec.name)) throw unregistered(value, codec?.name);
  }

  #string(text: string): void {
    this.#objects.writeVarint(this.#values.stringNumber(text));
  }

  /** Writes a codec's data, and 1 more than where it starts; or 0. */
  #offset(isThere: boolean, data: unknown): void {
    this.#objects.writeVarint(isThere ? this.#data.pos + 1 : 0);
    if (isThere) this.#values.tree(this.#data, data);
  }
}

function noteProblem(
  problems: Map<string, object | undefined>,
  error: unknown,
  value: object | undefined,
): void {
  if (!(error instanceof Unsaveable)) throw error;
  if (!problems.has(error.message)) problems.set(error.message, value);
}

function formOf(value: object, kind: Kind): Form {
  if (kind === Kind.Bytes) return ArrayBuffer.isView(value) ? Form.View : Form.Buffer;
  const isError = kind === Kind.Object && Object.hasOwn(value, 'stack') && builtInName(value) === 'Error';
  // The first forms are numbered as the kinds are.
  return isError || value instanceof Error ? Form.Error : (kind as number);
}

function lostKeysOf({ keys }: Layout, born: Born | undefined): Key[] | undefined {
  if (!born || born.layout.keys === keys || born.kind === Kind.Array) return undefined;
  const kept = new Set(keys);
  const lost = born.layout.keys.filter((key) => !kept.has(key));
  return lost.length > 0 ? lost : undefined;
}

/** An object from mid-game is made without its constructor, so its fields must be all that it has. */
function checkCanBeMade(value: object, form: Form, { keys, accessors, simple }: Layout): void {
  const refuse = (what: string, advice: string): never => {
    throw new Unsaveable(`was made in mid-game and has ${what}, which a save cannot give it. ${advice}`);
  };
  if (accessors.length > 0) refuse(`its own getter ${String(accessors[0][0])}`, 'Put it on a class');
  if (hasPrivateMembers(Object.getPrototypeOf(value))) refuse('#private members', "Use TypeScript's private");
  if (form === Form.View && ((value as ArrayBufferView).buffer as Resizable).resizable) {
    refuse('a resizable buffer', 'Make the view in the builder');
  }
  if (form !== Form.Object) return;
  const all = simple ? Object.getOwnPropertyNames(value) : Reflect.ownKeys(value);
  if (all.length === keys.length) return;
  refuse(
    `the non-enumerable field ${String(all.find((key) => !keys.includes(key)))}`,
    'Make it an ordinary one',
  );
}

function unregistered(value: object, codecName?: string): Unsaveable {
  if (typeof value === 'function') {
    return new Unsaveable(
      `is ${value.name ? `the function ${value.name}` : 'a function'}, which is not in the registry. ` +
        "Add it to the game's registry; or, if it is made afresh each time, make it a method",
    );
  }
  const prototype = Object.getPrototypeOf(value);
  const name = prototype && !isBuiltIn(prototype) ? classOf(prototype)?.name : undefined;
  if (protocolOf(value) && !protocolOf(value)?.save && !protocolOf(value)?.codec?.origin) {
    return new Unsaveable(
      "never changes, but a new world does not hold it. Add it, or what it is a part of, to the game's registry",
    );
  }
  const what = name ? `an instance of ${name}` : (codecName ?? 'made from a prototype');
  return new Unsaveable(
    `is ${what}, which is not in the registry. Add ${name ?? 'it'} to the game's registry`,
  );
}

function countValues(data: unknown): number {
  if (!isObject(data)) return 1;
  if (protocolOf(data)) return Number.POSITIVE_INFINITY;
  if (isTypedArray(data)) return data.length;
  return Object.values(data).reduce((sum: number, item) => sum + countValues(item), 0);
}
