import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { RelayLimits } from './limits.js';
import { type OriginRule, originCheck } from './origins.js';
import { isRoomId } from './protocol.js';
import { Hub, UPDATE_INTERVAL_MS } from './room-hub.js';

/** How long a client has to answer a close before its socket is cut. */
const CLOSE_GRACE_MS = 2000;
const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;
const NORMAL_CLOSURE = 1000;

/** Answers an upgrade request with an HTTP error. */
function refuseUpgrade(socket: Duplex, status: number, message: string): void {
  socket.on('error', () => socket.destroy());
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain`;
  socket.end(`${head}\r\nContent-Length: ${Buffer.byteLength(message)}\r\n\r\n${message}`, () =>
    socket.destroy(),
  );
}

/** Runs a hub over WebSockets, in real time. */
export class SocketServer {
  readonly hub: Hub;
  readonly #sockets: WebSocketServer;
  readonly #allows: ReturnType<typeof originCheck>;
  #timers: NodeJS.Timeout[] = [];

  constructor(options: { origins?: readonly string[]; limits?: Partial<RelayLimits> }, fallback: OriginRule) {
    this.#allows = originCheck(options.origins, fallback);
    this.hub = new Hub({ now: () => performance.now(), limits: options.limits });
    // A little over the limit is read, so that the hub can say what was wrong. More is cut off with code 1009.
    const maxPayload = Math.min(2 * this.hub.limits.messageBytes, 0x7fffffff);
    this.#sockets = new WebSocketServer({ noServer: true, maxPayload });
  }

  upgrade(roomId: string, request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (!this.#allows(request.headers.origin, request.headers.host)) {
      refuseUpgrade(socket, 403, "This relay does not allow the page's origin.");
    } else if (!isRoomId(roomId)) {
      refuseUpgrade(socket, 404, 'The URL must end in a room id of 32 hex digits.');
    } else {
      this.#sockets.handleUpgrade(request, socket, head, (webSocket) => this.#serve(roomId, webSocket));
    }
  }

  async close(): Promise<void> {
    this.hub.close();
    this.#stopTimers();
    await new Promise((closed) => this.#sockets.close(closed));
  }

  #serve(roomId: string, socket: WebSocket): void {
    let cutOff: NodeJS.Timeout | undefined;
    const connection = this.hub.connect(roomId, {
      send: (message) => socket.send(message),
      close(reason) {
        const code =
          reason === 'left' ? NORMAL_CLOSURE : reason === 'shutdown' ? GOING_AWAY : POLICY_VIOLATION;
        socket.close(code, reason);
        cutOff = setTimeout(() => socket.terminate(), CLOSE_GRACE_MS).unref();
      },
      get bufferedAmount() {
        return socket.bufferedAmount;
      },
    });
    socket.on('message', (data: Buffer) => connection.receive(data.toString(), data.length));
    socket.on('ping', connection.keepAlive);
    socket.on('pong', connection.keepAlive);
    // ws has already begun to close the socket, with the code for the fault.
    socket.on('error', () => {
      connection.closed();
      cutOff ??= setTimeout(() => socket.terminate(), CLOSE_GRACE_MS).unref();
    });
    socket.on('close', () => {
      clearTimeout(cutOff);
      connection.closed();
    });
    this.#startTimers();
  }

  #startTimers(): void {
    if (this.#timers.length > 0) return;
    // setImmediate lets sockets be read first, so that a stall of this process makes no player late.
    const update = setInterval(() => setImmediate(() => this.hub.update()), UPDATE_INTERVAL_MS);
    // A browser answers pings even while the page's timers are stopped.
    const heartbeat = setInterval(() => {
      for (const socket of this.#sockets.clients) socket.ping();
      const { rooms, connections } = this.hub.health();
      if (rooms + connections === 0) this.#stopTimers();
    }, this.hub.limits.silenceMs / 4);
    this.#timers = [update.unref(), heartbeat.unref()];
  }

  #stopTimers(): void {
    for (const timer of this.#timers.splice(0)) clearInterval(timer);
  }
}
