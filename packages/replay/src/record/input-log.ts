import { encodeInputs } from '../format/encode-inputs.js';
import { InputReader, idleSeats } from '../format/input-reader.js';
import type { Seats } from '../format/recording.js';
import { rowsOfText, textOfRows } from '../format/row-text.js';
import { fileBytes } from '../format/size.js';
import { Trail } from './trail.js';

/** Packing seldom and in bulk keeps its code warm, which halves its cost. */
const BLOCK_TICKS = 512;
/** A timeline that steps back reads by turns at its playhead and far behind it. */
const MAX_UNPACKED = 8;

interface Block {
  /** What was held just before, so that a block can be read without the ones before it. */
  readonly before: Seats;
  /** As a file has them: smaller than the rows, and nothing for the collector to trace. */
  readonly rows: string;
  /** What it and all the blocks before it take in a file. */
  readonly bytesUpTo: number;
}

/** The input of a run of steps, packed every few seconds, and readable at any tick. */
export class InputLog {
  /** The most that one block has taken, as a guide to what the open one may. */
  largestBlock = 0;
  #blocks = new Trail<Block>();
  /** Where the first block begins, which is before `start` once the oldest steps are forgotten. */
  #origin: number;
  #forgottenBytes = 0;
  #open = new Trail<Seats>();
  #beforeOpen: Seats;
  #unpacked: Map<Block, Seats[]> | undefined;

  constructor(
    players: number,
    public start: number,
  ) {
    this.#origin = start;
    this.#beforeOpen = idleSeats(players);
  }

  /** The tick after its last step. */
  get end(): number {
    return this.#tickOf(this.#blocks.length) + this.#open.length;
  }

  /** What the packed blocks take in a file. */
  get bytes(): number {
    return (this.#blocks.last?.bytesUpTo ?? this.#forgottenBytes) - this.#forgottenBytes;
  }

  clone(): InputLog {
    const clone = new InputLog(0, this.start);
    clone.largestBlock = this.largestBlock;
    clone.#blocks = this.#blocks.clone();
    clone.#origin = this.#origin;
    clone.#forgottenBytes = this.#forgottenBytes;
    clone.#open = this.#open.clone();
    clone.#beforeOpen = this.#beforeOpen;
    return clone;
  }

  /** `seats` is copied if it differs from the step before, so the caller may reuse it. */
  add(seats: Seats): void {
    const open = this.#open;
    const last = open.length > 0 ? (open.last as Seats) : this.#beforeOpen;
    let isSame = true;
    for (let seat = 0; seat < last.length; seat++) isSame &&= last[seat] === seats[seat];
    open.push(isSame ? last : seats.slice());
    if (open.length < BLOCK_TICKS) return;

    const before = this.#beforeOpen;
    const rows = textOfRows(encodeInputs(this.#tickOf(this.#blocks.length), before, open.slice()));
    const bytes = fileBytes(rows) + 2;
    this.#blocks.push({ before, rows, bytesUpTo: this.#forgottenBytes + this.bytes + bytes });
    this.largestBlock = Math.max(this.largestBlock, bytes);
    this.#beforeOpen = open.last as Seats;
    this.#open = new Trail();
  }

  at(tick: number): Seats {
    const index = this.#indexOf(tick);
    const step = tick - this.#tickOf(index);
    return index < this.#blocks.length ? this.#steps(index)[step] : (this.#open.at(step) as Seats);
  }

  truncate(end: number): void {
    const index = this.#indexOf(end);
    this.#open = new Trail(this.#steps(index).slice(0, end - this.#tickOf(index)));
    this.#beforeOpen = this.#before(index);
    this.#blocks.length = index;
  }

  forgetBefore(start: number): void {
    const index = this.#indexOf(start);
    this.#forgottenBytes = this.#blocks.at(index - 1)?.bytesUpTo ?? this.#forgottenBytes;
    this.#blocks = new Trail(this.#blocks.slice(index));
    this.#origin = this.#tickOf(index);
    this.start = start;
  }

  /** The text of the rows for the steps from `start` up to `end`, as if nothing had been held before. */
  texts(start: number, end: number): string[] {
    const texts: string[] = [];
    for (let index = this.#indexOf(start); this.#tickOf(index) < end; index++) {
      const from = this.#tickOf(index);
      const block = this.#blocks.at(index);
      if (block && from > start && from + BLOCK_TICKS <= end) texts.push(block.rows);
      else {
        const before = from > start ? this.#before(index) : idleSeats(this.#beforeOpen.length);
        const steps = this.#steps(index).slice(Math.max(0, start - from), end - from);
        texts.push(textOfRows(encodeInputs(Math.max(from, start), before, steps)));
      }
    }
    return texts.filter((text) => text !== '');
  }

  #indexOf(tick: number): number {
    return Math.floor((tick - this.#origin) / BLOCK_TICKS);
  }

  #tickOf(index: number): number {
    return this.#origin + index * BLOCK_TICKS;
  }

  #before(index: number): Seats {
    return this.#blocks.at(index)?.before ?? this.#beforeOpen;
  }

  #steps(index: number): Seats[] {
    const block = this.#blocks.at(index);
    if (!block) return this.#open.slice();
    this.#unpacked ??= new Map();
    let steps = this.#unpacked.get(block);
    if (!steps) {
      if (this.#unpacked.size === MAX_UNPACKED) this.#unpacked.clear();
      const reader = new InputReader(rowsOfText(block.rows), block.before, this.#tickOf(index));
      steps = Array.from({ length: BLOCK_TICKS }, () => reader.next());
      this.#unpacked.set(block, steps);
    }
    return steps;
  }
}
