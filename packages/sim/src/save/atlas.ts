import { RANDOM_CODEC } from '../mulberry32.js';
import { showValue } from '../show-value.js';
import { type Born, noteBorn } from '../state/birth.js';
import type { StateCodec } from '../state/codec.js';
import { isObject, Kind, kindOf, plainKindOf } from '../state/kind.js';
import { ownCodecs } from '../state/own-codecs.js';
import { segmentOf } from '../state/path.js';
import { protocolOf } from '../state/protocol.js';
import type { Registry } from '../state/registry.js';
import { newVisit } from '../state/walker.js';

/** An index in an array, or a piece of a path such as `.orbs`. */
export type Segment = string | number;

/** Where a new world, or the registry, holds an object. */
export interface Place {
  readonly parent: Place | undefined;
  readonly segment: Segment;
  readonly value: object;
  /** It is in the registry or inside a constant, so a save never stores or writes it. */
  readonly isFixed: boolean;
  /** Of a list's element, once a save has needed it. */
  mark: number | undefined;
}

export const PART = ' › ';
export const REGISTRY = 'registry.';

/** Finds the objects that a game has before any play, by their paths: the same in every process. */
export class Atlas {
  readonly #born = new Map<object, Born>();
  readonly #children = new Map<object | undefined, Map<Segment, object>>();
  #places: Map<object, Place> | undefined;
  #codecs: Map<string, StateCodec> | undefined;

  constructor(
    readonly registry: Registry,
    private readonly birth: readonly Born[] = [],
    { world, carry }: { readonly world?: unknown; readonly carry?: unknown } = {},
  ) {
    for (const born of birth) this.#born.set(born.value, born);
    const entries = Object.entries(registry).map(([name, entry]) => [REGISTRY + name, entry] as const);
    const roots = [...entries, ['', world], ['carry', carry]] as const;
    this.#children.set(
      undefined,
      new Map(roots.filter((root): root is [string, object] => isObject(root[1]))),
    );
  }

  bornAs(value: object): Born | undefined {
    return this.#born.get(value);
  }

  placeOf(value: object): Place | undefined {
    return this.#allPlaces().get(value);
  }

  /** What lies one step from a place, or from the roots. */
  step(parent: Place | undefined, segment: Segment): Place | undefined {
    const born = parent && typeof segment === 'number' ? this.#born.get(parent.value) : undefined;
    const value = born?.layout.dense
      ? born.held[segment as number]
      : this.#childrenOf(parent?.value).get(segment);
    return isObject(value) ? this.#place(parent, segment, value) : undefined;
  }

  /** The leaves that packed objects hold out of sight. */
  parts(): object[] {
    return this.birth.flatMap(({ parts = [] }) => parts.map(([, part]) => part));
  }

  /** A codec that a loader can know of, having only the registry and a new world. */
  codec(name: string): StateCodec | undefined {
    if (!this.#codecs) {
      this.#codecs = new Map();
      for (const codec of [RANDOM_CODEC, ...ownCodecs]) this.#learn(codec as StateCodec);
      for (const { kind, value } of this.birth)
        if (kind >= Kind.Packed) this.#learn(protocolOf(value)?.codec);
      for (const entry of Object.values(this.registry)) {
        const sample = typeof entry === 'function' ? (entry.prototype ?? entry) : entry;
        if (isObject(sample)) this.#learn(protocolOf(sample)?.codec);
      }
    }
    if (!this.#codecs.has(name)) this.#learnFromPlaces();
    return this.#codecs.get(name);
  }

  #hasLearnedAll = false;

  #learnFromPlaces(): void {
    if (this.#hasLearnedAll) return;
    this.#hasLearnedAll = true;
    for (const value of this.#allPlaces().keys()) this.#learn(protocolOf(value)?.codec);
  }

  #learn(codec: StateCodec | undefined): void {
    if (!codec || this.#codecs?.has(codec.name)) return;
    this.#codecs?.set(codec.name, codec);
    for (const relative of codec.family?.() ?? []) this.#learn(relative);
  }

  #place(parent: Place | undefined, segment: Segment, value: object): Place {
    const isFixed = parent
      ? parent.isFixed || (this.#born.get(parent.value)?.kind ?? Kind.Leaf) === Kind.Leaf
      : `${segment}`.startsWith(REGISTRY);
    return { parent, segment, value, isFixed, mark: undefined };
  }

  /** The shortest path wins, but a field comes before a part, and being fixed before either. */
  #allPlaces(): Map<object, Place> {
    if (this.#places) return this.#places;
    const places = new Map<object, Place>();
    const fixed: Place[] = [];
    const free: Place[] = [];
    const parts: Place[] = [];
    const enter = (parent: Place | undefined): void => {
      for (const [segment, value] of this.#findChildren(parent?.value)) {
        const place = this.#place(parent, segment, value);
        const known = places.get(value);
        if (known && (known.isFixed || !place.isFixed)) continue;
        if (typeof segment === 'string' && segment.startsWith(PART)) parts.push(place);
        else {
          places.set(value, place);
          (place.isFixed ? fixed : free).push(place);
        }
      }
    };
    enter(undefined);
    for (let nextFixed = 0, nextFree = 0; nextFixed < fixed.length || nextFree < free.length; ) {
      enter(nextFixed < fixed.length ? fixed[nextFixed++] : free[nextFree++]);
    }
    // A part lends out its insides too: a world that holds only a pose has its model's clips.
    for (const place of parts) {
      if (places.has(place.value)) continue;
      places.set(place.value, place);
      for (const [segment, value] of this.#findChildren(place.value))
        parts.push(this.#place(place, segment, value));
    }
    this.#places = places;
    return places;
  }

  #childrenOf(value: object | undefined): Map<Segment, object> {
    const children = this.#children.get(value) ?? new Map(this.#findChildren(value));
    this.#children.set(value, children);
    return children;
  }

  #findChildren(value: object | undefined): Iterable<readonly [Segment, object]> {
    if (!value) return this.#children.get(undefined) ?? [];
    const known = this.#born.get(value);
    if (known && known.kind !== Kind.Leaf) return childrenAtBirth(known);
    // A leaf that can be stored is whole in itself. Any other may lend out its insides, as a model its clips.
    const kind = known || kindOf(value) === Kind.Leaf ? plainKindOf(value) : kindOf(value);
    if (kind >= Kind.Bytes || protocolOf(value)?.codec?.origin) return [];
    return childrenAtBirth(noteBorn(newVisit(value, kind)));
  }
}

function childrenAtBirth({ value, kind, layout, held, parts = [] }: Born): (readonly [Segment, object])[] {
  const children: (readonly [Segment, object])[] = parts.map(([key, part]) => [PART + key, part]);
  const { keys, dense } = layout;
  for (let slot = 0; slot < held.length; slot++) {
    const child = held[slot];
    if (!isObject(child)) continue;
    const index = slot - keys.length;
    if (dense) children.push([slot, child]);
    else if (index < 0) children.push([segmentOf(keys[slot]), child]);
    else if (kind === Kind.Set) children.push([`.values()[${index}]`, child]);
    else if (index % 2 === 0) children.push([`.keys()[${index / 2}]`, child]);
    else if (isObject(held[slot - 1])) children.push([`.values()[${index >> 1}]`, child]);
    else children.push([`.get(${showValue(held[slot - 1])})`, child]);
  }
  if (ArrayBuffer.isView(value)) children.push(['.buffer', value.buffer]);
  return children;
}
