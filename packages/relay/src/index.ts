/**
 * The server for Drift's online play. It orders and confirms inputs, and knows no game.
 *
 * @module
 */
export { type AttachOptions, attachRelay, type Relay } from './attach-relay.js';
export { DEFAULT_LIMITS, type RelayLimits } from './limits.js';
export { type ListeningRelay, type ListenOptions, listenRelay } from './listen-relay.js';
export type { RelayHealth } from './room-hub.js';
export type { UpgradingServer } from './upgrading-server.js';
