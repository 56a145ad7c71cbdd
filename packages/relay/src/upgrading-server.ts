/** The part of a `node:http`, `node:https` or `node:http2` server that a relay uses. */
export interface UpgradingServer {
  /** Adds a listener. */
  on(event: 'upgrade', listener: (...values: unknown[]) => void): unknown;
  /** Removes a listener. */
  off(event: 'upgrade', listener: (...values: unknown[]) => void): unknown;
  /** Counts listeners. */
  listenerCount(event: 'upgrade'): number;
  /** Calls listeners: a request that is not the relay's is handed back as a connection. */
  emit(event: 'connection' | 'secureConnection', socket: unknown): unknown;
}
