import type { Transport } from './transport.js';

/** The part of a WebSocket that a transport uses. */
export interface WebSocketLike {
  /** Adds a listener. */
  addEventListener(type: 'open' | 'message' | 'error' | 'close', listener: (event: object) => void): void;
  /** Sends text. */
  send(message: string): void;
  /** Closes the socket. */
  close(): void;
}

/**
 * Reaches a relay by WebSocket, at `<url>/<room id>`.
 *
 * @param url Such as `wss://relay.example.com`. In a page it may be relative, such as `/relay`.
 * @param Socket The WebSocket class. Node 20 has none of its own: pass the one from `ws`.
 */
export function webSocketTransport(
  url: string | URL,
  Socket: new (url: string) => WebSocketLike = globalThis.WebSocket,
): Transport {
  if (typeof Socket !== 'function') {
    throw new TypeError('webSocketTransport: there is no global WebSocket; pass the class from "ws"');
  }
  const base = parseUrl(url);
  return (room, handlers) => {
    const address = new URL(base);
    address.pathname = `${address.pathname.replace(/\/$/, '')}/${room}`;
    const socket = new Socket(address.href);
    socket.addEventListener('open', handlers.onOpen);
    socket.addEventListener('message', (event) => handlers.onMessage(String((event as MessageEvent).data)));
    socket.addEventListener('close', handlers.onClose);
    // A close always follows, but `ws` throws an error that has no listener.
    socket.addEventListener('error', () => {});
    return socket;
  };
}

function parseUrl(url: string | URL): URL {
  let parsed: URL | undefined;
  try {
    if (typeof url === 'string' || url instanceof URL) parsed = new URL(url, globalThis.location?.href);
  } catch {
    // Refused below.
  }
  if (!parsed || !/^(ws|http)s?:$/.test(parsed.protocol)) {
    throw new TypeError(
      `webSocketTransport: url must be a ws, wss, http or https URL, got ${JSON.stringify(url)}`,
    );
  }
  parsed.protocol = parsed.protocol.replace('http', 'ws');
  parsed.hash = '';
  return parsed;
}
