/**
 * Online play by rollback, for a world that reads `step.inputs`.
 *
 * @module
 */
export type { Clock } from './clock.js';
export type { Desync } from './desync.js';
export { joinMatch } from './join-match.js';
export { Match, type MatchLoop } from './match.js';
export { type EndReason, MatchError } from './match-error.js';
export type { MatchOptions, MatchSeat, MatchStatus, RoomOptions } from './match-options.js';
export type { MatchStats } from './match-stats.js';
export type { MatchEvent } from './rollback/event-ledger.js';
export type { SimulatedDisplay } from './simulated/simulated-display.js';
export type { LineQuality, SimulatedLine, SimulatedRelay } from './simulated/simulated-line.js';
export type { SimulatedMachine, SimulatedMachineOptions } from './simulated/simulated-machine.js';
export {
  SimulatedNetwork,
  type SimulatedNetworkOptions,
} from './simulated/simulated-network.js';
export type { PoseLister, Smoothing, SmoothingOptions } from './smoothing.js';
export { createRoomId, isRoomId } from './wire/room-id.js';
export type { Connection, Transport, TransportHandlers } from './wire/transport.js';
export { type WebSocketLike, webSocketTransport } from './wire/web-socket-transport.js';
