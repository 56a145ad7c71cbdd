/**
 * The relay's room logic and protocol, free of Node and of sockets: for simulated networks, and for
 * serving over another transport.
 *
 * @module
 */
export type { Link } from './client.js';
export { InputLog, type LogPage } from './input-log.js';
export { encodeMessage } from './input-text.js';
export { DEFAULT_LIMITS, type RelayLimits } from './limits.js';
export { parsePage } from './log-page.js';
export { parseRelayMessage } from './parse-relay-message.js';
export {
  type Charter,
  type CheckpointForm,
  type ClientMessage,
  type CloseReason,
  type Era,
  type HelloMessage,
  isRoomId,
  MAX_INPUT_LENGTH,
  MAX_MATCH_SECONDS,
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_PLAYERS,
  MAX_TICK_RATE,
  PROTOCOL_VERSION,
  type RelayMessage,
  type RoomSetup,
  type Roster,
  type RosterSeat,
  randomId,
  type SeatChange,
  type WelcomeMessage,
} from './protocol.js';
export {
  Hub,
  type HubConnection,
  type HubOptions,
  type RelayHealth,
  UPDATE_INTERVAL_MS,
} from './room-hub.js';
