/** Counts since the match was joined. */
export interface MatchStats {
  /** Times that the world was restored and run again. */
  rollbacks: number;
  /** Ticks that those rollbacks took back. */
  rolledBackTicks: number;
  /** The most ticks that one rollback took back. */
  deepestRollback: number;
  /** Times that play stood still, waiting for the relay. */
  waits: number;
  /** Time spent so, in milliseconds. */
  waitedMs: number;
  /** Times that a lost connection was made again. */
  reconnects: number;
  /** Times that this peer's world was replaced by the other players'. */
  heals: number;
}
