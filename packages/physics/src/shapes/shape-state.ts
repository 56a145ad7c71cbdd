import { refuse } from '../storage/checks.js';
import { type NoteBlock, STATE, type StateCodec, type StateHasher } from '../storage/protocol.js';
import { asInstance, asList, asRecord, insist, LOADING } from '../storage/untrusted.js';

/** All that a shape was made from. Saves keep it, so its meaning for each kind never changes. */
export interface Source<Part> {
  readonly kind: string;
  /** Its sizes, its points, or for each part a position, a quaternion and a friction, which is -1 for none. */
  readonly numbers: Float64Array;
  readonly indices?: Uint32Array;
  readonly parts?: readonly Part[];
}

interface Sourced {
  readonly source: Source<Sourced>;
  readonly bounds: readonly number[];
  readonly contentHash: number;
}

type Block = { readonly byteLength: number };

/** About what a shape takes beside its source's bytes, and for each of them, with its tree and its copy in the kernel. */
const SHAPE_BYTES = 1000;
const BYTES_PER_SOURCE_BYTE = 4;

const makers = /* @__PURE__ */ new Map<unknown, (source: Source<never>) => Sourced>();
const blocks = /* @__PURE__ */ new WeakMap<Sourced, readonly Block[]>();

/**
 * Says how to make a kind of shape again from a save, by the function that checks a user's arguments. Call it as a pure
 * expression and use the result in that function, so that a bundle holds only the kinds that its game makes.
 */
export function shapeKind<Kind extends string, Made extends Sourced>(
  kind: Kind,
  make: (source: Source<Made>) => Made,
): Kind {
  makers.set(kind, make);
  return kind;
}

/** The memory that a shape keeps alive. Compounds share their parts' blocks. */
export function blocksOf(shape: Sourced): readonly Block[] {
  const known = blocks.get(shape);
  if (known) return known;
  const { numbers, indices, parts = [] } = shape.source;
  const byteLength = SHAPE_BYTES + BYTES_PER_SOURCE_BYTE * (numbers.byteLength + (indices?.byteLength ?? 0));
  const all = [{ byteLength }, ...new Set([...new Set(parts)].flatMap(blocksOf))];
  blocks.set(shape, all);
  return all;
}

export const shapeCodec: StateCodec<Sourced> = {
  name: 'drift.Shape',
  origin: ({ source }) => ({ ...source }),
  create(origin) {
    const { kind, numbers, indices, parts = [] } = asRecord('a shape', origin);
    const make = makers.get(kind) ?? refuse(LOADING, 'a shape', 'of a kind that this game makes', kind);
    for (const part of asList('parts', parts)) {
      insist((part as { [STATE]?: unknown } | null)?.[STATE] === shapeState, 'a part is not a shape');
    }
    return make({
      kind: kind as string,
      numbers: asInstance('numbers', numbers, Float64Array),
      indices: indices === undefined ? undefined : asInstance('indices', indices, Uint32Array),
      parts: parts as never[],
    });
  },
};

export const shapeState = {
  hash: (shape: Sourced, hasher: StateHasher): void => hasher.number(shape.contentHash),
  describe: ({ source: { kind }, bounds, contentHash }: Sourced): unknown => ({
    kind,
    bounds: [...bounds],
    contentHash,
  }),
  retained: (shape: Sourced, _saved: undefined, note: NoteBlock): void => note(shape, 0, blocksOf(shape)),
  codec: shapeCodec,
};
