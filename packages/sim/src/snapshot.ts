/** A moment of one session, which it can return to any number of times. It lives in memory only. */
export interface Snapshot {
  /** Steps taken at that moment. */
  readonly tick: number;
  /** Restarts at that moment. */
  readonly restarts: number;
  /** About how much memory it holds, for budgets. */
  readonly byteLength: number;
}
