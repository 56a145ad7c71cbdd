import type Pbf from 'pbf';
import { births } from '../state/birth.js';
import { bytesOf, sameBytes } from '../state/bytes.js';
import type { StateCodec } from '../state/codec.js';
import { constantOf, markConstant } from '../state/constant.js';
import { Kind, kindOf } from '../state/kind.js';
import type { Fields, Key } from '../state/layout.js';
import { protocolOf } from '../state/protocol.js';
import type { Registry } from '../state/registry.js';
import type { Allowance } from './allowance.js';
import type { Atlas } from './atlas.js';
import { type Entry, readEntries } from './entries.js';
import { Flag, Form, Keys, Lineage, MOST_DEPTH } from './format.js';
import { fits, kindOfForm, makeObject } from './make-object.js';
import { matchLeaves } from './match-leaves.js';
import { readPlaces, showPlace } from './places.js';
import { quote, SaveError } from './save-error.js';
import { readBlock, readBytesInto, readCount, readLength, streamOf, ValueReader } from './value-reader.js';
import { checkContents, fillExisting, fillNew, holdsAlready, KeyList } from './write-in-place.js';

/** What a {@link GraphReader} writes into. */
export interface Destination {
  readonly atlas: Atlas;
  readonly allowance: Allowance;
  /** Whether the save is of another version of the game. */
  readonly isPatch?: boolean;
  /** Builds the world once more, which shows the objects that all its worlds share. */
  buildAgain?(): void;
}

const NO_KEYS: readonly never[] = [];

/** Reads a graph that may be hostile. It makes only plain data, registered classes and what codecs make. */
export class GraphReader {
  /** Stand-ins for what this version of the game lacks, each with what it was. `migrate` may yet drop them. */
  readonly missing = new Map<object, string>();
  /** After a patch: the new world's objects that were written into, and the keys that the save had for each. */
  readonly savedKeys = new Map<unknown, readonly Key[] | undefined>();
  readonly #input: Pbf;
  readonly #registry: Registry;
  readonly #values: ValueReader;
  readonly #data: Pbf;
  readonly #entries: Entry[] = [];
  /** The objects of shared entries, by number. */
  readonly #plainObjects: (object | undefined)[];
  readonly #keyLists: KeyList[] = [];
  readonly #claimed = new Set<object>();
  readonly #checkedPrototypes = new Set<unknown>();
  readonly #paidBlocks = new Set<unknown>();
  #keepsCaches: boolean;
  #hasBuiltAgain = false;
  /** While an origin is read, the objects in it are read too. */
  #isInOrigin = false;
  #depth = 0;

  constructor(
    section: Uint8Array,
    private readonly destination: Destination,
  ) {
    const { atlas, allowance, isPatch } = destination;
    this.#input = streamOf(section);
    this.#registry = Object.assign(Object.create(null), atlas.registry);
    this.#values = new ValueReader(this.#input, this.#registry, allowance, (number) =>
      this.#objectAt(number),
    );
    const places = readPlaces(this.#input, this.#values, atlas, allowance);
    this.#data = streamOf(readBlock(this.#input));
    this.#entries = readEntries(this.#input, this.#values, places, allowance);
    this.#plainObjects = new Array(this.#entries.length);
    this.#keepsCaches = matchLeaves(this.#entries, atlas) && !isPatch;
  }

  /** Returns the world and the carry. */
  read(caches?: Uint8Array): [world: unknown, carry: unknown] {
    const input = this.#input;
    if (caches && this.#keepsCaches) this.#noteCaches(streamOf(caches));
    const roots: [unknown, unknown] = [this.#values.value(input), this.#values.value(input)];
    for (let number = 0; number < this.#entries.length; number++) {
      const entry = this.#entries[number];
      if (entry.form !== Form.Leaf) this.#fill(entry, this.#objectAt(number));
    }
    while (input.pos < input.length) {
      const entry = this.#entryAt(readCount(input));
      if (entry.form !== Form.Buffer || entry.isRead) throw new Error('it has bytes for no buffer');
      entry.isRead = true;
      this.#fillBytes(entry);
    }
    for (const entry of this.#entries) {
      if (entry.form === Form.Packed) this.#readPacked(entry);
      else if (entry.flags & Flag.Constant && entry.value && !entry.isLeftAlone && !constantOf(entry.value)) {
        markConstant(entry.value, entry.digest);
      }
    }
    return roots;
  }

  #noteCaches(input: Pbf): void {
    while (input.pos < input.length) {
      const entry = this.#entryAt(readCount(input));
      entry.cacheRevision = readCount(input);
      entry.cache = readBlock(input);
    }
  }

  #entryAt(number: number): Entry {
    const entry = this.#entries[number];
    if (!entry) throw new Error('it refers to an object that it does not hold');
    return entry;
  }

