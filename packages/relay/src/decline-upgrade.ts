import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { UpgradingServer } from './upgrading-server.js';

export function isWebSocketRequest({ headers }: IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === 'websocket';
}

/**
 * Lets the server answer a request as if it had offered no upgrade, as `curl --http2` does. Node gives up
 * the socket of every such request once anything listens for upgrades, so the request is parsed again.
 */
export function declineUpgrade(
  server: Pick<UpgradingServer, 'emit'>,
  { method, url, httpVersion, rawHeaders }: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): void {
  const lines = [`${method} ${url} HTTP/${httpVersion}`];
  for (let at = 0; at < rawHeaders.length; at += 2) {
    if (rawHeaders[at].toLowerCase() !== 'upgrade') lines.push(`${rawHeaders[at]}: ${rawHeaders[at + 1]}`);
  }
  socket.unshift(Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1'), head]));
  server.emit('encrypted' in socket ? 'secureConnection' : 'connection', socket);
}
