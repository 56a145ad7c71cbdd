/**
 * What a player is doing.
 *
 * - Starting: `loading`; `returning`, with an autosave to offer; `ready`, until the first input.
 * - Alone: `playing`, `paused`, `inspecting`.
 * - Online: `connecting`, `lobby`, `catching-up`, `playing`, `waiting` for the network, `reconnecting`,
 *   `reopening` after the relay has gone, `healing` after a desync, `ended`.
 * - Stopped by an error: `crashed` in play, or `failed` to load.
 */
export type Status =
  | 'loading'
  | 'returning'
  | 'ready'
  | 'playing'
  | 'paused'
  | 'inspecting'
  | 'connecting'
  | 'lobby'
  | 'catching-up'
  | 'waiting'
  | 'reconnecting'
  | 'reopening'
  | 'healing'
  | 'ended'
  | 'crashed'
  | 'failed';

/** Something that play is waiting for. */
export interface Loading {
  /** What to tell the player. */
  readonly label: string;
  /** From 0 to 1, or `null` if it is not known. */
  readonly progress: number | null;
}

/** A stored game. */
export interface SaveInfo {
  /** The name that it was saved under; or `auto`, or for a match `online`, with `-2` or `-3` for an earlier game. */
  readonly slot: string;
  /** When it was saved, as `Date.now()` gives it. */
  readonly savedAt: number;
  /** How long it had been played. */
  readonly seconds: number;
  /** Its seats. A match can go on from a save that has two or more. */
  readonly players: number;
}

/** Someone in a match. */
export interface SeatState {
  /** False while their seat is being kept for them. */
  readonly isConnected: boolean;
  /** Whether they have said that they are ready. */
  readonly isReady: boolean;
}

/** An online match. */
export interface MatchState {
  /** The invitation. */
  readonly link: string;
  /** The local player's seat, once the relay has given one. */
  readonly seat: number | null;
  /** Who sits in each seat. */
  readonly seats: readonly (SeatState | null)[];
  /** Whether the local player has got as far as playing. */
  readonly hasPlayed: boolean;
  /** The round trip to the relay, in milliseconds. */
  readonly ping: number;
  /** How far catching up has come, from 0 to 1. */
  readonly progress: number;
  /** The ticks by which local input is delayed, to keep the frame rate. */
  readonly inputDelay: number;
  /** Whether this machine cannot keep up with the match. */
  readonly isTooSlow: boolean;
  /** What differed, the last time that the players' games went apart. */
  readonly desync: string | null;
  /** Whether they went apart so often that the match has stopped healing them. */
  readonly hasGivenUp: boolean;
  /** Why it ended: a `MatchError`'s reason, and a sentence for the player. */
  readonly end: { readonly reason: string; readonly message: string } | null;
}

/** A short message, which goes away by itself. */
export interface Notice {
  /** Counts up. */
  readonly id: number;
  /** What to tell the player. */
  readonly text: string;
}

/** All that an interface shows, as plain data. Each change makes a new object. */
export interface PlayerState {
  /** What the player is doing. */
  readonly status: Status;
  /** Whether the menu is open. Alone, that pauses; a match goes on behind it. */
  readonly menuOpen: boolean;
  /** Remembered between visits. */
  readonly muted: boolean;
  /** What play is waiting for, at the start or through `waitFor`. */
  readonly loading: Loading | null;
  /** Why it has `crashed` or `failed`. */
  readonly error: string | null;
  /** The stored games, newest first. */
  readonly saves: readonly SaveInfo[];
  /** The online match, if there is one. */
  readonly match: MatchState | null;
  /** Messages such as "Player 2 left", oldest first. */
  readonly notices: readonly Notice[];
  /** Which parts this game has. */
  readonly features: Readonly<Record<'saves' | 'online' | 'inspector' | 'sound', boolean>>;
}