  #objectAt(number: number): object {
    const entry = this.#entryAt(number);
    if (entry.isShared) {
      this.#plainObjects[number] ??= this.#makeNew(entry);
      return this.#plainObjects[number];
    }
    const value = entry.value ?? this.#make(entry);
    if (this.#isInOrigin && entry.form === Form.Packed) this.#readPacked(entry);
    return value;
  }

  #make(entry: Entry): object {
    if (entry.isBeingMade) throw new Error('an object in it is made from itself');
    entry.isBeingMade = true;
    entry.value =
      entry.form === Form.Leaf ? this.#makeLeaf(entry) : (this.#bornFor(entry) ?? this.#makeNew(entry));
    return entry.value;
  }

  #makeLeaf(entry: Entry): object {
    const codec = entry.origin ? this.destination.atlas.codec(entry.text) : undefined;
    if (codec) return this.#create(entry, codec);
    return this.#standIn(
      entry.place ? `what a new world had at ${showPlace(entry.place)}` : quote(entry.text),
    );
  }

  /** The new world's own object, if it can take the entry's contents. */
  #bornFor(entry: Entry): object | undefined {
    const found = entry.place?.found;
    if (!found || this.#claimed.has(found.value)) return undefined;
    const { value } = found;
    const { atlas } = this.destination;
    const born = atlas.bornAs(value);
    const isBuffer = entry.form === Form.Buffer;
    // A patch has made it constant.
    if (born ? born.kind === Kind.Leaf && typeof value !== 'function' : found.isFixed)
      entry.isLeftAlone = true;
    else if (!(born || isBuffer) || !fits(entry, value)) return undefined;
    else if (entry.form === Form.Packed && (protocolOf(value)?.codec?.name ?? '') !== entry.text)
      return undefined;
    else if (found.isFixed && entry.form !== Form.Packed) entry.isLeftAlone = true;
    else if (entry.lineage >= Lineage.Named && !this.destination.isPatch) this.#reclass(entry, value);
    else if (entry.lineage >= Lineage.Named) {
      const prototype = this.#prototypeOf(entry);
      if (prototype && prototype !== Object.getPrototypeOf(value)) return undefined;
    }
    this.#claimed.add(value);
    entry.isBorn = true;
    return value;
  }

  /** Follows a `setPrototypeOf` in mid-game. */
  #reclass(entry: Entry, value: object): void {
    const prototype = this.#prototypeOf(entry);
    if (!prototype || prototype === Object.getPrototypeOf(value)) return;
    if (entry.form !== Form.Object || this.#isShared(value, true))
      throw new Error('an object in it is of the wrong class');
    Object.setPrototypeOf(value, prototype);
    if (kindOf(value) !== Kind.Object) throw new Error('an object in it is of the wrong class');
  }

  #prototypeOf({ lineage }: Entry): object | null | undefined {
    if (lineage < Lineage.Named) return lineage === Lineage.None ? null : undefined;
    const registered = this.#registry[this.#values.stringAt(lineage - Lineage.Named)];
    if (typeof registered === 'function') return registered.prototype;
    return typeof registered === 'object' ? registered : undefined;
  }

  #makeNew(entry: Entry): object {
    const prototype = this.#prototypeOf(entry);
    const value =
      entry.form === Form.Packed ? this.#makePacked(entry, prototype) : this.#makeOrdinary(entry, prototype);
    if (entry.lineage >= Lineage.Builder && !prototype) {
      const name = entry.lineage >= Lineage.Named && this.#values.stringAt(entry.lineage - Lineage.Named);
      this.missing.set(value, name ? `the class ${quote(name)}` : `the class of ${showPlace(entry.place)}`);
    }
    return value;
  }

  #makeOrdinary(entry: Entry, prototype: object | null | undefined): object {
    const value = makeObject(entry, prototype, entry.form === Form.View ? this.#bufferOf(entry) : undefined);
    if (prototype && entry.form === Form.Object && !this.#checkedPrototypes.has(prototype)) {
      if (kindOf(value) !== Kind.Object) throw new Error('an object in it is of the wrong class');
      this.#checkedPrototypes.add(prototype);
    }
    return value;
  }

  #bufferOf(view: Entry): object {
    const entry = this.#entryAt(view.buffer);
    const buffer = entry.form === Form.Buffer ? (entry.value ?? this.#make(entry)) : undefined;
    // A buffer that outlives this world is never written through a new view.
    const holder = entry.isBorn ? entry.place?.parent?.found?.value : undefined;
    if (buffer && !entry.isLeftAlone && !(holder && this.#isShared(holder, false))) return buffer;
    this.destination.allowance.spend(view.byteOffset);
    return new ArrayBuffer(view.byteOffset + view.byteLength);
  }

  #makePacked(entry: Entry, prototype: object | null | undefined): object {
    const codec = this.destination.atlas.codec(entry.text);
    if (!codec) {
      entry.isLeftAlone = true;
      return this.#standIn(
        entry.text ? quote(entry.text) : `what a new world had at ${showPlace(entry.place)}`,
      );
    }
    const value = this.#create(entry, codec);
    if (this.missing.has(value)) entry.isLeftAlone = true;
    else if (kindOf(value) !== Kind.Packed) throw new Error('an object in it is of the wrong kind');
    else if (prototype) {
      if (!Object.prototype.isPrototypeOf.call(Object.getPrototypeOf(value), prototype)) {
        throw new Error('an object in it is of the wrong class');
      }
      Object.setPrototypeOf(value, prototype);
    }
    return value;
  }

  #create(entry: Entry, codec: StateCodec): object {
    const origin = entry.origin ? this.#tree(this.#data, entry.origin - 1, true) : undefined;
    const lacking = this.#lackingIn(origin);
    if (lacking) return this.#standIn(lacking);
    const value = codec.create(origin) as object;
    this.#payFor(value);
    if (entry.form === Form.Leaf && kindOf(value) !== Kind.Leaf)
      throw new Error('an object in it is of the wrong kind');
    return value;
  }

  /** A few bytes can ask a codec for something large, such as one more physics world. */
  #payFor(made: object): void {
    const { allowance } = this.destination;
    const protocol = protocolOf(made);
    if (protocol?.retained) {
      protocol.retained(made, protocol.save?.(made), (block, bytes) => {
        if (!this.#paidBlocks.has(block)) allowance.spend(bytes);
        this.#paidBlocks.add(block);
      });
    } else if (protocol?.byteLength) allowance.spend(protocol.byteLength(protocol.save?.(made)));
  }

  #lackingIn(data: unknown): string | undefined {
    if (this.missing.size === 0 || typeof data !== 'object' || !data) return undefined;
    if (this.missing.has(data) || protocolOf(data) || ArrayBuffer.isView(data)) return this.missing.get(data);
    if (Object.getPrototypeOf(data) !== Object.prototype && !Array.isArray(data)) return undefined;
    for (const item of Object.values(data)) {
      const lacking = this.#lackingIn(item);
      if (lacking) return lacking;
    }
    return undefined;
  }

  #standIn(what: string): object {
    const standIn = {};
    this.missing.set(standIn, what);
    return standIn;
  }

  #tree(input: Pbf, offset: number, isOrigin: boolean): unknown {
    if (++this.#depth > MOST_DEPTH) throw new Error('its objects are made from each other too deeply');
    const wasInOrigin = this.#isInOrigin;
    this.#isInOrigin = isOrigin;
    const { pos } = input;
    input.pos = offset;
    const tree = this.#values.tree(input);
    input.pos = pos;
    this.#isInOrigin = wasInOrigin;
    this.#depth--;
    return tree;
  }

  #readPacked(entry: Entry): void {
    const { value } = entry;
    if (entry.isRead || entry.isLeftAlone || !value) return;
    entry.isRead = true;
    if (entry.isBorn && this.#isShared(value, !!this.destination.isPatch)) throw sharedError(entry);
    const protocol = protocolOf(value);
    const codec = protocol?.codec;
    if (!codec?.write) {
      protocol?.restore?.(value, entry.saved);
      return;
    }
    if (!entry.data) throw new Error('an object in it has no data');
    const data = this.#tree(this.#data, entry.data - 1, false);
    const lacking = this.#lackingIn(data);
    if (lacking) throw lackingError(lacking, entry.place && showPlace(entry.place));
    const isCurrent = entry.cacheRevision === (codec.cacheRevision ?? 0);
    codec.read?.(
      value,
      data,
      entry.cache && isCurrent ? this.#tree(streamOf(entry.cache), 0, false) : undefined,
    );
  }

  #fill(entry: Entry, target: object): void {
    const kind = kindOfForm(entry.form);
    const keyList = this.#keyList();
    if (entry.isShared && kind === Kind.Object && keyList?.isAssignable(target)) {
      this.#assign(target as Fields, keyList.keys);
      return;
    }
    const lostKeys = entry.flags & Flag.LostKeys ? this.#list() : NO_KEYS;
    const contents = { keyList, lostKeys, values: this.#list() };
    checkContents(kind, contents);
    if (entry.form === Form.Packed && !entry.data) entry.saved = this.#values.value(this.#input);
    if (entry.form === Form.View) this.#fillBytes(entry);
    if (entry.isLeftAlone) return;
    if (entry.isBorn && this.destination.isPatch) this.savedKeys.set(target, contents.keyList?.keys);
    const born = entry.isBorn ? this.destination.atlas.bornAs(target) : undefined;
    if (born && (holdsAlready(born, contents) || !this.#mayChange(entry, target))) return;
    if (entry.isBorn || kind === Kind.Packed) fillExisting(target, kind, contents, born);
    else fillNew(target, kind, contents);
  }

  /** Most of a large save is plain objects, which go straight from the file to their fields. */
  #assign(target: Fields, keys: readonly Key[]): void {
    if (readLength(this.#input) !== keys.length) throw new Error('an object in it has the wrong contents');
    for (let index = 0; index < keys.length; index++) target[keys[index]] = this.#values.value(this.#input);
  }

  /** `undefined` for a dense array. */
  #keyList(): KeyList | undefined {
    const keys = readCount(this.#input, Keys.Known + this.#keyLists.length - 1);
    if (keys === Keys.New) this.#keyLists.push(new KeyList(this.#list() as Key[]));
    return keys === Keys.Dense ? undefined : this.#keyLists.at(keys === Keys.New ? -1 : keys - Keys.Known);
  }

  #list(): unknown[] {
    const list: unknown[] = [];
    for (let left = readLength(this.#input); left > 0; left--) list.push(this.#values.value(this.#input));
    return list;
  }

  #fillBytes(entry: Entry): void {
    const target = entry.value ?? this.#make(entry);
    if (!entry.isBorn) {
      readBytesInto(this.#input, bytesOf(target));
      return;
    }
    const bytes = new Uint8Array(entry.byteLength);
    readBytesInto(this.#input, bytes);
    if (entry.isLeftAlone || sameBytes(bytes, bytesOf(target)) || !this.#mayChange(entry, target)) return;
    const bufferEntry = entry.form === Form.View ? this.#entryAt(entry.buffer) : entry;
    if (bytesOf(target).length !== bytes.length) {
      const buffer = ArrayBuffer.isView(target) ? target.buffer : target;
      Reflect.apply(Reflect.get(buffer, 'resize'), buffer, [bufferEntry.byteLength]);
    }
    bytesOf(target).set(bytes);
  }

  /** Data that every world shares, such as a table of weapons, belongs to the program and not to the save. */
  #mayChange(entry: Entry, target: object): boolean {
    const { isPatch } = this.destination;
    const isUnchanged = (entry.flags & Flag.Unchanged) > 0;
    const isTable = kindOfForm(entry.form) === Kind.Bytes;
    if (Object.isFrozen(target) && entry.form <= Form.Array) return false;
    if (!this.#isShared(target, isUnchanged || !!isPatch)) return true;
    if (isUnchanged || (isTable && isPatch)) return false;
    throw sharedError(entry);
  }

  /** A world that was built earlier shows most sharing. To be sure, one more is built. */
  #isShared(value: object, mustBeSure: boolean): boolean {
    if (mustBeSure && !this.#hasBuiltAgain) {
      this.#hasBuiltAgain = true;
      this.destination.buildAgain?.();
    }
    return (births.get(value) ?? 0) > 1;
  }
}

export function lackingError(what: string, path: string | undefined): SaveError {
  return new SaveError(
    'incompatible',
    `This save does not fit this version of the game, which lacks ${what}${path ? `, needed at ${path}` : ''}. ` +
      'The game must keep it in its registry, or replace it in migrate.',
  );
}

function sharedError({ place }: Entry): SaveError {
  return new SaveError(
    'incompatible',
    `This save would change ${showPlace(place)}, which every world of the game shares. Each must build its own.`,
  );
}
