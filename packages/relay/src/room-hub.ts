import { refuseNearMisses } from '@tools/options';
import { Client, type Link } from './client.js';
import { Directory } from './directory.js';
import { type RelayLimits, resolveLimits } from './limits.js';
import { parseMessage } from './parse-message.js';
import { type ClientMessage, isRoomId } from './protocol.js';
import { Refusal } from './refusal.js';

/** How often {@link Hub.update} should run, in milliseconds. */
export const UPDATE_INTERVAL_MS = 4;

/** Options for a {@link Hub}. */
export interface HubOptions {
  /** The time in milliseconds, never running backwards. */
  now(): number;
  /** Limits that differ from the defaults. */
  limits?: Partial<RelayLimits>;
}

/** What a server calls as things happen on one connection. */
export interface HubConnection {
  /** A message arrived. `bytes` is its size on the wire; by default, its length. */
  receive(message: string, bytes?: number): void;
  /** The other end showed that it is there, as with a WebSocket pong. */
  keepAlive(): void;
  /** The connection closed. */
  closed(): void;
}

/** How busy a relay is. */
export interface RelayHealth {
  /** Open rooms. */
  rooms: number;
  /** Open connections. */
  connections: number;
  /** The size of all rooms' input logs and checkpoints. */
  logBytes: number;
}

/**
 * All that a relay does, without sockets or timers: it seats players, orders and confirms their inputs,
 * and holds them to the limits. It runs in Node, in a page, and in simulated time.
 */
export class Hub {
  /** The limits in force. */
  readonly limits: Readonly<RelayLimits>;
  readonly #now: () => number;
  readonly #directory: Directory;
  readonly #clients = new Set<Client>();
  #isClosed = false;

  constructor(options: HubOptions) {
    refuseNearMisses('Hub', options, ['now', 'limits']);
    this.#now = options.now;
    this.limits = resolveLimits(options.limits);
    this.#directory = new Directory(this.limits);
  }

  /** Takes on a connection to the room `roomId`. */
  connect(roomId: string, link: Link): HubConnection {
    const client = new Client(link, this.limits, this.#now(), (gone, reason) => {
      this.#clients.delete(gone);
      gone.host?.remove(gone, reason, this.#now());
    });
    this.#clients.add(client);
    if (this.#isClosed) {
      client.close('shutdown', 'The relay is shutting down.');
    } else if (!isRoomId(roomId)) {
      client.close('no-such-room', 'A room id is 32 hex digits.');
    } else if (this.#clients.size > this.limits.connections) {
      client.close('relay-full', `The relay is at its limit of ${this.limits.connections} connections.`);
    }

    const guarded = (bytes: number, handle?: () => void) => {
      if (!client.isOpen) return;
      client.unlessRefused(() => {
        client.chargeMessage(bytes, this.#now());
        handle?.();
      });
    };
    return {
      receive: (message, bytes = message.length) =>
        guarded(bytes, () => this.#handle(client, roomId, parseMessage(message), bytes)),
      keepAlive: () => guarded(0),
      closed: () => client.forget(null),
    };
  }

  /** Confirms the ticks that are due, and clears away what has expired. */
  update(): void {
    const now = this.#now();
    const { helloMs, silenceMs } = this.limits;
    for (const client of this.#clients) {
      if (!client.host && now - client.openedAt > helloMs) {
        client.close('timed-out', `No hello came in ${helloMs} ms.`);
      } else if (now - client.heardAt > silenceMs) {
        client.close('timed-out', `Nothing came in ${silenceMs} ms.`);
      }
    }
    this.#directory.update(now);
  }

  /** How busy the relay is. */
  health(): RelayHealth {
    const { size, byteLength } = this.#directory;
    return { rooms: size, connections: this.#clients.size, logBytes: byteLength };
  }

  /** Tells every client that the relay is shutting down, and closes it. They open their rooms again elsewhere. */
  close(): void {
    this.#isClosed = true;
    for (const client of this.#clients) client.close('shutdown', 'The relay is shutting down.');
    this.#directory.clear();
  }

  #handle(client: Client, roomId: string, message: ClientMessage, bytes: number): void {
    const now = this.#now();
    const { host } = client;
    if (!host) {
      this.#greet(client, roomId, message, now);
      return;
    }
    switch (message.type) {
      case 'ping':
        client.chargeBytes(bytes, now);
        client.stepMs = message.stepMs;
        client.send({ type: 'pong', sentAt: message.sentAt, receivedAt: now });
        break;
      case 'leave':
        client.close('left', 'You left the match.');
        break;
      case 'hello':
      case 'probe':
        throw new Refusal('malformed', `A ${message.type} came after the hello.`);
      default:
        host.receive(client, message, bytes, now);
    }
  }

  #greet(client: Client, roomId: string, message: ClientMessage, now: number): void {
    if (message.type === 'hello') {
      this.#directory.findVenue(roomId, client, message, now).admit(client, message, now);
    } else if (message.type === 'probe') {
      client.send({ type: 'probed', shouldMove: this.#directory.wouldTakeOver(roomId, message.era) });
      client.close('left', 'The probe has been answered.');
    } else {
      throw new Refusal('malformed', `A ${message.type} came before the hello.`);
    }
  }
}
