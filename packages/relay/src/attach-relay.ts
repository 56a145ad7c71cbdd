import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { refuseNearMisses } from '@tools/options';
import { declineUpgrade, isWebSocketRequest } from './decline-upgrade.js';
import type { RelayLimits } from './limits.js';
import { sameHost } from './origins.js';
import type { RelayHealth } from './room-hub.js';
import { SocketServer } from './socket-server.js';
import type { UpgradingServer } from './upgrading-server.js';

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

/** The paths of the relays on each server, so that they can tell whether anyone else takes upgrades. */
const prefixesOf = /* @__PURE__ */ new WeakMap<UpgradingServer, string[]>();

/** Runs a relay on an existing HTTP server. Its other routes and WebSockets are left alone. */
export function attachRelay(server: UpgradingServer, options: AttachOptions = {}): Relay {
  refuseNearMisses('attachRelay', options, ['path', 'origins', 'limits']);
  const { path = '/relay' } = options;
  if (typeof path !== 'string' || !path.startsWith('/')) {
    throw new TypeError(`attachRelay: path must start with "/", got ${JSON.stringify(path)}`);
  }
  const prefix = path.endsWith('/') ? path : `${path}/`;
  const sockets = new SocketServer(options, sameHost);
  const prefixes = prefixesOf.get(server) ?? [];
  if (prefixes.includes(prefix)) throw new Error(`attachRelay: this server already has a relay at ${path}`);
  prefixesOf.set(server, prefixes);
  prefixes.push(prefix);

  function onUpgrade(...values: unknown[]): void {
    const [request, socket, head] = values as [IncomingMessage, Duplex, Buffer];
    const [pathname] = (request.url ?? '').split('?');
    const owner = isWebSocketRequest(request) ? prefixes.find((own) => pathname.startsWith(own)) : undefined;
    if (owner === prefix) sockets.upgrade(pathname.slice(prefix.length), request, socket, head);
    else if (!owner && prefix === prefixes[0] && server.listenerCount('upgrade') === prefixes.length) {
      declineUpgrade(server, request, socket, head);
    }
  }
  server.on('upgrade', onUpgrade);
  let isAttached = true;

  return {
    health: () => sockets.hub.health(),
    close() {
      server.off('upgrade', onUpgrade);
      if (isAttached) prefixes.splice(prefixes.indexOf(prefix), 1);
      isAttached = false;
      return sockets.close();
    },
  };
}
