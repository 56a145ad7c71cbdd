import { Client, type Link } from './client.js';
import { type RelayLimits, resolveLimits } from './limits.js';
import { parseMessage } from './parse-message.js';
import { type ClientMessage, type HelloMessage, isRoomId } from './protocol.js';
import { Refusal } from './refusal.js';
import { Room } from './room.js';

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
  /** The size of all rooms' input logs. */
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
  readonly #rooms = new Map<string, Room>();
  readonly #clients = new Set<Client>();
  #isClosed = false;

  constructor({ now, limits }: HubOptions) {
    this.#now = now;
    this.limits = resolveLimits(limits);
  }

  /** Takes on a connection to the room `roomId`. */
  connect(roomId: string, link: Link): HubConnection {
    const client = new Client(link, this.limits, this.#now(), (gone, reason) => {
      this.#clients.delete(gone);
      gone.room?.remove(gone, reason, this.#now());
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
      try {
        client.charge(bytes, this.#now());
        handle?.();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        client.close(error.reason, error.message);
      }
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
    const { helloMs, silenceMs, totalLogBytes } = this.limits;
    for (const client of this.#clients) {
      if (!client.room && now - client.openedAt > helloMs) {
        client.close('timed-out', `No hello came in ${helloMs} ms.`);
      } else if (now - client.heardAt > silenceMs) {
        client.close('timed-out', `Nothing came in ${silenceMs} ms.`);
      }
    }
    let logBytes = 0;
    let largest: Room | undefined;
    for (const [id, room] of this.#rooms) {
      if (!room.isClosed) room.update(now);
      if (room.isClosed) {
        this.#rooms.delete(id);
      } else {
        logBytes += room.log.byteLength;
        if (!largest || room.log.byteLength > largest.log.byteLength) largest = room;
      }
    }
    if (logBytes > totalLogBytes) {
      largest?.close(
        'match-too-long',
        `The relay's logs passed ${totalLogBytes} bytes, and this was the largest.`,
      );
    }
  }

  /** How busy the relay is. */
  health(): RelayHealth {
    let logBytes = 0;
    for (const room of this.#rooms.values()) logBytes += room.log.byteLength;
    return { rooms: this.#rooms.size, connections: this.#clients.size, logBytes };
  }

  /** Tells every client that the relay is shutting down, and closes it. */
  close(): void {
    this.#isClosed = true;
    for (const client of this.#clients) client.close('shutdown', 'The relay is shutting down.');
    this.#rooms.clear();
  }

  #handle(client: Client, roomId: string, message: ClientMessage, bytes: number): void {
    const now = this.#now();
    const { room } = client;
    if (!room) {
      if (message.type !== 'hello')
        throw new Refusal('malformed', `A ${message.type} came before the hello.`);
      this.#findRoom(roomId, message, now).admit(client, message, now);
      return;
    }
    switch (message.type) {
      case 'input':
        room.receiveInput(client, message, now);
        break;
      case 'ping':
        client.send({ type: 'pong', sentAt: message.sentAt, receivedAt: now });
        break;
      case 'note':
        client.chargeNote(bytes, now);
        room.forwardNote(client, message.note);
        break;
      case 'leave':
        client.close('left', 'You left the match.');
        break;
      case 'hello':
        throw new Refusal('malformed', 'A second hello came.');
    }
  }

  #findRoom(id: string, { create, game }: HelloMessage, now: number): Room {
    const existing = this.#rooms.get(id);
    if (!create) {
      if (existing && !existing.isClosed) return existing;
      throw new Refusal('no-such-room', 'There is no such room. Its match may have ended.');
    }
    if (existing) throw new Refusal('room-exists', 'A room with this id is already open.');
    let clients = 0;
    for (const room of this.#rooms.values()) clients += room.clientCount;
    if (clients >= this.limits.busyClients) {
      throw new Refusal('relay-full', `The relay is busy with ${clients} clients, and opens no more rooms.`);
    }
    if (this.#rooms.size >= this.limits.rooms) {
      const spare = [...this.#rooms].find(([, room]) => room.isAbandoned(now));
      if (!spare) throw new Refusal('relay-full', `The relay is at its limit of ${this.limits.rooms} rooms.`);
      this.#rooms.delete(spare[0]);
    }
    const room = new Room(game, create, this.limits, now);
    this.#rooms.set(id, room);
    return room;
  }
}
