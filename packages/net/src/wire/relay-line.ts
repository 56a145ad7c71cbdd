import {
  type ClientMessage,
  encodeMessage,
  type HelloMessage,
  parseRelayMessage,
  type RelayMessage,
} from '@drift/relay/hub';
import { MatchError } from '../match-error.js';
import type { Settings } from '../settings.js';
import { Probe } from './probe.js';
import type { Connection, Transport } from './transport.js';

const BEAT_MS = 250;
/** Silence is counted in beats, not by the clock, so that a frozen page does not blame the line. */
const SILENT_BEATS = 24;
const CONNECTING_BEATS = 40;
const LONGEST_RETRY_MS = 1000;
/** How long a reloaded page looks for its room, which the other players may be about to open again. */
const RELOADED_MS = 4000;
const BEFORE_WELCOME: readonly RelayMessage['type'][] = ['welcome', 'reopening', 'recall'];

type Closed = Extract<RelayMessage, { type: 'closed' }>;

export interface LineOptions {
  transport: Transport;
  room: string;
  settings: Settings;
  /** Whether the page has had a seat in this room before. */
  isReturning: boolean;
  /** May throw a `MatchError`, which ends the line. */
  hello(): HelloMessage;
  /** Likewise. */
  onMessage(message: RelayMessage): void;
  /** After the line's state has changed or a message has been handled. */
  onChange(): void;
  stepMs(): number;
}

/** A connection to a relay that says hello, pings, notices silence and reconnects. */
export class RelayLine {
  /** Whether the present connection has been welcomed. */
  isUp = false;
  /** Whether the line is down because the room's relay has gone, as far as is known. */
  isReopening = false;
  /** Why the line is closed for good. */
  end: MatchError | null = null;
  readonly #probe: Probe;
  #connection: Connection | null = null;
  /** Once it is sent, the relay may hold a seat for the present connection, though no welcome has come. */
  #hello: HelloMessage | null = null;
  /** The era of the last welcome. */
  #era: string | null = null;
  /** Whether a connection has ever opened. */
  #hasReached = false;
  /** What to report if it never comes up again. */
  #refusal: MatchError | null = null;
  #awaitsPong = false;
  #silentBeats = 0;
  #downSince: number;
  #missingSince: number | null = null;
  #retries = 0;
  #cancelTimer = () => {};

  constructor(private readonly options: LineOptions) {
    const { clock } = options.settings;
    this.#probe = new Probe(options.transport, options.room, clock);
    this.#downSince = clock.now();
    this.#connect();
  }

  /** Drops the message while the line is down. */
  send(message: ClientMessage): void {
    if (this.isUp || message.type === 'recalled') this.#write(message);
  }

  reconnect(): void {
    this.#lose();
  }

  /** Gives up the seat and closes for good. */
  close(end: MatchError): void {
    if (this.#hello) this.#write({ type: 'leave' });
    this.#disconnect();
    this.end ??= end;
  }

  #write(message: ClientMessage): void {
    this.#connection?.send(encodeMessage(message));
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
        this.#hasReached = true;
        this.#hello = hello();
        this.#write(this.#hello);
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
      this.#hearClosed(message);
      return;
    }
    if (!message || (message.type !== 'pong' && BEFORE_WELCOME.includes(message.type) === this.isUp)) {
      throw new MatchError('bad-relay', 'The relay sent a message that is not part of the protocol.');
    }
    if (message.type === 'pong') this.#awaitsPong = false;
    else if (message.type === 'reopening') this.isReopening = true;
    else if (message.type === 'send-probe')
      this.#probe.send(this.#era ?? '', () => this.send({ type: 'move' }));
    else if (message.type === 'welcome') {
      this.isUp = true;
      this.isReopening = false;
      this.#refusal = null;
      this.#era = message.era.id;
    }
    this.options.onMessage(message);
  }

  #hearClosed({ reason, message }: Closed): void {
    const wasUp = this.#era !== null;
    if (reason === 'too-slow' || reason === 'timed-out') {
      this.#lose();
    } else if (reason === 'moved') {
      this.isReopening = true;
      this.#lose();
    } else if (wasUp && (reason === 'shutdown' || reason === 'no-such-room' || reason === 'relay-full')) {
      this.isReopening = true;
      this.#refusal = new MatchError(reason, message);
      this.#lose();
    } else if (reason === 'no-such-room' && this.#mayBeEarly()) {
      this.#retry();
    } else {
      this.#fail(new MatchError(reason, message));
    }
  }

  /** One ping at a time, so that a stall gives one bad sample and not a queue of them. */
  #ping(): void {
    const { settings, stepMs } = this.options;
    this.#awaitsPong = true;
    this.#write({ type: 'ping', sentAt: settings.clock.now(), stepMs: stepMs() });
  }

  #scheduleBeat(): void {
    this.#cancelTimer = this.options.settings.clock.after(BEAT_MS, () => {
      if (++this.#silentBeats > (this.isUp ? SILENT_BEATS : CONNECTING_BEATS)) {
        this.#lose();
        this.options.onChange();
      } else {
        if (this.#hello && !this.#awaitsPong) this.#ping();
        this.#scheduleBeat();
      }
    });
  }

  /** Whether a room that is not there may be about to be opened again. */
  #mayBeEarly(): boolean {
    if (!this.options.isReturning && this.#retries === 0) return false;
    this.#missingSince ??= this.options.settings.clock.now();
    return this.options.settings.clock.now() - this.#missingSince < RELOADED_MS;
  }

  #downFor(): number {
    return this.options.settings.clock.now() - this.#downSince;
  }

  #lose(): void {
    const { clock, reconnectMs, reopenMs } = this.options.settings;
    if (this.isUp) {
      this.#downSince = clock.now();
      this.#retries = 0;
    }
    const patience = this.isReopening ? reopenMs : reconnectMs;
    // A page that slept through the whole time still gets a few tries.
    const hasGivenUp = this.#downFor() >= patience && (this.#retries >= 3 || patience === 0);
    if (!this.#hasReached) {
      this.#fail(
        new MatchError('unreachable', "No relay answered, or it does not allow this page's origin."),
      );
    } else if (hasGivenUp) {
      this.#fail(this.#refusal ?? new MatchError('connection-lost', 'The connection to the relay was lost.'));
    } else {
      this.#retry();
    }
  }

  #retry(): void {
    this.#disconnect();
    const delay = Math.min(100 * (2 ** this.#retries++ - 1), LONGEST_RETRY_MS);
    this.#cancelTimer = this.options.settings.clock.after(delay, () => this.#connect());
  }

  #fail(end: MatchError): void {
    this.#disconnect();
    this.end = end;
  }

  #disconnect(): void {
    const connection = this.#connection;
    this.#cancelTimer();
    this.#probe.cancel();
    this.#connection = null;
    this.#hello = null;
    this.isUp = false;
    connection?.close();
  }
}
