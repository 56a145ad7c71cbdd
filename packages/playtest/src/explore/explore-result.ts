import type { Recording } from '@drift/replay';
import type { Failure } from '../fault.js';

/** One failure, shrunk. For a `sometimes` that was never met, the recording is empty. */
export interface ExploreFailure extends Failure {
  /** The cell from which the recording's last step is taken. */
  readonly cell?: string;
  /** Input changes in the recording: one each time that a key or axis takes a new value. */
  readonly changes: number;
  /** The play in which it was found. */
  readonly unshrunk: {
    /** Its steps. */
    readonly ticks: number;
    /** Its input changes. */
    readonly changes: number;
  };
  /** The fewest inputs found that lead there. */
  readonly recording: Recording;
  /** The recording's file, from `out`. */
  readonly file?: string;
  /** The vitest file that replays it, from `out`. */
  readonly test?: string;
}

/** A `sometimes` that was met. */
export interface Reached {
  /** The condition's name. */
  readonly name: string;
  /** The cell where the quickest play meets it. */
  readonly cell?: string;
  /** Steps of search until it was first met. */
  readonly afterSteps: number;
  /** The quickest play found that meets it. */
  readonly recording: Recording;
  /** The recording's file, from `out`. */
  readonly file?: string;
}

/** What `explore` found. It holds no timings, so with `steps` a seed always gives the same one. */
export interface ExploreResult {
  /** There are no failures, and nothing is undecided. */
  readonly ok: boolean;
  /** The seed of the search. */
  readonly seed: number;
  /** Steps of search, apart from those that return to a cell or shrink a failure. */
  readonly steps: number;
  /** How many cells it saw. */
  readonly cells: number;
  /** One for each distinct fault. */
  readonly failures: readonly ExploreFailure[];
  /** The `sometimes` that were met. */
  readonly reached: readonly Reached[];
  /** The `sometimes` that were not met when time ran out, after too little play to call them failures. */
  readonly undecided: readonly string[];
  /** What makes the result worth less, such as a short search or inputs that the world never read. */
  readonly warnings: readonly string[];
  /** The files, from `out`, that an earlier run wrote for a `sometimes` that is now met or gone. */
  readonly removed?: readonly string[];
  /** The HTML report, from `out`. */
  readonly report?: string;
}

/** How a search is going. */
export interface ExploreProgress {
  /** What it is doing. */
  readonly phase: 'searching' | 'shrinking';
  /** Wall time so far. */
  readonly seconds: number;
  /** Steps of search so far. */
  readonly steps: number;
  /** Cells seen so far. */
  readonly cells: number;
  /** Distinct faults so far. */
  readonly failures: number;
  /** How many of the `sometimes` have been met. */
  readonly reached: number;
  /** How many `sometimes` there are. */
  readonly goals: number;
}
