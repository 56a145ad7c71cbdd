import { encodeInputs } from '../format/encode-inputs.js';
import { InputReader, idleSeats } from '../format/input-reader.js';
import type { InputChange, Seats } from '../format/recording.js';
import { fileBytes } from '../format/size.js';

/** Packing seldom and in bulk keeps its code warm, which halves its cost. */
const BLOCK_TICKS = 512;
/** A timeline that steps back reads by turns at its playhead and far behind it. */
const MAX_UNPACKED = 8;

interface Block {
  /** What was held just before, so that a block can be read without the ones before it. */
  readonly before: Seats;
  /** JSON text: smaller than the rows, nothing for the collector to trace, and it gives their size. */
  readonly rows: string;
  readonly bytes: number;
}

/** Every step's input, packed every few seconds, and readable at any tick. */
export class InputLog {
  /** What the packed blocks take in a file. */
  bytes = 0;
  /** The most that one block has taken, as a guide to what the open one may. */
  largestBlock = 0;
  readonly #blocks: Block[] = [];
  #open: Seats[] = [];
  #beforeOpen: Seats;
  readonly #unpacked = new Map<Block, Seats[]>();

  constructor(players: number) {
    this.#beforeOpen = idleSeats(players);
  }

  get ticks(): number {
    return this.#blocks.length * BLOCK_TICKS + this.#open.length;
  }

  /** `seats` is copied if it differs from the step before, so the caller may reuse it. */
  add(seats: Seats): void {
    const open = this.#open;
    const last = open.length > 0 ? open[open.length - 1] : this.#beforeOpen;
    let isSame = true;
    for (let seat = 0; seat < last.length; seat++) isSame &&= last[seat] === seats[seat];
    open.push(isSame ? last : seats.slice());
    if (open.length < BLOCK_TICKS) return;

    const changes = encodeInputs(this.#blocks.length * BLOCK_TICKS, this.#beforeOpen, open);
    const rows = JSON.stringify(changes);
    const bytes = fileBytes(rows) + changes.length; // A line break a row.
    this.#blocks.push({ before: this.#beforeOpen, rows, bytes });
    this.bytes += bytes;
    this.largestBlock = Math.max(this.largestBlock, bytes);
    this.#beforeOpen = open[BLOCK_TICKS - 1];
    this.#open = [];
  }

  at(tick: number): Seats {
    return this.#steps(Math.floor(tick / BLOCK_TICKS))[tick % BLOCK_TICKS];
  }

  truncate(ticks: number): void {
    const index = Math.floor(ticks / BLOCK_TICKS);
    this.#open = this.#steps(index).slice(0, ticks % BLOCK_TICKS);
    this.#beforeOpen = this.#before(index);
    for (const block of this.#blocks.splice(index)) this.bytes -= block.bytes;
  }

  /** The rows of the first `ticks` steps. */
  rows(ticks: number): InputChange[] {
    const index = Math.floor(ticks / BLOCK_TICKS);
    const rest = this.#steps(index).slice(0, ticks % BLOCK_TICKS);
    return this.#blocks
      .slice(0, index)
      .flatMap((block): InputChange[] => JSON.parse(block.rows))
      .concat(encodeInputs(index * BLOCK_TICKS, this.#before(index), rest));
  }

  #before(index: number): Seats {
    return this.#blocks[index]?.before ?? this.#beforeOpen;
  }

  #steps(index: number): Seats[] {
    const block = this.#blocks[index];
    if (!block) return this.#open;
    let steps = this.#unpacked.get(block);
    if (!steps) {
      if (this.#unpacked.size === MAX_UNPACKED) this.#unpacked.clear();
      const reader = new InputReader(JSON.parse(block.rows), block.before, index * BLOCK_TICKS);
      steps = Array.from({ length: BLOCK_TICKS }, () => reader.next());
      this.#unpacked.set(block, steps);
    }
    return steps;
  }
}
