import type { Recording } from '@drift/replay';
import type { StateNode } from '@drift/sim';
import type { NetsimOptions } from './netsim-options.js';

/** A peer's world came apart from another's. */
export interface NetsimDesync {
  /** The first step after which they differed. */
  tick: number;
  /** The top-level fields of the world that differed. */
  fields: readonly string[];
  /** All this in a sentence. */
  message: string;
}

/** How the match went for one player. */
export interface NetsimPeer {
  /** The player's seat. */
  seat: number | null;
  /** The round trip to the relay at the end, in milliseconds. */
  ping: number;
  /** Frames drawn a second, of 60. */
  framesPerSecond: number;
  /** Ticks before the player's input applied, on average. */
  inputDelay: number;
  /** Whether the player was told that their machine is slower than real time. */
  wasTooSlow: boolean;
  /** Milliseconds from connecting to playing. */
  joinMs: number;
  /** Times that the player's world was replaced by the others'. */
  heals: number;
  /** Times that the world was restored and run again. */
  rollbacks: number;
  /** Ticks that a rollback took back, on average. */
  meanRollback: number;
  /** The most ticks that one took back. */
  deepestRollback: number;
  /** Times that play stood still, waiting for the relay. */
  waits: number;
  /** Time spent so, in milliseconds. */
  waitedMs: number;
  /** The first difference from another peer or, failing that, from a plain replay of the inputs. One made by `corrupt` is left out. */
  desync: NetsimDesync | null;
}

/** What one player would hand in after a desync or a crash. */
export interface NetsimEvidence {
  /** The player's seat. */
  seat: number | null;
  /** The confirmed inputs, with this peer's hashes. */
  recording: Recording;
  /** After a desync, this peer's world just after its tick. */
  state: StateNode | null;
}

/** The result of {@link netsim}. */
export interface NetsimResult {
  /** Whether the match was played to its end with no desync. */
  ok: boolean;
  /** The outcome in words. */
  message: string;
  /** What makes a pass worth less, such as inputs that the world never read. */
  warnings: string[];
  /** The options that were used. */
  settings: Required<NetsimOptions>;
  /** Ticks that every peer confirmed. */
  ticks: number;
  /** Rollbacks of all peers together. */
  rollbacks: number;
  /** Waits of all peers together. */
  waits: number;
  /** Peers that found a desync. */
  desyncs: number;
  /** One for each player, by seat. */
  peers: NetsimPeer[];
  /** One for each player if the match failed; otherwise empty. */
  evidence: NetsimEvidence[];
}
