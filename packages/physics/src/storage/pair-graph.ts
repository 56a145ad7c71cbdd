import { HALF_NEXT, HALF_OTHER, HALF_PREVIOUS, HALF_STRIDE } from './joint-layout.js';
import { PagedTable } from './paged-table.js';
import type { Residence } from './residence.js';

/**
 * Pairs of bodies, listed under both: joints, and touches.
 * Walk a body's pairs with `for (let half = first(slot); half >= 0; half = next(half))`.
 */
export class PairGraph {
  readonly edges: PagedTable;
  readonly heads: PagedTable;

  /** With a `home`, the kernel can reach the edges at `entry` and the heads at the one after. */
  constructor(home?: Residence, entry = 0) {
    this.edges = new PagedTable(2 * HALF_STRIDE, {}, home, entry);
    this.heads = new PagedTable(1, { blankWord: -1 }, home, entry + 2);
  }

  first(slot: number): number {
    return slot < this.heads.rowCount ? this.heads.words[slot] : -1;
  }

  next(half: number): number {
    return this.edges.words[half * HALF_STRIDE + HALF_NEXT];
  }

  /** The body at the far end. `other(half ^ 1)` is the body whose list holds `half`. */
  other(half: number): number {
    return this.edges.words[half * HALF_STRIDE + HALF_OTHER];
  }

  /** Returns the new edge. `b` may be -1, for no body. */
  add(a: number, b: number): number {
    this.heads.extendTo(Math.max(a, b));
    const edge = this.edges.takeRow();
    this.#link(2 * edge, a, b);
    this.#link(2 * edge + 1, b, a);
    return edge;
  }

  remove(edge: number): void {
    this.#unlink(2 * edge);
    this.#unlink(2 * edge + 1);
    this.edges.release(edge);
  }

  /** An edge between two bodies, or -1. Walks both lists in step, so the shorter one sets the cost. */
  find(a: number, b: number): number {
    let fromA = this.first(a);
    let fromB = this.first(b);
    while (fromA >= 0 && fromB >= 0) {
      if (this.other(fromA) === b) return fromA >> 1;
      if (this.other(fromB) === a) return fromB >> 1;
      fromA = this.next(fromA);
      fromB = this.next(fromB);
    }
    return -1;
  }

  #link(half: number, owner: number, other: number): void {
    this.#write(half, HALF_OTHER, other);
    if (owner < 0) return;
    const next = this.first(owner);
    this.#write(half, HALF_NEXT, next);
    this.#write(half, HALF_PREVIOUS, -1);
    if (next >= 0) this.#write(next, HALF_PREVIOUS, half);
    this.#setFirst(owner, half);
  }

  #unlink(half: number): void {
    const owner = this.other(half ^ 1);
    if (owner < 0) return;
    const next = this.next(half);
    const previous = this.edges.words[half * HALF_STRIDE + HALF_PREVIOUS];
    if (next >= 0) this.#write(next, HALF_PREVIOUS, previous);
    if (previous >= 0) this.#write(previous, HALF_NEXT, next);
    else this.#setFirst(owner, next);
  }

  #write(half: number, field: number, value: number): void {
    this.edges.words[half * HALF_STRIDE + field] = value;
    this.edges.touch(half >> 1);
  }

  #setFirst(slot: number, half: number): void {
    this.heads.words[slot] = half;
    this.heads.touch(slot);
  }
}
