import type { Client } from './client.js';
import type { RosterSeat } from './protocol.js';

interface QueuedInput {
  tick: number;
  input: string;
  edge: boolean;
}

/**
 * One player's place in a room, and the inputs that no tick has used yet. An input that comes after its
 * tick was filled in moves to the next open tick, so that a tap is late but not lost.
 */
export class Seat {
  client: Client | null = null;
  /** When the connection was lost. */
  droppedAt = 0;
  /** Inputs before this tick have arrived. */
  nextInput = 0;
  /** Whether ticks wait for this player. One who misses a deadline has to arrive in time to earn that back. */
  punctual = false;
  /** What the last tick used: `null` until the player's first input. */
  held: string | null = null;
  #queue: QueuedInput[] = [];
  #heardAt = 0;

  /** `staleTicks`: how late a tap may be and still be played. */
  constructor(
    readonly index: number,
    readonly listed: Omit<RosterSeat, 'isConnected'>,
    private readonly staleTicks: number,
  ) {}

  receive(entry: QueuedInput, confirmed: number, now: number): void {
    // A client that reconnects may repeat itself.
    if (entry.tick < this.nextInput) return;
    this.nextInput = entry.tick + 1;
    this.punctual = entry.tick >= confirmed && !this.listed.isTooSlow;
    this.#heardAt = now;
    this.#queue.push(entry);
    while (this.#queue.length > 1 && this.#queue[0].tick < confirmed - this.staleTicks) this.#queue.shift();
  }

  /** What the seat holds in `tick`. */
  take(tick: number, releaseBefore: number): string | null {
    const queue = this.#queue;
    if (queue.length === 0 && this.held !== null && this.#heardAt < releaseBefore) this.held = '';
    let usedEdge = false;
    while (queue.length > 0 && queue[0].tick <= tick && !(usedEdge && queue[0].edge)) {
      const { input, edge } = queue.shift() as QueuedInput;
      this.held = input;
      usedEdge ||= edge;
    }
    return this.held;
  }
}
