// What crosses the wire: one JSON object a message, over a reliable, ordered connection. Only an input has
// a shorter form, in input-text.ts.
// Inputs, notes and checkpoints are text that the relay stores and forwards but never reads.

/** Raised whenever a message changes. A client and a relay must agree on it. */
export const PROTOCOL_VERSION = 2;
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
/** The most passwords in a {@link Charter}. */
export const MAX_PASSWORDS = 16;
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
  | 'moved'
  | 'shutdown';

/** What the client that opens a room decides for everyone. */
export interface RoomSetup {
  /** Seats in the room. */
  players: number;
  /** The seed of the world. */
  seed: number;
  /** The fewest ticks between the hashes that peers compare. */
  hashInterval: number;
  /** Names the engine code that the opener runs. The relay passes it on, and each client compares. */
  engine: string;
  /** Above 0, the match starts once this many are seated and all of them are ready. */
  lobby: number;
  /** The first tick of a match that begins from a state which only the opener has; `null` for a fresh world. */
  start: number | null;
}

/** A taken seat, as everyone in the room knows it. */
export interface RosterSeat {
  /** The digest of the seat's token, by which any relay can recognise its owner. */
  key: string;
  /** The roster's revision when it was taken: the lowest has been there longest. */
  since: number;
  /** False while the seat is kept for a player who lost the connection. */
  isConnected: boolean;
  /** What the player last said. */
  isReady: boolean;
  /** The player's machine is slower than real time, so nothing waits for it. */
  isTooSlow: boolean;
  /** The player's world differs from the others', and is no longer healed. */
  isApart: boolean;
}

/** Who is in a room. */
export interface Roster {
  /** Rises with every change. */
  revision: number;
  /** Whether the match waits for its players to be ready. */
  isInLobby: boolean;
  /** `null` for a free seat. */
  seats: (RosterSeat | null)[];
}

/** One relay's time with a match. Ticks confirmed in one era may be decided otherwise in the next. */
export interface Era {
  /** How often the room has been opened again. */
  count: number;
  /** Tells apart two relays that both opened it. */
  id: string;
}

/** All that a player needs to open their room again, on a relay that has never seen it. */
export interface Charter {
  /** Only players are told it. The match's id is its digest. */
  secret: string;
  /** Likewise, the newest first. One is added whenever a seat is given up, so its player lacks that one. */
  passwords: string[];
  /** What the room was first opened with. */
  setup: RoomSetup;
  /** The latest that this player was sent. */
  roster: Roster;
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
  /** The match that the client was in. */
  match?: string;
  /** The client has a world, and the ticks before `until` as they were confirmed in `era`. */
  known?: { era: Era; until: number };
  /** With `known`, opens the room again if this relay does not have it. */
  charter?: Charter;
}

/** What a checkpoint holds: a `save` of the world, or for a game that cannot be saved, all its `inputs`. */
export type CheckpointForm = 'save' | 'inputs';

/** From `tick` on, `seat` holds `input`. `null` is an empty seat, and `''` a player who has fallen silent. */
export type SeatChange = [tick: number, seat: number, input: string | null];

/** Every message from a client. */
export type ClientMessage =
  | HelloMessage
  // In place of a hello: asks whether a new connection still reaches the relay that has the room.
  | { type: 'probe'; protocol: number; era: string }
  // It does not, so everyone should connect again.
  | { type: 'move' }
  // `edge`: a button changed, so this input must last a tick even when it comes late.
  | { type: 'input'; tick: number; input: string; edge: boolean }
  // `stepMs`: what one step of the world costs this client.
  | { type: 'ping'; sentAt: number; stepMs: number }
  | { type: 'note'; note: string }
  | { type: 'flags'; isReady: boolean; isTooSlow: boolean; isApart: boolean }
  // Another player's hashes differ, so a poll is needed.
  | { type: 'dispute' }
  | { type: 'vote'; tick: number; hash: string }
  // A piece of the checkpoint that was asked for, in base64.
  | { type: 'part'; tick: number; form: CheckpointForm; data: string; isLast: boolean }
  | { type: 'decline'; tick: number }
  // Asks for a checkpoint of tick `since` or later. `refuses`: the last one sent was bad.
  | { type: 'fetch'; since: number; refuses: boolean; takesInputs: boolean }
  // Answers a recall. The last piece has `end`: where the changes begin, and what each seat held after them.
  | { type: 'recalled'; changes: SeatChange[]; end?: { from: number; held: (string | null)[] } }
  | { type: 'leave' };

/** What a client sends once it has been let in, other than what the hub answers itself. */
export type VenueMessage = Exclude<ClientMessage, { type: 'hello' | 'probe' | 'ping' | 'leave' }>;

/** The relay's answer to a hello. */
export interface WelcomeMessage {
  /** The kind of message. */
  type: 'welcome';
  /** Tells this match from another that has the same room id. */
  match: string;
  /** The relay's time with it. */
  era: Era;
  /** For the {@link Charter}; `null` for a spectator. */
  secret: string | null;
  /** Likewise; none for a spectator. */
  passwords: string[];
  /** What the room was opened with. */
  setup: RoomSetup;
  /** Who is in it. */
  roster: Roster;
  /** The client's seat, or `null` for a spectator. */
  seat: number | null;
  /** Takes this seat back after a lost connection. */
  token: string | null;
  /** Whether ticks go on from those that the client has. Otherwise a checkpoint comes first. */
  continues: boolean;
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
  // Before a welcome: the room's players are being gathered.
  | { type: 'reopening' }
  // Before a welcome: asks for the confirmed changes from `from` on, in messages of up to `bytes`.
  | { type: 'recall'; from: number; bytes: number }
  // Ticks before `until` are final.
  | { type: 'ticks'; until: number; changes: SeatChange[] }
  // The same for older ticks: a page of the log, in base64.
  | { type: 'page'; until: number; data: string }
  | { type: 'clock'; origin: number | null }
  | { type: 'pong'; sentAt: number; receivedAt: number }
  | { type: 'note'; seat: number | null; note: string }
  | { type: 'roster'; roster: Roster; passwords: string[] }
  // Asks for the hash of the session after `tick` steps.
  | { type: 'poll'; tick: number }
  // `outvoted`: the seats that must load the others' state. `isAlone`: a single player decided that.
  | { type: 'verdict'; tick: number; outvoted: number[]; isAlone: boolean }
  // Asks for the polled state, in at most `mostLength` characters.
  | {
      type: 'upload';
      tick: number;
      form: CheckpointForm;
      partLength: number;
      mostLength: number;
    }
  // The upload may now have sent this many parts. The relay sets the pace, since a hidden tab's timers crawl.
  | { type: 'more'; parts: number }
  // `parts` parts follow, then the ticks from `tick` on. With none, the state is a fresh world.
  | { type: 'checkpoint'; tick: number; hash: string; form: CheckpointForm; parts: number; confirmed: number }
  | { type: 'part'; data: string }
  | { type: 'no-checkpoint' }
  // Asks the client to send a probe on a new connection.
  | { type: 'send-probe' }
  | { type: 'probed'; shouldMove: boolean }
  | { type: 'closed'; reason: CloseReason; message: string };
