/** Options for {@link netsim}. */
export interface NetsimOptions {
  /** From 2 to 8. Default: the game's `players`, and at least 2. */
  players?: number;
  /** Milliseconds from each player to the relay, one way; at most 1,000. Default 50. */
  latency?: number;
  /** Each message takes up to this many milliseconds more; at most 1,000. Default 10. */
  jitter?: number;
  /** The fraction of packets lost, from 0 to 0.5. As in TCP, each is sent again a round trip later. Default 0. */
  loss?: number;
  /** The length of the match, in simulated seconds. Default 30. */
  seconds?: number;
  /** Decides the bots and the network. Default 0. */
  seed?: number;
  /** The fewest ticks before local input applies. Default 0. */
  inputDelay?: number;
  /** The simulated milliseconds that a step takes on every machine; at most 1,000. Default 0. */
  stepMs?: number;
  /** Also charges each machine the time that its work really takes here. No two runs are then alike. */
  realTime?: boolean;
  /** The simulated milliseconds that a step takes on the last player's machine; at most 1,000. */
  slowPeer?: number | null;
  /** The second at which the last player joins, in place of the start. */
  lateJoiner?: number | null;
  /** The second at which the last player's world is corrupted, so that it must be healed. */
  corrupt?: number | null;
  /** The second at which the relay dies. A new one starts a second later. */
  restartRelay?: number | null;
  /** How long one step may take before it counts as never returning. Default 5. */
  hangSeconds?: number;
}

/** The options, with their defaults filled in. */
export type Settings = Required<NetsimOptions>;
