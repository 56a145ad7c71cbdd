import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { RelayLimits } from './limits.js';
import { sameHost } from './origins.js';
import type { RelayHealth } from './room-hub.js';
import { refuseUpgrade, SocketServer } from './socket-server.js';

/** The part of a `node:http`, `node:https` or `node:http2` server that a relay uses. */
export interface UpgradingServer {
  /** Adds a listener. */
  on(event: 'upgrade', listener: (...values: unknown[]) => void): unknown;
  /** Removes a listener. */
  off(event: 'upgrade', listener: (...values: unknown[]) => void): unknown;
  /** Counts listeners. */
  listenerCount(event: 'upgrade'): number;
}

/** Options for {@link attachRelay}. */
export interface AttachOptions {
  /** Rooms are served at `<path>/<room id>`. Default `/relay`. */
  path?: string;
  /**
   * The origins whose pages may connect, such as `https://example.com`; `*` allows any.
   * Default: pages of the server itself.
   */
  origins?: readonly string[];
  /** Limits that differ from the defaults. */
  limits?: Partial<RelayLimits>;
}

/** A running relay. */
export interface Relay {
  /** How busy it is. */
  health(): RelayHealth;
  /** Tells every client that the relay is shutting down, and resolves once they are gone. */
  close(): Promise<void>;
}

/** Runs a relay on an existing HTTP server. Its other routes and WebSockets are left alone. */
export function attachRelay(server: UpgradingServer, options: AttachOptions = {}): Relay {
  const { path = '/relay' } = options;
  if (typeof path !== 'string' || !path.startsWith('/')) {
    throw new TypeError(`attachRelay: path must start with "/", got ${JSON.stringify(path)}`);
  }
  const prefix = path.endsWith('/') ? path : `${path}/`;
  const sockets = new SocketServer(options, sameHost);

  function onUpgrade(...values: unknown[]): void {
    const [request, socket, head] = values as [IncomingMessage, Duplex, Buffer];
    const [pathname] = (request.url ?? '').split('?');
    if (pathname.startsWith(prefix)) sockets.upgrade(pathname.slice(prefix.length), request, socket, head);
    // With no other listener, nobody would ever close this socket.
    else if (server.listenerCount('upgrade') === 1) refuseUpgrade(socket, 404, `Rooms are at ${prefix}.`);
  }
  server.on('upgrade', onUpgrade);

  return {
    health: () => sockets.hub.health(),
    close() {
      server.off('upgrade', onUpgrade);
      return sockets.close();
    },
  };
}
