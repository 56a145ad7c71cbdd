import { Allowance } from './allowance.js';
import type { RelayLimits } from './limits.js';
import { type CloseReason, MAX_NOTE_LENGTH, type RelayMessage, type VenueMessage } from './protocol.js';
import { Refusal } from './refusal.js';

/** The hub's end of a reliable, ordered connection. A WebSocket is one. */
export interface Link {
  /** Queues one message. */
  send(message: string): void;
  /** Closes the connection once what is queued has gone. */
  close(reason: CloseReason): void;
  /** Bytes queued and not yet sent. */
  readonly bufferedAmount: number;
}

/** What has let a client in, and hears from it. */
export interface Host {
  receive(client: Client, message: VenueMessage, bytes: number, now: number): void;
  remove(client: Client, reason: CloseReason | null, now: number): void;
}

/** One connection, and what it has used of its limits. */
export class Client {
  host: Host | null = null;
  /** The client has been sent the ticks before this one. `null` while it has no state to go on from. */
  sentUntil: number | null = null;
  /** What it says that a step costs it, in milliseconds. */
  stepMs = 0;
  /** The characters of a checkpoint that it may still send. */
  partCredit = 0;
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
    // What makes work for the whole room, as a note does, has a smaller allowance of its own.
    this.#notes = new Allowance(2 * MAX_NOTE_LENGTH, openedAt);
  }

  /** Whether what can wait, or be dropped, may be sent. The rest of the buffer is kept for live ticks. */
  get hasSpace(): boolean {
    return this.isOpen && this.link.bufferedAmount < this.limits.sendBufferBytes / 4;
  }

  chargeMessage(bytes: number, now: number): void {
    const { messageBytes, messagesPerSecond } = this.limits;
    this.heardAt = now;
    if (bytes > messageBytes) {
      throw new Refusal('too-large', `A message of ${bytes} bytes is over the limit of ${messageBytes}.`);
    }
    if (!this.#messages.spend(1, now)) {
      throw new Refusal('too-fast', `The limit is ${messagesPerSecond} messages a second.`);
    }
  }

  chargePart(length: number): void {
    this.partCredit -= length;
    if (this.partCredit >= 0) return;
    const limit = this.limits.checkpointBytes;
    throw new Refusal('too-large', `A checkpoint was not asked for, or is over the limit of ${limit} bytes.`);
  }

  /** For all but what the relay asked for, which has limits of its own. */
  chargeBytes(bytes: number, now: number): void {
    if (!this.#bytes.spend(bytes, now)) {
      throw new Refusal('too-fast', `The limit is ${this.limits.bytesPerSecond} bytes a second.`);
    }
  }

  chargeNote(bytes: number, now: number): void {
    if (!this.#notes.spend(Math.max(bytes, 256), now)) throw new Refusal('too-fast', 'Too many notes.');
  }

  /** Does something for this client, and closes it if that throws a `Refusal`. */
  unlessRefused(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.close(error.reason, error.message);
    }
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
