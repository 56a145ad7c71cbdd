import type { ClientMessage, HelloMessage, RelayMessage } from '@drift/relay/hub';
import type { Clock } from '../clock.js';
import { MatchError } from '../match-error.js';
import { parseRelayMessage } from './parse-messages.js';
import type { Connection, Transport } from './transport.js';

const BEAT_MS = 250;
/** Silence is counted in beats, not by the clock, so that a frozen page does not blame the line. */
const SILENT_BEATS = 24;
const CONNECTING_BEATS = 40;
const LONGEST_RETRY_MS = 2000;

export interface LineOptions {
  transport: Transport;
  room: string;
  clock: Clock;
  reconnectMs: number;
  /** May throw a `MatchError`, which ends the line. */
  hello(): HelloMessage;
  /** Likewise. */
  onMessage(message: Exclude<RelayMessage, { type: 'closed' }>): void;
  /** After the line's state has changed or a message has been handled. */
  onChange(): void;
}

/** A connection to a relay that says hello, pings, notices silence and reconnects. */
export class RelayLine {
  /** Whether the present connection has been welcomed. */
  isUp = false;
  /** Why the line is closed for good. */
  end: MatchError | null = null;
  #connection: Connection | null = null;
  /** From here on the relay may hold a seat for the present connection, though no welcome has come. */
  #hasSaidHello = false;
  #wasUp = false;
  #awaitsPong = false;
  #silentBeats = 0;
  #downSince = 0;
  #retries = 0;
  #cancelTimer = () => {};

  constructor(private readonly options: LineOptions) {
    this.#connect();
  }

  /** Drops the message while the line is down. */
  send(message: ClientMessage): void {
    if (this.isUp) this.#write(message);
  }

  /** Gives up the seat and closes for good. */
  close(end: MatchError): void {
    if (this.#hasSaidHello) this.#write({ type: 'leave' });
    this.#disconnect();
    this.end ??= end;
  }

  #write(message: ClientMessage): void {
    this.#connection?.send(JSON.stringify(message));
  }

  #connect(): void {
    const { transport, room, hello, onChange } = this.options;
    const whileCurrent =
      <Arguments extends unknown[]>(handle: (...values: Arguments) => void) =>
      (...values: Arguments) => {
        if (this.#connection !== connection) return;
        try {
          handle(...values);
        } catch (error) {
          if (!(error instanceof MatchError)) throw error;
          this.close(error);
        }
        onChange();
      };
    const connection: Connection = transport(room, {
      onOpen: whileCurrent(() => {
        this.#write(hello());
        this.#hasSaidHello = true;
        this.#ping();
      }),
      onMessage: whileCurrent((text: string) => this.#receive(text)),
      onClose: whileCurrent(() => this.#lose()),
    });
    this.#connection = connection;
    this.#silentBeats = 0;
    this.#scheduleBeat();
  }

  #receive(text: string): void {
    this.#silentBeats = 0;
    const message = parseRelayMessage(text);
    if (message?.type === 'closed') {
      if (message.reason === 'too-slow' || message.reason === 'timed-out') this.#lose();
      else this.#fail(new MatchError(message.reason, message.message));
      return;
    }
    if (!message || (message.type === 'welcome') === this.isUp) {
      throw new MatchError('bad-relay', 'The relay sent a message that is not part of the protocol.');
    }
    if (message.type === 'pong') this.#awaitsPong = false;
    this.isUp = true;
    this.options.onMessage(message);
    this.#wasUp = true;
  }

  /** One ping at a time, so that a stall gives one bad sample and not a queue of them. */
  #ping(): void {
    this.#awaitsPong = true;
    this.#write({ type: 'ping', sentAt: this.options.clock.now() });
  }

  #scheduleBeat(): void {
    this.#cancelTimer = this.options.clock.after(BEAT_MS, () => {
      if (++this.#silentBeats > (this.isUp ? SILENT_BEATS : CONNECTING_BEATS)) {
        this.#lose();
        this.options.onChange();
      } else {
        if (this.isUp && !this.#awaitsPong) this.#ping();
        this.#scheduleBeat();
      }
    });
  }

  #lose(): void {
    const { clock, reconnectMs } = this.options;
    if (this.isUp) {
      this.#downSince = clock.now();
      this.#retries = 0;
    }
    // A page that slept through the whole time still gets a few tries.
    const hasGivenUp =
      clock.now() - this.#downSince >= reconnectMs && (this.#retries >= 3 || reconnectMs === 0);
    if (!this.#wasUp) {
      this.#fail(
        new MatchError('unreachable', "No relay answered, or it does not allow this page's origin."),
      );
    } else if (hasGivenUp) {
      this.#fail(new MatchError('connection-lost', 'The connection to the relay was lost.'));
    } else {
      this.#disconnect();
      const delay = Math.min(100 * (2 ** this.#retries++ - 1), LONGEST_RETRY_MS);
      this.#cancelTimer = clock.after(delay, () => this.#connect());
    }
  }

  #fail(end: MatchError): void {
    this.#disconnect();
    this.end = end;
  }

  #disconnect(): void {
    const connection = this.#connection;
    this.#cancelTimer();
    this.#connection = null;
    this.#hasSaidHello = false;
    this.isUp = false;
    connection?.close();
  }
}
