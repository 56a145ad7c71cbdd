import { Allowance } from './allowance.js';
import type { RelayLimits } from './limits.js';
import { type CloseReason, MAX_NOTE_LENGTH, type RelayMessage } from './protocol.js';
import { Refusal } from './refusal.js';
import type { Room } from './room.js';
import type { Seat } from './seat.js';

/** The hub's end of a reliable, ordered connection. A WebSocket is one. */
export interface Link {
  /** Queues one message. */
  send(message: string): void;
  /** Closes the connection once what is queued has gone. */
  close(reason: CloseReason): void;
  /** Bytes queued and not yet sent. */
  readonly bufferedAmount: number;
}

/** One connection, and what it has used of its limits. */
export class Client {
  room: Room | null = null;
  seat: Seat | null = null;
  /** The client has been sent the ticks before this one. */
  sentUntil = 0;
  heardAt: number;
  isOpen = true;
  #messages: Allowance;
  #bytes: Allowance;
  #notes: Allowance;

  constructor(
    private readonly link: Link,
    private readonly limits: RelayLimits,
    readonly openedAt: number,
    private readonly onGone: (client: Client, reason: CloseReason | null) => void,
  ) {
    this.heardAt = openedAt;
    this.#messages = new Allowance(limits.messagesPerSecond, openedAt);
    this.#bytes = new Allowance(limits.bytesPerSecond, openedAt);
    // A note is copied to the whole room, so notes have a smaller allowance of their own.
    this.#notes = new Allowance(2 * MAX_NOTE_LENGTH, openedAt);
  }

  /** Whether what can wait, or be dropped, may be sent. The rest of the buffer is kept for live ticks. */
  get hasSpace(): boolean {
    return this.isOpen && this.link.bufferedAmount < this.limits.sendBufferBytes / 4;
  }

  charge(bytes: number, now: number): void {
    const { messageBytes, messagesPerSecond, bytesPerSecond } = this.limits;
    this.heardAt = now;
    if (bytes > messageBytes) {
      throw new Refusal('too-large', `A message of ${bytes} bytes is over the limit of ${messageBytes}.`);
    }
    if (!this.#messages.spend(1, now)) {
      throw new Refusal('too-fast', `The limit is ${messagesPerSecond} messages a second.`);
    }
    if (!this.#bytes.spend(bytes, now)) {
      throw new Refusal('too-fast', `The limit is ${bytesPerSecond} bytes a second.`);
    }
  }

  chargeNote(bytes: number, now: number): void {
    if (!this.#notes.spend(Math.max(bytes, 256), now)) throw new Refusal('too-fast', 'Too many notes.');
  }

  send(message: RelayMessage | string): void {
    if (!this.isOpen) return;
    if (this.link.bufferedAmount > this.limits.sendBufferBytes) {
      this.close('too-slow', `Over ${this.limits.sendBufferBytes} bytes were waiting to be read.`);
    } else {
      this.link.send(typeof message === 'string' ? message : JSON.stringify(message));
    }
  }

  close(reason: CloseReason, message: string): void {
    if (!this.isOpen) return;
    this.forget(reason);
    this.link.send(JSON.stringify({ type: 'closed', reason, message } satisfies RelayMessage));
    this.link.close(reason);
  }

  /** `reason` is `null` when the other end went away. */
  forget(reason: CloseReason | null): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.onGone(this, reason);
  }
}
