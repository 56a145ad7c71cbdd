// What crosses the wire: one JSON object a message, over a reliable, ordered connection.
// Inputs and notes are text that the relay stores and forwards but never reads.

/** Raised whenever a message changes. A client and a relay must agree on it. */
export const PROTOCOL_VERSION = 1;
/** The most seats in a room. */
export const MAX_PLAYERS = 8;
/** The most ticks a second. */
export const MAX_TICK_RATE = 240;
/** The most characters in one player's input for one tick. */
export const MAX_INPUT_LENGTH = 1024;
/** The most characters in a note from one peer to the others. */
export const MAX_NOTE_LENGTH = 4096;
/** The most characters in a game's name, in its version, and in a room's `engine`. */
export const MAX_NAME_LENGTH = 200;
/** The longest match, in seconds. */
export const MAX_MATCH_SECONDS = 24 * 60 * 60;

/** Whether `text` has the form of a room id: 128 bits as 32 lower-case hex digits. */
export function isRoomId(text: unknown): text is string {
  return typeof text === 'string' && /^[0-9a-f]{32}$/.test(text);
}

/** 128 bits from the system's secure generator, as 32 hex digits. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

/** Why a relay closed a connection. */
export type CloseReason =
  | 'left'
  | 'protocol-version'
  | 'different-game'
  | 'no-such-room'
  | 'room-exists'
  | 'room-full'
  | 'relay-full'
  | 'replaced'
  | 'malformed'
  | 'too-large'
  | 'too-fast'
  | 'too-slow'
  | 'timed-out'
  | 'match-too-long'
  | 'room-idle'
  | 'shutdown';

/** What the client that opens a room decides for everyone. */
export interface RoomSetup {
  /** Seats in the room. */
  players: number;
  /** The seed of the world. */
  seed: number;
  /** Ticks between the hashes that peers compare. */
  hashInterval: number;
  /** Names the engine code that the opener runs. The relay passes it on, and each client compares. */
  engine: string;
}

/** A client's first message. */
export interface HelloMessage {
  /** The kind of message. */
  type: 'hello';
  /** The client's {@link PROTOCOL_VERSION}. */
  protocol: number;
  /** Must be the same for everyone in a room. */
  game: { name: string; version: string; tickRate: number };
  /** Whether the client only watches. */
  spectator: boolean;
  /** Opens the room, which must not exist yet. */
  create?: RoomSetup;
  /** Takes back a seat. */
  token?: string;
  /** Confirmed ticks that the client already has. */
  from: number;
}

/** Every message from a client. */
export type ClientMessage =
  | HelloMessage
  // `edge`: a button changed, so this input must last a tick even when it comes late.
  | { type: 'input'; tick: number; input: string; edge: boolean }
  | { type: 'ping'; sentAt: number }
  | { type: 'note'; note: string }
  | { type: 'leave' };

/** From `tick` on, `seat` holds `input`. `null` is an empty seat, and `''` holds nothing. */
export type SeatChange = [tick: number, seat: number, input: string | null];

/** The relay's answer to a hello. */
export interface WelcomeMessage {
  /** The kind of message. */
  type: 'welcome';
  /** Tells this match from an earlier one that had the same room id. */
  match: string;
  /** What the room was opened with. */
  setup: RoomSetup;
  /** The client's seat, or `null` for a spectator. */
  seat: number | null;
  /** Takes this seat back after a lost connection. */
  token: string | null;
  /** Ticks confirmed so far. */
  confirmed: number;
  /** The relay has this seat's inputs before this tick. */
  nextInput: number;
  /** The relay's time, in milliseconds, at which tick 0 fell due; `null` while the match is paused. */
  origin: number | null;
}

/** Every message from a relay. */
export type RelayMessage =
  | WelcomeMessage
  // Ticks before `until` are final.
  | { type: 'ticks'; until: number; changes: SeatChange[] }
  | { type: 'clock'; origin: number | null }
  | { type: 'pong'; sentAt: number; receivedAt: number }
  | { type: 'note'; seat: number | null; note: string }
  | { type: 'closed'; reason: CloseReason; message: string };
