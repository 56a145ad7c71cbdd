import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { refuseNearMisses } from '@tools/options';
import type { Relay } from './attach-relay.js';
import { declineUpgrade, isWebSocketRequest } from './decline-upgrade.js';
import type { RelayLimits } from './limits.js';
import { loopbackPages } from './origins.js';
import { SocketServer } from './socket-server.js';

/** Options for {@link listenRelay}. */
export interface ListenOptions {
  /** Default 8787; 0 picks a free one. */
  port?: number;
  /** The address to listen on. Default `127.0.0.1`, which only this machine can reach. */
  host?: string;
  /**
   * The origins whose pages may connect, such as `https://example.com`; `*` allows any.
   * Default: pages served from `localhost`.
   */
  origins?: readonly string[];
  /** Limits that differ from the defaults. */
  limits?: Partial<RelayLimits>;
}

/** A relay with a server of its own. */
export interface ListeningRelay extends Relay {
  /** Such as `ws://127.0.0.1:8787`. */
  readonly url: string;
  /** The port it listens on. */
  readonly port: number;
}

/** Starts a relay. It serves a room at any path that ends in the room's id, and `GET /health`. */
export async function listenRelay(options: ListenOptions = {}): Promise<ListeningRelay> {
  refuseNearMisses('listenRelay', options, ['port', 'host', 'origins', 'limits']);
  const { port = 8787, host = '127.0.0.1' } = options;
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new RangeError(`listenRelay: port must be a whole number from 0 to 65535, got ${port}`);
  }
  // Node would take an empty host to mean every interface.
  if (typeof host !== 'string' || host === '') {
    throw new TypeError(`listenRelay: host must be an address, got ${JSON.stringify(host)}`);
  }
  const sockets = new SocketServer(options, loopbackPages);
  const lastSegment = (url = '') => url.split('?')[0].split('/').at(-1) ?? '';

  const server = createServer((request, response) => {
    if (lastSegment(request.url) === 'health') {
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify({ status: 'ok', ...sockets.hub.health() }));
    } else {
      response.writeHead(404, { 'Content-Type': 'text/plain' });
      response.end('This is a Drift relay. It serves WebSockets, and /health.\n');
    }
  });
  server.on('upgrade', (request, socket, head) => {
    if (isWebSocketRequest(request)) sockets.upgrade(lastSegment(request.url), request, socket, head);
    else declineUpgrade(server, request, socket, head);
  });
  await once(server.listen(port, host), 'listening');
  // A failure to accept one connection, as when descriptors run out, must not end every match.
  server.on('error', console.error);

  const bound = (server.address() as AddressInfo).port;
  return {
    url: `ws://${isIPv6(host) ? `[${host}]` : host}:${bound}`,
    port: bound,
    health: () => sockets.hub.health(),
    async close() {
      const stopped = new Promise((done) => server.close(done));
      await sockets.close();
      server.closeAllConnections();
      await stopped;
    },
  };
}
