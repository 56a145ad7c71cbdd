import { noteRetained, type Snapshot } from '@drift/sim';

interface Block {
  readonly block: unknown;
  readonly bytes: number;
  readonly inner: readonly { readonly byteLength: number }[] | undefined;
}

/** The blocks of memory that one snapshot keeps alive, each once. */
export type Holding = readonly Block[];

/** What it takes to list one block in one holding. */
const BYTES_PER_ENTRY = 56;

export function holdingOf(snapshot: Snapshot): { holding: Holding; recordBytes: number } {
  const blocks = new Map<unknown, Block>();
  const recordBytes = noteRetained(snapshot, (block, bytes, inner) =>
    blocks.set(block, { block, bytes, inner }),
  );
  return { holding: [...blocks.values()], recordBytes };
}

/** Counts each block of memory once, for as long as anything holds it. */
export class BlockLedger {
  bytes = 0;
  readonly #held = new Map<unknown, { holders: number; readonly bytes: number }>();

  hold(holding: Holding): void {
    this.bytes += holding.length * BYTES_PER_ENTRY;
    for (const { block, bytes, inner = [] } of holding) {
      if (this.#add(block, bytes)) for (const each of inner) this.#add(each, each.byteLength);
    }
  }

  release(holding: Holding): void {
    this.bytes -= holding.length * BYTES_PER_ENTRY;
    for (const { block, inner = [] } of holding)
      if (this.#remove(block)) for (const each of inner) this.#remove(each);
  }

  /** Returns whether the block is new. */
  #add(block: unknown, bytes: number): boolean {
    const known = this.#held.get(block);
    if (known) known.holders++;
    else {
      this.#held.set(block, { holders: 1, bytes });
      this.bytes += bytes;
    }
    return !known;
  }

  /** Returns whether the block is gone. */
  #remove(block: unknown): boolean {
    const known = this.#held.get(block);
    if (!known || --known.holders > 0) return false;
    this.bytes -= known.bytes;
    return this.#held.delete(block);
  }
}
